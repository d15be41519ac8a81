"""What a prompt calls a key or a pad button."""

from dataclasses import dataclass

import pygame

from monorail.controls import sdl
from monorail.controls.bindings import Tilt


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    is_key: bool  # or else it is on a pad


UNBOUND = "?"
TILT_NAMES = {Tilt.LEFT: "←", Tilt.RIGHT: "→", Tilt.UP: "↑", Tilt.DOWN: "↓"}

_KEY_NAMES = {
    pygame.KSCAN_LEFT: TILT_NAMES[Tilt.LEFT],
    pygame.KSCAN_RIGHT: TILT_NAMES[Tilt.RIGHT],
    pygame.KSCAN_UP: TILT_NAMES[Tilt.UP],
    pygame.KSCAN_DOWN: TILT_NAMES[Tilt.DOWN],
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
}

# In SDL's order: the bottom, right, left and top face buttons, then the three in the middle.
_XBOX_BUTTONS = ("A", "B", "X", "Y", "Back", "Guide", "Start")
_BUTTONS_BY_USB_VENDOR = {
    0x054C: ("Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options"),
    0x057E: ("B", "A", "Y", "X", "-", "Home", "+"),
}


def key_name(scancode: int) -> str:
    """What is printed on the key at this position, in the keyboard layout now in use."""
    if scancode in _KEY_NAMES:
        return _KEY_NAMES[scancode]
    try:
        keycode = sdl.library().SDL_GetKeyFromScancode(scancode)
    except (OSError, AttributeError):  # an unusual build of pygame: assume an American keyboard
        keycode = pygame.K_a + scancode - pygame.KSCAN_A if scancode <= pygame.KSCAN_Z else 0
    return pygame.key.name(keycode, use_compat=False).title() or UNBOUND


def mapped_button_names(guid: str) -> dict[int, str]:
    """What is printed on the buttons of the pad with this SDL GUID, by button number."""
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    return dict(enumerate(_BUTTONS_BY_USB_VENDOR.get(vendor, _XBOX_BUTTONS)))
