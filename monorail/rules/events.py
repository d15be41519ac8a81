"""What a tick reports, so that picture, sound and rumble need not guess from the state."""

from enum import Enum, auto
from typing import NamedTuple

from monorail.rules.outcome import Outcome


class EventKind(Enum):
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
    STICK_LIT = auto()
    THREW = auto()
    RODE_UP = auto()
    BOARDED = auto()
    SABOTAGED = auto()

    ARENA_ENTERED = auto()
    BOSS_WARNED = auto()  # of an attack
    BOSS_ENRAGED = auto()  # a new phase
    BOSS_DOWN = auto()  # amount: points

    CRATE_HIT = auto()
    CRATE_BROKE = auto()
    KEG_LIT = auto()
    EXPLODED = auto()  # amount: the radius, in pixels

    BEAM_AHEAD = auto()
    SPOUT_AHEAD = auto()
    TUNNEL_AHEAD = auto()
    GUST_AHEAD = auto()

    FUSE_WARNING = auto()  # who: the car; amount: ticks left
    CUT_LOOSE = auto()  # who: the foremost car that was cut
    WRECKED = auto()  # a loose car is gone for good
    PIN_TRIPPED = auto()  # who: how many bad guys were aboard; amount: points
    LEAPT = auto()  # amount: points

    LOOTED = auto()  # amount: points
    HEALED = auto()
    ARMED = auto()
    ALARM = auto()  # amount: seconds left
    BRAKED = auto()
    CRASHED = auto()


class Event(NamedTuple):
    what: EventKind
    x: int  # map pixels
    y: int
    facing: int = 0
    who: int = 0  # the player's number or the bad guy's id, unless noted above
    amount: int = 0
    cause: Outcome | None = None  # of a hit
