"""The options in a real window, worked with a real mouse."""

import sys

import numpy as np

from monorail.profile.settings.store import SettingsStore
from monorail.scenes.options.scene import MAX_ROW_HEIGHT, PANE
from monorail.shell.screen_settings import ScreenSettings
from tests.real_window import TIMEOUT, virtual_screen, wait_until

DESKTOP = (1440, 900)
OPTIONS_ON_THE_TITLE = (335, 351)


def picture_box(screen):
    """Left, top, width and height of all that is not the pure black of a border."""
    lit = screen.grab().any(axis=2)
    rows, columns = np.flatnonzero(lit.any(axis=1)), np.flatnonzero(lit.any(axis=0))
    return (columns[0], rows[0], len(columns), len(rows)) if len(rows) else None


def test_the_window_takes_the_size_that_is_chosen(home):
    (home / "settings.ini").write_text("window_size = 1")
    with virtual_screen(DESKTOP, window_manager=True) as screen:
        screen.start(sys.executable, "-m", "monorail")
        window = screen.window()

        def size():
            return screen.run("xdotool", "getwindowgeometry", window).split()[-1]

        def is_drawn():
            return screen.grab()[420:480, 500:900].any()

        assert size() == "640x360"
        wait_until(is_drawn, "the title screen")
        screen.tap("--delay", 400, "Down", "Right", "Right", "Return", "Return", "Down", "Right")
        wait_until(lambda: size() == "1280x720", "the window to grow")


def test_the_mouse_sets_the_picture_which_changes_at_once_and_is_saved(home):
    (home / "settings.ini").write_text("fullscreen = yes")
    with virtual_screen(DESKTOP, window_manager=True) as screen:
        game = screen.start(sys.executable, "-m", "monorail")
        screen.window()

        def click(x, y):
            left, top, width, _ = picture_box(screen)
            position = (int(left + x * width / 640), int(top + y * width / 640))
            screen.run("xdotool", "mousemove", *position, "click", 1)

        def click_row(number):
            click(PANE.right - 20, PANE.top + (number + 0.5) * MAX_ROW_HEIGHT)

        def is_showing_the_options():
            return screen.grab()[500:540, 240:1200].mean() < 30

        wait_until(lambda: picture_box(screen) == (80, 90, 1280, 720), "a centred full screen")
        wait_until(lambda: not is_showing_the_options(), "the iris to open")
        click(*OPTIONS_ON_THE_TITLE)
        wait_until(is_showing_the_options, "the options")
        click_row(2)
        wait_until(lambda: picture_box(screen) == (0, 45, 1440, 810), "the picture to fill it")
        click_row(4)
        wait_until(lambda: np.ptp(screen.grab()[60].mean(axis=0)) > 20, "a tint")
        assert screen.grab().shape[1::-1] == DESKTOP
        game.terminate()
        assert game.wait(TIMEOUT) == 0
    assert SettingsStore().settings.screen == ScreenSettings(
        fullscreen=True, scaling="fill", tint="sepia"
    )
