"""Planning by rollouts: each candidate move is simulated on a copy of the belief, and given a cost.

The cost is in ticks lost, against running the right way unhurt.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from math import inf, nextafter
from typing import NamedTuple

from monorail.rules.entities import NEVER
from monorail.rules.flood.swimming import is_swimming
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import TICKS_PER_PIXEL, progress
from monorail.rules.rides.mounted_gun import GunSeat, MountedGun
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.runs.aiming import find_targets
from monorail.runs.pilot import plans, tuning
from monorail.runs.pilot.keg_tactics import adjust_aim_for_kegs, is_in_blast_zone
from monorail.runs.pilot.lower_bound import LowerBound
from monorail.runs.pilot.navigation.distance_map import DistanceMap, Obstacles
from monorail.runs.pilot.navigation.nav_graph import Edge
from monorail.runs.pilot.navigation.nav_node import Foothold, hero_foothold, in_flight
from monorail.runs.pilot.plans import Plan
from monorail.runs.pilot.rollout import Rollout, Simulator, usual_length
from monorail.runs.pilot.stunts import Move, Stunt
from monorail.runs.pilot.threats import find_obstacles, fuse_slack, shelter_lateness

_UNACCEPTABLE = nextafter(tuning.MAX_ACCEPTABLE_COST, inf)


class _Costed(NamedTuple):
    cost: float
    ticks: int = 0
    is_final: bool = True  # or else it is a lower bound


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
        self.ticks_considered = 0  # as if every rollout were played out in full
        self._belief, self._distances, self._visits = belief, distances, visits
        self._simulator = Simulator(belief, self.targets)
        self._obstacles = find_obstacles(belief)
        self._fuse_slack = fuse_slack(belief)
        self._shelter_lateness = shelter_lateness(belief, distances)
        self.ticks_to_brake = (
            took_off_at if in_flight(belief) else distances.ticks_to_brake(belief, self._obstacles)
        )
        self._costs: dict[Move, _Costed] = {}

    @cached_property
    def _bound(self) -> LowerBound:
        is_plain = self._obstacles == Obstacles() and not in_flight(self._belief)
        return LowerBound(self._belief, self.targets, self.route_ahead() if is_plain else [])

    @property
    def _mistiming_weight(self) -> float:
        stuck = self._visits[hero_foothold(self._belief)] > tuning.IGNORE_MISTIMING_AFTER
        return 0 if stuck else tuning.MISTIMING_WEIGHT

    def choose(self, current: Plan, candidates: Iterable[Sequence[Move]]) -> Choice:
        """Satisficing: keep the current plan if it is acceptable, or else take the first that is.

        Each group of candidates is one move at several timings. It is branch and bound: the first
        pass drops a move as soon as it cannot be acceptable. Only if none is does a second pass
        look for the least bad.
        """
        best, tried = Choice(current, self.cost(current)), list[Sequence[Move]]()
        for group in candidates:
            acceptable = tuning.ACCEPTABLE_COST + tuning.ACCEPTABLE_COST_STEP * len(tried)
            if best.cost <= min(acceptable, tuning.MAX_ACCEPTABLE_COST):
                break
            tried.append(group)
            best = self._best_timing(group, min(best.cost, _UNACCEPTABLE)) or best
        for group in tried if best.cost >= _UNACCEPTABLE else ():
            best = self._best_timing(group, best.cost) or best
        self.ticks_considered += sum(map(self._length_of, chain([current], *tried)))
        return best

    def cost(self, move: Move, limit: float = inf) -> float:
        """A cost at or above the limit may be too low: the rollout is stopped, or never begun."""
        if limit < inf and (least := self._bound.least_cost(move)) >= limit:
            return least
        known = self._costs.get(move)
        if known is None or not (known.is_final or known.cost >= limit):
            stops_at_a_hit = limit < inf and limit <= self._bound.least_cost_of_a_hit
            rollout = self._simulator.play(move, tuning.HORIZON, stops_at_a_hit)
            if stops_at_a_hit and rollout.is_hit:
                known = _Costed(self._bound.least_cost_of_a_hit, is_final=False)
            else:
                known = _Costed(self._cost_of(rollout), len(rollout.pressed))
            self._costs[move] = known
        return known.cost

    def is_safe(self, move: Move, horizon: int = tuning.HORIZON) -> bool:
        rollout = self._simulator.play(move, horizon)
        self.ticks_considered += len(rollout.pressed)
        world = rollout.world
        if world.outcome:
            return world.outcome is Outcome.WON
        if rollout.is_hit or in_flight(world):  # he hangs from a hook, or bounces for ever
            return False
        return not self._ticks_overdue(world, self._ticks_wasted(world))

    def plan_for(self, move: Move) -> Plan:
        """The buttons that a stunt comes to, if all goes as believed."""
        if not isinstance(move, Stunt):
            return move
        return plans.from_buttons(self._simulator.play(move, 0).pressed)

    def route_ahead(self) -> list[Edge]:
        return self._distances.route_ahead(self._belief, self._obstacles, tuning.ROUTE_HORIZON)

    def _best_timing(self, group: Sequence[Move], limit: float) -> Choice | None:
        """None unless one costs less than the limit.

        Each also pays a share of the cost of its neighbours, since the press may come early or
        late. So the latest of several is never chosen: the cost of being later is unknown.
        """
        best = None
        for at, move in enumerate(group[:-1] or group):
            if (cost := self.cost(move, limit)) >= limit:
                continue
            expected = cost
            if weight := self._mistiming_weight:
                mistimed = group[max(at - 1, 0)], group[min(at + 1, len(group) - 1)]
                too_dear = cost + (limit - cost) / weight + tuning.HORIZON
                extra = sum(self.cost(each, too_dear) - cost for each in mistimed)
                expected = max(cost, cost + weight * extra)
            if expected < limit:
                best, limit = Choice(move, expected), expected
        return best

    def _length_of(self, move: Move) -> int:
        """In ticks, estimated if its rollout was cut short."""
        known = self._costs.get(move)
        return known.ticks if known and known.is_final else usual_length(move)

    def _cost_of(self, rollout: Rollout) -> float:
        world, cost = rollout.world, float(rollout.cost)
        if not rollout.is_hit and is_in_blast_zone(world):
            cost += tuning.HIT_COST // 2  # only half, since a later plan may still get clear
        if world.outcome:
            return 0 if world.outcome is Outcome.WON else cost + tuning.DEATH_COST
        wasted = self._ticks_wasted(world)
        cost += wasted + tuning.OVERDUE_TICK_COST * self._ticks_overdue(world, wasted)
        cost += tuning.POINT_COST * (_score_sought(world) - _score_sought(self._belief))
        cost += tuning.PURSUER_COST * find_targets(world).pursuers
        cost += tuning.LOOSE_CAR_COST * world.is_on_loose_car(world.heroes[0])
        cost += tuning.LOW_BOUNCE_COST * (1 - rollout.lowest_bounce / tuning.COMFORTABLE_BOUNCE)
        revisits = max(self._visits[hero_foothold(world)] - tuning.FREE_VISITS, 0)
        return cost + tuning.REVISIT_COST * revisits

    def _ticks_overdue(self, world: World, wasted: float) -> float:
        """The ticks that a plan spends beyond what a coming tunnel or a burning fuse allows."""
        for_tunnel = shelter_lateness(world, self._distances) - self._shelter_lateness
        for_fuse = 0 if self._fuse_slack is None else wasted - self._fuse_slack
        return max(for_tunnel, for_fuse, 0)

    def _ticks_wasted(self, world: World) -> float:
        wasted = world.tick - self._belief.tick - self._ticks_gained(world)
        return min(wasted, 0) if self._tries_a_gun(world) or self._opens_the_way(world) else wasted

    def _ticks_gained(self, world: World) -> float:
        """By the distance map where it applies, and otherwise by the rules' measure of progress."""
        run = _run_along_rival(self._belief, world) if world.race and not in_flight(world) else None
        if run is not None:
            return run * TICKS_PER_PIXEL / SUBPIXELS
        after = self._distances.ticks_to_brake(world, self._obstacles)
        if _is_on_rival(self._belief) and not in_flight(world):
            if after is None:  # he has dropped into a dead end
                return -tuning.HIT_COST
            if self._belief.hazards:  # the map knows of no gantry, and would have him stay
                return world.tick - self._belief.tick
        if self.ticks_to_brake is not None and after is not None and not self._belief.arena:
            return self.ticks_to_brake - after
        gained = (progress(world) - progress(self._belief)) * TICKS_PER_PIXEL
        if in_flight(world):  # with no plan for getting down
            gained = 0
        if after is not None:
            return gained
        # The graph may have seen a room only when it was dry. Any way out is then worth its time.
        return gained - (
            tuning.TRAPPED_COST if is_swimming(world.heroes[0]) else tuning.OFF_GRAPH_COST
        )

    def _opens_the_way(self, world: World) -> bool:
        """Whether he has set off a trigger or a switch, as the route says that he must."""
        if len(world.signals) <= len(self._belief.signals):
            return False
        started = [edge.start.started for edge in self.route_ahead()]
        return bool(started) and len(started[-1]) > len(started[0])

    def _tries_a_gun(self, world: World) -> bool:
        """A first-time player does not grudge the time to man one, once."""
        hero = world.heroes[0]
        car = self._belief.carrier_of(hero) if isinstance(hero.ride, GunSeat) else None
        guns = [prop for prop in car.props if isinstance(prop, MountedGun)] if car else []
        return bool(guns) and all(gun.used_at == NEVER for gun in guns)


def _is_on_rival(world: World) -> bool:
    floor = world.carrier_of(world.heroes[0]) if world.race else None
    return floor is not None and floor.plan.races


def _run_along_rival(before: World, after: World) -> int | None:
    """None unless he is on it in both. Its own speed is not his doing, and no map can know it."""
    if not (before.race and after.race and _is_on_rival(before) and _is_on_rival(after)):
        return None
    carried = after.race.distance - before.race.distance
    return after.heroes[0].middle - before.heroes[0].middle - carried


def _score_sought(world: World) -> int:
    """Without the bonus for late leaps: a first-time player does not wait for those."""
    return world.score - world.score_breakdown.leaps
