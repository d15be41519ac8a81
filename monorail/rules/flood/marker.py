"""The invisible marker that brings the water to its own foot, when passed or signalled."""

from collections.abc import Iterator
from dataclasses import dataclass

from monorail.rules.entities import Car, Prop
from monorail.rules.entities.flood import Flood
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds

RATE = Property("rate", 48.0, "Pixels a second at which the water rises or falls to it.", 1, 480)
CURRENT = Property("current", 90.0, "Pixels a second at which it drags a swimmer back.", 0, 480)
ALLIGATOR = Property(
    "alligator", 0.0, "Seconds from getting wet until he is bitten; 0 means never.", 0, 60
)
FLOOD = ThingClass(
    "flood",
    "Once passed, brings water up or down to its foot.",
    16,
    16,
    (RATE, CURRENT, ALLIGATOR),
    takes_signal=True,
    hangs=True,
    since_format=2,
)
STARTS_BELOW = px(40)  # the lowest rails, which is the bottom of the screen


@dataclass(frozen=True, slots=True)
class FloodMarker(Prop):
    def update(self, world: WorldState, car: Car) -> None:
        if not self.tags and any(hero.middle >= car.left + self.x for hero in world.living_heroes):
            self.on_signal(world, car)

    def on_signal(self, world: WorldState, car: Car) -> None:
        car.replace_prop(self, None)
        before, (x, goal) = world.flood or no_water(world), car.position_of(self)
        world.flood = _flood(before.level, goal, self.properties)._replace(wave=before.wave)
        if goal != before.goal:
            what = EventKind.FLOOD_ROSE if goal < before.level else EventKind.FLOOD_FELL
            world.emit(what, x, before.level, source=self.kind)


def no_water(world: WorldState) -> Flood:
    level = px(world.level.rails) + STARTS_BELOW
    return Flood(level, level, 0, 0, 0)


def flood_at(level: Level, x: int) -> Flood | None:
    """As the markers behind an x would have left it, for a ride that starts part of the way."""
    for at, y, spawn in reversed(markers_of(level)):
        if px(at) <= x:
            return _flood(px(y), px(y), spawn.properties)
    return None


def markers_of(level: Level) -> list[tuple[int, int, Spawn]]:
    """Each with its foot in map pixels, from the rear. An endless train has too many to list."""
    return [] if level.endless else sorted(things_on_map(level, FLOOD.name))


def things_on_map(level: Level, kind: str) -> Iterator[tuple[int, int, Spawn]]:
    for plan in (*level.cars, *level.movers):
        for part, x, y in ((plan, 0, 0), *((mover, plan.x, plan.y) for mover in plan.movers)):
            for spawn in part.spawns:
                if spawn.kind == kind:
                    yield x + part.x + spawn.x, y + part.y + spawn.y, spawn


def _flood(level: int, goal: int, properties: Properties) -> Flood:
    rate, current = (px_per_second(float(each.read(properties))) for each in (RATE, CURRENT))
    return Flood(level, goal, rate, current, seconds(float(ALLIGATOR.read(properties))))


def flooded_stretches(level: Level) -> Iterator[tuple[int, int, int]]:
    """The left, right and surface of each, in map pixels, from one marker to the next."""
    markers = markers_of(level)
    ends = [x for x, _, _ in markers[1:]] + [level.cars[-1].span[1]] if markers else []
    for (left, y, _), right in zip(markers, ends, strict=True):
        yield left, right, y
