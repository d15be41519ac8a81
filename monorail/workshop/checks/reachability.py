"""Static reachability analysis: finds the gaps and walls that no jump can pass.

It is a flood fill of the free space that overestimates the hero: a full run-up, a jump on the last
tick of coyote time, full steam, the best of every aid, and no deadline. So what it finds is
certain, and what it misses is left to the prover.
"""

from bisect import bisect_right
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from monorail.rules.gravity import GRAVITY
from monorail.rules.hazards.gust import GUST, GUST_PUSH
from monorail.rules.level.plan import Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.systems.hero.movement import COYOTE_TICKS, NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH, px
from monorail.workshop.checks.carriers import spawns_of
from monorail.workshop.checks.cuts import Cut, possible_cuts
from monorail.workshop.checks.free_space import FreeSpace, free_spaces, is_beyond_analysis
from monorail.workshop.checks.jump_heights import best_jump

_COYOTE_DROP = GRAVITY * sum(range(COYOTE_TICKS + 1))  # how far he can fall and still jump
_MAX_NUDGES = 16  # one for each tick of a jump's rise
_STEPS_PER_SPACE = 400  # a level that needs more gets no warnings, which keeps the cost linear

Goal = Callable[[FreeSpace, int], bool]  # whether to stop, given how high feet can get in a space


class Barrier(NamedTuple):
    """A wall or a gap, from the edge of the last footing before it. In map pixels."""

    x: int
    y: int
    width: int
    rise: int


class Reachability(NamedTuple):
    barriers: list[Barrier]
    brake_is_cut_off: bool  # even if every barrier were passed


def check_reachability(level: Level) -> Reachability:
    if is_beyond_analysis(level):
        return Reachability([], False)
    search = _ReachabilitySearch(level, lambda space, top: top <= space.brake_y)
    barriers: list[Barrier] = []
    brakes = [
        on.plan.span[1] if on.moves else on.plan.x + s.x for on, s in spawns_of(level, BRAKE.name)
    ]
    while search.is_blocked():
        barrier = search.skip_barrier()
        if barrier is None or barrier.x >= max(brakes):
            return Reachability(barriers, True)
        barriers.append(barrier)
    return Reachability(barriers, False)


def is_out_of_reach(level: Level, goal: Goal) -> bool:
    """Whether it is certain that the hero can get to no place that meets the goal."""
    return not is_beyond_analysis(level) and _ReachabilitySearch(level, goal).is_blocked()


class _ReachabilitySearch:
    """Jumps from every foothold that it has reached, the foremost first."""

    def __init__(self, level: Level, goal: Goal) -> None:
        self._level, self._goal = level, goal
        self._cuts = possible_cuts(level)
        self._spaces = free_spaces(level)
        self._steps_left = _STEPS_PER_SPACE * len(self._spaces)
        self._reached: set[tuple[FreeSpace, int]] = set()
        self._frontier: list[tuple[int, int, int, FreeSpace]] = []
        self._tie_breaker = count()
        self._best = best_jump(level.down_shot)
        self._speed_back = self._best.speed + GUST_PUSH * any(spawns_of(level, GUST.name))
        car = level.cars[level.start_car]
        x, y = px(car.x + level.start[0]), px(car.y + level.start[1])
        start = next(s for s in self._spaces if s.right >= x and s.top <= y <= s.bottom)
        self._foremost = start, y
        self._visit(start, y)

    def is_blocked(self) -> bool:
        """Whether it is certain that the goal cannot be met."""
        while self._frontier:
            _, y, _, space = heappop(self._frontier)
            if self._jump(space, y) or self._steps_left < 0:
                return False
        return True

    def skip_barrier(self) -> Barrier | None:
        """Return the barrier, and resume from the whole of the next car to find any others."""
        last, y = self._foremost
        first = bisect_right(self._spaces, last.right, key=lambda space: space.left)
        ahead = (self._spaces[at] for at in range(first, len(self._spaces)))
        footholds = ((space, one.y) for space in ahead for one in space.footholds if not one.is_aid)
        if (nearest := next(footholds, None)) is None:
            return None
        start, landing = nearest[0].left, nearest[1]
        car = self._level.cars[self._car_at(start + HALF_WIDTH)]
        self._visit(*nearest)
        for space, height in footholds:
            if space.left > px(car.x + car.width) - HALF_WIDTH:
                break
            self._visit(space, height)
            landing = max(landing, height) if space.left == start else landing
        far_side = start - 1 + HALF_WIDTH
        edge = far_side if start == last.right + 1 else last.right + 1 - HALF_WIDTH
        return Barrier(*(n // SUBPIXELS for n in (edge, y, far_side - edge, y - landing)))

    def _jump(self, start: FreeSpace, y: int) -> bool:
        """Visit every foothold that a jump from here can reach. True if it meets the goal."""
        slack, slide = self._slack(start, y), self._slide(start)
        highest = {start: y - self._best.height}
        unvisited = [start]
        while unvisited:
            space = unvisited.pop()
            top = highest[space]
            if self._goal(space, top):
                return True
            for foothold in space.footholds:
                if top <= foothold.grab_y:
                    self._visit(space, foothold.y, foothold.is_aid)
            self._steps_left -= len(space.neighbours) + len(space.footholds)
            for other in space.neighbours:
                distance = 0 if start.right < other.left <= slide else self._distance(start, other)
                entry = max(top, y - self._best.best_height(distance - slack))
                if (ceiling := max(space.top, other.top)) > y + _COYOTE_DROP + self._best.hop:
                    entry = max(entry, ceiling - self._best.hop)  # too low to be still rising
                fits = entry <= min(space.bottom, other.bottom + NUDGE)
                entry = min(entry, other.bottom)
                if fits and entry < highest.get(other, entry + 1):
                    highest[other] = entry
                    unvisited.append(other)
        return False

    def _distance(self, start: FreeSpace, end: FreeSpace) -> int:
        """Leftwards it counts for less, since a gust can carry the hero that way."""
        back = (start.left - end.right) * self._best.speed // self._speed_back
        return max(end.left - start.right, back)

    def _slack(self, start: FreeSpace, y: int) -> int:
        """Each corner of a ceiling overhead can nudge a rising hero a little further."""
        ceilings, seen, unvisited = set(), {start}, [start]
        while unvisited:
            space = unvisited.pop()
            if y - self._best.height < space.top <= y + _COYOTE_DROP:
                ceilings.add(space.top)
            self._steps_left -= len(space.neighbours)
            for other in space.neighbours:
                distance = self._distance(start, other) - _MAX_NUDGES * NUDGE
                if other not in seen and self._best.best_height(distance) > 0:
                    seen.add(other)
                    unvisited.append(other)
        return NUDGE * len(ceilings)

    def _slide(self, start: FreeSpace) -> int:
        """A car that comes loose under him can bring its front end to a hero in the air."""
        index = self._car_at(start.right)
        car = self._level.cars[index]
        if self._cuts[index] is not Cut.FROM_ABOARD:
            return start.right
        return min(px(car.x + car.width) - HALF_WIDTH, start.right + px(VIEW_WIDTH))

    def _visit(self, space: FreeSpace, y: int, is_aid: bool = False) -> None:
        if (space, y) not in self._reached:
            self._reached.add((space, y))
            heappush(self._frontier, (-space.right, y, next(self._tie_breaker), space))
        # A barrier is measured between real floors.
        if not is_aid and (space.right, -y) > (self._foremost[0].right, -self._foremost[1]):
            self._foremost = space, y

    def _car_at(self, x: int) -> int:
        return max(bisect_right(self._level.cars, x, key=lambda car: px(car.x)) - 1, 0)
