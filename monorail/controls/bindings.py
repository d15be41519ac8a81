"""Default key and gamepad bindings, as plain data that can be saved and rebound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

import pygame

KEYBOARD = "keyboard"


class Action(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    JUMP = auto()
    SHOOT = auto()
    REWIND = auto()
    PAUSE = auto()
    RETRY = auto()
    CONFIRM = auto()
    BACK = auto()
    OVERLAY = auto()
    SLOW = auto()
    STEP = auto()


DIRECTIONS = frozenset({Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN})
MENU_ONLY = (Action.CONFIRM, Action.BACK)


class StickDirection(Enum):
    """A direction of a stick or a hat. As on the screen, y grows downward."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class AxisDirection(NamedTuple):
    """Any other axis of a pad, such as a trigger, pushed to one end: 1 or -1."""

    axis: int
    sign: int


Control = int | StickDirection | AxisDirection  # a number is a key's scancode or a pad's button
ActionMap = Mapping[Action, tuple[Control, ...]]  # prompts show an action's first control

D_PAD: Mapping[Control, StickDirection] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: StickDirection.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: StickDirection.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: StickDirection.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: StickDirection.DOWN,
}

ARROWS: ActionMap = {
    Action.LEFT: (pygame.KSCAN_LEFT,),
    Action.RIGHT: (pygame.KSCAN_RIGHT,),
    Action.UP: (pygame.KSCAN_UP,),
    Action.DOWN: (pygame.KSCAN_DOWN,),
    Action.JUMP: (pygame.KSCAN_Z, pygame.KSCAN_SPACE),
    Action.SHOOT: (pygame.KSCAN_X,),
    Action.REWIND: (pygame.KSCAN_C,),
}
WASD: ActionMap = {
    Action.LEFT: (pygame.KSCAN_A,),
    Action.RIGHT: (pygame.KSCAN_D,),
    Action.UP: (pygame.KSCAN_W,),
    Action.DOWN: (pygame.KSCAN_S,),
    Action.JUMP: (pygame.KSCAN_K,),
    Action.SHOOT: (pygame.KSCAN_J,),
    Action.REWIND: (pygame.KSCAN_L,),
}
COMMON_KEYS: ActionMap = {
    Action.PAUSE: (pygame.KSCAN_P,),
    Action.RETRY: (pygame.KSCAN_R,),
    Action.CONFIRM: (pygame.KSCAN_KP_ENTER,),
    Action.BACK: (pygame.KSCAN_BACKSPACE,),
}
# These cannot be changed, so the way back to the options is always open.
FIXED_KEYS: ActionMap = {
    Action.CONFIRM: (pygame.KSCAN_RETURN,),
    Action.BACK: (pygame.KSCAN_ESCAPE,),
    Action.PAUSE: (pygame.KSCAN_ESCAPE,),
    Action.OVERLAY: (pygame.KSCAN_F3,),
    Action.SLOW: (pygame.KSCAN_F4,),
    Action.STEP: (pygame.KSCAN_F6,),
}
MAPPED_GAMEPAD: ActionMap = {
    Action.LEFT: (StickDirection.LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    Action.RIGHT: (StickDirection.RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    Action.UP: (StickDirection.UP, pygame.CONTROLLER_BUTTON_DPAD_UP),
    Action.DOWN: (StickDirection.DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    Action.JUMP: (pygame.CONTROLLER_BUTTON_A,),
    Action.SHOOT: (pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_B),
    Action.REWIND: (pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_LEFTSHOULDER),
    Action.CONFIRM: (pygame.CONTROLLER_BUTTON_A,),
    Action.BACK: (pygame.CONTROLLER_BUTTON_B,),
    Action.PAUSE: (pygame.CONTROLLER_BUTTON_START,),
    Action.RETRY: (pygame.CONTROLLER_BUTTON_BACK,),
}
RAW_JOYSTICK: ActionMap = {
    Action.LEFT: (StickDirection.LEFT,),
    Action.RIGHT: (StickDirection.RIGHT,),
    Action.UP: (StickDirection.UP,),
    Action.DOWN: (StickDirection.DOWN,),
    Action.JUMP: (0,),
    Action.SHOOT: (1,),
    Action.REWIND: (4,),
    Action.CONFIRM: (0,),
    Action.BACK: (1,),
    # Generic pads have Select and Start at 8 and 9. Smaller sticks use the later choices.
    Action.PAUSE: (9, 7, 2),
    Action.RETRY: (8, 6, 3),
}
# Two players who share the keyboard take one each of the first two sets.
KEY_SETS: Mapping[str, ActionMap] = {"first": ARROWS, "second": WASD, "common": COMMON_KEYS}


@dataclass(frozen=True, slots=True)
class Bindings:
    keys: Mapping[str, ActionMap] = field(default_factory=lambda: KEY_SETS)
    pads: Mapping[str, ActionMap] = field(default_factory=dict)  # named as in pads/identity.py


@dataclass(frozen=True, slots=True)
class GamepadSettings:
    """Both are in percent."""

    rumble: int = 100
    dead_zone: int = 60
