"""One tick of input, whichever devices it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import pygame

from monorail.controls.bindings import Action, Control
from monorail.controls.device import Press
from monorail.rules.buttons import Buttons

ERASE = "\b"
_BUTTONS = {Action[name]: button for name, button in Buttons.__members__.items() if button}


def hero_buttons(actions: Iterable[Action]) -> Buttons:
    return Buttons(sum(_BUTTONS.get(action, 0) for action in set(actions)))


class UiCommand(Enum):
    """Input for the menus and the debugging tools. The hero's is `Buttons`."""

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

    device: str  # KEYBOARD, or a pad's `bindings_name`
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
        """A resting mouse hovers over nothing, so that it never overrides the keys."""
        return (self.moved or self.clicked) and box.collidepoint(self.position)

    def clicks(self, box: pygame.Rect) -> bool:
        return self.clicked and box.collidepoint(self.position)


@dataclass(frozen=True, slots=True)
class Input:
    """One press can be several commands (Esc is BACK and PAUSE): a scene uses those it knows."""

    solo: Buttons = Buttons.NONE  # every device together, for one player
    pair: tuple[Buttons, Buttons] = (Buttons.NONE, Buttons.NONE)  # by seat, for two
    commands: frozenset[UiCommand] = frozenset()
    rewinding: bool = False
    pointer: Pointer = field(default_factory=Pointer)
    presses: tuple[Press, ...] = ()  # for screens that care whose they are
    raw_presses: tuple[RawPress, ...] = ()
    # Digits, or any text after `Controls.request_text_input`. Backspace is ERASE.
    typed: str = ""

    @property
    def masked_actions(self) -> set[Action]:
        """Those just pressed with an arrow. They are not in `commands`, as it moves the cursor."""
        return {action for press in self.presses for action in press.actions - press.menu_actions}

    def buttons(self, players: int) -> tuple[Buttons, ...]:
        """What each of one or two players holds."""
        return (self.solo,) if players == 1 else self.pair
