"""Planning by rollouts: each candidate move is simulated on a copy of the belief, and given a cost.

The cost is in ticks lost, against running the right way unhurt.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from monorail.rules.entities import NEVER
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import TICKS_PER_PIXEL, progress
from monorail.rules.rides.hook import Swing
from monorail.rules.rides.mounted_gun import GunSeat, MountedGun
from monorail.rules.world import World
from monorail.runs.aiming import find_targets
from monorail.runs.pilot import plans, tuning
from monorail.runs.pilot.keg_tactics import adjust_aim_for_kegs, is_in_blast_zone
from monorail.runs.pilot.navigation.distance_map import DistanceMap
from monorail.runs.pilot.navigation.nav_graph import Edge
from monorail.runs.pilot.navigation.nav_node import Foothold, hero_foothold, in_flight
from monorail.runs.pilot.plans import Plan
from monorail.runs.pilot.rollout import Rollout, Simulator
from monorail.runs.pilot.stunts import Move, Stunt
from monorail.runs.pilot.threats import find_obstacles, fuse_slack, shelter_lateness


class Choice(NamedTuple):
    move: Move
    cost: float


class RolloutPlanner:
    """Makes one decision, from one belief. `visits` counts the replans made at each foothold.

    In mid-air, `took_off_at` is how many ticks from the brake his last foothold was.
    """

    def __init__(
        self,
        belief: World,
        distances: DistanceMap,
        visits: Counter[Foothold],
        took_off_at: int | None = None,
    ) -> None:
        self.targets = adjust_aim_for_kegs(belief, find_targets(belief))
        self.ticks_simulated = 0
        self._belief, self._distances, self._visits = belief, distances, visits
        self._simulator = Simulator(belief, self.targets)
        self._obstacles = find_obstacles(belief)
        self._fuse_slack = fuse_slack(belief)
        self._shelter_lateness = shelter_lateness(belief, distances)
        self.ticks_to_brake = (
            took_off_at if in_flight(belief) else distances.ticks_to_brake(belief, self._obstacles)
        )

    def choose(self, current: Plan, candidates: Iterable[Sequence[Move]]) -> Choice:
        """Satisficing: keep the current plan if it is acceptable, or else take the first that is.

        Each group of candidates is one move at several timings. A move also pays a share of the
        cost of its neighbours in the group, since the press may come early or late.
        """
        best = Choice(current, self.cost(current))
        stuck = self._visits[hero_foothold(self._belief)] > tuning.IGNORE_MISTIMING_AFTER
        weight = 0 if stuck else tuning.MISTIMING_WEIGHT
        for groups_tried, group in enumerate(candidates):
            acceptable = tuning.ACCEPTABLE_COST + tuning.ACCEPTABLE_COST_STEP * groups_tried
            if best.cost <= min(acceptable, tuning.MAX_ACCEPTABLE_COST):
                break
            costs = [self.cost(move) for move in group]
            if_early, if_late = [costs[0], *costs[:-1]], [*costs[1:], costs[-1]]
            options = list(zip(group, costs, if_early, if_late, strict=True))
            # The latest of several timings is never chosen: the cost of being later is unknown.
            for move, cost, *mistimed in options[:-1] or options:
                expected = max(cost, cost + weight * sum(each - cost for each in mistimed))
                if expected < best.cost:
                    best = Choice(move, expected)
        return best

    def cost(self, move: Move) -> float:
        rollout = self._rollout(move, tuning.HORIZON)
        world, cost = rollout.world, float(rollout.cost)
        if world.outcome:
            return 0 if world.outcome is Outcome.WON else cost + tuning.DEATH_COST
        wasted = self._ticks_wasted(world)
        cost += wasted + tuning.OVERDUE_TICK_COST * self._ticks_overdue(world, wasted)
        cost += tuning.POINT_COST * (_score_sought(world) - _score_sought(self._belief))
        cost += tuning.PURSUER_COST * find_targets(world).pursuers
        cost += tuning.LOOSE_CAR_COST * world.is_on_loose_car(world.heroes[0])
        revisits = max(self._visits[hero_foothold(world)] - tuning.FREE_VISITS, 0)
        return cost + tuning.REVISIT_COST * revisits

    def is_safe(self, move: Move, horizon: int = tuning.HORIZON) -> bool:
        rollout = self._rollout(move, horizon)
        world = rollout.world
        if world.outcome:
            return world.outcome is Outcome.WON
        if rollout.cost >= tuning.HIT_COST or isinstance(world.heroes[0].ride, Swing):
            return False
        return not self._ticks_overdue(world, self._ticks_wasted(world))

    def plan_for(self, move: Move) -> Plan:
        """The buttons that a stunt comes to, if all goes as believed."""
        if not isinstance(move, Stunt):
            return move
        return plans.from_buttons(self._simulator.play(move, 0).pressed)

    def route_ahead(self) -> list[Edge]:
        return self._distances.route_ahead(self._belief, self._obstacles, tuning.ROUTE_HORIZON)

    def _rollout(self, move: Move, horizon: int) -> Rollout:
        rollout = self._simulator.play(move, horizon)
        self.ticks_simulated += len(rollout.pressed)
        if rollout.cost < tuning.HIT_COST and is_in_blast_zone(rollout.world):
            rollout.cost += tuning.HIT_COST // 2  # only half: a later plan may still get clear
        return rollout

    def _ticks_overdue(self, world: World, wasted: float) -> float:
        """The ticks that a plan spends beyond what a coming tunnel or a burning fuse allows."""
        for_tunnel = shelter_lateness(world, self._distances) - self._shelter_lateness
        for_fuse = 0 if self._fuse_slack is None else wasted - self._fuse_slack
        return max(for_tunnel, for_fuse, 0)

    def _ticks_wasted(self, world: World) -> float:
        wasted = world.tick - self._belief.tick - self._ticks_gained(world)
        return min(wasted, 0) if self._tries_a_gun(world) else wasted

    def _ticks_gained(self, world: World) -> float:
        """By the distance map where it applies, and otherwise by the rules' measure of progress."""
        after = self._distances.ticks_to_brake(world, self._obstacles)
        if self.ticks_to_brake is not None and after is not None and not self._belief.arena:
            return self.ticks_to_brake - after
        gained = (progress(world) - progress(self._belief)) * TICKS_PER_PIXEL
        if isinstance(world.heroes[0].ride, Swing):  # with no plan for letting go
            gained = 0
        return gained - (tuning.OFF_GRAPH_COST if after is None else 0)

    def _tries_a_gun(self, world: World) -> bool:
        """A first-time player does not grudge the time to man one, once."""
        hero = world.heroes[0]
        car = self._belief.carrier_of(hero) if isinstance(hero.ride, GunSeat) else None
        guns = [prop for prop in car.props if isinstance(prop, MountedGun)] if car else []
        return bool(guns) and all(gun.used_at == NEVER for gun in guns)


def _score_sought(world: World) -> int:
    """Without the bonus for late leaps: a first-time player does not wait for those."""
    return world.score - world.score_breakdown.leaps
