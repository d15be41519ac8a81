"""The events of a tick, so that picture, sound and rumble need not guess from the state."""

from enum import Enum, auto
from typing import NamedTuple

from monorail.rules.level.declarations import Properties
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
    SET_DOWN = auto()  # at the safe place where he was put, after a squeeze or an assisted fall

    # A down-shot's position is where it ends, and `player` fired it.
    DOWN_SHOT_MISSED = auto()
    DOWN_SHOT_HIT = auto()  # amount: the link of the chain, from 1
    DOWN_SHOT_GLANCED = auto()  # off a spike or armour; it counts as a miss
    DOWN_SHOT_CLICKED = auto()  # the gun was empty; at his feet
    STEAM_CHANGED = auto()  # amount: the new notch; facing: 1 if it rose, -1 if it fell
    JOLTED = auto()  # at the coupling that a hero cut

    SPRUNG = auto()
    RIDE_TAKEN = auto()
    RIDE_LEFT = auto()
    HORSE_FREED = auto()
    HORSE_RAN_OFF = auto()
    STEED_HOPPED = auto()
    STEED_LEAPT = auto()
    STEED_LANDED = auto()
    STEED_BALKED = auto()
    LINESIDE_AHEAD = auto()  # a hurdle, washing, a ravine or a stampede
    PEGGED = auto()  # washing has taken a bad guy from his saddle; amount: points
    TUB_LANDED = auto()  # amount: the speed at which it met the rail, in pixels a second
    TUB_FIRED = auto()  # by a rail's boost
    TUB_WRECKED = auto()  # the heroes' own, which throws them out
    SHATTERED = auto()  # a boulder, at a buffer or a boost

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
    BARREL_ROLLED = auto()
    UNCAGED = auto()
    CAGED = auto()  # amount: points

    ARENA_ENTERED = auto()
    BOSS_WARNED = auto()  # of an attack
    BOSS_ENRAGED = auto()  # a new phase, or the start of his death
    BOSS_DOWN = auto()  # amount: points

    # A pursuer's. Most are at his jaws, with the goods that he last swallowed as `properties`.
    DEVOURED = auto()  # the last of a car
    GAPED = auto()
    SNAPPED = auto()
    SWALLOWED = auto()  # a load; amount: points
    BATTED = auto()  # a load that was cut too soon
    RECOUPLED = auto()
    SPAT = auto()
    SNEEZED = auto()
    SMASHED = auto()  # a piece of wreckage has landed
    STAMPED = auto()
    BURST_APART = auto()
    OVERSHADOWED = auto()  # his last load is coming down
    FLATTENED = auto()

    CRATE_HIT = auto()
    CRATE_BROKE = auto()
    KEG_LIT = auto()
    BOUNCER_HIT = auto()
    SWITCH_THROWN = auto()
    SIGNAL_THROWN = auto()
    SIGNAL_LOCKED = auto()
    UNLOCKED = auto()  # a door, a berth or a mounted gun has had the signal that it waited for
    WOKEN = auto()  # a berth has thrown its sleeper; amount: points
    FOLLOWED = auto()  # a bad guy has gone in at a door, or come out
    SPOKE = auto()  # `world.dialogue` has a new line
    EXPLODED = auto()  # amount: the radius, in pixels
    CHARGE_FIRED = auto()
    THROWN = auto()  # a hero, by a blast
    # At the front of its bottom edge. amount: its `number`
    BLEW_UP = auto()  # a car
    MOVER_BURST = auto()

    BEAM_AHEAD = auto()
    SPOUT_AHEAD = auto()
    TUNNEL_AHEAD = auto()
    GUST_AHEAD = auto()
    GANTRY_AHEAD = auto()
    PYLON_AHEAD = auto()
    SHED_AHEAD = auto()
    BUFFERS_AHEAD = auto()  # of a car that a hero is on
    HIT_BUFFERS = auto()  # a car has; at the front of its bottom edge

    SURGED = auto()  # the rival is about to; at the hero
    DROPPED_BACK = auto()
    JUMPED_THE_RAILS = auto()  # a car of the rival; amount: its `number`
    STRAINED = auto()  # a scaling ladder has hooked on
    CATAPULTED = auto()  # and has sprung free; aboard: its crew; amount: points
    TOSSED = auto()  # the ledger, by a thief to his mate
    RECOVERED = auto()  # the ledger, from the last thief

    TORNADO_CAME = auto()
    WHIRLED_AWAY = auto()  # the tornado has taken a car; at the middle of its bottom edge
    LIFTED = auto()  # a hero, by an updraught
    TEETERED = auto()  # a house front has begun to fall
    TOPPLED = auto()  # and has landed

    # At the surface of the water.
    FLOOD_ROSE = auto()  # it has begun to
    FLOOD_FELL = auto()
    SPLASHED = auto()  # a hero or a stick has fallen in; amount: how deep he will go
    SURFACED = auto()  # a hero has leapt or popped out
    SKIPPED = auto()  # a down-shot has hit it
    BITTEN = auto()  # by the alligator
    WAVE_BROKE = auto()
    PUSHED_OFF = auto()  # from a ceiling; at his feet
    WASHED_OFF = auto()  # a bad guy; at his feet

    FUSE_WARNING = auto()  # amount: ticks left
    CUT_LOOSE = auto()  # car: the foremost one that was cut
    WRECKED = auto()  # a loose car has been unloaded
    PIN_TRIPPED = auto()  # amount: points
    LEAPT = auto()  # back onto the train, from a loose car; amount: points

    # At the middle of a mover's or a car's bottom edge. amount: its `number`
    MOVER_WARNED = auto()  # it is about to start
    MOVER_STARTED = auto()
    MOVER_STOPPED = auto()
    MOVER_ROLLED = auto()  # a hero has rolled it a little further
    MOVER_LANDED = auto()  # as it stops, at the end of a plunge

    CHECKPOINT = auto()
    RESCUED = auto()  # amount: how many passengers so far
    BAILED_OUT = auto()  # the villain; or a passenger on a loose car, uncounted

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
    properties: Properties = ()  # of a prop whose looks differ

    @property
    def who(self) -> int:
        """For outside programs: whichever of the four fields from `player` is set, or 0."""
        return max(self.player, self.bad_guy, self.car, self.aboard)
