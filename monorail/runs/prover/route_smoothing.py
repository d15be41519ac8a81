"""Takes the dithering out of a winning route.

At each change of buttons it tries not making that change, and running straight until the route is
met again. An edit is kept if the whole ride is then better, and still won.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from monorail.rules.buttons import LEFT, RIGHT, SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.units import RUN_SPEED, seconds
from monorail.rules.world import World
from monorail.runs.failures import hit_in
from monorail.runs.prover.beam_search import HIT_COST, TICKS_PER_POINT
from monorail.runs.prover.macro_actions import BEAT, Presses, press_cost

LONGEST_SHORTCUT = seconds(2.5)
SHORTCUTS_TRIED = 3  # from one place
REVIEW_EVERY = seconds(1)
# Ticks that may be spent on trying edits: a start, and so many more for each tick of route passed.
EFFORT, EFFORT_PER_TICK = 15_000, 20


@dataclass(frozen=True, slots=True)
class Route:
    buttons: Presses
    worlds: list[World]  # before each tick, and after the last
    hits: list[int]  # so far, for each of those

    @classmethod
    def played(cls, world: World, buttons: Presses) -> "Route":
        worlds, hits = [world], [0]
        for held in buttons:
            if not world.outcome:
                world = world.copy()
                hits.append(hits[-1] + bool(hit_in(world.step(held))))
                worlds.append(world)
        return cls(buttons[: len(worlds) - 1], worlds, hits)


class Tidying:
    def __init__(self, route: Route) -> None:
        self.route = route
        self._standpoints = _standpoints(route)
        self._tick = self._effort = 0

    @property
    def over(self) -> bool:
        return self._tick >= len(self.route.buttons)

    def work(self) -> None:
        """Try the edits that start at the next change of buttons."""
        if self._effort < EFFORT + EFFORT_PER_TICK * self._tick:
            shortcuts = {each for steer in (RIGHT, LEFT) for each in self._shortcuts(steer)}
            shortest = sorted(shortcuts, key=lambda each: (len(each), each))[:SHORTCUTS_TRIED]
            for edit in (*shortest, *self._omissions()):
                if self._adopt(edit):
                    break
        self._tick += _first_hold(self.route.buttons[self._tick :])

    def _omissions(self) -> Iterator[Presses]:
        """The ride with the last buttons held on through this press."""
        start, buttons = self._tick, self.route.buttons
        if start and press_cost(buttons[start - 1], buttons[start]):
            ticks = _first_hold(buttons[start:])
            yield buttons[:start] + buttons[start - 1 : start] * ticks + buttons[start + ticks :]

    def _shortcuts(self, steer: int) -> Iterator[Presses]:
        """The rides that run straight from here, and look better where they rejoin."""
        start, route = self._tick, self.route
        world = route.worlds[start].copy()
        if not world.heroes[0].on_ground:
            return
        straight = takewhile(lambda held: held & ~SHOOT == steer, route.buttons[start:])
        parts_at = start + len(list(straight))
        for ticks in range(1, LONGEST_SHORTCUT):
            hit = hit_in(world.step(steer))
            if hit or world.outcome or (ticks > BEAT and not world.heroes[0].vx):
                return
            for end in self._standpoints.get(_standpoint(world), ()):
                if end > parts_at and end >= world.tick:
                    run, rest = (steer,) * ticks, route.buttons[end:]
                    old = _merit(route.buttons[start : end + 1], route.worlds[end])
                    ride = route.buttons[:start] + run + rest
                    if _merit(run + rest[:1], world) > old and is_humanly_possible(ride):
                        yield ride

    def _adopt(self, buttons: Presses) -> bool:
        start, old = self._tick, self.route
        saved = len(old.buttons) - len(buttons)
        buttons += buttons[-1:] * BEAT  # a pixel's difference may leave him short of the brake
        world, hits = old.worlds[start].copy(), old.hits[start]
        for ticks, held in enumerate(buttons[start:], 1):
            hits += bool(hit_in(world.step(held)))
            if world.outcome or hits > old.hits[-1]:
                break
            if ticks % REVIEW_EVERY == 0 and self._lags(world, saved):
                break
        self._effort += world.tick - start
        if world.outcome is not Outcome.WON or hits > old.hits[-1]:
            return False
        gain = _merit(buttons[: world.tick], world) - _merit(old.buttons, old.worlds[-1])
        if gain + HIT_COST * (old.hits[-1] - hits) <= 0:
            return False
        self.route = Route.played(old.worlds[0], buttons)
        self._standpoints = _standpoints(self.route)
        self._effort += 2 * len(buttons)
        return True

    def _lags(self, world: World, ticks_saved: int) -> bool:
        """Whether an edited ride has missed more points than its time is worth."""
        worlds = self.route.worlds
        missed = worlds[min(world.tick + ticks_saved, len(worlds) - 2)].score - world.score
        return missed * TICKS_PER_POINT > ticks_saved


def is_humanly_possible(buttons: Presses) -> bool:
    holds = [len(list(alike)) for _, alike in groupby(buttons)]
    return all(ticks >= BEAT for ticks in holds[:-1])


def _first_hold(buttons: Presses) -> int:
    return len(list(takewhile(buttons[0].__eq__, buttons)))


def _merit(buttons: Presses, world: World) -> float:
    presses = sum(press_cost(old, new) for old, new in pairwise((0, *buttons)) if new != old)
    return world.score * TICKS_PER_POINT - len(buttons) - presses


def _standpoints(route: Route) -> dict[tuple[int, ...], list[int]]:
    ticks = defaultdict(list)
    for world in route.worlds:
        if world.heroes[0].on_ground:
            ticks[_standpoint(world)].append(world.tick)
    return ticks


def _standpoint(world: World) -> tuple[int, ...]:
    """One stride wide, so that a runner passes through every one."""
    hero = world.heroes[0]
    return hero.middle // RUN_SPEED, hero.feet, hero.vx, hero.on_ground
