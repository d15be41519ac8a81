"""The prover's heuristic: how good a state is, in ticks gained on a hero who simply runs."""

from typing import NamedTuple

from monorail.rules.buttons import SHOOT
from monorail.rules.ride_progress import TICKS_PER_PIXEL
from monorail.rules.rides.mounted_gun import GunSeat
from monorail.rules.systems import spark
from monorail.rules.systems.hero.steam import NOTCH_TICKS, SPEED_PER_NOTCH
from monorail.rules.units import RUN_SPEED
from monorail.rules.world import World
from monorail.runs.aiming import Targets

BOSS_DAMAGE_REWARD = 30
HIT_COST = 300
PURSUER_COST = 1.0  # for each pursuer, on each tick that the hero is not firing back
MISSED_RIDE_COST = 2.0  # for each tick that a mover which a blast has thrown flies without him
NO_TARGET_COST = 0.5  # for each tick in an arena with nobody in the line of fire
UNMANNED_COST = 2.0  # for each tick of an encore that is not spent at a mounted gun


class Objective(NamedTuple):
    """What makes one win better than another, and how hard to look. Costs are in ticks."""

    beam_width: int  # expansions in each bucket, on each sweep
    ticks_per_point: float = 0
    press_weight: float = 1  # multiplies the cost of every press
    down_shot_cost: int = 0
    steam_weight: float = 0  # multiplies the time that the steam in hand will save

    @property
    def is_ace(self) -> bool:
        return self.steam_weight > 0


PLAIN = Objective(beam_width=8, ticks_per_point=0.4, down_shot_cost=200)
ACE = Objective(beam_width=40, press_weight=0.05, steam_weight=1)
# Steam is not always worth going out of the way for, so a second search values it less.
SECOND_ACE = ACE._replace(steam_weight=0.5)


def evaluate(world: World, progress: int, path_cost: float, objective: Objective) -> float:
    """Higher is better."""
    points = world.score - world.score_breakdown.leaps  # a late leap would pay it to stand about
    reward = progress * TICKS_PER_PIXEL + points * objective.ticks_per_point
    reward += world.boss_damage * BOSS_DAMAGE_REWARD
    if objective.is_ace and not world.outcome:
        reward += _ticks_saved_by_steam(world) * objective.steam_weight
    return reward - world.tick - path_cost


def passivity_cost(world: World, targets: Targets, objective: Objective) -> float:
    """The cost of one tick spent not fighting a bad guy who must be fought, or missing a ride."""
    hero = world.heroes[0]
    ignored = objective.is_ace or (hero.facing < 0 and hero.held & SHOOT)
    cost = 0 if ignored else PURSUER_COST * targets.pursuers
    if not (objective.is_ace or world.level.classic):
        cost += MISSED_RIDE_COST * _has_missed_a_ride(world)
    if world.arena and not (world.arena_bosses or objective.is_ace):
        return 0 if isinstance(hero.ride, GunSeat) else cost + UNMANNED_COST
    on_target = targets.auto_fire(hero.held & ~SHOOT, hero.facing) & SHOOT
    return cost + (NO_TARGET_COST if world.arena and not on_target else 0)


def _has_missed_a_ride(world: World) -> bool:
    """Leaping off gains a moment, which would crowd out the nodes that stay on and gain more."""
    hero, flying = world.heroes[0], list(filter(spark.is_flying, world.live_movers))
    return bool(flying) and not any(
        each.left < hero.middle < each.right and hero.feet < each.bottom for each in flying
    )


def _ticks_saved_by_steam(world: World) -> float:
    """If he runs on until it is all lost."""
    notch_ticks = world.steam * world.steam_ticks + NOTCH_TICKS * sum(range(world.steam))
    return notch_ticks * SPEED_PER_NOTCH / RUN_SPEED
