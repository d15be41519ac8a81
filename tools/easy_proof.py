"""Seeks a dare's plain proof, with room round each press: python -m tools.easy_proof LEVEL...

The prover takes any tick that works. This runs right, tries Jump on every other tick, groups the
ticks that end alike, and presses only in the middle of a long group.
"""

import argparse
import heapq
import sys
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

from monorail.rules.buttons import DOWN, JUMP, RIGHT, SHOOT, UP, Buttons
from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.systems.hero.down_shot import find_target
from monorail.rules.world import World
from monorail.runs.failures import hit_cause
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, ButtonSequence
from monorail.runs.recorder import record
from monorail.runs.replay.storage import proof_path, save_replay
from monorail.tiled import load_level

STEP, LEAST_GROUP = 2, 4  # ticks between tries, and tries that must end alike
RUN_TICKS, FLIGHT_TICKS = 70, 80  # how far it looks for a press, and for what comes of it
JUMP_HOLDS = (24, 14, MIN_HOLD_TICKS)
STOPS = ((0, 12), (0, 30), (DOWN, 24))  # buttons, and ticks
# In pixels of progress.
PRESS_COST, RECOIL_COST, STOP_COST = 30, 90, 200
NOTCH_VALUE = 80  # of steam
CELL = 14  # pixels: a second visit to one, in the same state, is not searched
_ARRIVALS = {EventKind.LANDED, EventKind.RIDE_TAKEN, EventKind.SPRUNG, EventKind.THROWN}
_PRESS_EFFECTS = {EventKind.DOWN_SHOT_HIT, EventKind.DOWN_SHOT_MISSED, EventKind.DOWN_SHOT_CLICKED}


class Node(NamedTuple):
    world: World
    buttons: ButtonSequence
    cost: int = 0

    def then(self, buttons: ButtonSequence, cost: int = 0) -> "Node | None":
        """None if he is hit or lost."""
        world = self.world.copy()
        for held in buttons:
            if hit_cause(world.step(held)) or world.outcome not in (None, Outcome.WON):
                return None
        return Node(world, self.buttons + buttons, self.cost + cost)


def _ending(world: World, run: int, hold: int) -> tuple[object, ...] | None:
    """What comes of Jump now, as far as the next floor or target. None if nothing good."""
    world, effect, ticks_over_target = world.copy(), None, 0
    hero = world.heroes[0]
    for tick in range(FLIGHT_TICKS):
        events = world.step(run | JUMP if tick < hold else run)
        if hit_cause(events) or world.outcome:
            return (world.outcome,) if world.outcome is Outcome.WON else None
        for event in events:
            if event.what is EventKind.DOWN_SHOT_CLICKED:
                return None
            if event.what is EventKind.DOWN_SHOT_HIT:
                return event.what, event.x // 24
            if event.what in _PRESS_EFFECTS:
                effect = event.what
            elif event.what in _ARRIVALS and tick:
                return effect, event.what, hero.car, hero.mover
        is_ready = world.level.down_shot and tick >= hold + MIN_HOLD_TICKS
        target = find_target(world, hero) if is_ready else None
        ticks_over_target = ticks_over_target + 1 if target else 0
        if target and ticks_over_target >= STEP * LEAST_GROUP:
            return effect, target.hitbox.left >> 14
    return effect, hero.car


def _children(node: Node, run: int) -> Iterator[Node | None]:
    hero = node.world.heroes[0]
    moments = [node]
    while len(moments) * STEP < RUN_TICKS and (later := moments[-1].then((run,) * STEP)):
        moments.append(later)
        if later.world.outcome:
            break
    if len(moments) > MIN_HOLD_TICKS:
        yield moments[-1 if moments[-1].world.outcome else len(moments) // 2]
    for hold in JUMP_HOLDS:
        tries = [it for it in moments if hold == MIN_HOLD_TICKS or it.world.heroes[0].coyote_ticks]
        for ending, alike in groupby(tries, lambda it: _ending(it.world, run, hold)):  # noqa: B023
            if ending and len(group := list(alike)) >= LEAST_GROUP:
                cost = RECOIL_COST if EventKind.DOWN_SHOT_MISSED in ending else PRESS_COST
                ends = (LEAST_GROUP - 1, -LEAST_GROUP) if len(group) > 2 * LEAST_GROUP else ()
                for index in (len(group) // 2, *ends):
                    yield group[index].then((run | JUMP,) * hold + (run,) * MIN_HOLD_TICKS, cost)
    if at_door := [it for it in moments if _enters_door(it)]:
        yield at_door[len(at_door) // 2].then((UP,) * MIN_HOLD_TICKS + (run,) * MIN_HOLD_TICKS)
    for held, ticks in STOPS if hero.on_ground else ():
        yield node.then((held | run & SHOOT,) * ticks + (run,) * MIN_HOLD_TICKS, STOP_COST)


def _enters_door(node: Node) -> bool:
    after = node.then((UP,)) if node.world.heroes[0].on_ground else None
    return bool(after and after.world.heroes[0].ride)


def search(world: World, run: int, limit: int) -> Node:
    """A win, or else the furthest of `limit` nodes."""
    furthest = Node(world, ()).then((run,) * MIN_HOLD_TICKS) or Node(world, ())
    order = count()
    seen: set[tuple[float, ...]] = set()
    frontier = [(0.0, next(order), furthest)]
    while frontier and len(seen) < limit:
        node = heapq.heappop(frontier)[-1]
        hero = node.world.heroes[0]
        state = hero.x // CELL, hero.y // CELL, hero.steam, hero.loaded, node.world.tick // 24
        if state not in seen:
            seen.add(state)
            furthest = max(furthest, node, key=lambda it: it.world.heroes[0].x)
            for child in filter(None, _children(node, run)):
                if child.world.outcome:
                    return child
                value = child.world.heroes[0].x + NOTCH_VALUE * child.world.steam - child.cost
                heapq.heappush(frontier, (-value, next(order), child))
    return furthest


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.easy_proof", description=__doc__)
    parser.add_argument("levels", nargs="+", type=Path, metavar="LEVEL")
    parser.add_argument("--hold-fire", action="store_true", help="Shoot is otherwise held")
    parser.add_argument("--nodes", type=int, default=400, help="how many to try")
    options, failed = parser.parse_args(arguments), False
    for path in options.levels:
        level = load_level(path)
        end = search(World(level), RIGHT if options.hold_fire else RIGHT | SHOOT, options.nodes)
        hero = end.world.heroes[0]
        if end.world.outcome:
            inputs = [(Buttons(held),) for held in end.buttons[: end.world.tick]]
            save_replay(record(level, path, inputs), proof_path(path))
            print(f"{path.name}: won in {end.world.tick} ticks.")
        else:
            print(f"{path.name}: it got as far as car {hero.car + 1}, at x = {hero.x:.0f}.")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
