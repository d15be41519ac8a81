"""A train as its designer built it: all that the rules need, and nothing of how it looks."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from monorail.rules.level.declarations import Properties, Value
from monorail.rules.level.terrain import Terrain


@dataclass(frozen=True, slots=True, order=True)
class Spawn:
    """A thing that a car carries, by its feet, in pixels from the car's top left corner."""

    x: int
    y: int
    kind: str
    # Every property that its class declares, in the declared order. One that is newer than its
    # class is left out where it has its default, so look that up with `Property.read`.
    properties: Properties = ()

    def __getitem__(self, name: str) -> Value:
        return dict(self.properties)[name]


@dataclass(frozen=True, slots=True)
class CarPlan:
    """One car, in map pixels. The rails run along its bottom edge."""

    x: int
    y: int
    width: int
    height: int
    fuse: int  # ticks; 0 is no fuse
    terrain: Terrain
    spawns: tuple[Spawn, ...] = ()  # sorted, so the order of objects in a map never matters
    tier: int = 1  # how hard it is, for the endless train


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
    # It uses nothing newer than format 1, so it keeps that format's one row of rails, its camera
    # and its timing of hazards, and plays tick for tick as it always has.
    classic: bool = True

    endless: ClassVar[bool] = False

    def for_seed(self, seed: int) -> "Level":
        """The train that a ride with this seed takes."""
        return self

    def design_of(self, index: int) -> int:
        """The index in the map of the car at this index in the train. They differ if endless."""
        return index

    @cached_property
    def rails(self) -> int:
        """The y that the wheels run on, in map pixels."""
        return max(car.y + car.height for car in self.cars)

    @cached_property
    def identity(self) -> str:
        """Changes when the level would play differently, not when it is repainted or renamed."""
        # Replays and best runs store this hash, so the shape of what is hashed must never change.
        numbers = [
            (
                (car.x, car.y, car.width, car.height, car.fuse),
                [list(map(tuple, boxes)) for boxes in car.terrain.boxes],
                [(spawn.x, spawn.y, spawn.kind, spawn.properties) for spawn in car.spawns],
            )
            for car in self.cars
        ]
        summary = repr((numbers, self.start_car, self.start, self.time))
        if not self.classic:
            summary += repr(self.down_shot)
        return hashlib.sha256(summary.encode()).hexdigest()[:24]
