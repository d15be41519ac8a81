"""What the players said in one tick, whichever devices they said it with."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import pygame

from monorail.controls.bindings import Control
from monorail.rules.buttons import Buttons

ERASE = "\b"


class UiCommand(Enum):
    """A word to the menus or the debugging aids, as opposed to the hero."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    RETRY = auto()
    OVERLAY = auto()
    SLOW = auto()
    STEP = auto()


class RawPress(NamedTuple):
    """A key or a button just pressed, whether or not it is bound to anything."""

    device: str  # KEYBOARD, or a pad's GUID
    control: Control


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse, in the canvas's pixels."""

    position: tuple[int, int] = (-1, -1)
    moved: bool = False
    clicked: bool = False
    held: bool = False
    wheel: int = 0  # notches towards the player

    def hovers(self, box: pygame.Rect) -> bool:
        """A mouse that is only lying there points at nothing, and so never fights the keys."""
        return (self.moved or self.clicked) and box.collidepoint(self.position)

    def clicks(self, box: pygame.Rect) -> bool:
        return self.clicked and box.collidepoint(self.position)


@dataclass(frozen=True, slots=True)
class Input:
    """One press can be several commands (Esc is BACK and PAUSE): a scene heeds those it knows."""

    solo: Buttons = Buttons.NONE
    pair: tuple[Buttons, Buttons] = (Buttons.NONE, Buttons.NONE)
    commands: frozenset[UiCommand] = frozenset()
    rewinding: bool = False
    pointer: Pointer = field(default_factory=Pointer)
    raw_presses: tuple[RawPress, ...] = ()
    typed: str = ""  # digits, or any text under `Controls.take_text`; ERASE for Backspace

    def buttons(self, players: int) -> tuple[Buttons, ...]:
        """What each of one or two players holds."""
        return (self.solo,) if players == 1 else self.pair
