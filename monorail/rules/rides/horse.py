"""The horse gallops beside the train, in front of every wall.

A hero mounts by falling onto it, or by Down and Jump from above it. He leaves by landing on a car.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision, rails
from monorail.rules.buttons import DOWN, JUMP, UP
from monorail.rules.entities import (
    BESIDE_THE_TRAIN,
    CAMERA_WIDTH,
    NEVER,
    Car,
    Hero,
    HeroRide,
    Horse,
    Prop,
)
from monorail.rules.entities.horse import SADDLE_HEIGHT
from monorail.rules.events import EventKind
from monorail.rules.gravity import apply_gravity, impulse_for
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.movement import JUMP_BUFFER_TICKS, steering
from monorail.rules.units import TOP_SPEED, px, px_per_second, seconds

HORSE = ThingClass(
    "horse",
    "A horse waits beside the train here, and another comes when it is taken.",
    16,
    16,
    hangs=True,
    since_format=2,
)
HOOVES_BELOW_RAILS = px(10)
MOUNTS_WITHIN = px(36)  # from nose to tail
ACCELERATION = px_per_second(15)
CATCH_UP_SPEED = px_per_second(420)
CLIMB_SPEED = px(4)  # a tick, where the rails change height
LEAP = impulse_for(104)  # onto any stock roof
FOLLOWS_TICKS = seconds(6)
OFF_SCREEN = px(48)


@dataclass(frozen=True, slots=True)
class Horseback(HeroRide):
    kind = HORSE.name
    outside = True

    hooves: int  # the horse's y
    seated: bool = False  # false while he is still dropping into the saddle
    galloping: bool = True  # false in a jump

    def update(self, world: WorldState, hero: Hero) -> None:
        steer = steering(hero)
        hero.facing, hero.aiming_up = steer or hero.facing, bool(hero.held & UP)
        hero.vx = collision.approach(hero.vx, steer * TOP_SPEED, ACCELERATION)
        hero.middle += limit_move(world, hero, hero.vx)
        hero.jump_buffer_ticks = (
            JUMP_BUFFER_TICKS if hero.pressed & JUMP else max(hero.jump_buffer_ticks - 1, 0)
        )
        saddle = ground_at(world, hero.middle) - SADDLE_HEIGHT
        if self.seated and self.galloping and not hero.jump_buffer_ticks:
            hero.feet = collision.approach(hero.feet, saddle, CLIMB_SPEED)
            hero.ride = replace(self, hooves=hero.feet + SADDLE_HEIGHT)
            return
        if self.seated and self.galloping:
            hero.vy, hero.jump_buffer_ticks = -LEAP, 0
            world.emit_from(hero, EventKind.JUMPED)
        else:
            hero.vy = apply_gravity(hero.vy, apex_hang=True)
        if not (self.seated and self._lands_on_car(world, hero)):
            self._fly(world, hero, saddle)

    def _fly(self, world: WorldState, hero: Hero, saddle: int) -> None:
        hero.feet += hero.vy
        landed = hero.vy > 0 and hero.feet >= saddle
        if landed:
            hero.feet, hero.vy = saddle, 0
            world.emit_from(hero, EventKind.LANDED)
        seated = self.seated or landed
        hooves = (hero.feet if seated else saddle) + SADDLE_HEIGHT
        hero.ride = replace(self, hooves=hooves, seated=seated, galloping=landed or not seated)

    def _lands_on_car(self, world: WorldState, hero: Hero) -> bool:
        """Unless Down is held, or there is no room on that floor."""
        floor = collision.floor_under(world, hero, drop=hero.vy) if hero.vy > 0 else None
        if floor is None or hero.held & DOWN:
            return False
        left, top, right, feet = collision.hitbox_of(hero)
        if collision.is_in_wall(
            world, Box(left, top + floor.distance, right, feet + floor.distance)
        ):
            return False
        hero.feet, hero.vy, hero.on_ground = feet + floor.distance, 0, True
        floor.car.take_aboard(hero)
        boarding.leave(world, hero, self)
        world.emit(EventKind.HORSE_RAN_OFF, hero.middle, self.hooves, source=self.kind)
        return True


@dataclass(frozen=True, slots=True)
class HorseMarker(Prop):
    """It keeps a horse there for as long as anyone could need one."""

    def update(self, world: WorldState, car: Car) -> None:
        x, left = car.left + self.x, world.camera.left
        needed = any(not hero.ride for hero in world.living_heroes)
        if not (needed and car.coupled and left < x < left + CAMERA_WIDTH + OFF_SCREEN):
            return
        if all(horse.home is None or abs(horse.home - x) > MOUNTS_WITHIN for horse in world.horses):
            start = x if x > left + CAMERA_WIDTH else left - OFF_SCREEN
            world.horses.append(Horse(start, ground_at(world, start), home=x))


def ground_at(world: WorldState, x: int) -> int:
    return rails.rails_at(world, x) + HOOVES_BELOW_RAILS


def set_free(world: WorldState, x: int, feet: int, vx: int) -> None:
    """A horse that has lost its rider keeps beside the heroes for a while."""
    world.horses.append(Horse(x, feet, leaves_at=world.tick + FOLLOWS_TICKS, vx=vx))
    world.emit(EventKind.HORSE_FREED, x, feet, source=HORSE.name)


def update_horses(world: WorldState) -> None:
    for horse in world.horses[:]:
        heroes = [hero for hero in world.living_heroes if not hero.ride]
        nearest = min(heroes, key=lambda hero: abs(hero.middle - horse.middle), default=None)
        _gallop(world, horse, nearest)
        if hero := next((hero for hero in heroes if _mounts(hero, horse)), None):
            hero.on_ground, hero.mover, hero.drift = False, BESIDE_THE_TRAIN, 0
            hero.vy = max(hero.vy, 0)
            boarding.take(world, hero, Horseback(world.tick, horse.feet))
        elif NEVER < horse.leaves_at <= world.tick:
            world.emit(EventKind.HORSE_RAN_OFF, horse.middle, horse.feet, source=HORSE.name)
        elif horse.home is None or abs(horse.home - world.camera.left) < 2 * CAMERA_WIDTH:
            continue
        world.horses = [other for other in world.horses if other is not horse]


def _gallop(world: WorldState, horse: Horse, hero: Hero | None) -> None:
    if horse.home is not None:
        wanted = (horse.home - horse.middle) // 16
    else:
        wanted = hero.vx + (hero.middle - horse.middle) // 16 if hero else 0
    wanted = min(max(wanted, -CATCH_UP_SPEED), CATCH_UP_SPEED)
    horse.vx = collision.approach(horse.vx, wanted, 2 * ACCELERATION)
    horse.middle += horse.vx
    horse.feet = collision.approach(horse.feet, ground_at(world, horse.middle), CLIMB_SPEED)


def _mounts(hero: Hero, horse: Horse) -> bool:
    if abs(hero.middle - horse.middle) > MOUNTS_WITHIN:
        return False
    dives = bool(hero.held & DOWN and hero.pressed & JUMP)
    return dives or (hero.vy > 0 and 0 <= hero.feet - (horse.feet - SADDLE_HEIGHT) <= SADDLE_HEIGHT)
