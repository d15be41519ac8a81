"""Beam search with backtracking, over copies of the real world.

The train is cut into buckets of progress. A sweep expands only the best few nodes of each bucket
(the beam) and moves on to the next. The others stay in the frontier, so when the search stalls,
later sweeps start further back and in effect widen the beam.
"""

from dataclasses import replace

from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.aiming import find_targets
from monorail.runs.failures import describe_failure, hit_cause, is_airborne
from monorail.runs.prover.failure_log import FailureLog
from monorail.runs.prover.frontier import Frontier
from monorail.runs.prover.heuristic import HIT_COST, evaluate, passivity_cost
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, WAITS, MacroAction, available_actions
from monorail.runs.prover.novelty import NoveltyTable
from monorail.runs.prover.search_node import SearchNode, WorldCache

BEAM_WIDTH = 70  # expansions in each bucket, on each sweep
BUCKET_PIXELS = 36
ARENA_BUCKET_TICKS = 12
MAX_SURVIVAL_CREDIT = seconds(8)  # in an arena, since the last progress
STALLED_AFTER = 3000  # ticks simulated without reaching a new bucket


class BeamSearch:
    def __init__(self, world: World, allowed_buttons: int, allow_hits: bool) -> None:
        self.log = FailureLog(world)
        self.win: SearchNode | None = None
        self.saw_a_hit = False
        self.stalled_ticks = 0  # simulated since it last reached a new bucket
        self._allowed_buttons, self._allow_hits = allowed_buttons, allow_hits
        self._novelty, self._worlds = NoveltyTable(), WorldCache()
        self._frontier = Frontier()
        self._buckets = self._frontier.bucket_order()
        root = SearchNode(None, MacroAction(0, 0, 0, 0), world, best_progress=progress(world))
        self._add_node(root, world)

    @property
    def finished(self) -> bool:
        return self.win is not None or not self._frontier

    def step(self) -> None:
        """Expand one bucket, which takes a few milliseconds."""
        bucket = next(self._buckets)
        for _ in range(BEAM_WIDTH):
            if choice := self._frontier.pop(bucket):
                if self.stalled_ticks > STALLED_AFTER:
                    self._expand_repeatedly(*choice)
                else:
                    self._expand(*choice)

    def _expand_repeatedly(self, node: SearchNode, action: MacroAction) -> None:
        """Repeat an action for as long as it reaches new states, or old ones in a better way.

        So a detour back or up is first found as one straight run, and not by a random walk.
        """
        bucket = node.bucket
        while (child := self._expand(node, action)) and child.bucket == bucket:
            hold = action.buttons, MIN_HOLD_TICKS
            repeats = [each for each in child.actions if (each.buttons, each.ticks) == hold]
            if child.priority < child.value or not repeats:
                return
            node, action = child, repeats[0]
            node.actions = tuple(each for each in node.actions if each is not action)

    def _expand(self, parent: SearchNode, action: MacroAction) -> SearchNode | None:
        """Simulate one action and add the child node. None if the action ends the attempt."""
        world = self._worlds.world_of(parent).copy()
        self.stalled_ticks += action.ticks
        cost = parent.path_cost + action.cost
        for _ in range(action.ticks):
            events = world.step(action.buttons)
            hit = hit_cause(events) if events else None
            if world.outcome is Outcome.WON:
                break
            if hit:
                self.saw_a_hit = True
                cost += HIT_COST
            if cause := world.outcome or (None if self._allow_hits else hit):
                self.log.add_failure(describe_failure(world, cause), parent.best_progress)
                return None
        child = replace(
            parent, parent=parent, action=action, world=world, path_cost=cost, actions_tried=0
        )
        child.depth += 1
        if action in WAITS:
            child.waited = action.ticks
        self._add_node(child, world)
        return child

    def _add_node(self, node: SearchNode, world: World) -> None:
        """Evaluate it, then keep it as a win or put it in the frontier."""
        targets, reached = find_targets(world), progress(world)
        node.path_cost += passivity_cost(world, targets) * node.action.ticks
        node.value = evaluate(world, reached, node.path_cost)
        if world.outcome:
            if self.win is None or node.value > self.win.value:
                self.win = node
            return
        if not is_airborne(world):
            self.log.add_foothold(node, world, reached)
        _assign_bucket(node, world, reached)
        if node.bucket > self._frontier.furthest_bucket:
            self.stalled_ticks = 0
        node.actions = available_actions(world, targets, self._allowed_buttons)
        self._novelty.visit(node, world, reached)
        self._worlds.add(node)
        self._frontier.push(node)


def _assign_bucket(node: SearchNode, world: World, reached: int) -> None:
    """A boss can seldom be hit, so in an arena survival also advances the bucket, for a while."""
    gained = max(reached // BUCKET_PIXELS - node.best_progress // BUCKET_PIXELS, 0)
    if reached > node.best_progress:
        node.best_progress, node.best_progress_at = reached, world.tick
    if world.arena and world.tick - node.best_progress_at < MAX_SURVIVAL_CREDIT:
        started = world.tick - node.action.ticks
        gained += world.tick // ARENA_BUCKET_TICKS - started // ARENA_BUCKET_TICKS
    if gained:
        node.bucket, node.waited = node.bucket + gained, 0
