"""One ride by the fallible pilot."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from monorail.rules.buttons import RIGHT, Buttons
from monorail.rules.level.plan import Level
from monorail.rules.outcome import Outcome
from monorail.rules.progress import progress
from monorail.rules.world import World
from monorail.runs.aiming import Sights
from monorail.runs.failures import Mishap, hit_in, is_airborne, mishap_of, place_of
from monorail.runs.pilot import plans, tuning
from monorail.runs.pilot.distance_map import DistanceMap, bearings_for
from monorail.runs.pilot.input_jitter import Hands
from monorail.runs.pilot.nav_graph import Spot, spot_of
from monorail.runs.pilot.perception import Eyes
from monorail.runs.pilot.rollout_planner import Judgement
from monorail.runs.pilot.threats import fuses_heard

STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class PilotRide:
    seed: int  # the world's as well as the pilot's
    inputs: tuple[tuple[Buttons, ...], ...] = field(repr=False)  # as a Replay's
    score: int
    hits: tuple[Mishap, ...]
    end: Mishap | None  # None for a win; STUCK is its cause if he gave up
    arrivals: dict[int, int]  # the tick at which he first stood on each car

    @property
    def won(self) -> bool:
        return self.end is None

    @property
    def ticks(self) -> int:
        return len(self.inputs)


def ride(level: Level, seed: int = 0, car: int | None = None) -> PilotRide:
    world = World(level, seed, car=car)
    pilot = Pilot(world, bearings_for(level, car), Random(seed))
    inputs, hits, arrivals = [], [], {world.heroes[0].car: 0}
    furthest, furthest_at = progress(world), 0
    while not world.outcome and world.tick - furthest_at < tuning.GIVES_UP_AFTER:
        hero = world.heroes[0]
        buttons = pilot.press(world.tick, hero.facing, is_airborne(world))
        inputs.append((Buttons(buttons),))
        if hit := hit_in(world.step(buttons)):
            hits.append(mishap_of(world, hit))
        arrivals.setdefault(hero.car, world.tick)
        if (got := progress(world)) > furthest:
            furthest, furthest_at = got, world.tick
    end = mishap_of(world, world.outcome) if world.outcome else Mishap(place_of(world), STUCK)
    won = world.outcome is Outcome.WON
    return PilotRide(seed, tuple(inputs), world.score, tuple(hits), None if won else end, arrivals)


class Pilot:
    """After the first tick he never sees the real world: he only feels his facing and his feet."""

    def __init__(self, world: World, bearings: DistanceMap, dice: Random) -> None:
        self._eyes, self._hands = Eyes(world, dice), Hands(dice)
        self._bearings, self._dice = bearings, dice
        self._sights = Sights()
        self._haunts: Counter[Spot] = Counter()
        self._next_glance = self._hesitating_until = 0
        self._was_airborne = False
        self._wits = tuning.WITS

    def press(self, now: int, facing: int, airborne: bool) -> int:
        if now >= self._next_glance or (self._was_airborne and not airborne):
            self._next_glance = now + tuning.GLANCE_EVERY
            self._think(now)
        self._was_airborne = airborne
        self._wits = min(self._wits + tuning.WITS_REGAINED, tuning.WITS)
        buttons = self._sights.armed(self._hands.press(now), facing)
        self._eyes.pass_tick(buttons)
        return buttons

    def _think(self, now: int) -> None:
        belief = self._eyes.glance()
        judgement = Judgement(belief, self._bearings, self._haunts)
        self._sights = judgement.sights
        current = self._hands.intention(now)
        if is_airborne(belief):
            landing = judgement.is_safe(current, look_ahead=0)
            plan = (
                current
                if landing
                else judgement.choose(current, plans.corrections(self._hands.held))
            )
        elif self._hesitates(belief, now) and judgement.is_safe(plans.keep(0)):
            plan = plans.keep(0)
        elif self._wits <= 0 and judgement.is_safe(current):
            plan = judgement.choose(current, [[plans.keep(RIGHT)]])
        else:
            self._haunts[spot_of(belief)] += 1
            plan = judgement.choose(current, plans.repertoire(self._hands.held))
        self._wits -= judgement.ticks_imagined
        if plan is not current:
            self._hands.begin(plan, now)

    def _hesitates(self, belief: World, now: int) -> bool:
        chance = tuning.WARINESS if self._eyes.sees_a_new_face() else tuning.HESITATION
        if self._sights.pursuers or belief.hazards or fuses_heard(belief):
            return False
        if now >= self._hesitating_until and self._dice.random() < chance:
            shortest, longest = tuning.HESITATES_FOR
            self._hesitating_until = (
                now + shortest + int(self._dice.random() * (longest - shortest))
            )
        return now < self._hesitating_until
