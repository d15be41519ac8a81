"""The pilot's sense-plan-act loop."""

from collections import Counter
from itertools import chain
from random import Random

from monorail.rules.buttons import RIGHT
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.rides.mounted_gun import GunSeat
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.world import World
from monorail.runs.aiming import Targets
from monorail.runs.pilot import candidates, plans, stunts, surfing, tub_tactics, tuning
from monorail.runs.pilot.input_jitter import JitteredInput
from monorail.runs.pilot.navigation.distance_map import DistanceMap
from monorail.runs.pilot.navigation.nav_node import Foothold, hero_foothold, in_flight
from monorail.runs.pilot.perception import Perception
from monorail.runs.pilot.plans import Plan
from monorail.runs.pilot.rollout_planner import Choice, RolloutPlanner
from monorail.runs.pilot.stunts import Aim, Flight, Move, Stunt
from monorail.runs.pilot.threats import noticed_fuses
from monorail.runs.pilot.waiting import is_floor_leaving, is_riding_a_branch, patience

_STAND = plans.hold(0)


class Pilot:
    """Of the present it knows only the hero's facing and footing. `Perception` has the rest."""

    def __init__(self, world: World, distances: DistanceMap, rng: Random) -> None:
        self._perception, self._input = Perception(world, rng), JitteredInput(rng)
        self._distances, self._rng = distances, rng
        self._targets = Targets()
        self._visits: Counter[Foothold] = Counter()
        self._next_replan = self._hesitating_until = self._saw_a_target_at = 0
        self._was_airborne = False
        self._budget = tuning.ROLLOUT_BUDGET
        self._flight: Flight | None = None  # of the stunt that it is in the middle of
        self._took_off_at: int | None = None
        self._blocked_since: int | None = None  # no move has gained anything since this tick

    def update(self, world: World) -> int:
        """The buttons for this tick. It replans at intervals, and on every landing."""
        now, facing, airborne = world.tick, world.heroes[0].facing, in_flight(world)
        if now >= self._next_replan or (self._was_airborne and not airborne):
            self._next_replan = now + tuning.REPLAN_EVERY
            self._replan(now)
        if (self._next_replan - now - tuning.PERCEPTION_DELAY) % tuning.REPLAN_EVERY == 0:
            self._perception.take_snapshot(world)
        self._was_airborne = airborne
        self._budget = min(self._budget + tuning.BUDGET_REGAINED_PER_TICK, tuning.ROLLOUT_BUDGET)
        buttons = self._targets.auto_fire(self._input.update(now), facing)
        self._perception.update(buttons)
        return buttons

    def _replan(self, now: int) -> None:
        belief = self._perception.belief()
        planner = RolloutPlanner(belief, self._distances, self._visits, self._took_off_at)
        self._targets = planner.targets
        current = self._input.remaining_plan(now)
        move: Move
        if heroes_tub(belief):
            move = tub_tactics.choose(belief, planner.targets, current)
            self._took_off_at = planner.ticks_to_brake
        elif is_surfing(belief.heroes[0]):
            move = surfing.choose(belief, current)
        elif in_flight(belief):
            move = self._choose_in_the_air(belief, planner, current)
        else:
            move = self._choose_on_the_ground(belief, planner, current)
            # On a classic train, no jump is long enough to turn back from its way.
            self._took_off_at = None if belief.level.classic else planner.ticks_to_brake
        self._budget -= planner.ticks_considered
        if move is not current:
            self._flight = move.flight if isinstance(move, Stunt) else None
            self._input.start(planner.plan_for(move), now)

    def _choose_in_the_air(self, belief: World, planner: RolloutPlanner, current: Plan) -> Move:
        hero = belief.heroes[0]
        if self._flight and (hero.launched or hero.ride or hero.vy >= 0):
            aimed_afresh = Stunt((), self._flight)
            cost = planner.cost(aimed_afresh)
            if cost <= tuning.MAX_ACCEPTABLE_COST and planner.is_safe(aimed_afresh, horizon=0):
                return aimed_afresh
            groups = chain([[aimed_afresh]], candidates.in_the_air(belief, self._input.held))
            return planner.choose(current, groups).move
        if not self._flight and stunts.is_head_ahead(belief):
            bounce = Stunt((), Flight(RIGHT, Aim.HEAD))
            tempted = self._rng.random() < tuning.HEAD_BOUNCE_CHANCE
            if tempted and planner.cost(bounce) < planner.cost(current):
                return bounce
        if planner.is_safe(current, horizon=0):
            return current
        return planner.choose(current, candidates.in_the_air(belief, self._input.held)).move

    def _choose_on_the_ground(self, belief: World, planner: RolloutPlanner, current: Plan) -> Move:
        held, foothold = self._input.held, hero_foothold(belief)
        if is_riding_a_branch(belief):
            for move in candidates.on_the_spot(held):
                if planner.is_safe(move):
                    return move
        if (self._hesitates(belief) or self._mans_a_gun(belief)) and planner.is_safe(_STAND):
            return _STAND
        if self._waits(belief) and planner.is_safe(_STAND):
            return self._watch_for_a_chance(belief, planner)
        is_spent = self._budget <= 0 and planner.is_safe(current)
        self._visits[foothold] += not is_spent or self._blocked_since is not None
        # On a classic train the ordinary moves are all that there is.
        route = [] if belief.level.classic else planner.route_ahead()
        groups = (candidates.in_a_hurry if is_spent else candidates.on_the_ground)(held, route)
        if belief.level.classic:
            return planner.choose(current, groups).move
        if belief.race and belief.hazards:
            groups = chain([[plans.DROP], [plans.DROP_TWICE]], groups)
        if self._visits[foothold] > tuning.FREE_VISITS:
            groups = chain(groups, candidates.when_stuck(belief, held, self._rng))
        choice = planner.choose(current, groups)
        if is_spent:
            planner.ticks_considered = 0  # or he would never again consider any other move
        return self._note(belief, choice)

    def _note(self, belief: World, choice: Choice) -> Move:
        """The chosen move, having noted whether it gets him anywhere."""
        if choice.cost <= tuning.MAX_ACCEPTABLE_COST:
            self._blocked_since = None
        elif self._blocked_since is None:
            self._blocked_since = belief.tick
        return choice.move

    def _waits(self, belief: World) -> bool:
        since = self._blocked_since
        return since is not None and belief.tick - since < patience(belief)

    def _watch_for_a_chance(self, belief: World, planner: RolloutPlanner) -> Move:
        """Stand until some move would gain, and then choose its timing."""
        groups = candidates.after_waiting(self._input.held, planner.route_ahead())
        chances = [each for each in groups if planner.cost(each[0]) <= tuning.MAX_ACCEPTABLE_COST]
        if not chances:
            return _STAND
        self._visits[hero_foothold(belief)] += 1
        return self._note(belief, planner.choose(_STAND, chances))

    def _mans_a_gun(self, belief: World) -> bool:
        """For as long as it finds bad guys to shoot, within reason."""
        hero = belief.heroes[0]
        if not isinstance(hero.ride, GunSeat):
            return False
        if self._targets.right if hero.facing > 0 else self._targets.left:
            self._saw_a_target_at = belief.tick
        idle = belief.tick - max(self._saw_a_target_at, hero.ride.since)
        return (
            idle < tuning.IDLE_AT_A_GUN and belief.tick - hero.ride.since < tuning.LONGEST_AT_A_GUN
        )

    def _hesitates(self, belief: World) -> bool:
        surprised, now = self._perception.sees_new_bad_guy(), belief.tick
        chance = tuning.NEW_BAD_GUY_HESITATION_CHANCE if surprised else tuning.HESITATION_CHANCE
        if self._targets.pursuers or belief.hazards or noticed_fuses(belief):
            return False
        if is_floor_leaving(belief):
            return False
        if now >= self._hesitating_until and self._rng.random() < chance:
            shortest, longest = tuning.HESITATION_TICKS
            self._hesitating_until = now + shortest + int(self._rng.random() * (longest - shortest))
        return now < self._hesitating_until
