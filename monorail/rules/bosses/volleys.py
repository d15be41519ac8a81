"""A string of shots at one height: a long high one to duck, or a short low one to jump."""

from typing import NamedTuple

from monorail.rules.bad_guys.breed import become, face
from monorail.rules.bad_guys.gunman import MUZZLES
from monorail.rules.bosses.repertoire import level_of
from monorail.rules.entities import BadGuy, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems.shooting import muzzle_of
from monorail.rules.units import px, px_per_second, seconds

CADENCE = 5  # ticks between shots
SHOT_TICKS = seconds(4)
POINT_BLANK = px(10)  # a shot starts at least this far short of a hero who crowds the muzzle


class Volley(NamedTuple):
    height: str  # "high" or "low"
    shots: int
    tell: float  # seconds
    speed: int  # pixels a second


def take_aim(world: WorldState, guy: BadGuy, hero: Hero, volley: Volley) -> None:
    face(guy, hero)
    become(world, guy, f"aim_{volley.height}", seconds(volley.tell))
    world.report_of(guy, EventKind.GUN_COCKED)


def keep_firing(world: WorldState, guy: BadGuy, hero: Hero, volley: Volley, barrel: int) -> None:
    """Each tick from taking aim. When the volley is over, his timer is left at 0."""
    if guy.state.startswith("aim"):
        if guy.timer:
            return
        become(world, guy, f"fire_{volley.height}", volley.shots * CADENCE)
    if guy.timer and guy.timer % CADENCE == 0:
        _fire(world, guy, hero, volley, barrel)


def _fire(world: WorldState, guy: BadGuy, hero: Hero, volley: Volley, barrel: int) -> None:
    """Tilted to reach a hero on another level at the usual height, so no perch is safe."""
    up, speed = MUZZLES[volley.height][1], px_per_second(volley.speed)
    distance = (hero.middle - guy.middle) * guy.facing
    ahead = min(barrel, max(distance - POINT_BLANK, 0)) if distance >= 0 else barrel
    x, y = muzzle_of(world, guy, (ahead, up))
    drop = level_of(world, hero, guy.feet) - guy.feet
    vy = speed * drop // max(distance - ahead, 2 * abs(drop), 1) if distance > 0 else 0
    world.shots.append(Shot(x, y, guy.facing * speed, vy, SHOT_TICKS))
    world.report(EventKind.BAD_GUY_FIRED, guy.middle + guy.facing * barrel, y, guy.facing, guy.id)
