"""The pilot's sense-plan-act loop, and `ride`, which plays a level with it."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from monorail.rules.buttons import RIGHT, Buttons
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.ride_progress import progress
from monorail.rules.world import World
from monorail.runs.aiming import Targets
from monorail.runs.failures import Failure, describe_failure, hero_position, hit_cause, is_airborne
from monorail.runs.pilot import plans, tuning
from monorail.runs.pilot.distance_map import DistanceMap, cached_distance_map
from monorail.runs.pilot.input_jitter import JitteredInput
from monorail.runs.pilot.nav_graph import NavNode, hero_node
from monorail.runs.pilot.perception import Perception
from monorail.runs.pilot.rollout_planner import RolloutPlanner
from monorail.runs.pilot.threats import noticed_fuses

STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class PilotRide:
    seed: int  # the world's as well as the pilot's
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # as a Replay's
    score: int
    hits: tuple[Failure, ...]
    end: Failure | None  # None for a win; its cause is STUCK if the pilot gave up
    arrivals: dict[int, int]  # the tick at which the hero first stood on each car

    @property
    def won(self) -> bool:
        return self.end is None

    @property
    def ticks(self) -> int:
        return len(self.inputs)


def ride(level: Level, seed: int = 0, car: int | None = None) -> PilotRide:
    """One attempt by the pilot. The same arguments always give the same ride."""
    world = World(level, seed, car=car)
    pilot = Pilot(world, cached_distance_map(level, car), Random(seed))
    inputs, hits, arrivals = [], [], {world.heroes[0].car: 0}
    furthest, furthest_at = progress(world), 0
    while not world.outcome and world.tick - furthest_at < tuning.GIVE_UP_AFTER:
        hero = world.heroes[0]
        buttons = pilot.update(world.tick, hero.facing, is_airborne(world))
        inputs.append((Buttons(buttons),))
        if hit := hit_cause(world.step(buttons)):
            hits.append(describe_failure(world, hit))
        arrivals.setdefault(hero.car, world.tick)
        if (reached := progress(world)) > furthest:
            furthest, furthest_at = reached, world.tick
    return PilotRide(seed, tuple(inputs), world.score, tuple(hits), _final_failure(world), arrivals)


def _final_failure(world: World) -> Failure | None:
    if world.outcome is None:
        return Failure(hero_position(world), STUCK)
    return None if world.outcome is Outcome.WON else describe_failure(world, world.outcome)


class Pilot:
    """After the first tick it is never given the real world, only the hero's facing and footing."""

    def __init__(self, world: World, distances: DistanceMap, rng: Random) -> None:
        self._perception, self._input = Perception(world, rng), JitteredInput(rng)
        self._distances, self._rng = distances, rng
        self._targets = Targets()
        self._visits: Counter[NavNode] = Counter()
        self._next_replan = self._hesitating_until = 0
        self._was_airborne = False
        self._budget = tuning.ROLLOUT_BUDGET

    def update(self, now: int, facing: int, airborne: bool) -> int:
        """The buttons for this tick. It replans at intervals, and on every landing."""
        if now >= self._next_replan or (self._was_airborne and not airborne):
            self._next_replan = now + tuning.REPLAN_EVERY
            self._replan(now)
        self._was_airborne = airborne
        self._budget = min(self._budget + tuning.BUDGET_REGAINED_PER_TICK, tuning.ROLLOUT_BUDGET)
        buttons = self._targets.auto_fire(self._input.update(now), facing)
        self._perception.update(buttons)
        return buttons

    def _replan(self, now: int) -> None:
        belief = self._perception.belief()
        planner = RolloutPlanner(belief, self._distances, self._visits)
        self._targets = planner.targets
        current = self._input.remaining_plan(now)
        if is_airborne(belief):
            if planner.is_safe(current, horizon=0):
                plan = current
            else:
                plan = planner.choose(current, plans.air_candidates(self._input.held))
        elif self._hesitates(belief, now) and planner.is_safe(plans.hold(0)):
            plan = plans.hold(0)
        elif self._budget <= 0 and planner.is_safe(current):
            plan = planner.choose(current, [[plans.hold(RIGHT)]])
        else:
            self._visits[hero_node(belief)] += 1
            plan = planner.choose(current, plans.ground_candidates(self._input.held))
        self._budget -= planner.ticks_simulated
        if plan is not current:
            self._input.start(plan, now)

    def _hesitates(self, belief: World, now: int) -> bool:
        surprised = self._perception.sees_new_bad_guy()
        chance = tuning.NEW_BAD_GUY_HESITATION_CHANCE if surprised else tuning.HESITATION_CHANCE
        if self._targets.pursuers or belief.hazards or noticed_fuses(belief):
            return False
        if now >= self._hesitating_until and self._rng.random() < chance:
            shortest, longest = tuning.HESITATION_TICKS
            self._hesitating_until = now + shortest + int(self._rng.random() * (longest - shortest))
        return now < self._hesitating_until
