"""Path smoothing: removes needless presses and detours from a winning route, by local search.

At each change of buttons it tries leaving that change out, and running straight until the route is
met again. An edit is kept if the whole ride is then better, and still won.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile

from monorail.rules.buttons import LEFT, RIGHT, SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.runs.failures import hit_cause
from monorail.runs.prover.heuristic import HIT_COST, PLAIN, Objective
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, press_cost
from monorail.runs.prover.route import Footing, Route, footing_of, is_humanly_possible

MAX_SHORTCUT_TICKS = seconds(2.5)
SHORTCUTS_TRIED = 3  # from one place
SCORE_CHECK_EVERY = seconds(1)
# Ticks that may be simulated to try edits: a base, and more for each tick of the route passed.
BUDGET, BUDGET_PER_TICK = 1500, 0.5
SEARCH_SHARE = 0.5  # and this much of what the search took beyond an easy level's
EASY_SEARCH = 10  # ticks for each tick of the route


class RouteSmoother:
    def __init__(self, route: Route, objective: Objective = PLAIN, searched: int = 0) -> None:
        """`searched` is the ticks that it took to find. A long search leaves more to tidy."""
        self.route, self._objective = route, objective
        effort = max(searched / len(route.buttons) - EASY_SEARCH, 0)
        self._budget_per_tick = BUDGET_PER_TICK + effort * SEARCH_SHARE
        self._ticks_by_footing = _index_by_footing(route)
        self._tick = self._ticks_simulated = 0

    @property
    def finished(self) -> bool:
        return self._tick >= len(self.route.buttons)

    def step(self) -> None:
        """Try the edits that start at the next change of buttons."""
        if self._ticks_simulated < BUDGET + self._budget_per_tick * self._tick:
            shortcuts = [each for steer in (RIGHT, LEFT) for each in self._shortcuts(steer)]
            for edit in (*sorted(shortcuts, key=len)[:SHORTCUTS_TRIED], *self._omissions()):
                if self._try_edit(edit):
                    break
        self._tick += _first_hold_ticks(self.route.buttons[self._tick :])

    def _omissions(self) -> Iterator[list[int]]:
        """The route with this press left out, and the previous buttons held through it."""
        start, buttons = self._tick, self.route.buttons
        if start and press_cost(buttons[start - 1], buttons[start]):
            ticks = _first_hold_ticks(buttons[start:])
            yield buttons[:start] + buttons[start - 1 : start] * ticks + buttons[start + ticks :]

    def _shortcuts(self, steer: int) -> Iterator[list[int]]:
        """The routes that run straight from here, and have a higher value where they rejoin."""
        start, route = self._tick, self.route
        straight = takewhile(lambda held: held & ~SHOOT == steer, route.buttons[start:])
        diverges_at = start + len(list(straight))
        if not route.tallies[start].footing:
            return
        if not any(held & steer for held in route.buttons[start : start + MAX_SHORTCUT_TICKS]):
            return
        world, offered = route.snapshots[start].copy(), set()
        for ticks in range(1, MAX_SHORTCUT_TICKS):
            self._ticks_simulated += 1
            hit = hit_cause(world.step(steer))
            if hit or world.outcome or (ticks > MIN_HOLD_TICKS and not world.heroes[0].vx):
                return
            for end in self._ticks_by_footing.get(footing_of(world), ()):
                if end > diverges_at and end >= world.tick:
                    run, rest = [steer] * ticks, route.buttons[end:]
                    old = self._value(route.buttons[start : end + 1], route.tallies[end].score)
                    if self._value(run + rest[:1], world.score) > old:
                        edited = route.buttons[:start] + run + rest
                        if tuple(edited) not in offered and is_humanly_possible(edited):
                            offered.add(tuple(edited))
                            yield edited

    def _try_edit(self, buttons: list[int]) -> bool:
        """Simulate the edited route, and adopt it if it wins and is better."""
        start, old = self._tick, self.route
        saved, new = len(old.buttons) - len(buttons), old.until(start)
        # The edit may leave the hero a pixel or two short of the brake.
        for ticks, held in enumerate(buttons[start:] + buttons[-1:] * MIN_HOLD_TICKS, 1):
            self._ticks_simulated += 1
            new.extend(held)
            if new.hits > old.hits or new.down_shots > old.down_shots:
                return False
            if ticks % SCORE_CHECK_EVERY == 0 and self._loses_points(new, saved):
                return False
            if new.has_rejoined(old) and buttons[new.end.tick :] == old.buttons[new.end.tick :]:
                new.finish_as(old)
            if new.end.outcome:
                break
        if new.end.outcome is not Outcome.WON or self._worth(new) <= self._worth(old):
            return False
        self.route, self._ticks_by_footing = new, _index_by_footing(new)
        return True

    def _loses_points(self, new: Route, ticks_saved: int) -> bool:
        """Whether an edit has already missed more points than the time it saves is worth."""
        tallies = self.route.tallies
        missed = tallies[min(new.end.tick + ticks_saved, len(tallies) - 2)].score - new.end.score
        return missed * self._objective.ticks_per_point > ticks_saved

    def _worth(self, route: Route) -> float:
        costs = HIT_COST * route.hits + self._objective.down_shot_cost * route.down_shots
        return self._value(route.buttons, route.end.score) - costs

    def _value(self, buttons: list[int], score: int) -> float:
        presses = sum(press_cost(old, new) for old, new in pairwise((0, *buttons)) if new != old)
        points = score * self._objective.ticks_per_point
        return points - len(buttons) - presses * self._objective.press_weight


def _first_hold_ticks(buttons: list[int]) -> int:
    return len(list(takewhile(buttons[0].__eq__, buttons)))


def _index_by_footing(route: Route) -> dict[Footing | None, list[int]]:
    ticks: dict[Footing | None, list[int]] = defaultdict(list)
    for tick, tally in enumerate(route.tallies):
        if tally.footing:
            ticks[tally.footing].append(tick)
    return ticks
