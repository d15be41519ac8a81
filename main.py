"""Starts Monorail, first installing whatever it needs into .venv."""

import sys

OLDEST_PYTHON = (3, 11)

# This file keeps to syntax that any Python can read, so an old one shows this message.
if sys.version_info < OLDEST_PYTHON:
    sys.exit(
        "Monorail needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".\n"
        "Try python3 in place of python, or get one from https://www.python.org/downloads/"
    )

if __name__ == "__main__":
    from tools.bootstrap import bootstrap

    bootstrap(OLDEST_PYTHON)

    from monorail.cli import main

    sys.exit(main())
