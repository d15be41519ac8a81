"""The bathtub: the heroes get in, and a wave comes from behind to carry them up the train.

They steer along its face, so back is up and forward is down.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP, UP
from monorail.rules.entities import Car, Hero, HeroRide, Prop
from monorail.rules.entities.flood import WAVE_FACE, Wave
from monorail.rules.events import EventKind
from monorail.rules.flood.marker import no_water
from monorail.rules.flood.swimming import keep_to_car
from monorail.rules.gravity import apply_gravity, impulse_for
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.bad_guy_health import bowl_over
from monorail.rules.systems.hero import health
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.movement import JUMP_BUFFER_TICKS, steering
from monorail.rules.units import RUN_SPEED, SUBPIXELS, px, px_per_second

RANGE = Property("range", 1600, "Pixels from here to where the wave throws him.", 320, 20_000)
SPEED = Property("speed", 270.0, "Pixels a second at which the wave goes.", 60, 420)
BATHTUB = ThingClass(
    "bathtub",
    "Takes the heroes, and a wave comes to carry them up the train.",
    40,
    20,
    (RANGE, SPEED),
    since_format=2,
)
CATCH_MARGIN = Box(0, px(64), 0, 0)  # no plain jump passes over it
WAVE_HEIGHT, STARTS_BEHIND = px(144), px(560)
HIGHEST_AT, LOWEST_AT = px(28), WAVE_FACE - px(8)  # ahead of the crest
STEER_SPEED, ACCELERATION = px_per_second(210), px_per_second(30)
HOP = impulse_for(60)
THROWN_TO = px(136)  # above the level water
PROW = px(22)  # how far ahead of him it bowls bad guys over


@dataclass(frozen=True, slots=True)
class Surf(HeroRide):
    """A wall costs a heart, but does not stop him."""

    kind = BATHTUB.name
    outside = True
    is_foothold = True

    stands_at: int | None  # the y of its floor, until the wave has come
    hopping: bool = False

    def update(self, world: WorldState, hero: Hero) -> None:
        flood, hero.facing = world.flood, 1
        assert flood, "a flood never goes away"
        wave = flood.wave
        assert wave, "a wave breaks only once nobody is on it"
        if self.stands_at is not None:
            hero.feet = min(self.stands_at, flood.surface_at(hero.middle))
            if hero.middle - wave.x <= LOWEST_AT // 2:
                hero.vx, hero.ride = wave.speed, replace(self, stands_at=None)
            return
        _steer(hero, wave)
        keep_to_car(world, hero)
        self._keep_afloat(world, hero, flood.surface_at(hero.middle))
        left, top, right, bottom = health.hurtbox(hero)
        bowl_over(world, Box(left, top, right + PROW, bottom), 1)
        if hero.middle >= wave.breaks_at:
            self._throw(world, hero, flood.level)
        elif collision.is_in_wall(world, Box(left, top, right, bottom - px(4))):
            health.hurt_hero(world, hero, -1, Outcome.STRUCK, self.kind)

    def _keep_afloat(self, world: WorldState, hero: Hero, surface: int) -> None:
        hero.jump_buffer_ticks = (
            JUMP_BUFFER_TICKS if hero.pressed & JUMP else max(hero.jump_buffer_ticks - 1, 0)
        )
        if self.hopping:
            hero.vy = apply_gravity(hero.vy, apex_hang=True)
            hero.feet = min(hero.feet + hero.vy, surface)
            if hero.feet == surface and hero.vy > 0:
                hero.vy, hero.ride = 0, replace(self, hopping=False)
                world.emit(EventKind.SPLASHED, hero.middle, surface, player=hero.player)
            return
        hero.feet = surface
        if hero.jump_buffer_ticks:
            hero.vy, hero.jump_buffer_ticks, hero.ride = -HOP, 0, replace(self, hopping=True)
            world.emit(EventKind.SURFACED, hero.middle, surface, player=hero.player)

    def _throw(self, world: WorldState, hero: Hero, level: int) -> None:
        """To much the same height from any part of the wave, and never from inside a wall."""
        if not collision.is_in_wall(world, collision.hitbox_of(hero)):
            boarding.leave(world, hero, self)
            hero.vx, hero.vy, hero.jump_buffer_ticks = RUN_SPEED, 0, 0
            launch(hero, impulse_for(max(hero.feet - level + THROWN_TO, px(32)) // SUBPIXELS))


@dataclass(frozen=True, slots=True)
class Bathtub(Prop):
    """It takes a partner too: the screen could not hold both if it left him behind."""

    touchable, touch_margin = True, CATCH_MARGIN

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if any(map(is_surfing, world.heroes)):
            return
        car.replace_prop(self, None)
        x, y = car.position_of(self)
        speed = px_per_second(float(SPEED.read(self.properties)))
        end = x + px(int(RANGE.read(self.properties)))
        wave = Wave(x - STARTS_BEHIND, 0, speed, WAVE_HEIGHT, x - WAVE_FACE, end)
        world.flood = (world.flood or no_water(world))._replace(wave=wave)
        for number, each in enumerate(world.living_heroes):
            each.middle, each.feet, each.vx, each.vy = x - number * 2 * PROW, y, 0, 0
            each.on_ground = each.was_on_loose_car = False
            keep_to_car(world, each)
            boarding.take(world, each, Surf(world.tick, y))


def is_surfing(hero: Hero) -> bool:
    return isinstance(hero.ride, Surf)


def _steer(hero: Hero, wave: Wave) -> None:
    steer = steering(hero) or bool(hero.held & DOWN) - bool(hero.held & UP)
    hero.vx = collision.approach(hero.vx, wave.speed + steer * STEER_SPEED, ACCELERATION)
    wanted = hero.middle + hero.vx
    hero.middle = min(max(wanted, wave.x + HIGHEST_AT), wave.x + LOWEST_AT)
    if hero.middle != wanted:
        hero.vx = wave.speed
