"""Planning by rollouts: each candidate plan is simulated on a copy of the belief, and given a cost.

The cost is in ticks lost, against running the right way unhurt.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import TICKS_PER_PIXEL, progress
from monorail.rules.world import World
from monorail.runs.aiming import find_targets
from monorail.runs.failures import is_airborne
from monorail.runs.pilot import tuning
from monorail.runs.pilot.distance_map import DistanceMap
from monorail.runs.pilot.keg_tactics import adjust_aim_for_kegs, is_in_blast_zone
from monorail.runs.pilot.nav_graph import NavNode, hero_node
from monorail.runs.pilot.perception import predict_step
from monorail.runs.pilot.plans import Plan, buttons_by_tick, duration
from monorail.runs.pilot.threats import find_obstacles, fuse_slack, shelter_lateness

_MAX_ROLLOUT_TICKS = 180
_EVENT_COSTS = {EventKind.HERO_HIT: tuning.HIT_COST, EventKind.JUMPED: tuning.JUMP_COST}


class RolloutPlanner:
    """Makes one decision, from one belief. `visits` counts the replans made at each nav node."""

    def __init__(self, belief: World, distances: DistanceMap, visits: Counter[NavNode]) -> None:
        self.targets = adjust_aim_for_kegs(belief, find_targets(belief))
        self.ticks_simulated = 0
        self._belief, self._distances, self._visits = belief, distances, visits
        self._obstacles = find_obstacles(belief)
        self._fuse_slack = fuse_slack(belief)
        self._shelter_lateness = shelter_lateness(belief, distances)

    def choose(self, current: Plan, candidates: Iterable[list[Plan]]) -> Plan:
        """Satisficing: keep the current plan if it is acceptable, or else take the first that is.

        Each group of candidates is one move at several timings. A plan also pays a share of the
        cost of its neighbours in the group, since the press may come early or late.
        """
        best, best_cost = current, self.cost(current)
        stuck = self._visits[hero_node(self._belief)] > tuning.IGNORE_MISTIMING_AFTER
        weight = 0 if stuck else tuning.MISTIMING_WEIGHT
        for groups_tried, group in enumerate(candidates):
            acceptable = tuning.ACCEPTABLE_COST + tuning.ACCEPTABLE_COST_STEP * groups_tried
            if best_cost <= min(acceptable, tuning.MAX_ACCEPTABLE_COST):
                break
            costs = [self.cost(plan) for plan in group]
            if_early, if_late = [costs[0], *costs[:-1]], [*costs[1:], costs[-1]]
            options = list(zip(group, costs, if_early, if_late, strict=True))
            # The latest of several timings is never chosen: the cost of being later is unknown.
            for plan, cost, *mistimed in options[:-1] or options:
                expected = max(cost, cost + weight * sum(each - cost for each in mistimed))
                if expected < best_cost:
                    best, best_cost = plan, expected
        return best

    def cost(self, plan: Plan) -> float:
        world, cost = self._rollout(plan, tuning.HORIZON)
        if world.outcome:
            return 0 if world.outcome is Outcome.WON else cost + tuning.DEATH_COST
        cost += self._ticks_wasted(world) + tuning.OVERDUE_TICK_COST * self._ticks_overdue(world)
        cost += tuning.POINT_COST * (_score_sought(world) - _score_sought(self._belief))
        cost += tuning.PURSUER_COST * find_targets(world).pursuers
        cost += tuning.LOOSE_CAR_COST * world.is_on_loose_car(world.heroes[0])
        revisits = max(self._visits[hero_node(world)] - tuning.FREE_VISITS, 0)
        return cost + tuning.REVISIT_COST * revisits

    def is_safe(self, plan: Plan, horizon: int = tuning.HORIZON) -> bool:
        world, cost = self._rollout(plan, horizon)
        if world.outcome:
            return world.outcome is Outcome.WON
        return cost < tuning.HIT_COST and not self._ticks_overdue(world)

    def _rollout(self, plan: Plan, horizon: int) -> tuple[World, float]:
        """The world after the plan, and the cost of what happened on the way."""
        world, cost = self._belief.copy(), 0
        until = world.tick + max(duration(plan), horizon)
        for buttons in islice(buttons_by_tick(plan), _MAX_ROLLOUT_TICKS):
            aimed = self.targets.auto_fire(buttons, world.heroes[0].facing)
            for event in predict_step(world, aimed):
                cost += _EVENT_COSTS.get(event.what, 0)
            if world.outcome or (world.tick >= until and not is_airborne(world)):
                break
        self.ticks_simulated += world.tick - self._belief.tick
        if cost < tuning.HIT_COST and is_in_blast_zone(world):
            cost += tuning.HIT_COST // 2  # only half, since a later plan may still get clear
        return world, cost

    def _ticks_overdue(self, world: World) -> float:
        """The ticks that a plan spends beyond what a coming tunnel or a burning fuse allows."""
        for_tunnel = shelter_lateness(world, self._distances) - self._shelter_lateness
        for_fuse = 0 if self._fuse_slack is None else self._ticks_wasted(world) - self._fuse_slack
        return max(for_tunnel, for_fuse, 0)

    def _ticks_wasted(self, world: World) -> float:
        return world.tick - self._belief.tick - self._ticks_gained(world)

    def _ticks_gained(self, world: World) -> float:
        """By the distance map where it applies, and otherwise by the rules' measure of progress."""
        before = self._distances.ticks_to_brake(self._belief, self._obstacles)
        after = self._distances.ticks_to_brake(world, self._obstacles)
        map_applies = not (is_airborne(self._belief) or self._belief.arena)
        if map_applies and before is not None and after is not None:
            return before - after
        gained = (progress(world) - progress(self._belief)) * TICKS_PER_PIXEL
        return gained - (tuning.OFF_GRAPH_COST if after is None else 0)


def _score_sought(world: World) -> int:
    """Without the bonus for late leaps: a first-time player does not wait for those."""
    return world.score - world.score_breakdown.leaps
