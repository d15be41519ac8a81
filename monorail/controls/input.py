"""What the players said in one tick, whichever devices they said it with."""

from dataclasses import dataclass
from enum import Enum, auto

from monorail.rules.buttons import Buttons


class Command(Enum):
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


@dataclass(frozen=True, slots=True)
class Input:
    """One press can be several commands (Esc is BACK and PAUSE): a scene heeds those it knows."""

    solo: Buttons = Buttons.NONE
    pair: tuple[Buttons, Buttons] = (Buttons.NONE, Buttons.NONE)
    commands: frozenset[Command] = frozenset()

    def buttons(self, players: int) -> tuple[Buttons, ...]:
        """What each of one or two players holds."""
        return (self.solo,) if players == 1 else self.pair
