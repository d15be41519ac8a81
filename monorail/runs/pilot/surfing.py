"""On a wave the pace is set for him, so all that the pilot chooses is how to stay unhurt."""

from collections.abc import Iterator

from monorail.rules.buttons import JUMP, LEFT, RIGHT
from monorail.rules.events import EventKind
from monorail.rules.flood.bathtub import is_surfing
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.pilot import plans
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.plans import Plan

_HORIZON = seconds(0.9)  # about as far as the screen shows
_WAYS = 0, RIGHT, LEFT
_RUN_UPS = (18, 28, 10, 38, 3)  # ticks before a hop


def choose(belief: World, current: Plan) -> Plan:
    """The first plan that is safe, or else the one that is so for longest."""
    best, longest = current, _ticks_unhurt(belief, current)
    for plan in _plans():
        if longest == _HORIZON:
            break
        if (ticks := _ticks_unhurt(belief, plan)) > longest:
            best, longest = plan, ticks
    return best


def _plans() -> Iterator[Plan]:
    yield from map(plans.hold, _WAYS)
    for way in (LEFT, RIGHT):
        yield from (((way, ticks), (0, 1)) for ticks in (18, 26, 12))
    for way in _WAYS:
        yield from (((way, ticks), (way | JUMP, 6), (way, 1)) for ticks in _RUN_UPS)


def _ticks_unhurt(belief: World, plan: Plan) -> int:
    world = belief.copy()
    for tick, buttons in zip(range(_HORIZON), plans.buttons_by_tick(plan), strict=False):
        if any(event.what is EventKind.HERO_HIT for event in predict_step(world, buttons)):
            return tick
        if not is_surfing(world.heroes[0]):
            break
    return _HORIZON
