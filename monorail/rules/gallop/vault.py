"""Between the saddle and the train: a hero in the air in front of the cars, and of their walls."""

from dataclasses import dataclass

from monorail.rules import collision, rails
from monorail.rules.entities import BESIDE_THE_TRAIN, Hero, HeroRide
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY, apply_gravity, impulse_for
from monorail.rules.level.terrain import Box
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.movement import AIR_ACCELERATION, steering
from monorail.rules.units import RUN_SPEED, px

KIND = "steed"
HEIGHT = 104  # pixels, which is onto a roof of seven tiles
IMPULSE = impulse_for(HEIGHT)


@dataclass(frozen=True, slots=True)
class Vault(HeroRide):
    """It ends as soon as no wall is in his way, and he is then in the air like any hero."""

    kind = KIND
    outside = True

    dives: bool = False  # for the saddle, past every floor

    def update(self, world: WorldState, hero: Hero) -> None:
        steer = steering(hero)
        hero.facing = steer or hero.facing
        if steer * hero.vx < RUN_SPEED:
            hero.vx = collision.approach(hero.vx, steer * RUN_SPEED, AIR_ACCELERATION)
        hero.middle += limit_move(world, hero, hero.vx)
        hero.vy = apply_gravity(hero.vy, apex_hang=True)
        hero.feet += hero.vy
        has_fallen = hero.feet > rails.fatal_depth(world, hero.middle)
        if has_fallen or not (self.dives or collision.is_in_wall(world, _way_up(hero))):
            boarding.leave(world, hero, self)


def spring(world: WorldState, hero: Hero, impulse: int = IMPULSE) -> None:
    hero.ride, hero.vy = Vault(world.tick), -impulse
    hero.launched, hero.loaded, hero.ducking = True, True, False


def throw(world: WorldState, hero: Hero, source: str) -> None:
    """As high as he could have jumped, so that the same roofs are in his reach."""
    spring(world, hero)
    hero.mover = BESIDE_THE_TRAIN
    place = hero.middle, hero.feet, hero.facing
    world.emit(EventKind.THROWN, *place, source=source, player=hero.player)


def _way_up(hero: Hero) -> Box:
    """His hitbox, and all that it will sweep while he is still rising."""
    ticks = max(-hero.vy, 0) // GRAVITY
    left, top, right, bottom = collision.hitbox_of(hero)
    across = hero.vx * ticks
    return Box(
        left + min(across, 0), top - px(HEIGHT) * bool(ticks), right + max(across, 0), bottom
    )
