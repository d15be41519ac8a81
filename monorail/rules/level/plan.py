"""A train as its designer built it: all that the rules need, and nothing of how it looks."""

import hashlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar

from monorail.rules.level.branch import Branch
from monorail.rules.level.declarations import Properties, Value
from monorail.rules.level.path import Path, Repeat
from monorail.rules.level.race_plan import RacePlan, plan_race
from monorail.rules.level.terrain import Terrain
from monorail.rules.level.tramway import Tramway
from monorail.rules.units import SUBPIXELS, px, px_per_second

# A trigger or a switch is joined to what it starts by a number that both carry.
Tags = tuple[int, ...]

PLUNGE_DEPTH, PLUNGE_SPEED = 128, px_per_second(180)  # the least of each
_BUCKET_WIDTH = 512  # pixels, in the spatial hash of the line's movers


class Track(StrEnum):
    """Where a car's or a mover's own track is drawn."""

    BELOW = auto()
    ABOVE = auto()
    NONE = auto()
    PIVOT = auto()  # no track, but an arm from the centre of its curved path

    @property
    def is_rails(self) -> bool:
        return self in (Track.BELOW, Track.ABOVE)


class Blast(StrEnum):
    """How a car or a mover explodes. The kinds differ only in looks."""

    NONE = auto()
    FIRE = auto()
    FIREWORKS = auto()


@dataclass(frozen=True, slots=True, order=True)
class Spawn:
    """A thing that a car carries, by its feet, in pixels from the car's top left corner."""

    x: int
    y: int
    kind: str
    # Every property that its class declares, in the declared order. One that is newer than its
    # class is left out where it has its default, so look that up with `Property.read`.
    properties: Properties = ()
    tags: Tags = ()  # it waits for a signal to any of these
    targets: Tags = ()  # it signals all of these
    cosmetics: Properties = ()  # in place of `properties`, for those that change no play
    cues: tuple[Tags, ...] = ()  # a boss's or a signal's `targets`, set by set

    def __getitem__(self, name: str) -> Value:
        return dict(self.properties + self.cosmetics)[name]


@dataclass(frozen=True, slots=True)
class CarPlan:
    """One car or mover, in map pixels. The rails run along a car's bottom edge."""

    x: int
    y: int
    width: int
    height: int
    fuse: int  # ticks; 0 is no fuse
    terrain: Terrain
    spawns: tuple[Spawn, ...] = ()  # sorted, so the order of objects in a map never matters
    tier: int = 1  # how hard it is, for the endless train
    path: Path | None = None
    tags: Tags = ()  # its path, or else its fuse, waits for a signal to any of these
    movers: tuple["CarPlan", ...] = ()  # a car's own, placed from its top left corner
    derails: bool = False  # its path leaves the rails behind, so it is fatal to go down with it
    track: Track = Track.BELOW
    blast: Blast = Blast.NONE
    rope: int = 0  # the length of the one that it hangs by
    hoisted: bool = False  # a boss holds the other end
    floats: int = 0  # how much of it is under the surface of a flood; 0 if it does not float
    sinks: int = 0  # the speed at which it then goes down under a hero
    underside: int = 0  # how much of it hangs below its wheels

    @property
    def rolls(self) -> bool:
        return self.path is not None and self.path.repeat is Repeat.ROLL

    @property
    def races(self) -> bool:
        return self.path is not None and self.path.repeat is Repeat.RACE

    @property
    def passes(self) -> bool:
        return self.path is not None and self.path.repeat is Repeat.PASS

    @property
    def branch(self) -> Branch | None:
        return self.path if isinstance(self.path, Branch) else None

    @property
    def explodes(self) -> bool:
        return self.blast is not Blast.NONE

    @property
    def wheels(self) -> int:
        """How far below its top edge they stand."""
        return self.height - self.underside

    @property
    def plunges(self) -> bool:
        """Whether its path is a long, fast drop that ends in a landing."""
        path = self.path
        if path is None or self.derails or self.explodes or path.repeat is not Repeat.ONCE:
            return False
        across, down = path.points[-1]
        return path.speed >= PLUNGE_SPEED and down >= max(PLUNGE_DEPTH, abs(across))

    @property
    def span(self) -> tuple[int, int]:
        """The leftmost and rightmost x that its own path takes any of it to."""
        if self.path is None:
            return self.x, self.x + self.width
        left, _, right, _ = self.path.bounds
        return self.x + left // SUBPIXELS, self.x + self.width + right // SUBPIXELS


