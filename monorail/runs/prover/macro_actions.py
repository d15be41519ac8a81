"""What the prover may do next, and how much each choice offends the eye. Costs are in ticks."""

from functools import cache
from typing import NamedTuple

from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.gravity import APEX_SPEED
from monorail.rules.world import World
from monorail.runs.aiming import Sights

BEAT = 6  # a hand holds its buttons at least this long
# Holding on a little longer shifts every later press, which is how one-tick windows are met.
LINGERINGS = (3, 2, 1)

# Paid by a route, so that the best one has no press without a purpose.
PRESS_COSTS = {LEFT: 4, RIGHT: 4, UP: 3, DOWN: 4, JUMP: 8}
STRAY_SHOT_COST = 3
# Not paid: these only put off trying what seldom helps.
STEERING_DOUBTS = {RIGHT: 0, 0: 14, LEFT: 22}
ODD_MOVE_DOUBT = 26

Presses = tuple[int, ...]  # Buttons as plain bits, tick by tick


class Move(NamedTuple):
    delay: int  # its cost and its doubt: moves are tried in this order
    buttons: int
    ticks: int
    cost: int


PAUSES = tuple(Move(0, 0, ticks, 0) for ticks in (60, 240))


def press_cost(held: int, buttons: int) -> int:
    return sum(cost for button, cost in PRESS_COSTS.items() if buttons & ~held & button)


def moves_from(world: World, sights: Sights, allowed: int) -> tuple[Move, ...]:
    hero = world.heroes[0]
    footed = hero.on_ground or hero.climbing
    floating = not footed and hero.vy < APEX_SPEED  # after that, holding Jump does nothing
    jump = floating if hero.held & JUMP else footed or hero.coyote_ticks > 0
    return _moves(hero.held, hero.facing, footed, hero.climbing, jump, sights, allowed)


@cache
def _moves(
    held: int, facing: int, footed: bool, climbing: bool, jump: bool, sights: Sights, allowed: int
) -> tuple[Move, ...]:
    moves = []

    def offer(buttons: int, doubt: int, ticks: int = BEAT) -> None:
        if not buttons & ~allowed:
            cost = press_cost(held, buttons)
            aimed = sights.armed(buttons & ~SHOOT, facing)
            cost += STRAY_SHOT_COST if buttons & ~aimed else 0
            moves.append(Move(cost + doubt, buttons, ticks, cost))

    for buttons, doubt in _postures(held, footed, climbing, jump, sights):
        usual = sights.armed(buttons, facing) & (allowed | ~SHOOT)
        offer(usual, doubt)
        if footed and not buttons & JUMP:  # there are things to shoot, and reasons not to
            offer(usual ^ SHOOT, doubt + 2 * ODD_MOVE_DOUBT)
    if held & (LEFT | RIGHT):
        for ticks in LINGERINGS:
            offer(held, ODD_MOVE_DOUBT * (1 if footed else 3), ticks)
    return tuple(sorted(moves))


def _postures(
    held: int, footed: bool, climbing: bool, jump: bool, sights: Sights
) -> list[tuple[int, int]]:
    """Every sensible use of the stick and Jump, with its doubt."""
    postures = []
    for steer, doubt in STEERING_DOUBTS.items():
        if steer == held & (LEFT | RIGHT) or (steer == LEFT and sights.pursuers):
            doubt //= 4
        postures.append((steer, doubt + (4 if jump and held & JUMP else 0)))
        if jump:
            postures.append((steer | JUMP, doubt))
    # Never with a run: many keyboards cannot tell those two and Shoot at once.
    postures.append((UP, 0 if climbing or sights.overhead else STEERING_DOUBTS[0]))
    if footed:
        postures.append((DOWN, 0 if climbing else STEERING_DOUBTS[0]))
        if jump:
            postures.append((DOWN | JUMP, ODD_MOVE_DOUBT))
    return postures
