"""What a prompt calls a key or a pad button."""

from dataclasses import dataclass

import pygame

from monorail.controls import sdl
from monorail.controls.bindings import AxisDirection, Control, StickDirection


@dataclass(frozen=True, slots=True)
class ButtonLabel:
    text: str
    is_key: bool  # or else it is on a pad


UNBOUND = "?"
TILT_NAMES = {
    StickDirection.LEFT: "←",
    StickDirection.RIGHT: "→",
    StickDirection.UP: "↑",
    StickDirection.DOWN: "↓",
}

_KEY_NAMES = {
    pygame.KSCAN_LEFT: TILT_NAMES[StickDirection.LEFT],
    pygame.KSCAN_RIGHT: TILT_NAMES[StickDirection.RIGHT],
    pygame.KSCAN_UP: TILT_NAMES[StickDirection.UP],
    pygame.KSCAN_DOWN: TILT_NAMES[StickDirection.DOWN],
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "Keypad Enter",
    pygame.KSCAN_ESCAPE: "Esc",
}

# In SDL's order: the bottom, right, left and top face buttons, the three in the middle, the
# sticks' clicks and the shoulders. The triggers come last.
_XBOX = "A B X Y ⧉ Guide ≡ LS RS LB RB LT RT"
_PRINTING_BY_USB_VENDOR = {
    0x054C: "✕ ○ □ △ Share PS Options L3 R3 L1 R1 L2 R2",
    0x057E: "B A Y X - Home + LS RS L R ZL ZR",
}
_D_PAD_AND_RIGHT_STICK: dict[Control, str] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "◀",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "▶",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "▲",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "▼",
    AxisDirection(pygame.CONTROLLER_AXIS_RIGHTX, -1): "R←",
    AxisDirection(pygame.CONTROLLER_AXIS_RIGHTX, 1): "R→",
    AxisDirection(pygame.CONTROLLER_AXIS_RIGHTY, -1): "R↑",
    AxisDirection(pygame.CONTROLLER_AXIS_RIGHTY, 1): "R↓",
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


def mapped_button_names(guid: str) -> dict[Control, str]:
    """What is printed on the buttons of the pad with this SDL GUID."""
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    *buttons, left_trigger, right_trigger = _PRINTING_BY_USB_VENDOR.get(vendor, _XBOX).split()
    return {
        **dict(enumerate(buttons)),
        **_D_PAD_AND_RIGHT_STICK,
        AxisDirection(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): left_trigger,
        AxisDirection(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): right_trigger,
    }
