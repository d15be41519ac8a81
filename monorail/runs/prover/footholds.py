"""A rough model of a train: where the hero could stand, and where a jump from there could land.

The train is sampled in columns one tile apart. The model knows nothing of time or danger, so a
mover is a floor all along its path, and never a wall. Lengths are map pixels.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import sqrt
from typing import NamedTuple

from monorail.rules.entities.hero import HERO
from monorail.rules.flood import bathtub
from monorail.rules.flood.marker import flooded_stretches, things_on_map
from monorail.rules.gallop.lineside import LEAP, LENGTH, Ravine, Stampede
from monorail.rules.gallop.steeds import STEED
from monorail.rules.level.plan import CarPlan, Level, Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.props import charge
from monorail.rules.props.bouncer import BOUNCER
from monorail.rules.props.crate import CRATE
from monorail.rules.props.updraught import UPDRAUGHT
from monorail.rules.race import scaling_ladder
from monorail.rules.rides import berth, cannon, hook, springboard
from monorail.rules.units import SUBPIXELS, TILE

JUMP_HEIGHT, BOUNCE_HEIGHT, SWING_HEIGHT = 56, 40, 88
DRAUGHT_RISE = 32
WATER_RISE = 80
BOUNCE_RANGE = 112
NUDGE = 4
# A jump carries the hero this far for the square root of each pixel that he rises or falls,
CARRY = 6.4
SLACK = 56  # and this much further, by coyote time, the apex hang, his own width and a column's.
FLIGHT_SECONDS = 0.085  # of a throw, for the square root of its height
MAX_COLUMNS = 20  # that one jump is followed for
FLOORS_BELOW = 2  # that it is followed down to; he can drop on from there
STEED_COMES_EARLY = 4  # columns before her marker
MAX_PATH_SAMPLES = 256
FAR = 1 << 30
# What throws him up by its `height`, and the least that each lets him rise.
_SPRINGS = {
    springboard.SPRINGBOARD.name: JUMP_HEIGHT,
    berth.BERTH.name: JUMP_HEIGHT,
    scaling_ladder.SCALING_LADDER.name: scaling_ladder.MOST_RISE // SUBPIXELS,
}


class Foothold(NamedTuple):
    column: int
    y: int

    @property
    def x(self) -> int:
        return self.column * TILE + TILE // 2


class Floor(NamedTuple):
    left: int
    right: int
    y: int
    rise: int = JUMP_HEIGHT
    push: int = 0  # how much further than a jump of that height he is thrown


class Footholds:
    def __init__(self, level: Level) -> None:
        # By column, the y of each foothold, and how high the hero can rise from it.
        self.rises: dict[int, dict[int, int]] = defaultdict(dict)
        self.in_mid_air: set[Foothold] = set()  # those that take a down-shot
        self.pushes: dict[Foothold, int] = {}
        self.still: set[Foothold] = set()  # those that are there at all times
        self.things: list[tuple[Spawn, int, int]] = []  # with their places on the map
        self._walls: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._openings: dict[int, list[tuple[int, int]]] = {}
        self._down_shot = level.down_shot
        for plan in (*level.cars, *level.movers):
            self._add_carrier(plan, 0, 0, moves=False)
        for left, right, surface in flooded_stretches(level):
            self._add_water(left, right, range(surface + TILE, level.rails, 2 * TILE))
        for x, y, spawn in things_on_map(level, bathtub.BATHTUB.name):
            end = x + int(bathtub.RANGE.read(spawn.properties))
            self._add_water(x, end, range(y - bathtub.WAVE_HEIGHT // SUBPIXELS, y, 4 * TILE))
        self._floors = {column: sorted(floors) for column, floors in self.rises.items()}
        for plan in level.cars:
            for box in plan.terrain.solids:
                left, top, right, bottom = _on_map(box, plan.x, plan.y)
                for column in _columns(left, right):
                    self._walls[column].append((top, bottom))

    def __iter__(self) -> Iterator[Foothold]:
        for column, floors in sorted(self._floors.items()):
            for top, bottom in self._openings_in(column):
                yield from (Foothold(column, y) for y in floors if top <= y <= bottom)

    def landings(
        self, column: int, y: int, rise: int, way: int, columns: int = MAX_COLUMNS, slack: int = 0
    ) -> Iterator[Foothold]:
        """Of a hero whose feet are at `y`, who will rise so far, and who steers one `way`."""
        apex, level_flight = y - rise, CARRY * sqrt(rise) + SLACK + slack
        spans = [(apex, bottom) for top, bottom in self._openings_in(column) if top <= y <= bottom]
        for step in range(columns + 1):
            here = column + way * step
            highest = apex + int((max(step * TILE - level_flight, 0) / CARRY) ** 2)
            entered = []
            for top, bottom in self._openings_in(here):
                tops = [max(high, top, highest) for high, low in spans if top <= low]
                if tops and (feet := min(tops)) <= bottom + NUDGE:
                    entered.append((feet, bottom))
                    floors = self._floors.get(here, ())
                    first = bisect_left(floors, max(feet - NUDGE, top))
                    last = max(bisect_right(floors, y), first) + FLOORS_BELOW
                    for floor in floors[first:last]:
                        if floor <= bottom:
                            yield Foothold(here, floor)
            if not (spans := entered):
                return

    def _openings_in(self, column: int) -> list[tuple[int, int]]:
        """The highest and lowest that his feet can be, in each space that he fits."""
        if column not in self._openings:
            self._openings[column], top = [], -FAR
            for roof, underside in sorted([*self._walls.get(column, ()), (FAR, FAR)]):
                if top <= roof:
                    self._openings[column].append((top, roof))
                top = max(top, underside + HERO.height)
        return self._openings[column]

    def _add_water(self, left: int, right: int, depths: range) -> None:
        """He can swim anywhere in it, and leap out of it or off whatever floats on it."""
        for column, y in product(_columns(left, right), depths):
            self.rises[column].setdefault(y, WATER_RISE)
            self.still.add(Foothold(column, y))

    def _add_carrier(self, plan: CarPlan, x: int, y: int, moves: bool) -> None:
        x, y, moves = x + plan.x, y + plan.y, moves or plan.path is not None
        self.things += [(spawn, x + spawn.x, y + spawn.y) for spawn in plan.spawns]
        floors = list(self._floors_of(plan))
        for dx, dy in _stops(plan):
            for left, right, top, rise, push in floors:
                for column in _columns(x + dx + left, x + dx + right):
                    foothold, rises = Foothold(column, y + dy + top), self.rises[column]
                    rises[foothold.y] = max(rises.get(foothold.y, 0), rise)
                    if push:
                        self.pushes[foothold] = push
                    if not moves:
                        self.still.add(foothold)
                    if rise == BOUNCE_HEIGHT:
                        self.in_mid_air.add(foothold)
        for mover in plan.movers:
            self._add_carrier(mover, x, y, moves)

    def _floors_of(self, plan: CarPlan) -> Iterator[Floor]:
        for box in (*plan.terrain.solids, *plan.terrain.platforms):
            left, top, right, _ = _on_map(box, 0, 0)
            yield Floor(left, right, top)
        for box in plan.terrain.ladders:
            left, top, right, bottom = _on_map(box, 0, 0)
            yield from (Floor(left, right, rung) for rung in range(top, bottom + 1, TILE))
        for spawn in plan.spawns:
            left, right, y = spawn.x - TILE, spawn.x + TILE, spawn.y
            if spawn.kind == CRATE.name:  # a step, but no wall: it breaks
                yield Floor(left, right, y - CRATE.height)
            elif spawn.kind in _SPRINGS:
                throw = int(springboard.HEIGHT.read(spawn.properties))
                yield Floor(left, right, y, max(throw, _SPRINGS[spawn.kind]))
            elif spawn.kind == cannon.CANNON.name:  # a floor along the top of its flight
                rise = (cannon.MUZZLE[1] + cannon.RISE) // SUBPIXELS
                yield Floor(left, right, y, rise)
                yield Floor(left, spawn.x + int(cannon.RANGE.read(spawn.properties)), y - rise, 0)
            elif spawn.kind == charge.CHARGE.name:
                throw = int(charge.HEIGHT.read(spawn.properties))
                speed = int(charge.PUSH.read(spawn.properties))
                yield Floor(left, right, y, throw, int(speed * sqrt(throw) * FLIGHT_SECONDS))
            elif spawn.kind == hook.HOOK.name:
                swing = int(hook.LENGTH.read(spawn.properties)) * 3 // 4
                yield Floor(spawn.x - swing, spawn.x + swing, y + HERO.height // 2, SWING_HEIGHT)
            elif spawn.kind == UPDRAUGHT.name:
                yield from _floors_in_updraught(spawn)
            elif spawn.kind == BOUNCER.name and self._down_shot:
                # Too far apart to climb from one to the next: a bounce starts where he is.
                for above in range(BOUNCER.height // 2, BOUNCE_RANGE, BOUNCE_HEIGHT + 2 * NUDGE):
                    yield Floor(left, right, y - above, BOUNCE_HEIGHT)


def steed_columns(things: list[tuple[Spawn, int, int]], last: int) -> set[int]:
    """Those in which a steed can carry the hero, up to the last."""
    first = min((x // TILE for spawn, x, _ in things if spawn.kind == STEED.name), default=FAR)
    columns = set(range(first - STEED_COMES_EARLY, last + 1))
    for spawn, x, _ in things:
        is_barrier = spawn.kind in (Ravine.thing.name, Stampede.thing.name)
        if is_barrier and not LEAP.read(spawn.properties):
            columns -= set(_columns(x, x + int(LENGTH.read(spawn.properties))))
    return columns


def _floors_in_updraught(spawn: Spawn) -> Iterator[Floor]:
    half, height = int(spawn["width"]) // 2, int(spawn["height"])
    for y in range(spawn.y - height, spawn.y, 2 * TILE):
        yield Floor(spawn.x - half, spawn.x + half, y, DRAUGHT_RISE)


def _stops(plan: CarPlan) -> list[tuple[int, int]]:
    """Offsets along its path, about two tiles apart. One that derails is no use further on."""
    path = plan.path
    if path is None or plan.derails:
        return [(0, 0)]
    apart = max(2 * TILE * SUBPIXELS // path.speed, path.trip_ticks // MAX_PATH_SAMPLES, 1)
    offsets = map(path.offset, (*range(0, path.trip_ticks, apart), path.trip_ticks))
    # Heights are rounded, or a sloping path would leave a floor at every pixel.
    return sorted({(x // SUBPIXELS, round(y / SUBPIXELS / TILE) * TILE) for x, y in offsets})


def _on_map(box: Box, x: int, y: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = (side // SUBPIXELS for side in box)
    return x + left, y + top, x + right, y + bottom


def _columns(left: int, right: int) -> range:
    """Those whose middles are between two x."""
    return range((left + TILE // 2 - 1) // TILE, (right + TILE // 2 - 1) // TILE)
