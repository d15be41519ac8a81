"""Macro-actions: the button holds that the prover chooses from, their costs, and move ordering.

Holding buttons for several ticks keeps the search tree shallow, and the route humanly possible.
Costs and delays are in ticks.
"""

from functools import cache
from typing import NamedTuple

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.gravity import APEX_SPEED
from monorail.rules.world import World
from monorail.runs.aiming import Targets

MIN_HOLD_TICKS = 6
# Extending a hold shifts every later press, which is how a one-tick window is met.
HOLD_EXTENSIONS = (3, 2, 1)

# Costs are charged to the route, so that the best one has no needless press.
PRESS_COSTS = {LEFT: 4, RIGHT: 4, UP: 3, DOWN: 4, JUMP: 8}
STRAY_SHOT_COST = 3
# Delays are not charged. They only put the actions that seldom help later in the order.
STEERING_DELAYS = {RIGHT: 0, 0: 14, LEFT: 22}
UNUSUAL_DELAY = 26

ButtonSequence = tuple[int, ...]  # Buttons as plain bits, tick by tick


class MacroAction(NamedTuple):
    order: int  # cost plus delay; the lowest is tried first
    buttons: int
    ticks: int
    cost: int


WAITS = tuple(MacroAction(0, 0, ticks, 0) for ticks in (60, 240))


def press_cost(held: int, buttons: int) -> int:
    return sum(cost for button, cost in PRESS_COSTS.items() if buttons & ~held & button)


def available_actions(world: World, targets: Targets, allowed: int) -> tuple[MacroAction, ...]:
    """In the order in which to try them. They use only the `allowed` buttons."""
    hero = world.heroes[0]
    footed = hero.on_ground or hero.climbing
    rising = not footed and hero.vy < APEX_SPEED  # after that, holding Jump does nothing
    can_jump = rising if hero.held & JUMP else footed or hero.coyote_ticks > 0
    return _actions(hero.held, hero.facing, footed, hero.climbing, can_jump, targets, allowed)


@cache
def _actions(
    held: int,
    facing: int,
    footed: bool,
    climbing: bool,
    can_jump: bool,
    targets: Targets,
    allowed: int,
) -> tuple[MacroAction, ...]:
    actions = []

    def add(buttons: int, delay: int, ticks: int = MIN_HOLD_TICKS) -> None:
        if not buttons & ~allowed:
            cost = press_cost(held, buttons)
            aimed = targets.auto_fire(buttons & ~SHOOT, facing)
            cost += STRAY_SHOT_COST if buttons & ~aimed else 0
            actions.append(MacroAction(cost + delay, buttons, ticks, cost))

    for buttons, delay in _movements(held, footed, climbing, can_jump, targets):
        usual = targets.auto_fire(buttons, facing) & (allowed | ~SHOOT)
        add(usual, delay)
        if footed and not buttons & JUMP:  # auto-fire can be wrong either way, as with a keg
            add(usual ^ SHOOT, delay + 2 * UNUSUAL_DELAY)
    if held & (LEFT | RIGHT):
        for ticks in HOLD_EXTENSIONS:
            add(held, UNUSUAL_DELAY * (1 if footed else 3), ticks)
    return tuple(sorted(actions))


def _movements(
    held: int, footed: bool, climbing: bool, can_jump: bool, targets: Targets
) -> list[tuple[int, int]]:
    """Every useful combination of a direction and Jump, with its delay."""
    movements = []
    for steer, delay in STEERING_DELAYS.items():
        if steer == held & (LEFT | RIGHT) or (steer == LEFT and targets.pursuers):
            delay //= 4
        movements.append((steer, delay + (4 if can_jump and held & JUMP else 0)))
        if can_jump:
            movements.append((steer | JUMP, delay))
    # Up and Down never go with a run: many keyboards cannot register both and Shoot at once.
    movements.append((UP, 0 if climbing or targets.overhead else STEERING_DELAYS[0]))
    if footed:
        movements.append((DOWN, 0 if climbing else STEERING_DELAYS[0]))
        if can_jump:
            movements.append((DOWN | JUMP, UNUSUAL_DELAY))
    return movements
