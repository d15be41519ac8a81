"""The names of keys and gamepad buttons, as prompts show them."""

from dataclasses import dataclass

import pygame

from monorail.controls import sdl
from monorail.controls.bindings import AxisDirection, Control, StickDirection
from monorail.controls.pads.identity import usb_ids
from monorail.i18n import N_, _


@dataclass(frozen=True, slots=True)
class ButtonLabel:
    text: str
    is_key: bool  # False for a gamepad's button


UNBOUND = "?"
DIRECTION_ARROWS = {
    StickDirection.LEFT: "←",
    StickDirection.RIGHT: "→",
    StickDirection.UP: "↑",
    StickDirection.DOWN: "↓",
}

_ARROW_KEYS = {
    pygame.KSCAN_LEFT: DIRECTION_ARROWS[StickDirection.LEFT],
    pygame.KSCAN_RIGHT: DIRECTION_ARROWS[StickDirection.RIGHT],
    pygame.KSCAN_UP: DIRECTION_ARROWS[StickDirection.UP],
    pygame.KSCAN_DOWN: DIRECTION_ARROWS[StickDirection.DOWN],
}
_KEY_NAMES = {
    pygame.KSCAN_RETURN: N_("Enter"),
    pygame.KSCAN_KP_ENTER: N_("Keypad Enter"),
    pygame.KSCAN_ESCAPE: N_("Esc"),
}
# By keycode, since a layout may move them. Any other key has SDL's name for it.
_TRANSLATED_KEY_NAMES = {
    pygame.K_SPACE: N_("Space"),
    pygame.K_BACKSPACE: N_("Backspace"),
    pygame.K_TAB: N_("Tab"),
    pygame.K_LSHIFT: N_("Left Shift"),
    pygame.K_RSHIFT: N_("Right Shift"),
    pygame.K_LCTRL: N_("Left Ctrl"),
    pygame.K_RCTRL: N_("Right Ctrl"),
}

# In SDL's order: the bottom, right, left and top face buttons, the three in the middle, the
# sticks' clicks and the shoulders. The triggers come last. They are printed on the pad, and so
# are not translated.
_XBOX_BUTTONS = "A B X Y ⧉ Guide ≡ LS RS LB RB LT RT"
_BUTTONS_BY_USB_VENDOR = {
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
    if scancode in _ARROW_KEYS:
        return _ARROW_KEYS[scancode]
    if scancode in _KEY_NAMES:
        return _(_KEY_NAMES[scancode])
    try:
        keycode = sdl.library().SDL_GetKeyFromScancode(scancode)
    except (OSError, AttributeError):  # an unusual build of pygame: assume an American keyboard
        keycode = pygame.K_a + scancode - pygame.KSCAN_A if scancode <= pygame.KSCAN_Z else 0
    if keycode in _TRANSLATED_KEY_NAMES:
        return _(_TRANSLATED_KEY_NAMES[keycode])
    return pygame.key.name(keycode, use_compat=False).title() or UNBOUND


def mapped_button_names(guid: str) -> dict[Control, str]:
    """What is printed on the buttons of the pad with this SDL GUID."""
    vendor, _product = usb_ids(guid) or (0, 0)
    *buttons, left_trigger, right_trigger = _BUTTONS_BY_USB_VENDOR.get(
        vendor, _XBOX_BUTTONS
    ).split()
    return {
        **dict(enumerate(buttons)),
        **_D_PAD_AND_RIGHT_STICK,
        AxisDirection(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): left_trigger,
        AxisDirection(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): right_trigger,
    }
