"""Starts SDL's video, and finds out what kind of screen there is."""

import os
from pathlib import Path

import pygame

_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
_GRAPHICS_CARDS = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
_HINTS = {
    # Or else Windows stretches the finished picture at 150%, and blurs it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # A private colour map is of no use to us, and spoils screenshots.
    "SDL_VIDEO_X11_NODIRECTCOLOR": "1",
}


class NoDisplayError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"There is no display to open a window on ({cause}). Start the game from a desktop, "
            "or set SDL_VIDEODRIVER=dummy to run it unseen."
        )


def open_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "monorail"  # pygame has task bars call us main.py
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise NoDisplayError(f"SDL found only its {driver} driver")


def has_graphics_card() -> bool:
    """Without one OpenGL is emulated, and takes most of a frame to do what a plain copy does."""
    driver = pygame.display.get_driver()
    if driver != "x11":
        return driver not in _UNSEEN_DRIVERS
    # A virtual screen has no refresh rate, and no use of the card even if there is one.
    real_screen = any(pygame.display.get_desktop_refresh_rates())
    return real_screen and any(Path(card).exists() for card in _GRAPHICS_CARDS)
