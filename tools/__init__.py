"""Development tools. Each module here, and each package with a `__main__`, is a command."""

import sys
from typing import Any


def _report_all_but_ctrl_c(kind: "type[BaseException]", *details: Any) -> None:
    if not issubclass(kind, KeyboardInterrupt):
        _report(kind, *details)


# This covers main.py too, until it hands over to the game.
_report, sys.excepthook = sys.excepthook, _report_all_but_ctrl_c
