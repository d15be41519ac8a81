"""The sprint: a hero on the land keeps the train's speed, so steering gains or loses on it."""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.buttons import JUMP, UP
from monorail.rules.entities import OVER_THE_TRAIN, Hero, HeroRide
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.movement import (
    COYOTE_TICKS,
    GROUND_ACCELERATION,
    JUMP_IMPULSE,
    steering,
)
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px

HOLDS_ON = px(8)  # ground that falls away by no more than this in a tick keeps him on it


@dataclass(frozen=True, slots=True)
class Sprint(HeroRide):
    """The ground that he is on sets his height. This moves him along it, and off it."""

    kind = "ridge"
    is_foothold = True

    def update(self, world: WorldState, hero: Hero) -> None:
        hero.facing, hero.aiming_up = 1, hero.held & UP != 0
        speed = steering(hero) * (RUN_SPEED + hero.steam * SPEED_PER_NOTCH)
        hero.vx = collision.approach(hero.vx, speed, GROUND_ACCELERATION)
        hero.middle += collision.room_beside(world, hero, limit_move(world, hero, hero.vx))
        hero.car = next(
            (car.index for car in reversed(world.live_cars) if car.left <= hero.middle), hero.car
        )
        if hero.pressed & JUMP or hero.jump_buffer_ticks:
            hero.ride, hero.jump_buffer_ticks, hero.vy = None, 0, -JUMP_IMPULSE
            hero.feet -= collision.headroom(world, hero, JUMP_IMPULSE)
            world.emit_from(hero, EventKind.JUMPED)
        elif not _has_ground(world, hero):
            hero.ride, hero.coyote_ticks = None, COYOTE_TICKS


def land(world: WorldState, hero: Hero, ground: int) -> None:
    """Put him on the ground, from any hook. If he is rising, it only keeps him out of it."""
    hero.feet = ground
    if isinstance(hero.ride, Sprint) or (hero.vy < 0 and not hero.ride):
        return
    world.emit_from(hero, EventKind.LANDED, max(hero.vy, 0) * TICKS_PER_SECOND // SUBPIXELS)
    hero.ride, hero.mover = Sprint(world.tick), OVER_THE_TRAIN
    hero.on_ground = hero.climbing = hero.ducking = hero.launched = hero.was_on_loose_car = False
    hero.loaded, hero.facing = True, 1
    hero.vy = hero.drift = hero.chain = hero.coyote_ticks = hero.knockback = 0


def _has_ground(world: WorldState, hero: Hero) -> bool:
    floors = (each.floor_at(hero.middle, hero.half_width) for each in world.hazards)
    return any(floor is not None and abs(floor - hero.feet) <= HOLDS_ON for floor in floors)
