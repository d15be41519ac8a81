"""Macro-actions: the button holds that the prover chooses from, their costs, and move ordering.

Holding buttons for several ticks keeps the search tree shallow, and the route humanly possible.
Costs and delays are in ticks.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.flood.swimming import is_swimming
from monorail.rules.gallop.saddle import Astride
from monorail.rules.gravity import APEX_SPEED
from monorail.rules.rides.mounted_gun import GunSeat
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.tubs.ride import TubRide
from monorail.rules.world import World
from monorail.runs.aiming import Targets
from monorail.runs.prover.heuristic import Objective

MIN_HOLD_TICKS = 6
# Extending a hold shifts every later press, which is how a one-tick window is met.
HOLD_EXTENSIONS = (3, 2, 1)

# Costs are charged to the route, so that the best one has no needless press.
PRESS_COSTS = {LEFT: 4, RIGHT: 4, UP: 3, DOWN: 4, JUMP: 8}
STRAY_SHOT_COST = 3
# Delays are not charged. They only put the actions that seldom help later in the order.
ASIDE_DELAY, BACKWARD_DELAY = 14, 22  # to steer one or two steps away from the way on
UNUSUAL_DELAY = 26
RECOIL_DELAY = 6

ButtonSequence = tuple[int, ...]  # Buttons as plain bits, tick by tick


class MacroAction(NamedTuple):
    order: float  # cost plus delay; the lowest is tried first
    buttons: int
    ticks: int
    cost: float


class JumpEffect(Enum):
    """What it would do to have Jump down in the next tick."""

    NOTHING = auto()
    JUMP = auto()  # or go on rising, or leave a ride
    RECOIL = auto()  # a down-shot that misses
    BOUNCE = auto()  # one that hits


class Situation(NamedTuple):
    """All that the choice of actions depends on."""

    held: int
    facing: int
    onward: int  # the directions that lead to the brake
    footed: bool
    climbing: bool
    carried: bool  # by a mover, so that standing still may be the way on
    gunner: bool
    can_drop: bool  # through a platform, or onto a horse
    can_dive: bool
    jump: JumpEffect
    targets: Targets


def press_cost(held: int, buttons: int) -> int:
    return sum(cost for button, cost in PRESS_COSTS.items() if buttons & ~held & button)


def situation_of(world: World, targets: Targets, onward: int, may_down_shoot: bool) -> Situation:
    hero = world.heroes[0]
    footed = hero.on_ground or hero.climbing or isinstance(hero.ride, Astride)
    floor = world.carrier_of(hero) if footed and hero.mover else None
    return Situation(
        hero.held,
        hero.facing,
        onward,
        footed or (isinstance(hero.ride, TubRide) and not hero.ride.leap),
        hero.climbing,
        bool(floor and (is_under_way(floor) or floor.vy < 0)),
        isinstance(hero.ride, GunSeat),
        footed and _can_drop(world),
        is_swimming(hero),
        _jump_effect(world, may_down_shoot),
        targets,
    )


def _can_drop(world: World) -> bool:
    hero = world.heroes[0]
    has_horse = bool(world.horses or world.steeds)
    return not hero.ride and (has_horse or not collision.floor_under(world, hero, solid_only=True))


def _jump_effect(world: World, may_down_shoot: bool) -> JumpEffect:
    hero = world.heroes[0]
    leaps = isinstance(hero.ride, TubRide) and hero.ride.leap
    supported = hero.on_ground or hero.climbing or (hero.ride and not leaps)
    if hero.held & JUMP:
        rising = not (supported or hero.launched) and hero.vy < APEX_SPEED
        return JumpEffect.JUMP if rising else JumpEffect.NOTHING
    if supported or hero.coyote_ticks:
        return JumpEffect.JUMP
    if not may_down_shoot:
        return JumpEffect.NOTHING
    if down_shot.find_target(world, hero):
        return JumpEffect.BOUNCE
    return JumpEffect.RECOIL if hero.loaded else JumpEffect.NOTHING


@cache
def available_actions(
    situation: Situation, allowed: int, objective: Objective
) -> tuple[MacroAction, ...]:
    """In the order in which to try them. They use only the `allowed` buttons."""
    held, facing, targets = situation.held, situation.facing, situation.targets
    actions = []

    def add(buttons: int, delay: int, ticks: int = MIN_HOLD_TICKS) -> None:
        if not buttons & ~allowed:
            aimed = targets.auto_fire(buttons & ~SHOOT, facing)
            cost: float = press_cost(held, buttons) + (STRAY_SHOT_COST if buttons & ~aimed else 0)
            cost *= objective.press_weight
            actions.append(MacroAction(cost + delay, buttons, ticks, cost))

    for buttons, delay in _movements(situation):
        usual = buttons | SHOOT if situation.gunner else targets.auto_fire(buttons, facing)
        usual &= allowed | ~SHOOT
        if buttons & DOWN and buttons != DOWN:  # many keyboards lose a third key
            usual = buttons
        if objective.is_ace and usual & SHOOT:  # a bad guy is worth more as a step
            add(buttons, delay)
            add(usual, delay + 1)
            continue
        add(usual, delay)
        if situation.footed and not buttons & JUMP:  # auto-fire can be wrong, as with a keg
            add(usual ^ SHOOT, delay + 2 * UNUSUAL_DELAY)
    if held & (LEFT | RIGHT):
        for ticks in HOLD_EXTENSIONS:
            add(held, UNUSUAL_DELAY * (1 if situation.footed else 3), ticks)
    return tuple(sorted(actions))


def _movements(situation: Situation) -> list[tuple[int, int]]:
    """Every useful combination of a direction and Jump, with its delay."""
    held, _, onward, footed, climbing, carried, _, can_drop, can_dive, jump, targets = situation
    descends, onward = onward & DOWN, onward & ~DOWN
    movements = []
    for steer in (RIGHT, 0, LEFT):
        delay = BACKWARD_DELAY if steer and onward else ASIDE_DELAY
        if steer == onward or (carried and not steer):
            delay = 0
        elif steer == held & (LEFT | RIGHT) or (steer == LEFT and targets.pursuers):
            delay //= 4
        lets_go_early = jump is JumpEffect.JUMP and held & JUMP
        movements.append((steer, delay + (4 if lets_go_early or jump is JumpEffect.BOUNCE else 0)))
        if jump is not JumpEffect.NOTHING:
            movements.append((steer | JUMP, delay + RECOIL_DELAY * (jump is JumpEffect.RECOIL)))
    # On land, Up and Down never go with a run: many keyboards lose one of those and Shoot.
    movements.append((UP, 0 if climbing or targets.overhead or not onward else ASIDE_DELAY))
    if can_dive:
        movements.append((DOWN | onward, ASIDE_DELAY))
    if footed:
        movements.append((DOWN, 0 if climbing else ASIDE_DELAY))
        if jump is JumpEffect.JUMP and can_drop:
            movements.append((DOWN | JUMP, 0 if descends else ASIDE_DELAY))
    return movements
