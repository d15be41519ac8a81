"""How exactly a proof's presses must be timed: python -m tools.press_windows [--centre] [LEVEL...]

A press's window is the run of ticks on which it can come, with the ride still won. The presses
after it either keep their times or move with it. Nothing adapts, so a person has at least as much.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from monorail.profile.level_catalog import dares
from monorail.rules.buttons import JUMP, SHOOT, Buttons
from monorail.rules.outcome import Outcome
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.prover.route import Route, is_humanly_possible
from monorail.runs.recorder import record
from monorail.runs.replay import ReplayError
from monorail.runs.replay.storage import load_replay, proof_path, save_replay
from monorail.tiled import LevelError, load_level

LEAST_WINDOW = 4  # ticks
CENTRING_WINDOW = 9  # a press with this much is left where it is
CENTRING_HORIZON = seconds(3)
GRACE_TICKS = seconds(1)  # the last buttons are held this much longer, for a ride that runs late

Judge = Callable[[Route, list[int]], bool]


class Press(NamedTuple):
    """A tap of Jump or Shoot, or one change of a direction: letting go must be timed too."""

    button: int
    tick: int
    length: int = 0  # of a tap

    def __str__(self) -> str:
        return f"{Buttons(self.button).name} at tick {self.tick}"


def presses_of(buttons: Sequence[int]) -> Iterator[Press]:
    """But for those of the first tick, since a ride starts with its first press."""
    for tick in range(1, len(buttons)):
        for button in map(int, Buttons(buttons[tick] ^ buttons[tick - 1])):
            if button not in (JUMP, SHOOT):
                yield Press(button, tick)
            elif buttons[tick] & button:
                ends = (end for end in range(tick, len(buttons)) if not buttons[end] & button)
                yield Press(button, tick, next(ends, len(buttons)) - tick)


def moved(buttons: Sequence[int], press: Press, by: int, with_the_rest: bool) -> list[int]:
    result, (button, tick, length) = list(buttons), press
    if with_the_rest:
        return result[: tick + min(by, 0)] + [result[tick - 1]] * by + result[tick:]
    for at in range(max(tick + min(by, 0), 0), min(tick + length + max(by, 0), len(result))):
        was_at = min(max(at - by, tick - 1), tick + length, len(buttons) - 1)
        result[at] = result[at] & ~button | buttons[was_at] & button
    return result


def still_wins(route: Route, buttons: list[int]) -> bool:
    return _outcome(route, buttons, len(buttons) + GRACE_TICKS) is Outcome.WON


def survives(route: Route, buttons: list[int]) -> bool:
    """A quick guess at `still_wins`."""
    return _outcome(route, buttons, CENTRING_HORIZON) in (None, Outcome.WON)


def _outcome(route: Route, buttons: list[int], ticks: int) -> Outcome | None:
    """After so many ticks from where the buttons leave the route."""
    pairs = enumerate(zip(buttons, route.buttons, strict=False))
    alike = next((tick for tick, (ours, theirs) in pairs if ours != theirs), 0)
    world = route.snapshots[max(tick for tick in route.snapshots if tick <= alike)].copy()
    for held in (buttons + buttons[-1:] * GRACE_TICKS)[world.tick : alike + ticks]:
        world.step(held)
        if world.outcome:
            break
    return world.outcome


def window_of(route: Route, press: Press, enough: int, judge: Judge = still_wins) -> range:
    """The ticks by which it can move. The search stops once there are `enough`."""
    reach, open_ways = {-1: 0, 1: 0}, [-1, 1]
    while open_ways and reach[1] - reach[-1] + 1 < enough:
        way = open_ways.pop(0)
        by = reach[way] + way
        edits = (moved(route.buttons, press, by, rest) for rest in (False, True))
        if press.tick + by >= 0 and any(judge(route, edit) for edit in edits):
            reach[way] = by
            open_ways.append(way)
    return range(reach[-1], reach[1] + 1)


def narrow_presses(route: Route) -> dict[Press, int]:
    """Those with less than the least window, and what each has."""
    widths = {it: len(window_of(route, it, LEAST_WINDOW)) for it in presses_of(route.buttons)}
    return {press: width for press, width in widths.items() if width < LEAST_WINDOW}


def centred(route: Route, judge: Judge = still_wins) -> Route:
    """Each press is moved to the middle of its window, which widens its neighbours' windows."""
    number = 0
    while number < len(presses := list(presses_of(route.buttons))):
        window = window_of(route, presses[number], CENTRING_WINDOW, judge)
        by = int((window[0] + window[-1]) / 2)
        edits = (_retimed(route, presses[number], by, rest) for rest in (False, True) if by)
        route, number = next(filter(None, edits), route), number + 1
    return route


def _retimed(route: Route, press: Press, by: int, with_the_rest: bool) -> Route | None:
    """None unless it is still a proof."""
    buttons = moved(route.buttons, press, by, with_the_rest)
    if not is_humanly_possible(buttons):
        return None
    edited = route.until(max(tick for tick in route.snapshots if tick <= press.tick + min(by, 0)))
    for held in (buttons + buttons[-1:] * GRACE_TICKS)[edited.end.tick :]:
        edited.extend(held)
        if edited.end.outcome or edited.hits:
            break
    return edited if edited.end.outcome is Outcome.WON and not edited.hits else None


def measure(path: Path, centre: bool) -> bool:
    """Prints the result. False if any window is too narrow."""
    level, proof = load_level(path), load_replay(proof_path(path))
    route = Route.simulate(World(level, proof.seed), tuple(int(held) for (held,) in proof.inputs))
    if route.end.outcome is not Outcome.WON:
        print(f"{path.name}: its proof does not win.")
        return False
    if centre:
        route = centred(route, survives)
        route = centred(route) if narrow_presses(route) else route
        inputs = [(Buttons(held),) for held in route.buttons]
        save_replay(record(level, path, inputs, proof.seed), proof_path(path))
    narrow, count = narrow_presses(route), len(list(presses_of(route.buttons)))
    print(f"{path.name}: {len(narrow)} of {count} presses have under {LEAST_WINDOW} ticks.")
    for press, width in narrow.items():
        print(f"  {press}, x = {route.snapshots[press.tick].heroes[0].x:.0f}: {width}")
    return not narrow


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.press_windows", description=__doc__)
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help="default: the dares")
    parser.add_argument("--centre", action="store_true", help="retime the proof first, and save it")
    options = parser.parse_args(arguments)
    try:
        results = [measure(path, options.centre) for path in options.levels or dares()]
    except (LevelError, ReplayError) as error:
        print(error, file=sys.stderr)
        return 1
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
