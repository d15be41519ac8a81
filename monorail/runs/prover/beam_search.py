"""Beam search with backtracking, over copies of the real world.

The train is cut into buckets of progress. A sweep expands only the best few nodes of each bucket
(the beam) and moves on to the next. The others stay in the frontier, so when the search stalls,
later sweeps start further back and in effect widen the beam.
"""

from monorail.rules.buttons import LEFT, RIGHT, SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.props.arena import arena_bosses
from monorail.rules.ride_progress import boss_progress, progress
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.aiming import find_targets
from monorail.runs.failures import hit_cause
from monorail.runs.prover import surroundings
from monorail.runs.prover.brake_distance import BrakeDistance
from monorail.runs.prover.failure_log import FailureLog
from monorail.runs.prover.frontier import Frontier
from monorail.runs.prover.heuristic import HIT_COST, Objective, evaluate, passivity_cost
from monorail.runs.prover.macro_actions import (
    MIN_HOLD_TICKS,
    MacroAction,
    available_actions,
    situation_of,
)
from monorail.runs.prover.novelty import NoveltyTable
from monorail.runs.prover.search_node import SearchNode, WorldCache, is_supported
from monorail.runs.prover.waiting import Waiter, waits_for_the_spark

BUCKET_PIXELS = 36
PIXELS_PER_SIGNAL = 72  # whatever a switch or a trigger starts is likely to be needed
DOOMED_PIXELS = 18
ARENA_BEAM_WIDTH = 70  # at least
ARENA_BUCKET_TICKS = 12
MAX_SURVIVAL_CREDIT = seconds(8)  # in an arena, since the last progress

# Each of these is in ticks simulated without getting further.
STALLED_AFTER = 2000
DOWN_SHOT_AFTER = 40_000  # for a plain proof, which would rather do without
DOWN_SHOT_AMONG_MOVERS_AFTER = 120_000  # their timing takes longer to explore
NEEDED_DOWN_SHOT_AFTER = 4000  # where the distance map knows no other way

WAITING_SHARE = 0.25  # of a stalled search's work


