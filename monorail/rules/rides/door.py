"""Doors come in pairs, by number. Up takes a hero in at one and out at the other.

A door that he comes out of fells whoever stands beside it, and brawlers follow him through.
"""

from dataclasses import dataclass, replace
from math import isqrt

from monorail.rules import collision
from monorail.rules.buttons import UP
from monorail.rules.entities import (
    CAMERA_WIDTH,
    NEVER,
    BadGuy,
    Car,
    Hero,
    HeroRide,
    HitResult,
    Prop,
)
from monorail.rules.events import NONE, EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health, safe_footing
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import px, px_per_second, seconds

NUMBER = Property("number", 1, "It leads to the nearest other door with this number.", 1, 9)
DOOR = ThingClass(
    "door",
    "Up takes a hero through, to its twin. One that a trigger names is locked until then.",
    24,
    40,
    (NUMBER,),
    takes_signal=True,
    since_format=2,
)
REACH = px(400)  # to a twin, along each axis: any further, and its car might not be live
SPEED, LATCH_TICKS = px_per_second(660), 14
OPEN_TICKS = 24
SWATS_WITHIN = px(30)
FOLLOWED_FOR = seconds(5)
PARTNER_MARGIN = px(64)  # a hero comes out no further than the screen can show with his partner


@dataclass(frozen=True, slots=True)
class Door(Prop):
    touchable = True

    entered_at: int = NEVER  # by a hero
    arrival: int = NONE  # a player who came out of it, and has held Up ever since

    def update(self, world: WorldState, car: Car) -> None:
        if self.arrival != NONE and not world.heroes[self.arrival].held & UP:
            car.replace_prop(self, replace(self, arrival=NONE))

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if not hero.held & UP or hero.ride or hero.player == self.arrival:
            return
        if twin := self.leads_to(world, car, hero):
            far_car, far_door = twin
            self.swing(world, car, entered_at=world.tick)
            arrives_at = world.tick + ticks_between((car, self), twin)
            boarding.take(world, hero, Passage(world.tick, arrives_at, far_door.x, far_door.y))
            far_car.take_aboard(hero)
            hero.on_ground = hero.was_on_loose_car = False
            hero.vy = 0

    def on_signal(self, world: WorldState, car: Car) -> None:
        world.emit(EventKind.UNLOCKED, *car.position_of(self), source=self.kind)

    def animation(self, tick: int) -> str | None:
        if self.tags:
            return "locked"
        return "open" if self.used_at != NEVER and tick - self.used_at < OPEN_TICKS else None

    def leads_to(self, world: WorldState, car: Car, hero: Hero) -> "Doorway | None":
        """Its twin, if this hero may go there."""
        twin = self.twin(world, car)
        return twin if twin and _is_in_bounds(world, hero, twin) else None

    def twin(self, world: WorldState, car: Car) -> "Doorway | None":
        """None if it is locked, or no other is near, unlocked and staying with the train."""
        if self.tags:
            return None
        x, y = car.position_of(self)
        twins = [
            (max(abs(far_x - x), abs(far_y - y)), far_car, door)
            for far_car in world.carriers
            if far_car.coupled and not _is_leaving(far_car)
            for door in far_car.props
            if isinstance(door, Door) and door is not self and not door.tags
            if NUMBER.read(door.properties) == NUMBER.read(self.properties)
            for far_x, far_y in [far_car.position_of(door)]
        ]
        nearest = min(twins, key=lambda each: each[0], default=None)
        return nearest[1:] if nearest and nearest[0] <= REACH else None

    def swing(self, world: WorldState, car: Car, entered_at: int, arrival: int = NONE) -> None:
        opened = replace(self, used_at=world.tick, entered_at=entered_at, arrival=arrival)
        car.replace_prop(self, opened)


Doorway = tuple[Car, Door]


@dataclass(frozen=True, slots=True)
class Passage(HeroRide):
    """The way between two doors, behind the walls. He already belongs to the far one's car."""

    kind = DOOR.name
    outside = True
    hidden = True

    arrives_at: int
    door_x: int  # the far door's foot, on its car
    door_y: int

    def update(self, world: WorldState, hero: Hero) -> None:
        car, ticks_left = world.carrier_of(hero), self.arrives_at - world.tick
        if car:
            hero.middle += (car.left + self.door_x - hero.middle) // (ticks_left + 1)
            hero.feet += (car.top + self.door_y - hero.feet) // (ticks_left + 1)
        if ticks_left:
            return
        boarding.leave(world, hero, self)
        if collision.is_in_wall(world, collision.hitbox_of(hero)):
            safe_footing.set_down(world, hero, hero.middle, hero.feet)
        hero.on_ground = collision.floor_under(world, hero) is not None
        if car and (door := door_at(car, self.door_x, self.door_y)):
            door.swing(world, car, NEVER, arrival=hero.player)
            _swat(world, hero)

    def fire(self, world: WorldState, hero: Hero) -> bool:
        return True


def door_at(car: Car, x: int, y: int) -> Door | None:
    doors = (prop for prop in car.props if isinstance(prop, Door))
    return next((door for door in doors if (door.x, door.y) == (x, y)), None)


def ticks_between(start: Doorway, end: Doorway) -> int:
    (x, y), (far_x, far_y) = (car.position_of(door) for car, door in (start, end))
    return LATCH_TICKS + isqrt((far_x - x) ** 2 + (far_y - y) ** 2) // SPEED


def door_to_follow(world: WorldState, guy: BadGuy) -> Doorway | None:
    """One that a hero has lately gone in at, if this bad guy can run straight to it."""
    for car in world.carriers:
        for door in car.props:
            if isinstance(door, Door) and door.entered_at != NEVER:
                x, y = car.position_of(door)
                is_recent = world.tick - door.entered_at < FOLLOWED_FOR
                is_near = y == guy.feet and abs(way := x - guy.middle) < REACH
                if is_recent and is_near and collision.room_beside(world, guy, way) == way:
                    return car, door
    return None


def _is_leaving(car: Car) -> bool:
    return is_under_way(car) or (car.warned_at != NEVER and car.travelled == NEVER)


def _is_in_bounds(world: WorldState, hero: Hero, twin: Doorway) -> bool:
    x, _ = twin[0].position_of(twin[1])
    if world.arena:
        return world.arena.left < x < world.arena.right
    others = (other for other in world.living_heroes if other is not hero)
    return all(abs(x - other.middle) < CAMERA_WIDTH - PARTNER_MARGIN for other in others)


def _swat(world: WorldState, hero: Hero) -> None:
    for guy in world.live_bad_guys[:]:
        ahead = guy.middle - hero.middle
        is_beside = abs(ahead) < SWATS_WITHIN and abs(guy.feet - hero.feet) < hero.height
        if is_beside and not guy.is_boss and guy.meets_shot(0) is not HitResult.MISS:
            bad_guy_health.kill(world, guy, 1 if ahead >= 0 else -1, guy.points)
