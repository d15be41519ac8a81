"""The hero's configuration space: where on a train he fits, cut into vertical slices.

Walls are grown by the hero's size (a Minkowski sum), so that he can be treated as the point between
his feet. Lengths are subpixels.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from monorail.rules.gravity import TOP_FALL_SPEED
from monorail.rules.level.plan import Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.systems.hero.movement import NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.units import px

FAR = 1 << 40
_RELEVANT_THINGS = {thing.name: thing for thing in (BRAKE, CRATE)}
# How far short of each kind of floor a jump may fall. A crate is a step, but no wall: it breaks.
_FLOOR_TOLERANCES = {"solid": NUDGE, CRATE.name: NUDGE, "platform": 0}


class Foothold(NamedTuple):
    """A floor or a ladder. A hero whose feet are no lower than `grab_y` can get up to `y`."""

    y: int
    grab_y: int


@dataclass(slots=True, eq=False)
class FreeSpace:
    """A rectangle in which the hero's feet can be anywhere, edges included."""

    left: int
    top: int
    right: int
    bottom: int
    footholds: list[Foothold] = field(default_factory=list)
    brake_y: int = -FAR  # feet no lower than this can touch a brake
    neighbours: list["FreeSpace"] = field(default_factory=list)


class _GrownBox(NamedTuple):
    """Terrain or a prop, grown by the hero's size. `right` is exclusive."""

    kind: str
    left: int
    top: int
    right: int
    bottom: int


def free_spaces(level: Level) -> list[FreeSpace]:
    """From left to right, and from the top down."""
    starting = defaultdict(list)
    edges = {-FAR, FAR}
    for box in _grown_boxes(level):
        starting[box.left].append(box)
        edges |= {box.left, box.right}

    spaces: list[FreeSpace] = []
    behind: list[FreeSpace] = []
    active: list[_GrownBox] = []
    lowest = px(level.rails) + TOP_FALL_SPEED
    for left, right in pairwise(sorted(edges)):
        active = [box for box in active if box.right > left] + starting[left]
        here = [
            FreeSpace(left, top, right - 1, bottom) for top, bottom in _openings(active, lowest)
        ]
        for space in here:
            _add_footholds_and_brake(space, active)
            for other in behind:
                if other.top <= space.bottom and space.top <= other.bottom:
                    space.neighbours.append(other)
                    other.neighbours.append(space)
        spaces += here
        behind = here
    return spaces


def _grown_boxes(level: Level) -> Iterator[_GrownBox]:
    for car in level.cars:
        x, y = px(car.x), px(car.y)
        for kind, boxes in zip(("solid", "platform", "ladder"), car.terrain.boxes, strict=True):
            for left, top, right, bottom in boxes:
                start, end = x + left - HALF_WIDTH + 1, x + right + HALF_WIDTH
                if kind == "ladder":  # its top is a floor, but only his middle can take hold
                    yield _GrownBox("platform", start, y + top, end, y + top)
                    start, end = x + left, x + right
                yield _GrownBox(kind, start, y + top, end, y + bottom + HEIGHT)
        for spawn in car.spawns:
            if thing := _RELEVANT_THINGS.get(spawn.kind):
                middle, foot = x + px(spawn.x), y + px(spawn.y)
                reach, top = HALF_WIDTH + px(thing.width) // 2, foot - px(thing.height)
                yield _GrownBox(thing.name, middle - reach + 1, top, middle + reach, foot + HEIGHT)


def _openings(active: list[_GrownBox], lowest: int) -> Iterator[tuple[int, int]]:
    top = -FAR
    for roof, underside in sorted((f.top, f.bottom) for f in active if f.kind == "solid"):
        if top <= roof:
            yield top, roof
        top = max(top, underside)
    if top <= lowest:
        yield top, lowest


def _add_footholds_and_brake(space: FreeSpace, active: list[_GrownBox]) -> None:
    for kind, _, top, _, bottom in active:
        if kind in _FLOOR_TOLERANCES:
            if space.top <= top <= space.bottom:
                space.footholds.append(Foothold(top, top + _FLOOR_TOLERANCES[kind]))
        elif top < space.bottom and bottom > space.top:
            if kind == "ladder":
                space.footholds.append(Foothold(max(top, space.top), bottom - 1))
            else:
                space.brake_y = max(space.brake_y, bottom - 1)
