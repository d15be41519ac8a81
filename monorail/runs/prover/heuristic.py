"""The prover's heuristic: how good a state is, in ticks gained on a hero who simply runs."""

from monorail.rules.buttons import SHOOT
from monorail.rules.ride_progress import TICKS_PER_PIXEL
from monorail.rules.world import World
from monorail.runs.aiming import Targets

TICKS_PER_POINT = 0.4
BOSS_DAMAGE_REWARD = 30
HIT_COST = 300
PURSUER_COST = 1.0  # for each pursuer, on each tick that the hero is not firing back
NO_TARGET_COST = 0.5  # for each tick in an arena with nobody in the line of fire


def evaluate(world: World, progress: int, path_cost: float) -> float:
    """Higher is better."""
    reward = progress * TICKS_PER_PIXEL + world.score * TICKS_PER_POINT
    reward += world.boss_damage * BOSS_DAMAGE_REWARD
    return reward - world.tick - path_cost


def passivity_cost(world: World, targets: Targets) -> float:
    """The cost of one tick spent not fighting a bad guy who must be fought."""
    hero = world.heroes[0]
    firing_back = hero.facing < 0 and hero.held & SHOOT
    cost = 0 if firing_back else PURSUER_COST * targets.pursuers
    on_target = targets.auto_fire(hero.held & ~SHOOT, hero.facing) & SHOOT
    return cost + (NO_TARGET_COST if world.arena and not on_target else 0)
