"""Starts Monorail, first installing whatever it needs into .venv."""

import sys

OLDEST_PYTHON = (3, 11)
OLDEST_LAUNCHER = (3, 8)  # can still hand over to .venv

# This file keeps to syntax that any Python can read, so an old one shows this message.
if sys.version_info < OLDEST_PYTHON:
    # Tiled on a Mac starts Apple's old python3, whichever Python made .venv.
    if sys.version_info >= OLDEST_LAUNCHER:
        from tools.bootstrap import restart_in_venv, venv_works

        if venv_works(OLDEST_PYTHON):
            restart_in_venv()
    sys.exit(
        "Monorail needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".\n"
        "Try python3 in place of python, or get one from https://www.python.org/downloads/"
    )

if __name__ == "__main__":
    from tools.bootstrap import bootstrap

    bootstrap(OLDEST_PYTHON)

    from monorail.cli import main

    sys.exit(main())
