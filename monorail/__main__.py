import sys

from monorail.cli import main

sys.exit(main())
