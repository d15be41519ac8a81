"""The events of a tick, so that picture, sound and rumble need not guess from the state."""

from enum import Enum, auto
from typing import NamedTuple

from monorail.rules.outcome import Outcome

NONE = -1  # in place of a player, a bad guy or a car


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
    WOUND_UP = auto()  # a wind-up, which telegraphs a melee attack or a vault; it is no injury
    PUNCHED = auto()  # also a shield's bash, and a vault's take-off
    BAD_GUY_HIT = auto()
    BAD_GUY_DOWN = auto()  # amount: points
    AMBUSHED = auto()
    STICK_LIT = auto()  # a stick of dynamite
    THREW = auto()
    RODE_UP = auto()  # a mounted bad guy has appeared
    BOARDED = auto()  # he has jumped from his mount for the train
    SABOTAGED = auto()

    ARENA_ENTERED = auto()
    BOSS_WARNED = auto()  # of an attack
    BOSS_ENRAGED = auto()  # a new phase, or the start of his death
    BOSS_DOWN = auto()  # amount: points

    CRATE_HIT = auto()
    CRATE_BROKE = auto()
    KEG_LIT = auto()
    EXPLODED = auto()  # amount: the radius, in pixels

    BEAM_AHEAD = auto()
    SPOUT_AHEAD = auto()
    TUNNEL_AHEAD = auto()
    GUST_AHEAD = auto()

    FUSE_WARNING = auto()  # amount: ticks left
    CUT_LOOSE = auto()  # car: the foremost one that was cut
    WRECKED = auto()  # a loose car has been unloaded
    PIN_TRIPPED = auto()  # amount: points
    LEAPT = auto()  # back onto the train, from a loose car; amount: points

    LOOTED = auto()  # amount: points
    HEALED = auto()
    ARMED = auto()  # a hero has picked up a gun
    ALARM = auto()  # amount: seconds left
    BRAKED = auto()
    CRASHED = auto()


class Event(NamedTuple):
    what: EventKind
    x: int  # map pixels
    y: int
    facing: int = 0
    amount: int = 0  # as noted above
    cause: Outcome | None = None  # of a hit
    source: str = ""  # the breed, gun, prop or hazard that it concerns
    player: int = NONE
    bad_guy: int = NONE  # his id
    car: int = NONE  # its index
    aboard: int = 0  # how many bad guys were on the cars that a pin cut loose

    @property
    def who(self) -> int:
        """For outside programs: whichever of the last four fields is set, or 0."""
        return max(self.player, self.bad_guy, self.car, self.aboard)
