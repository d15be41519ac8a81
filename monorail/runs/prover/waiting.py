"""Waiting: standing, ducking or firing on the spot, for as long as that may change anything.

It is how a stalled search outlasts a gust, meets a lift, rides it, or finds what a keg would open.
"""

from collections.abc import Callable
from itertools import count

from monorail.rules.buttons import DOWN, SHOOT, UP
from monorail.rules.systems.spark import is_waiting_for_spark
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.aiming import Targets, find_targets
from monorail.runs.prover.macro_actions import MIN_HOLD_TICKS, MacroAction, press_cost
from monorail.runs.prover.search_node import SearchNode, WorldCache
from monorail.runs.prover.surroundings import falling_fronts, is_something_due, is_something_moving

POSTURES = (0, DOWN, SHOOT, UP | SHOOT, DOWN | SHOOT)  # by turns
SHORT_STEP, LONG_STEP = 12, 48  # ticks from one node of a wait to the next
FOR_ANYTHING, FOR_MOVERS, LONGEST = seconds(1), seconds(6), seconds(120)
DISCOUNT = 0.95  # of the time, or those who did not wait would always look better


def waits_for_the_spark(world: World, targets: Targets, allowed: int) -> tuple[MacroAction, ...]:
    """One action that lasts until the blast, or a beam would drop it before it gained anything."""
    if world.level.classic or not is_waiting_for_spark(world, world.heroes[0]):
        return ()
    buttons, later = targets.auto_fire(0, world.heroes[0].facing) & allowed, world.copy()
    while not later.outcome and is_waiting_for_spark(later, later.heroes[0]):
        later.step(buttons)
        if later.tick - world.tick >= FOR_MOVERS:
            break
    return (MacroAction(-1, buttons, max(later.tick - world.tick, MIN_HOLD_TICKS), 0),)


class Waiter:
    def __init__(
        self,
        expand: Callable[[SearchNode, MacroAction], SearchNode | None],
        worlds: WorldCache,
        allowed_buttons: int,
    ) -> None:
        self._expand, self._worlds, self._allowed_buttons = expand, worlds, allowed_buttons
        self._turns = count(1)

    def wait(self, node: SearchNode) -> None:
        """Leaves a chain of nodes, from each of which the search can go on."""
        turn, world = next(self._turns), self._worlds.world_of(node)
        posture = POSTURES[turn % len(POSTURES)]
        for_movers = FOR_MOVERS * (turn & -turn)  # 1, 2, 1, 4 ... as two may seldom be in step
        started = hopeful_at = world.tick
        while (waited := world.tick - started) < LONGEST:
            moving, falling = is_something_moving(world), falling_fronts(world)
            if falling or is_something_due(world):
                hopeful_at = world.tick
            elif world.tick - hopeful_at >= (for_movers if moving else FOR_ANYTHING):
                return
            ticks = SHORT_STEP if moving or waited < FOR_ANYTHING else LONG_STEP
            child = self._expand(node, self._action(world, posture, ticks))
            if child is None or not child.actions:
                return
            world = self._worlds.world_of(child)
            if falling > falling_fronts(world):  # he was in its window, and can go on
                return
            if child.best_progress > node.best_progress:
                hopeful_at = world.tick
            node = child

    def _action(self, world: World, posture: int, ticks: int) -> MacroAction:
        hero = world.heroes[0]
        buttons = find_targets(world).auto_fire(posture, hero.facing) & self._allowed_buttons
        return MacroAction(0, buttons, ticks, press_cost(hero.held, buttons) - ticks * DISCOUNT)
