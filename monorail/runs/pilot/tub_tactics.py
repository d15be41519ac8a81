"""The pilot in a tub, where the only choice is when to jump and when to duck."""

from itertools import islice
from math import inf

from monorail.rules.buttons import DOWN, JUMP, RIGHT
from monorail.rules.events import EventKind
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.tubs.rolling import RAIL
from monorail.rules.tubs.warnings import dangers_between
from monorail.rules.units import px, seconds
from monorail.rules.world import World
from monorail.runs.aiming import Targets
from monorail.runs.pilot import plans
from monorail.runs.pilot.forward_model import predict_step
from monorail.runs.pilot.plans import Plan

HORIZON, LONGEST_FLIGHT = seconds(0.75), seconds(3)
_DELAYS = range(1, 42, 5)
_DODGES: tuple[Plan, ...] = ((RIGHT | JUMP, 10), (RIGHT, 1)), ((DOWN, 24), (RIGHT, 1))
_DUCKS_AT, _LEAPS_AT, _LEAPS_A_BREAK_AT = 12, 19, 14  # ticks before he gets there
_CLEAR_OF_A_LINTEL = px(24)


def reflex(world: World) -> int:
    """The obvious buttons, for whoever sees everything and is never late."""
    tub = heroes_tub(world)
    assert tub
    reach = tub.x + _LEAPS_AT * tub.vx
    for danger in dangers_between(world.level, tub, tub.x - _CLEAR_OF_A_LINTEL, reach):
        ticks = (danger.x - tub.x) // tub.speed
        if danger.is_ducked and ticks <= _DUCKS_AT:
            return DOWN
        is_due = ticks <= (_LEAPS_A_BREAK_AT if danger.kind == RAIL else _LEAPS_AT)
        if not (danger.is_ducked or tub.is_flying) and ticks >= 0 and is_due:
            return RIGHT | JUMP
    return RIGHT


def choose(belief: World, targets: Targets, current: Plan) -> Plan:
    """The plan that keeps him safe longest. Of a dodge's equal timings, the middle one."""
    best, longest = current, _safe_for(belief, targets, current)
    if current[-1][0] != RIGHT:  # it was made on foot
        longest = -inf
    groups = [[((RIGHT, delay), *dodge) for delay in _DELAYS] for dodge in _DODGES]
    for group in ([plans.hold(RIGHT)], *groups):
        if longest == inf:
            break
        lasts = [_safe_for(belief, targets, plan) for plan in group]
        if max(lasts) > longest:
            longest = max(lasts)
            equals = [plan for plan, each in zip(group, lasts, strict=True) if each == longest]
            best = equals[len(equals) // 2]
    return best


def _safe_for(belief: World, targets: Targets, plan: Plan) -> float:
    """In ticks; infinite if he comes to no harm within the horizon, or the flight that ends it."""
    world = belief.copy()
    for ticks, buttons in enumerate(islice(plans.buttons_by_tick(plan), LONGEST_FLIGHT)):
        events = predict_step(world, targets.auto_fire(buttons, 1))
        if world.heroes[0].death or any(event.what is EventKind.HERO_HIT for event in events):
            return ticks
        tub = heroes_tub(world)
        if tub is None or (ticks >= HORIZON and not tub.is_flying):
            break
    return inf
