import sys

from monorail.cli import main

if getattr(sys, "frozen", False):  # the bundle starts itself again for each of the bots' processes
    from multiprocessing import freeze_support

    freeze_support()

sys.exit(main())
