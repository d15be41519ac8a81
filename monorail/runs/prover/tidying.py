"""Takes the dithering out of a winning route.

Wherever running straight would meet the route again, that is spliced in, and kept if the whole
ride is then better and still won.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from monorail.rules.buttons import LEFT, RIGHT, SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS, seconds
from monorail.rules.world import World
from monorail.runs.mishaps import was_hit
from monorail.runs.prover.moves import BEAT, press_cost
from monorail.runs.prover.search import HIT_COST, TICKS_PER_POINT

LONGEST_SHORTCUT = seconds(2.5)
SPLICES_TRIED = 3  # from one place
EFFORT = 40_000  # ticks of rides played to their end, and so many more for each tick of route:
EFFORT_PER_TICK = 10


@dataclass(frozen=True, slots=True)
class Route:
    buttons: list[int]
    worlds: list[World]  # before each tick, and after the last
    hits: list[int]  # so far, for each of those

    @classmethod
    def played(cls, world: World, buttons: list[int]) -> "Route":
        worlds, hits = [world], [0]
        for held in buttons:
            if not world.outcome:
                world = world.copy()
                hits.append(hits[-1] + was_hit(world.step(held)))
                worlds.append(world)
        return cls(buttons[: len(worlds) - 1], worlds, hits)


class Tidying:
    def __init__(self, route: Route) -> None:
        self.route = route
        self._effort_left = EFFORT + EFFORT_PER_TICK * len(route.buttons)
        self._standpoints = _standpoints(route)
        self._tick = 0

    @property
    def over(self) -> bool:
        return self._tick >= len(self.route.buttons) or self._effort_left <= 0

    def work(self) -> None:
        """Try the shortcuts that start at the next change of buttons."""
        start, route = self._tick, self.route
        if route.worlds[start].heroes[0].on_ground:
            splices = {splice for steer in (RIGHT, LEFT) for splice in self._splices(steer)}
            for splice in sorted(splices, key=lambda each: (len(each), each))[:SPLICES_TRIED]:
                # A pixel's difference may leave the hero just short of the brake.
                if self._adopt([*splice, *splice[-1:] * BEAT]):
                    break
        self._tick += len(list(next(groupby(self.route.buttons[start:]))[1]))

    def _splices(self, steer: int) -> Iterator[tuple[int, ...]]:
        """Whole rides that run straight from here, and look better where they rejoin."""
        start, route = self._tick, self.route
        world, straight = route.worlds[start].copy(), route.buttons[:start]
        # Until the route does anything but run this way, there is nothing to straighten.
        parts_at = start + sum(
            1 for _ in takewhile(lambda held: held & ~SHOOT == steer, route.buttons[start:])
        )
        for _ in range(LONGEST_SHORTCUT):
            hit = was_hit(world.step(steer))
            if hit or world.outcome or (world.tick > start + BEAT and not world.heroes[0].vx):
                return
            straight.append(steer)
            for end in self._standpoints.get(_standpoint(world), ()):
                if end > parts_at and end >= world.tick:
                    old = _merit(route.buttons[start : end + 1], route.worlds[end])
                    new = _merit(straight[start:] + route.buttons[end : end + 1], world)
                    if new > old and is_humanly_possible(spliced := straight + route.buttons[end:]):
                        yield tuple(spliced)

    def _adopt(self, buttons: list[int]) -> bool:
        start, old = self._tick, self.route
        world, hits = old.worlds[start].copy(), old.hits[start]
        for held in buttons[start:]:
            hits += was_hit(world.step(held))
            if world.outcome or hits > old.hits[-1]:
                break
        self._effort_left -= world.tick - start
        if world.outcome is not Outcome.WON or hits > old.hits[-1]:
            return False
        gain = _merit(buttons[: world.tick], world) - _merit(old.buttons, old.worlds[-1])
        if gain + HIT_COST * (old.hits[-1] - hits) <= 0:
            return False
        self.route = Route.played(old.worlds[0], buttons)
        self._standpoints = _standpoints(self.route)
        self._effort_left -= 2 * len(buttons)
        return True


def is_humanly_possible(buttons: list[int]) -> bool:
    holds = [len(list(alike)) for _, alike in groupby(buttons)]
    return all(ticks >= BEAT for ticks in holds[:-1])


def _merit(buttons: list[int], world: World) -> float:
    presses = sum(
        press_cost(*change) for change in pairwise((0, *buttons)) if change[1] != change[0]
    )
    return world.score * TICKS_PER_POINT - len(buttons) - presses


def _standpoints(route: Route) -> dict[tuple[int, ...], list[int]]:
    ticks = defaultdict(list)
    for world in route.worlds:
        if world.heroes[0].on_ground:
            ticks[_standpoint(world)].append(world.tick)
    return ticks


def _standpoint(world: World) -> tuple[int, ...]:
    """A runner covers 3 px a tick, so he passes through every one of these."""
    hero = world.heroes[0]
    return hero.middle // (3 * SUBPIXELS), hero.feet, hero.vx, hero.on_ground
