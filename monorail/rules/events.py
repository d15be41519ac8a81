"""What a tick reports, so that picture, sound and rumble need not guess from the state."""

from enum import Enum, auto
from typing import NamedTuple


class Happening(Enum):
    JUMPED = auto()
    LANDED = auto()  # amount: the speed of the fall, in pixels a second
    FIRED = auto()  # facing is 0 for a shot straight up
    RICOCHET = auto()
    HERO_HIT = auto()
    HERO_DOWN = auto()
    REJOINED = auto()

    GUN_COCKED = auto()
    BAD_GUY_FIRED = auto()
    ROARED = auto()
    WOUND_UP = auto()
    PUNCHED = auto()
    BAD_GUY_HIT = auto()
    BAD_GUY_DOWN = auto()  # amount: points
    AMBUSHED = auto()

    FUSE_WARNING = auto()  # who: the car; amount: ticks left
    CUT_LOOSE = auto()  # who: the foremost car that was cut
    WRECKED = auto()  # a loose car is gone for good
    PIN_TRIPPED = auto()  # who: how many bad guys were aboard; amount: points
    LEAPT = auto()  # amount: points

    LOOTED = auto()  # amount: points
    HEALED = auto()
    ALARM = auto()  # amount: seconds left
    BRAKED = auto()
    CRASHED = auto()


class Event(NamedTuple):
    what: Happening
    x: int  # map pixels
    y: int
    facing: int = 0
    who: int = 0  # the player's number or the bad guy's id, unless noted above
    amount: int = 0
