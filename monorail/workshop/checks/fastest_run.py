"""A bound on how fast a hero can get along a train. Lengths are subpixels."""

import math
from bisect import bisect_left, bisect_right

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.entities import MAX_HEARTS
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.props.crate import HOLDS
from monorail.rules.props.keg import KEG
from monorail.rules.systems.hero.health import INVULNERABLE_TICKS, KNOCKBACK
from monorail.rules.systems.hero.movement import KNOCKBACK_DECAY, NUDGE
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.units import RUN_SPEED, TICKS_PER_SECOND, TOP_SPEED, px
from monorail.workshop.checks.aids import Stretches, carrying_aids, has_horses
from monorail.workshop.checks.carriers import carriers_of

_KNOCKBACK_DISTANCE = sum(range(KNOCKBACK, 0, -KNOCKBACK_DECAY))
_HARMFUL_KINDS = {*BREEDS, *HAZARDS, AMBUSH.name, KEG.name}


class FastestRun:
    """At his top speed. A hit, clipping a ceiling's corner and some aids carry him faster."""

    def __init__(self, level: Level) -> None:
        self.speed = TOP_SPEED if level.down_shot or has_horses(level) else RUN_SPEED
        plans = [carrier.plan for carrier in carriers_of(level)]
        spawns = [spawn for plan in plans for spawn in plan.spawns]
        spare_hearts = sum("heart" in (s.kind, HOLDS.read(s.properties)) for s in spawns)
        can_be_hit = any(spawn.kind in _HARMFUL_KINDS for spawn in spawns)
        self._hits = MAX_HEARTS - 1 + spare_hearts if can_be_hit else 0
        if any(spawn.kind == CHECKPOINT.name for spawn in spawns):
            self._hits *= len(spawns)  # each gives back his hearts
        # A mover may be the ceiling of any floor, and any ceiling may be over a mover.
        has_movers = len(plans) > len(level.cars)
        self._corners = sorted(x for plan in plans for x in _ceiling_corners(plan, has_movers))
        self._carried = Stretches(carrying_aids(level))

    def gain(self, left: int, right: int) -> int:
        """How much of the way between two x he may be carried."""
        corners = bisect_right(self._corners, right) - bisect_left(self._corners, left)
        hits = min(self._hits, abs(right - left) // RUN_SPEED // INVULNERABLE_TICKS + 1)
        carried = self._carried.length_between(left, right)
        return max(corners, 0) * NUDGE + hits * _KNOCKBACK_DISTANCE + carried

    def ticks(self, left: int, right: int) -> int:
        return max(right - left - self.gain(left, right), 0) // self.speed


def as_set(ticks: int) -> str:
    """A time that the designer set."""
    return f"{round(ticks / TICKS_PER_SECOND, 2):g} s"


def as_needed(ticks: int) -> str:
    """Rounded up, so that it never reads as equal to a time that is too short."""
    return f"{math.ceil(ticks * 10 / TICKS_PER_SECOND) / 10:.1f} s"


def _ceiling_corners(car: CarPlan, has_movers: bool) -> set[int]:
    """Where he is after each nudge forwards that the car can give him."""
    lowest_floor = max((box.top for boxes in car.terrain.boxes for box in boxes), default=0)
    ceilings = (
        box for box in car.terrain.solids if has_movers or box.bottom <= lowest_floor - HEIGHT
    )
    return {px(car.x) + box.right + HALF_WIDTH for box in ceilings}
