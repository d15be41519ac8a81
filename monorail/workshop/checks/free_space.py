"""The hero's configuration space: where on a train he fits, cut into vertical slices.

Walls are grown by the hero's size (a Minkowski sum), so that he can be treated as the point between
his feet. What moves is no wall, and an aid counts as a ladder. Lengths are subpixels.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from monorail.rules.gravity import TOP_FALL_SPEED
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.level.terrain import Box
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.crate import CRATE
from monorail.rules.rails import BELOW_MOVER
from monorail.rules.systems.hero.movement import NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.units import TILE, px
from monorail.workshop.checks.aids import aids_of, has_doors, has_horses
from monorail.workshop.checks.carriers import Carrier, carriers_of
from monorail.workshop.checks.cuts import Cut, possible_cuts

FAR = 1 << 40
_AID = "aid"
_MAX_BOXES_PER_COLUMN = 16
_MAX_OVERLAP = 64  # of aids and of the boxes of movers, at any x
_RELEVANT_THINGS = {thing.name: thing for thing in (BRAKE, CRATE)}
# How far short of each kind of floor a jump may fall. A crate is a step, but no wall: it breaks.
_FLOOR_TOLERANCES = {"solid": NUDGE, CRATE.name: NUDGE, "platform": 0}


class Size(NamedTuple):
    half_width: int
    height: int


HERO_SIZE, SHOT_SIZE = Size(HALF_WIDTH, HEIGHT), Size(1, 1)


class Foothold(NamedTuple):
    """A floor, ladder or aid. A hero whose feet are no lower than `grab_y` can get to `y`."""

    y: int
    grab_y: int
    is_aid: bool = False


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


class GrownBox(NamedTuple):
    """Terrain or a prop, grown by the hero's size. `right` is exclusive."""

    kind: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def grab_y(self) -> int:
        """Feet no lower than this can get onto it, take hold of it or touch it."""
        tolerance = _FLOOR_TOLERANCES.get(self.kind)
        return self.bottom - 1 if tolerance is None else self.top + tolerance


def is_beyond_analysis(level: Level) -> bool:
    """Whether walls may not hold the hero, or slicing it could take more than linear time."""
    if has_horses(level) or has_doors(level):
        return True
    extra = [*_aid_boxes(level), *_boxes_on([each for each in carriers_of(level) if each.number])]
    ends = sorted(end for box in extra for end in ((box.left, 1), (box.right, -1)))
    return max(accumulate(change for _, change in ends), default=0) > _MAX_OVERLAP or any(
        (sum(map(len, car.terrain.boxes)) + len(car.spawns)) * TILE
        > _MAX_BOXES_PER_COLUMN * car.width
        for car in level.cars
    )


def free_spaces(level: Level, size: Size = HERO_SIZE) -> list[FreeSpace]:
    """From left to right, and from the top down."""
    starting = defaultdict(list)
    edges = {-FAR, FAR}
    carriers = carriers_of(level)
    for box in (*_boxes_on(carriers, size), *_aid_boxes(level)):
        starting[box.left].append(box)
        edges |= {box.left, box.right}

    spaces: list[FreeSpace] = []
    behind: list[FreeSpace] = []
    active: list[GrownBox] = []
    depths = (each.swept.bottom + BELOW_MOVER * bool(each.number) for each in carriers)
    lowest = max(depths) + TOP_FALL_SPEED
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
    _open_couplings(level, spaces, size.half_width, lowest)
    return spaces


def grown_boxes(car: CarPlan, size: Size = HERO_SIZE) -> Iterator[GrownBox]:
    x, y = px(car.x), px(car.y)
    for kind, boxes in zip(("solid", "platform", "ladder"), car.terrain.boxes, strict=True):
        for left, top, right, bottom in boxes:
            start, end = x + left - size.half_width + 1, x + right + size.half_width
            if kind == "ladder":  # its top is a floor, but only his middle can take hold
                yield GrownBox("platform", start, y + top, end, y + top)
                start, end = x + left, x + right
            yield GrownBox(kind, start, y + top, end, y + bottom + size.height)
    for spawn in car.spawns:
        if thing := _RELEVANT_THINGS.get(spawn.kind):
            middle, foot = x + px(spawn.x), y + px(spawn.y)
            reach, top = size.half_width + px(thing.width) // 2, foot - px(thing.height)
            yield GrownBox(thing.name, middle - reach + 1, top, middle + reach, foot + size.height)


def swept_boxes(carrier: Carrier, size: Size = HERO_SIZE) -> Iterator[GrownBox]:
    """Each grown over the whole of its path."""
    for box in grown_boxes(carrier.plan, size):
        yield GrownBox(box.kind, *carrier.sweep(Box(*box[1:]))) if carrier.moves else box


def spaces_between(spaces: list[FreeSpace], left: int, right: int) -> list[FreeSpace]:
    """Those that reach into a stretch of the train, ends included."""
    first = bisect_left(spaces, left, key=lambda space: space.right)
    return spaces[first : bisect_right(spaces, right, key=lambda space: space.left)]


def _boxes_on(carriers: list[Carrier], size: Size = HERO_SIZE) -> Iterator[GrownBox]:
    for each in carriers:
        yield from (
            box for box in swept_boxes(each, size) if box.kind == BRAKE.name or not each.moves
        )


def _aid_boxes(level: Level) -> set[GrownBox]:
    return {GrownBox(_AID, *aid) for aid in aids_of(level)}


def _open_couplings(level: Level, spaces: list[FreeSpace], half_width: int, lowest: int) -> None:
    """A cut between two cars that touch leaves open air, and takes one's wall from the other."""
    for (rear, front), cut in zip(pairwise(level.cars), possible_cuts(level), strict=False):
        left, right = px(rear.x + rear.width) - half_width, px(front.x) + half_width
        if cut is Cut.NEVER or right - left >= 4 * half_width:
            continue
        air = FreeSpace(left, -FAR, right, lowest)
        behind, ahead = spaces_between(spaces, left, left), spaces_between(spaces, right, right)
        air.neighbours = behind + ahead
        for space in ahead if cut is Cut.FROM_AHEAD else air.neighbours:
            space.neighbours.append(air)


def _openings(active: list[GrownBox], lowest: int) -> Iterator[tuple[int, int]]:
    top = -FAR
    for roof, underside in sorted((f.top, f.bottom) for f in active if f.kind == "solid"):
        if top <= roof:
            yield top, roof
        top = max(top, underside)
    if top <= lowest:
        yield top, lowest


def _add_footholds_and_brake(space: FreeSpace, active: list[GrownBox]) -> None:
    for box in active:
        kind, _, top, _, bottom = box
        if kind in _FLOOR_TOLERANCES:
            if space.top <= top <= space.bottom:
                space.footholds.append(Foothold(top, box.grab_y))
        elif top < space.bottom and bottom > space.top:
            if kind in ("ladder", _AID):
                space.footholds.append(Foothold(max(top, space.top), box.grab_y, kind == _AID))
            else:
                space.brake_y = max(space.brake_y, box.grab_y)
