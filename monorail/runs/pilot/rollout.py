"""Rollouts: moves played forward on copies of the pilot's belief."""

from dataclasses import dataclass, field
from itertools import islice

from monorail.rules.buttons import JUMP, LEFT, RIGHT
from monorail.rules.events import EventKind
from monorail.rules.rides.hook import Swing
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.aiming import Targets
from monorail.runs.pilot import plans, stunts, tuning
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.navigation.nav_node import in_flight
from monorail.runs.pilot.stunts import Move, Stunt

_MAX_TICKS = 180
_JUMP_TICKS = 32
_EVENT_COSTS = {
    EventKind.HERO_HIT: tuning.HIT_COST,
    EventKind.JUMPED: tuning.JUMP_COST,
    EventKind.DOWN_SHOT_MISSED: tuning.RECOIL_COST,
}


@dataclass(slots=True)
class Rollout:
    world: World
    cost: int = 0  # of what happened on the way
    pressed: list[int] = field(default_factory=list)
    lowest_bounce: int = tuning.COMFORTABLE_BOUNCE  # his least height over a target that he hit

    @property
    def is_hit(self) -> bool:
        return self.cost >= tuning.HIT_COST

    def copy(self) -> "Rollout":
        return Rollout(self.world.copy(), self.cost, self.pressed[:], self.lowest_bounce)

    def step(self, buttons: int, targets: Targets) -> None:
        self.pressed.append(buttons)
        aimed = targets.auto_fire(buttons, self.world.heroes[0].facing)
        for event in predict_step(self.world, aimed):
            self.cost += _EVENT_COSTS.get(event.what, 0)
            if event.what is EventKind.DOWN_SHOT_HIT:
                height = max(px(event.y) - self.world.heroes[0].feet, 0)
                self.lowest_bounce = min(self.lowest_bounce, height)


class Simulator:
    """Most moves begin with a run-up, which it simulates once for all of them."""

    def __init__(self, belief: World, targets: Targets) -> None:
        self._targets = targets
        self._run_ups = {way: {0: Rollout(belief)} for way in (RIGHT, LEFT)}

    def play(self, move: Move, horizon: int, stops_at_a_hit: bool = False) -> Rollout:
        """For at least the horizon, and on to a landing."""
        script = stunts.script_of(move)
        length, is_stunt = plans.duration(script), isinstance(move, Stunt)
        way, ticks = script[0] if script else (0, 0)
        if way not in self._run_ups:
            way, ticks = RIGHT, 0
        elif len(script) == 1 and not is_stunt:
            ticks = max(ticks, horizon)
        rollout = self._run_up(way, ticks).copy()
        world, until = rollout.world, max(length, horizon)
        limit = stunts.LONGEST_FLIGHT if is_stunt else max(_MAX_TICKS, length + _MAX_TICKS // 2)
        upcoming = islice(stunts.buttons_for(move, world), ticks, limit)
        while not (world.outcome or (stops_at_a_hit and rollout.is_hit)):
            hangs = not is_stunt and isinstance(world.heroes[0].ride, Swing)
            if len(rollout.pressed) >= max(until, 1) and (hangs or not in_flight(world)):
                break
            if (buttons := next(upcoming, None)) is None:
                break
            rollout.step(buttons, self._targets)
        return rollout

    def _run_up(self, way: int, ticks: int) -> Rollout:
        known = self._run_ups[way]
        if ticks not in known:
            known[ticks] = rollout = known[max(each for each in known if each < ticks)].copy()
            while len(rollout.pressed) < ticks and not rollout.world.outcome:
                rollout.step(way, self._targets)
        return known[ticks]


def usual_length(move: Move) -> int:
    """The ticks that its rollout takes on level ground."""
    script, ticks = stunts.script_of(move), 0
    for buttons, held_for in script:
        if buttons & JUMP:
            return max(ticks + _JUMP_TICKS, tuning.HORIZON)
        ticks += held_for
    return max(ticks, tuning.HORIZON)
