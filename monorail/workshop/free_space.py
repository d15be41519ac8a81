"""Where on a train there is room for a hero, cut into upright slices. Lengths are subpixels.

Walls are grown by the hero's size, so that he himself is just the point between his feet.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from monorail.rules.boarding import HALF_WIDTH, HEIGHT
from monorail.rules.gravity import TOP_FALL_SPEED
from monorail.rules.level.plan import Level
from monorail.rules.systems.movement import NUDGE
from monorail.rules.things import BRAKE, CRATE
from monorail.rules.units import px

FAR = 1 << 40
_THINGS_THAT_COUNT = {thing.name: thing for thing in (BRAKE, CRATE)}
# How far short of each kind of floor a jump may fall. A crate is a step, but no wall: it breaks.
_FLOORS = {"solid": NUDGE, CRATE.name: NUDGE, "platform": 0}


class Perch(NamedTuple):
    """A floor or a ladder. A hero whose feet are no lower than `catch` can get up to `y`."""

    y: int
    catch: int


@dataclass(slots=True, eq=False)
class Space:
    """The feet can be anywhere in it, edges included."""

    left: int
    top: int
    right: int
    bottom: int
    perches: list[Perch] = field(default_factory=list)
    brake: int = -FAR  # feet no lower than this can touch one
    neighbours: list["Space"] = field(default_factory=list)


class _Feature(NamedTuple):
    """Something that matters to a hero from `left` to just short of `right`."""

    kind: str
    left: int
    top: int
    right: int
    bottom: int


def spaces_of(level: Level) -> list[Space]:
    """From left to right, and from the top down."""
    starting = defaultdict(list)
    edges = {-FAR, FAR}
    for feature in _features(level):
        starting[feature.left].append(feature)
        edges |= {feature.left, feature.right}

    spaces: list[Space] = []
    behind: list[Space] = []
    features: list[_Feature] = []
    lowest = px(level.rails) + TOP_FALL_SPEED
    for left, right in pairwise(sorted(edges)):
        features = [feature for feature in features if feature.right > left] + starting[left]
        here = [Space(left, top, right - 1, bottom) for top, bottom in _openings(features, lowest)]
        for space in here:
            _furnish(space, features)
            for other in behind:
                if other.top <= space.bottom and space.top <= other.bottom:
                    space.neighbours.append(other)
                    other.neighbours.append(space)
        spaces += here
        behind = here
    return spaces


def _features(level: Level) -> Iterator[_Feature]:
    for car in level.cars:
        x, y = px(car.x), px(car.y)
        for kind, boxes in zip(("solid", "platform", "ladder"), car.terrain.boxes, strict=True):
            for left, top, right, bottom in boxes:
                start, end = x + left - HALF_WIDTH + 1, x + right + HALF_WIDTH
                if kind == "ladder":  # its top is a floor, but only his middle can take hold
                    yield _Feature("platform", start, y + top, end, y + top)
                    start, end = x + left, x + right
                yield _Feature(kind, start, y + top, end, y + bottom + HEIGHT)
        for spawn in car.spawns:
            if thing := _THINGS_THAT_COUNT.get(spawn.kind):
                middle, foot = x + px(spawn.x), y + px(spawn.y)
                reach, top = HALF_WIDTH + px(thing.width) // 2, foot - px(thing.height)
                yield _Feature(thing.name, middle - reach + 1, top, middle + reach, foot + HEIGHT)


def _openings(features: list[_Feature], lowest: int) -> Iterator[tuple[int, int]]:
    top = -FAR
    for roof, underside in sorted((f.top, f.bottom) for f in features if f.kind == "solid"):
        if top <= roof:
            yield top, roof
        top = max(top, underside)
    if top <= lowest:
        yield top, lowest


def _furnish(space: Space, features: list[_Feature]) -> None:
    for kind, _, top, _, bottom in features:
        if kind in _FLOORS:
            if space.top <= top <= space.bottom:
                space.perches.append(Perch(top, top + _FLOORS[kind]))
        elif top < space.bottom and bottom > space.top:
            if kind == "ladder":
                space.perches.append(Perch(max(top, space.top), bottom - 1))
            else:
                space.brake = max(space.brake, bottom - 1)
