"""The heuristic that the prover and the pilot steer by: how near a ride is to being won.

Whatever else must be done to win, such as wounding a boss, belongs in this sum, and should
never count for less once it is done.
"""

from monorail.rules.bosses.boss import floor_height_under
from monorail.rules.entities import Hero
from monorail.rules.props.arena import arena_bosses
from monorail.rules.props.brake import Brake
from monorail.rules.rides.mounted_gun import MountedGun
from monorail.rules.state import WorldState
from monorail.rules.units import RUN_SPEED, SUBPIXELS, px, seconds

TICKS_PER_PIXEL = SUBPIXELS / RUN_SPEED  # what progress is worth in time, at a run
PIXELS_PER_WOUND = 40  # to a boss
# Staying alive in an arena is progress too: for FIRST_OPENING ticks, and more for each wound.
PIXELS_PER_ARENA_TICK = 3
FIRST_OPENING, TICKS_TO_A_WOUND = seconds(10), seconds(1.5)


def progress(world: WorldState) -> int:
    """In pixels: how far along the train the leading hero is, less any way past the brake."""
    x = max(hero.middle for hero in world.living_heroes or world.heroes)
    wounds = boss_progress(world)
    if world.arena:  # measured from where it closes, 32 px in: going right is no progress there
        to_go = _distance_to_attack_zone(world, x) + _climb_to_attack_height(world)
        return (world.arena.left - to_go) // SUBPIXELS + 32 + wounds
    brakes = [
        car.left + prop.x
        for car in world.live_cars
        for prop in car.props
        if isinstance(prop, Brake) and not world.level.endless
    ]
    return max((brake - abs(brake - x) for brake in brakes), default=x) // SUBPIXELS + wounds


def boss_progress(world: WorldState) -> int:
    """The part of `progress` that comes from fighting bosses."""
    outlasted = min(world.arena_ticks, FIRST_OPENING + world.boss_damage * TICKS_TO_A_WOUND)
    return world.boss_damage * PIXELS_PER_WOUND + outlasted * PIXELS_PER_ARENA_TICK


def _distance_to_attack_zone(world: WorldState, x: int) -> int:
    for boss in arena_bosses(world):
        left, right = boss.attack_zone(world)
        return max(left - x, x - right, 0)
    guns = (
        abs(car.left + prop.x - x)
        for car in world.live_cars
        for prop in car.props
        if isinstance(prop, MountedGun) and not prop.tags
    )
    return min(guns, default=0)  # in an encore


def _climb_to_attack_height(world: WorldState) -> int:
    for boss in arena_bosses(world):
        if (height := boss.attack_height(world)) is not None:
            return min(_climb_to(world, hero, height) for hero in world.heroes)
    return 0


def _climb_to(world: WorldState, hero: Hero, height: int) -> int:
    """From the floor under him: a jump that will land where it began gains nothing."""
    if hero.ride or hero.feet <= height:
        return max(hero.feet - height, 0)
    return floor_height_under(world, hero, px(world.level.rails)) - height
