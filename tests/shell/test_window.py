import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from tests.real_window import ROOT, TIMEOUT, require, virtual_screen, wait_until
from tests.shell.checkerboard_game import COLOURS, PATTERN

CHECKERBOARD_GAME = (sys.executable, "-X", "utf8", "-m", "tests.shell.checkerboard_game")
Z_POSITION = 52  # an X keycode


class GameProcess:
    def __init__(self, screen):
        self.screen = screen
        self._log = screen.folder / "log"
        with self._log.open("w") as log:
            self.process = screen.start(*CHECKERBOARD_GAME, stdout=log)
        self.window = screen.window()
        self.wait_for("entered")

    def log_lines(self):
        return self._log.read_text(encoding="utf-8").splitlines()

    def wait_for(self, line):
        wait_until(lambda: line in self.log_lines(), repr(line))

    def wait_for_picture(self, scale):
        """Wait for the exact pattern at this scale, and give its left and top."""
        expected = PATTERN.repeat(scale, axis=0).repeat(scale, axis=1)

        def corner():
            shot = self.screen.grab()
            rows, columns = np.nonzero((shot == COLOURS[0]).all(axis=2))
            if rows.size:
                left, top = columns.min(), rows.min()
                if np.array_equal(shot[top : rows.max() + 1, left : columns.max() + 1], expected):
                    return left, top
            return None

        return wait_until(corner, f"the picture at {scale}x")


@pytest.fixture
def game():
    with virtual_screen((1400, 900), window_manager=True) as screen:
        yield GameProcess(screen)


def test_a_first_launch_uses_a_small_screen_and_all_of_the_picture_is_on_it():
    with virtual_screen((1280, 720), window_manager=True) as screen:
        screen.start(*CHECKERBOARD_GAME, "--defaults", stdout=subprocess.DEVNULL)

        def picture_area():
            # Any blend of the two colours, and nothing on the desktop, has this much blue.
            shot = screen.grab().astype(int)
            is_blend = (abs(shot[..., 2] - 110) <= 22) & (abs(shot[..., :2].sum(axis=2) - 235) < 9)
            return is_blend.any(axis=0).sum(), (is_blend.sum(axis=1) > 1100).sum()

        wait_until(lambda: picture_area() == (1152, 648), "a picture of 1152x648")


def test_resizing_rescales_by_whole_numbers_and_never_below_one(game):
    game.wait_for_picture(1)
    game.screen.run(
        "xdotool", "windowmove", game.window, 0, 0, "windowsize", game.window, 1333, 777
    )
    game.wait_for_picture(2)
    game.screen.run("xdotool", "windowsize", game.window, 300, 200)
    game.wait_for_picture(1)


@pytest.mark.parametrize("key", ["F11", "alt+Return"])
def test_fullscreen_is_centred_on_black_with_no_cursor_and_can_be_left(game, key):
    game.screen.tap(key)
    wait_until(lambda: game.wait_for_picture(2) == (60, 90), "the picture to be centred")
    wait_until(lambda: game.screen.grab().any(axis=2).sum() == 1280 * 720, "black borders")
    game.wait_for("cursor hidden")
    game.screen.tap(key)
    game.wait_for_picture(1)
    game.wait_for("cursor shown")
    assert not any(line.startswith("CONFIRM") for line in game.log_lines())


def test_minimising_interrupts_and_the_game_carries_on_when_restored(game):
    game.screen.run("xdotool", "windowminimize", "--sync", game.window)
    game.wait_for("interrupted")
    game.screen.run("xdotool", "windowactivate", "--sync", game.window)
    game.wait_for_picture(1)
    game.screen.tap("Left")
    game.wait_for("LEFT LEFT Z")


@pytest.mark.parametrize("way", ["close button", "SIGTERM", "SIGINT"])
def test_every_way_out_closes_the_scene_and_exits_cleanly(game, way):
    if way == "close button":
        game.screen.run("wmctrl", "-i", "-c", game.window)
    else:
        game.process.send_signal(signal.Signals[way])
    assert game.process.wait(TIMEOUT) == 0
    assert game.log_lines()[-1] == "closed"


@pytest.mark.parametrize(("layout", "name"), [("us", "Z"), ("de", "Y"), ("fr", "W"), ("ru", "Я")])
def test_the_key_beside_left_shift_jumps_and_is_named_on_any_layout(layout, name):
    require("setxkbmap")
    with virtual_screen() as screen:
        screen.tap("Shift_L")  # xdotool's keyboard takes on a layout only once it has been used
        screen.run("setxkbmap", layout)
        game = GameProcess(screen)
        screen.tap(Z_POSITION)
        game.wait_for(f"CONFIRM JUMP {name}")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_with_no_display_the_game_says_so_rather_than_running_unseen(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    bare["XDG_RUNTIME_DIR"] = str(tmp_path)
    ended = subprocess.run(
        CHECKERBOARD_GAME, cwd=ROOT, env=bare, capture_output=True, text=True, timeout=TIMEOUT
    )
    assert "NoDisplayError: There is no display" in ended.stderr
    assert "entered" not in ended.stdout
