"""Runs a program on a screen of its own (Xvfb), presses real keys and looks at the result.

with virtual_screen() as screen:
    game = screen.start(sys.executable, "main.py")
    screen.window()
    screen.tap("Return")
    wait_until(lambda: screen.grab().any(), "a picture")
"""

import os
import shutil
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT = 30  # seconds; only a failing test waits this long


def require(*programs):
    for program in programs:
        if shutil.which(program) is None:
            pytest.skip(f"{program} is not installed")


def wait_until(condition, what):
    """Returns the first true value of `condition()`. On a timeout the failure names `what`."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


@contextmanager
def virtual_screen(size=(1280, 800), *, window_manager=False):
    """Fullscreen, minimising and closing need the window manager. Skips if anything is missing."""
    require("Xvfb", "xdotool", *(["openbox", "wmctrl"] if window_manager else []))
    with ExitStack() as cleanup:
        screen = VirtualScreen(size, cleanup)
        if window_manager:
            ready = screen.folder / "ready"
            screen.start("openbox", "--startup", f"touch {ready}", stderr=subprocess.DEVNULL)
            wait_until(ready.exists, "the window manager")
        yield screen


class VirtualScreen:
    """Keys have xdotool's names ("Right", "z", "alt+Return"), or are X keycodes."""

    def __init__(self, size, cleanup):
        self._cleanup = cleanup
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        self._display = ""
        server = self.start(
            *("Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size)),
            *("-fbdir", self.folder, "-nocursor", "-noreset", "-nolisten", "tcp"),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self._display = f":{number}"

    def start(self, *command, **options):
        """Start a program in the repository's root, to be stopped when the screen is."""
        options = {"cwd": ROOT, "env": self.environment(), "text": True} | options
        process = self._cleanup.enter_context(subprocess.Popen(list(map(str, command)), **options))
        self._cleanup.callback(_stop, process)
        return process

    def run(self, *command):
        """Run a program to its end, and return what it printed."""
        return subprocess.check_output(
            list(map(str, command)), env=self.environment(), text=True, timeout=TIMEOUT
        )

    def environment(self):
        return os.environ | {"DISPLAY": self._display, "SDL_VIDEODRIVER": "x11"}

    def window(self):
        """Wait for the game's window to show, give it the focus and return its id."""
        # By class, as xdotool cannot read the title that SDL sets in a UTF-8 locale.
        found = self.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "monorail")
        window = found.split()[0]
        self.run("xdotool", "windowfocus", "--sync", window)
        return window

    def tap(self, *keys):
        self.run("xdotool", "key", *keys)

    def hold(self, *keys):
        self.run("xdotool", "keydown", *keys)

    def release(self, *keys):
        self.run("xdotool", "keyup", *keys)

    def grab(self):
        """The whole screen as an array of [row, column, RGB]. It may catch a frame half drawn."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()  # in the XWD format
        width, height = struct.unpack_from(">2I", dump, 16)
        pixels = np.frombuffer(dump[-width * height * 4 :], np.uint8)
        return pixels.reshape(height, width, 4)[..., 2::-1]


def _stop(process):
    process.terminate()
    try:
        process.wait(TIMEOUT)
    except subprocess.TimeoutExpired:
        process.kill()
