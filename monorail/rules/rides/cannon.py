"""The cannon swallows a hero who comes to its breech, and fires him up the train in a fixed arc."""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.entities import NEVER, Car, Hero, HeroRide, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.bad_guy_health import bowl_over
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds

RANGE = Property("range", 640, "Pixels from its breech to where the flight ends.", 160, 2400)
CANNON = ThingClass("cannon", "Fires the heroes up the train.", 32, 48, (RANGE,), since_format=2)
CATCH_MARGIN = Box(0, px(32), 0, 0)  # no plain jump passes over it
MUZZLE = px(64), px(56)  # ahead of the breech, and up
FUSE_TICKS, RECOIL_TICKS = seconds(0.5), seconds(0.5)
SPEED = px_per_second(600)
RISE = px(128)  # of the arc, over the muzzle


def ticks_of_flight(properties: Properties) -> int:
    return (px(int(RANGE.read(properties))) - MUZZLE[0]) // SPEED


def height_after(flown: int, flight_ticks: int) -> int:
    """Above the muzzle."""
    return 4 * RISE * flown * (flight_ticks - flown) // flight_ticks**2


@dataclass(frozen=True, slots=True)
class Cannonball(HeroRide):
    """No button does anything but Shoot. It ends level with the muzzle, or at what he hits."""

    kind = CANNON.name

    breech_x: int  # on the car or mover that the hero belongs to
    breech_y: int
    flight_ticks: int

    def update(self, world: WorldState, hero: Hero) -> None:
        flown = world.tick - self.since - FUSE_TICKS
        if flown <= 0:
            self._wait_in_barrel(world, hero)
            return
        before, now = (height_after(each, self.flight_ticks) for each in (flown - 1, flown))
        hero.vx, hero.vy = SPEED, before - now
        is_clear = collision.slide(world, hero, limit_move(world, hero, hero.vx))
        collision.move_vertically(world, hero)
        bowl_over(world, collision.hitbox_of(hero), 1)
        if flown >= self.flight_ticks or hero.on_ground or not is_clear:
            hero.vx = RUN_SPEED
            boarding.leave(world, hero, self)

    def hides_hero(self, tick: int) -> bool:
        return tick - self.since <= FUSE_TICKS

    def fire(self, world: WorldState, hero: Hero) -> bool:
        return self.hides_hero(world.tick)

    def shields(self, hero: Hero, direction: int) -> bool:
        return True

    def _wait_in_barrel(self, world: WorldState, hero: Hero) -> None:
        hero.vx, hero.vy, hero.facing, hero.on_ground = 0, 0, 1, False
        if car := world.carrier_of(hero):
            x, y = car.left + self.breech_x + MUZZLE[0], car.top + self.breech_y - MUZZLE[1]
            hero.feet += collision.room_vertically(world, hero, y - hero.feet)
            collision.slide(world, hero, x - hero.middle)


@dataclass(frozen=True, slots=True)
class Cannon(Prop):
    """It takes a partner too: the screen could not hold both if it left him behind."""

    touchable, touch_margin = True, CATCH_MARGIN

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if hero.ride:
            return
        car.replace_prop(self, replace(self, used_at=world.tick))
        ticks = ticks_of_flight(self.properties)
        for each in world.living_heroes:
            if each.ride:
                boarding.leave(world, each, each.ride)
            each.middle, each.feet, each.on_ground = hero.middle, hero.feet, False
            car.take_aboard(each)
            boarding.take(world, each, Cannonball(world.tick, self.x, self.y, ticks))

    def update(self, world: WorldState, car: Car) -> None:
        if self.used_at != NEVER and world.tick - self.used_at == FUSE_TICKS:
            world.emit(EventKind.SPRUNG, *car.position_of(self), source=self.kind)

    def animation(self, tick: int) -> str | None:
        age = tick - self.used_at
        if self.used_at == NEVER or age >= FUSE_TICKS + RECOIL_TICKS:
            return None
        return "loaded" if age < FUSE_TICKS else "fired"
