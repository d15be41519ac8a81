"""Path smoothing: removes needless presses and detours from a winning route, by local search.

At each change of buttons it tries leaving that change out, and running straight until the route is
met again. An edit is kept if the whole ride is then better, and still won.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise, takewhile

from monorail.rules.buttons import LEFT, RIGHT, SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.units import RUN_SPEED, seconds
from monorail.rules.world import World
from monorail.runs.failures import hit_cause
from monorail.runs.prover.heuristic import HIT_COST, PLAIN, Objective
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, ButtonSequence, press_cost

MAX_SHORTCUT_TICKS = seconds(2.5)
SHORTCUTS_TRIED = 3  # from one place
SCORE_CHECK_EVERY = seconds(1)
# Ticks that may be simulated to try edits: a base, and more for each tick of the route passed.
BUDGET, BUDGET_PER_TICK = 15_000, 20


@dataclass(frozen=True, slots=True)
class Route:
    buttons: ButtonSequence
    worlds: list[World]  # before each tick, and after the last
    hits: list[int]  # so far, for each of those

    @classmethod
    def simulate(cls, world: World, buttons: ButtonSequence) -> "Route":
        worlds, hits = [world], [0]
        for held in buttons:
            if not world.outcome:
                world = world.copy()
                hits.append(hits[-1] + bool(hit_cause(world.step(held))))
                worlds.append(world)
        return cls(buttons[: len(worlds) - 1], worlds, hits)

    @property
    def down_shots(self) -> list[int]:
        """So far, for each of the worlds."""
        return list(accumulate(map(_has_just_down_shot, self.worlds), initial=0))[1:]


class RouteSmoother:
    def __init__(self, route: Route, objective: Objective = PLAIN) -> None:
        self.route, self._objective = route, objective
        self._ticks_by_position = _index_by_position(route)
        self._tick = self._ticks_simulated = 0

    @property
    def finished(self) -> bool:
        return self._tick >= len(self.route.buttons)

    def step(self) -> None:
        """Try the edits that start at the next change of buttons."""
        if self._ticks_simulated < BUDGET + BUDGET_PER_TICK * self._tick:
            shortcuts = {each for steer in (RIGHT, LEFT) for each in self._shortcuts(steer)}
            shortest = sorted(shortcuts, key=lambda each: (len(each), each))[:SHORTCUTS_TRIED]
            for edit in (*shortest, *self._omissions()):
                if self._try_edit(edit):
                    break
        self._tick += _first_hold_ticks(self.route.buttons[self._tick :])

    def _omissions(self) -> Iterator[ButtonSequence]:
        """The route with this press left out, and the previous buttons held through it."""
        start, buttons = self._tick, self.route.buttons
        if start and press_cost(buttons[start - 1], buttons[start]):
            ticks = _first_hold_ticks(buttons[start:])
            yield buttons[:start] + buttons[start - 1 : start] * ticks + buttons[start + ticks :]

    def _shortcuts(self, steer: int) -> Iterator[ButtonSequence]:
        """The routes that run straight from here, and have a higher value where they rejoin."""
        start, route = self._tick, self.route
        world = route.worlds[start].copy()
        if not world.heroes[0].on_ground:
            return
        straight = takewhile(lambda held: held & ~SHOOT == steer, route.buttons[start:])
        diverges_at = start + len(list(straight))
        for ticks in range(1, MAX_SHORTCUT_TICKS):
            hit = hit_cause(world.step(steer))
            if hit or world.outcome or (ticks > MIN_HOLD_TICKS and not world.heroes[0].vx):
                return
            for end in self._ticks_by_position.get(_position_key(world), ()):
                if end > diverges_at and end >= world.tick:
                    run, rest = (steer,) * ticks, route.buttons[end:]
                    old = self._value(route.buttons[start : end + 1], route.worlds[end])
                    edited = route.buttons[:start] + run + rest
                    if self._value(run + rest[:1], world) > old and is_humanly_possible(edited):
                        yield edited

    def _try_edit(self, buttons: ButtonSequence) -> bool:
        """Simulate the edited route, and adopt it if it wins and is better."""
        start, old = self._tick, self.route
        saved = len(old.buttons) - len(buttons)
        # The edit may leave the hero a pixel or two short of the brake.
        buttons += buttons[-1:] * MIN_HOLD_TICKS
        world, hits = old.worlds[start].copy(), old.hits[start]
        spare_down_shots = old.down_shots[-1] - old.down_shots[start]
        for ticks, held in enumerate(buttons[start:], 1):
            hits += bool(hit_cause(world.step(held)))
            spare_down_shots -= _has_just_down_shot(world)
            if spare_down_shots < 0:
                break
            if world.outcome or hits > old.hits[-1]:
                break
            if ticks % SCORE_CHECK_EVERY == 0 and self._loses_points(world, saved):
                break
        self._ticks_simulated += world.tick - start
        if world.outcome is not Outcome.WON or hits > old.hits[-1]:
            return False
        gain = self._value(buttons[: world.tick], world) - self._value(old.buttons, old.worlds[-1])
        if gain + HIT_COST * (old.hits[-1] - hits) <= 0:
            return False
        self.route = Route.simulate(old.worlds[0], buttons)
        self._ticks_by_position = _index_by_position(self.route)
        self._ticks_simulated += 2 * len(buttons)
        return True

    def _loses_points(self, world: World, ticks_saved: int) -> bool:
        """Whether an edit has already missed more points than the time it saves is worth."""
        worlds = self.route.worlds
        missed = worlds[min(world.tick + ticks_saved, len(worlds) - 2)].score - world.score
        return missed * self._objective.ticks_per_point > ticks_saved

    def _value(self, buttons: ButtonSequence, world: World) -> float:
        presses = sum(press_cost(old, new) for old, new in pairwise((0, *buttons)) if new != old)
        points = world.score * self._objective.ticks_per_point
        return points - len(buttons) - presses * self._objective.press_weight


def is_humanly_possible(buttons: ButtonSequence) -> bool:
    holds = [len(list(run)) for _, run in groupby(buttons)]
    return all(ticks >= MIN_HOLD_TICKS for ticks in holds[:-1])


def _first_hold_ticks(buttons: ButtonSequence) -> int:
    return len(list(takewhile(buttons[0].__eq__, buttons)))


def _has_just_down_shot(world: World) -> bool:
    return world.heroes[0].down_shot_at == world.tick


def _index_by_position(route: Route) -> dict[tuple[int, ...], list[int]]:
    ticks = defaultdict(list)
    for world in route.worlds:
        if world.heroes[0].on_ground:
            ticks[_position_key(world)].append(world.tick)
    return ticks


def _position_key(world: World) -> tuple[int, ...]:
    """Rounded to one tick's run, so that a running hero passes through every key."""
    hero = world.heroes[0]
    return hero.middle // RUN_SPEED, hero.feet, hero.vx, hero.on_ground
