"""Runs the game's command line: in this process, or in a child when it opens a window."""

import io
import json
import os
import runpy
import signal
import subprocess
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

ROOT = Path(__file__).parents[2]


class Done(NamedTuple):
    code: int
    out: str
    err: str


def run_module(name, *arguments):
    """As `python -m NAME ARGUMENTS`, without the cost of starting Python."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    handler = signal.getsignal(signal.SIGTERM)
    with (
        patch.object(sys, "argv", [name, *map(str, arguments)]),
        patch.dict(os.environ),
        redirect_stdout(out),
        redirect_stderr(err),
        warnings.catch_warnings(),
    ):
        # Another test may have imported the module already.
        warnings.filterwarnings("ignore", category=RuntimeWarning, module="runpy")
        try:
            runpy.run_module(name, run_name="__main__")
        except SystemExit as stop:
            code = stop.code or 0
        finally:
            signal.signal(signal.SIGTERM, handler)
    if isinstance(code, str):
        return Done(1, out.getvalue(), err.getvalue() + code)
    return Done(code, out.getvalue(), err.getvalue())


def monorail(*arguments):
    return run_module("monorail", *arguments)


def in_a_window(*arguments, steps=(), closed_by="SIGTERM"):
    """Takes the steps that player.py knows, closes the game, and expects a clean exit."""
    script = json.dumps([("wait", 3), *steps, ("signal", closed_by)], default=str)
    command = [sys.executable, "-m", "tests.released.player", script, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Every step was taken." in done.stdout
    return done
