"""What a train's map and its stored proofs show, with no search."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from monorail.rules.level.plan import Level
from monorail.rules.units import RUN_SPEED, px
from monorail.rules.world import World
from monorail.runs.replay.model import Replay

BAND = px(128)


class Fight(NamedTuple):
    """The world as an arena closed, and as it opened again."""

    start: World
    end: World

    @property
    def ticks(self) -> int:
        return self.end.tick - self.start.tick

    @property
    def advance(self) -> int:
        return self.end.heroes[0].middle - self.start.heroes[0].middle


def played(level: Level, proof: Replay) -> Iterator[World]:
    world = World(level, proof.seed)
    for buttons in proof.inputs:
        world.step(*buttons)
        yield world


def fights(level: Level, proof: Replay) -> list[Fight]:
    return fights_in(played(level, proof))


def fights_in(worlds: Iterable[World]) -> list[Fight]:
    found, start = [], None
    for world in worlds:
        if world.arena and not start:
            start = world.copy()
        elif start and not world.arena:
            found.append(Fight(start, world.copy()))
            start = None
    return found


def ticks_to_run(level: Level) -> int:
    """From the start to the brake, in a straight line."""
    brake = min(
        car.x + (part is not car) * part.x + spawn.x
        for car in level.cars
        for part in (car, *car.movers)
        for spawn in part.spawns
        if spawn.kind == "brake"
    )
    return px(brake - level.cars[level.start_car].x - level.start[0]) // RUN_SPEED


def saving_over_running(level: Level, proof: Replay, fought: Sequence[Fight]) -> float:
    """The share of a straight run's time that the proof saves, boss fights apart."""
    running = ticks_to_run(level) - sum(fight.advance for fight in fought) // RUN_SPEED
    return 1 - (proof.ticks - sum(fight.ticks for fight in fought)) / running


def share_outside_busiest_band(feet: Iterable[int]) -> float:
    """Of a ride's ticks, given the height of the hero's feet on the map after each."""
    heights = sorted(feet)
    inside = max(bisect_left(heights, top + BAND + 1) - n for n, top in enumerate(heights))
    return 1 - inside / len(heights)


def commonest_gap(levels: Iterable[Level]) -> tuple[int, float]:
    """Its width in pixels, and its share of all gaps between cars."""
    widths = Counter(
        front.x - rear.x - rear.width for level in levels for rear, front in pairwise(level.cars)
    )
    ((width, count),) = widths.most_common(1)
    return width, count / widths.total()
