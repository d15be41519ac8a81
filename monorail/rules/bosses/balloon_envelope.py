"""The swollen balloon as something to climb: up the netting, and then bouncing on the silk.

Its crown is half an ellipse. Lengths are from the basket's foot: across, and up.
"""

from dataclasses import dataclass, replace
from math import isqrt

from monorail.rules.bosses.boss import Boss
from monorail.rules.collision import sign
from monorail.rules.entities import Hero, HeroRide
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.units import px

HALF_WIDTH, DOME, EQUATOR = px(100), px(62), px(136)
CROWN = EQUATOR + DOME
BOUNCY_WITHIN = px(88)  # further out it is too steep, and he catches the netting
BASKET_HALF_WIDTH, MOUTH = px(26), px(54)
CLIMB_STEP = px(3)
CLIMBS_TO = px(64)  # from the middle
SINK_TICKS = 4
BOUNCE = impulse_for(56)


@dataclass(frozen=True, slots=True)
class Held(HeroRide):
    """The balloon places him, after it has chosen its own speed, so the two never part."""

    outside = True

    across: int = 0
    up: int = 0

    def update(self, world: WorldState, hero: Hero) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Netting(Held):
    kind = "netting"


@dataclass(frozen=True, slots=True)
class Silk(Held):
    kind = "silk"
    is_foothold = True


def height_at(across: int) -> int:
    """Of the crown."""
    return EQUATOR + DOME * isqrt(max(HALF_WIDTH**2 - across**2, 0)) // HALF_WIDTH


def is_on_top(boss: Boss, hero: Hero) -> bool:
    beside = abs(hero.middle - boss.middle) > HALF_WIDTH + px(24)
    return not (beside or isinstance(hero.ride, Netting)) and boss.feet - hero.feet > EQUATOR


def meet(world: WorldState, boss: Boss, hero: Hero) -> bool:
    """One tick of a hero's dealings with it. True if he has just come down on the crown."""
    across, up = hero.middle - boss.middle, boss.feet - hero.feet
    match hero.ride:
        case Netting() as ride:
            _climb(world, boss, hero, ride)
        case Silk() as ride if world.tick - ride.since >= SINK_TICKS:
            _bounce(world, boss, hero)
        case Silk() as ride:
            hold(boss, hero, ride)
        case None if abs(across) < BOUNCY_WITHIN and EQUATOR < up <= height_at(across):
            if hero.vy >= min(boss.vy, 0):
                hero.ride, hero.chain = Silk(world.tick, across, height_at(across) - px(2)), 0
                hero.vy = hero.drift = 0
                return True
        case None if _touches_netting(across, up + hero.height // 2) and not hero.on_ground:
            boarding.take(world, hero, Netting(world.tick, across or 1, up))
            hero.vx = hero.vy = hero.drift = 0
    return False


def hold(boss: Boss, hero: Hero, ride: Held) -> None:
    hero.ride, hero.on_ground = ride, False
    hero.middle, hero.feet = boss.middle + boss.vx + ride.across, boss.feet + boss.vy - ride.up


def _half_width_at(up: int) -> int:
    """Of the whole outline, from the basket to the crown."""
    if up < MOUTH:
        return BASKET_HALF_WIDTH
    radius = DOME if up > EQUATOR else EQUATOR - MOUTH
    round_part = HALF_WIDTH * isqrt(max(radius**2 - (up - EQUATOR) ** 2, 0)) // radius
    if up > EQUATOR:
        return round_part
    straight = BASKET_HALF_WIDTH + (HALF_WIDTH - BASKET_HALF_WIDTH) * (up - MOUTH) // radius
    return (max(round_part, straight) + straight) // 2


def _touches_netting(across: int, up: int) -> bool:
    return 0 < up < CROWN - px(16) and abs(across) < _half_width_at(up) + px(8)


def _climb(world: WorldState, boss: Boss, hero: Hero, ride: Netting) -> None:
    side, up = sign(ride.across), ride.up + CLIMB_STEP
    outline = _half_width_at(up + hero.height // 2 * (up < EQUATOR))
    across = ride.across + min(max(side * outline - ride.across, -2 * CLIMB_STEP), 2 * CLIMB_STEP)
    hero.facing = -side
    hold(boss, hero, replace(ride, across=across, up=up))
    if up >= height_at(CLIMBS_TO):
        _bounce(world, boss, hero)


def _bounce(world: WorldState, boss: Boss, hero: Hero) -> None:
    hero.ride, hero.loaded, hero.vy = None, True, 0
    launch(hero, BOUNCE)
    world.emit(EventKind.SPRUNG, hero.middle, hero.feet, source=boss.kind, player=hero.player)
