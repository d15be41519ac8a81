"""Starts SDL's video driver, and finds out whether it has a graphics card."""

import os
from pathlib import Path

import pygame

_HEADLESS_DRIVERS = ("dummy", "evdev", "offscreen")
_GRAPHICS_CARD_DEVICES = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
_SDL_HINTS = {
    # Otherwise Windows stretches the finished picture at 150% scaling, and blurs it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # The game needs no private colour map, and one spoils screenshots.
    "SDL_VIDEO_X11_NODIRECTCOLOR": "1",
}


class NoDisplayError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"There is no display to open a window on ({cause}). Start the game from a desktop, "
            "or set SDL_VIDEODRIVER=dummy to run it unseen."
        )


def open_display() -> None:
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "monorail"  # otherwise task bars show "main.py"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    driver = pygame.display.get_driver()
    if is_headless() and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise NoDisplayError(f"SDL found only its {driver} driver")


def is_headless() -> bool:
    return pygame.display.get_driver() in _HEADLESS_DRIVERS


def has_graphics_card() -> bool:
    """Without one OpenGL is emulated, and takes most of a frame to do what a plain copy does."""
    if pygame.display.get_driver() != "x11":
        return not is_headless()
    # A virtual screen has no refresh rate, and cannot use the card even if there is one.
    is_real_screen = any(pygame.display.get_desktop_refresh_rates())
    return is_real_screen and any(Path(device).exists() for device in _GRAPHICS_CARD_DEVICES)