@dataclass(frozen=True)
class Level:
    cars: Sequence[CarPlan]  # rear to front, never overlapping; the last is the locomotive
    start_car: int
    start: tuple[int, int]  # the hero's feet, in pixels from that car's top left corner
    time: int = 0  # ticks until the crash; 0 is no deadline
    title: str = field(default="", compare=False)
    intro: str = field(default="", compare=False)
    par: int = field(default=0, compare=False)  # ticks to beat for a medal
    ace: int = field(default=0, compare=False)  # the same, for a time that needs steam
    down_shot: bool = False
    movers: tuple[CarPlan, ...] = ()  # those of the line, which are on no car
    # It uses nothing newer than format 1, so it keeps that format's one row of rails, its camera,
    # its score and its timing of hazards, and plays tick for tick as it always has.
    classic: bool = True
    tramway: Tramway | None = None

    endless: ClassVar[bool] = False

    def for_seed(self, seed: int) -> "Level":
        """The train that a ride with this seed takes."""
        return self

    def design_of(self, index: int) -> int:
        """The index in the map of the car at this index in the train. They differ if endless."""
        return index

    def movers_between(self, left: int, right: int) -> list[int]:
        """The indexes in `movers` of those whose paths bring them between two x."""
        found = set()
        for bucket in range(left // _BUCKET_WIDTH, right // _BUCKET_WIDTH + 1):
            for index, (start, end) in self._mover_buckets.get(bucket, ()):
                if start <= right and end >= left:
                    found.add(index)
        return sorted(found)

    def places_between(self, kind: str, left: int, right: int) -> list[tuple[int, int]]:
        """Where the designer put each thing of a kind, after one x and up to another: subpixels."""
        places = self._places.get(kind, [])
        first, last = (bisect_right(places, x, key=lambda place: place[0]) for x in (left, right))
        return places[first:last]

    @cached_property
    def rails(self) -> int:
        """The y of the lowest rails, in map pixels."""
        return max(car.y + car.height for car in self.cars)

    @cached_property
    def underside(self) -> int:
        """Above 0, the train has one rail, so far above `rails`, and cars on both sides of it."""
        return self.cars[0].underside

    @cached_property
    def race(self) -> RacePlan | None:
        """None unless it has a rival train."""
        return plan_race(self.cars, self.movers)

    @cached_property
    def identity(self) -> str:
        """Changes when the level would play differently, not when it is repainted or renamed."""
        # Replays and best runs store this hash, so the shape of what is hashed must never change.
        numbers = [_format_1_parts(car) for car in self.cars]
        summary = repr((numbers, self.start_car, self.start, self.time))
        if not self.classic:
            cars = [_format_2_parts(car) for car in self.cars]
            summary += repr((self.down_shot, cars, _mover_parts(self.movers)))
            summary += str(self.underside or "")
            for rail in self.tramway.rails if self.tramway else ():
                summary += repr((rail.points, str(rail.end), rail.boost))
        return hashlib.sha256(summary.encode()).hexdigest()[:24]

    @cached_property
    def _places(self) -> dict[str, list[tuple[int, int]]]:
        corners = [(plan, plan.x, plan.y) for plan in (*self.cars, *self.movers)]
        corners += [(it, car.x + it.x, car.y + it.y) for car in self.cars for it in car.movers]
        places = defaultdict(list)
        for plan, x, y in corners:
            for spawn in plan.spawns:
                places[spawn.kind].append((px(x + spawn.x), px(y + spawn.y)))
        return {kind: sorted(each) for kind, each in places.items()}

    @cached_property
    def _mover_buckets(self) -> dict[int, list[tuple[int, tuple[int, int]]]]:
        buckets = defaultdict(list)
        for index, mover in enumerate(self.movers):
            left, right = span = mover.span
            for bucket in range(left // _BUCKET_WIDTH, right // _BUCKET_WIDTH + 1):
                buckets[bucket].append((index, span))
        return buckets


def _format_1_parts(car: CarPlan) -> tuple[object, ...]:
    return (
        (car.x, car.y, car.width, car.height, car.fuse),
        [list(map(tuple, boxes)) for boxes in car.terrain.boxes],
        [(spawn.x, spawn.y, spawn.kind, spawn.properties) for spawn in car.spawns],
    )


def _format_2_parts(car: CarPlan) -> tuple[object, ...]:
    path = car.path
    return (
        path and (path.points, path.speed, str(path.repeat), path.pause, path.ease, car.derails),
        car.tags,
        [(spawn.tags, spawn.targets, *spawn.cues) for spawn in car.spawns],
        _mover_parts(car.movers),
        *(["explodes"] if car.explodes else []),
        *([car.branch.course] if car.branch else []),
        *([car.rope] if car.hoisted else []),
        *(["floats", car.floats, car.sinks] if car.floats else []),
    )


def _mover_parts(movers: tuple[CarPlan, ...]) -> list[tuple[object, ...]]:
    return [_format_1_parts(mover) + _format_2_parts(mover) for mover in movers]
