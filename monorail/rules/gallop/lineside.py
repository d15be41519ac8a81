"""What stands beside the line, in the way of a horse: a hurdle, washing, a ravine or a stampede.

Other hazards come a fixed time after their markers. These are held just off screen until the heroes
are near, so that each is met where the designer put it, beside the cars that were meant for it.
"""

from dataclasses import dataclass
from typing import ClassVar

from monorail.rules.entities import (
    BESIDE_THE_TRAIN,
    CAMERA_WIDTH,
    NEVER,
    BadGuy,
    Car,
    Hazard,
    Prop,
)
from monorail.rules.events import EventKind
from monorail.rules.gallop import vault
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.rides.horse import ground_at
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero import health
from monorail.rules.units import LAND_SPEED, TOP_SPEED, px, px_per_second

GALLOP_SPEED = px_per_second(240)
ANNOUNCED_WITHIN = Hazard.warning_ticks * TOP_SPEED
HELD_AHEAD = px(570)  # of the foremost hero: further than he ever sees
RELEASED_WITHIN = HELD_AHEAD * GALLOP_SPEED // (GALLOP_SPEED + LAND_SPEED)
MOUNTED_WITHIN = px(12)  # of the ground: a bad guy who is any higher has left his horse
WASHING_BAND = px(36), px(72)  # above the ground: over her back, and up to the line
SLACK_END = px(128)  # of washing, which forgives a jump that was early
HORNS = px(34)  # above the ground

LENGTH = Property("length", 0, "Pixels of the train for which it lasts.", 0, 20_000)
HURDLE_LOOK = Property(
    "look", "fence", "What it is.", choices=("fence", "trunk", "hay", "bath"), cosmetic=True
)
LEAP = Property("leap", False, "A steed leaps it, and does not stop at the brink.")


def _thing(name: str, about: str, *properties: Property) -> ThingClass:
    return ThingClass(name, about, 16, 16, properties, hangs=True, since_format=2)


@dataclass(slots=True)
class Lineside(Hazard):
    warning = EventKind.LINESIDE_AHEAD
    least_length: ClassVar[int]

    properties: Properties = ()
    span: tuple[int, int] = (0, 0)  # the x of the train at which it is met, and left behind
    ends_held: int = 2  # both, then only the far one, and then neither

    def variant(self) -> Properties:
        return self.properties

    def update(self, world: WorldState) -> None:
        self.hold(world)
        for guy in bad_guy_health.skittles(world):
            is_mounted = guy.flies and abs(guy.feet - self.y) <= MOUNTED_WITHIN
            if is_mounted and self.overlaps(guy) and world.camera.sees(guy):
                self.sweep(world, guy)

    def hold(self, world: WorldState) -> None:
        """It begins for the rearmost hero and ends for the foremost, which spares both."""
        xs = [hero.middle for hero in world.living_heroes]
        xs = xs or [world.camera.left + CAMERA_WIDTH // 2]
        out_of_sight = max(xs) + HELD_AHEAD
        if self.ends_held == 2 and min(xs) < self.span[0] - RELEASED_WITHIN:
            self.left = max(self.left, out_of_sight)
        elif self.ends_held and max(xs) < self.span[1] - RELEASED_WITHIN:
            self.ends_held, self.length = 1, max(self.least_length, out_of_sight - self.left)
        else:
            self.ends_held = 0

    def sweep(self, world: WorldState, guy: BadGuy) -> None:
        bad_guy_health.kill(world, guy, 1, guy.points)


@dataclass(slots=True)
class Hurdle(Lineside):
    thing = _thing("hurdle", "Stands in a steed's way: jump.", HURDLE_LOOK)
    least_length = px(24)

    smashed_at: int = NEVER


@dataclass(slots=True)
class Washing(Lineside):
    thing = _thing("washing", "A line that a steed goes under, and her rider must go over.", LENGTH)
    least_length = px(176)

    pegged: int = 0  # bad guys whom it has caught

    def update(self, world: WorldState) -> None:
        Lineside.update(self, world)
        for hero in world.living_heroes:
            _, top, _, feet = health.hurtbox(hero)
            is_in_it = top < self.y - WASHING_BAND[0] and feet > self.y - WASHING_BAND[1]
            is_beside = hero.mover == BESIDE_THE_TRAIN and hero.vy >= 0
            if is_in_it and is_beside and 0 <= hero.middle - self.left < self.length - SLACK_END:
                vault.throw(world, hero, self.kind)
                health.hurt_hero(world, hero, 0, Outcome.STRUCK, self.kind)

    def sweep(self, world: WorldState, guy: BadGuy) -> None:
        world.remove_bad_guy(guy)
        points = world.with_steam(guy.points)
        world.score_breakdown.bad_guys += points
        self.pegged += 1
        world.emit_from(guy, EventKind.PEGGED, points)
        guy.on_death(world)


@dataclass(slots=True)
class Ravine(Lineside):
    thing = _thing("ravine", "The ground ends, and a steed stops at the brink.", LENGTH, LEAP)
    least_length = px(256)

    @property
    def is_for_leaping(self) -> bool:
        return bool(LEAP.read(self.properties))


@dataclass(slots=True)
class Stampede(Lineside):
    thing = _thing("stampede", "Cattle that shut out a steed, and toss whoever falls.", LENGTH)
    least_length = px(128)

    def hold(self, world: WorldState) -> None:
        """It keeps up with the train."""
        self.left, self.length = self.span[0], max(self.span[1] - self.span[0], self.least_length)

    def update(self, world: WorldState) -> None:
        Lineside.update(self, world)
        for hero in world.living_heroes:
            is_falling = hero.vy >= 0 and not (hero.on_ground or hero.climbing)
            if is_falling and hero.feet > self.y - HORNS and self.overlaps(hero):
                vault.throw(world, hero, self.kind)
                health.hurt_hero(world, hero, 0, Outcome.STRUCK, self.kind)


LINESIDE: dict[str, type[Lineside]] = {
    each.thing.name: each for each in (Hurdle, Washing, Ravine, Stampede)
}


@dataclass(frozen=True, slots=True)
class LinesideMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        x, kind = car.left + self.x, LINESIDE[self.kind]
        if any(hero.middle >= x - ANNOUNCED_WITHIN for hero in world.living_heroes):
            car.replace_prop(self, None)
            span = x, x + px(int(LENGTH.read(self.properties)))
            kind(0, kind.least_length, ground_at(world, x), self.properties, span).set_off(world)