class BeamSearch:
    def __init__(
        self,
        world: World,
        objective: Objective,
        distances: BrakeDistance,
        allowed_buttons: int,
        allow_hits: bool,
    ) -> None:
        self.win: SearchNode | None = None
        self.saw_a_hit = False
        self.ticks = 0  # simulated
        self._objective, self._distances = objective, distances
        self._allowed_buttons, self._allow_hits = allowed_buttons, allow_hits
        self._new_bucket_at = self._new_foothold_at = self._ticks_waited = 0
        self._furthest_foothold = 0  # a bucket
        self._novelty, self._worlds = NoveltyTable(), WorldCache()
        self._waiter = Waiter(self._expand, self._worlds, allowed_buttons)
        self._frontier = Frontier()
        self._buckets = self._frontier.bucket_order()
        root = SearchNode(None, MacroAction(0, 0, 0, 0), world)
        root.best_progress = root.foothold_progress = self._measure_progress(root, world)
        self.log = FailureLog(world, root.best_progress)
        self._add_node(root, world)

    @property
    def finished(self) -> bool:
        return self.win is not None or not self._frontier

    @property
    def stalled_ticks(self) -> int:
        """Simulated since it last reached a new bucket."""
        return self.ticks - self._new_bucket_at

    def step(self) -> None:
        """Expand one bucket, which takes a few milliseconds."""
        bucket, expansions, width = next(self._buckets), 0, self._objective.beam_width
        while expansions < width and (choice := self._frontier.pop(bucket)):
            node, action = choice
            world, stalled = self._worlds.world_of(node), self.ticks - self._new_foothold_at
            expansions += 1
            if world.arena:
                width, stalled = max(width, ARENA_BEAM_WIDTH), self.stalled_ticks
            if stalled <= STALLED_AFTER:
                self._expand(node, action)
                continue
            self._expand_repeatedly(node, action)
            may_wait = self._ticks_waited < (stalled - STALLED_AFTER) * WAITING_SHARE
            if may_wait and world.heroes[0].on_ground:
                started = self.ticks
                self._waiter.wait(node)
                self._ticks_waited += self.ticks - started

    def _expand_repeatedly(self, node: SearchNode, action: MacroAction) -> None:
        """Repeat an action for as long as it reaches new states, or old ones in a better way.

        So a detour back or up is first found as one straight run, and not by a random walk.
        """
        while (child := self._expand(node, action)) and child.priority == child.value:
            steer = action.buttons & (LEFT | RIGHT)
            holds = [each for each in child.actions if each.ticks == MIN_HOLD_TICKS]
            repeats = [each for each in holds if each.buttons == action.buttons]
            if child.take_off_region:  # a jump is followed through to its landing
                repeats += [each for each in holds if each.buttons & ~SHOOT == steer]
            if not repeats or (child.bucket != node.bucket and not child.take_off_region):
                return
            node, action = child, repeats[0]
            node.actions = tuple(each for each in node.actions if each is not action)

    def _expand(self, parent: SearchNode, action: MacroAction) -> SearchNode | None:
        """Simulate one action and add the child node. None if the action ends the attempt."""
        world = self._worlds.world_of(parent).copy()
        self.ticks += action.ticks
        cost, started = parent.path_cost + action.cost, world.tick
        for _ in range(action.ticks):
            events = world.step(action.buttons)
            hit = hit_cause(events) if events else None
            if world.outcome is Outcome.WON:
                break
            if hit:
                self.saw_a_hit = True
                cost += HIT_COST
            if cause := world.outcome or (None if self._allow_hits else hit):
                self.log.add_failure(world, cause, parent.foothold_progress)
                return None
        child = parent.child(action, world, cost)
        child.down_shots += world.heroes[0].down_shot_at > started
        self._add_node(child, world)
        return child

    def _add_node(self, node: SearchNode, world: World) -> None:
        """Evaluate it, then keep it as a win or put it in the frontier."""
        objective = self._objective
        targets, reached = find_targets(world), self._measure_progress(node, world)
        node.path_cost += passivity_cost(world, targets, objective) * node.action.ticks
        cost = node.path_cost + node.down_shots * objective.down_shot_cost
        node.value = evaluate(world, reached, cost, objective)
        if world.outcome:
            if self.win is None or node.value > self.win.value:
                self.win = node
            return
        _assign_bucket(node, world, reached)
        if node.bucket > self._frontier.furthest_bucket:
            self._new_bucket_at = self.ticks
        if is_supported(world):
            node.foothold_progress = max(node.foothold_progress, reached)
            self.log.add_foothold(node, world, reached)
            if reached >= node.best_progress and node.bucket > self._furthest_foothold:
                self._furthest_foothold, self._new_foothold_at = node.bucket, self.ticks
                self._ticks_waited = 0
        situation = situation_of(world, targets, node.onward, node.may_down_shoot)
        node.actions = available_actions(situation, self._allowed_buttons, objective)
        node.actions = waits_for_the_spark(world, targets, self._allowed_buttons) + node.actions
        self._novelty.visit(node, world)
        self._worlds.add(node)
        self._frontier.push(node)

    def _measure_progress(self, node: SearchNode, world: World) -> int:
        """In pixels. Where the distance map is no help, it is measured along the train."""
        hero, along, supported = world.heroes[0], progress(world), is_supported(world)
        bearing = None if world.arena else self._distances.bearing(world, node.may_down_shoot)
        if bearing:
            node.detour = along - (boss_progress(world) - bearing.distance)
            node.onward = bearing.onward
        elif world.arena or supported or hero.chain:
            node.onward = RIGHT
        elif node.parent:  # he seems to be falling to his death
            node.detour = along - (node.parent.progress - DOOMED_PIXELS)
            node.detour += len(world.signals) * PIXELS_PER_SIGNAL
        if supported:
            is_needed = bearing is not None and bearing.needs_down_shot
            patience = NEEDED_DOWN_SHOT_AFTER if is_needed else DOWN_SHOT_AFTER
            if not is_needed and surroundings.is_something_moving(world):
                patience = DOWN_SHOT_AMONG_MOVERS_AFTER
            must = self.ticks - self._new_foothold_at > patience
            must = must or any(boss.pursues for boss in arena_bosses(world))
            node.may_down_shoot = world.level.down_shot and (must or self._objective.is_ace)
        node.progress = along - node.detour + len(world.signals) * PIXELS_PER_SIGNAL
        return node.progress


def _assign_bucket(node: SearchNode, world: World, reached: int) -> None:
    """A boss can seldom be hit, so in an arena survival also advances the bucket, for a while."""
    gained = int(reached // BUCKET_PIXELS > node.best_progress // BUCKET_PIXELS)
    if reached > node.best_progress:
        node.best_progress, node.best_progress_at = reached, world.tick
    if world.arena and world.tick - node.best_progress_at < MAX_SURVIVAL_CREDIT:
        started = world.tick - node.action.ticks
        gained += world.tick // ARENA_BUCKET_TICKS - started // ARENA_BUCKET_TICKS
    node.bucket += gained
