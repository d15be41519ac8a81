"""How near a ride is to being won, by one measure for every level. The pilots steer by it.

Whatever else must be done to win, such as wounding a boss, belongs in this sum, and should
never count for less once it is done.
"""

from monorail.rules.breeds import BREEDS
from monorail.rules.state import WorldState
from monorail.rules.things import BRAKE
from monorail.rules.units import RUN_SPEED, SUBPIXELS, seconds

TICKS_PER_PIXEL = SUBPIXELS / RUN_SPEED  # what progress is worth in time, at a run
WORTH_OF_A_WOUND = 40  # to a boss, in pixels
# Staying alive until a boss drops his guard is progress too, but not for ever.
WORTH_OF_A_TICK = 3
FIRST_OPENING, TICKS_TO_A_WOUND = seconds(10), seconds(1.5)


def progress(world: WorldState) -> int:
    """In pixels: how far along the train the leading hero is, less any way past the brake."""
    x = max(hero.middle for hero in world.standing or world.heroes)
    outlasted = min(world.arena_ticks, FIRST_OPENING + world.boss_damage * TICKS_TO_A_WOUND)
    wounds = world.boss_damage * WORTH_OF_A_WOUND + outlasted * WORTH_OF_A_TICK
    if world.arena:  # no side of it is better than the other
        return (world.arena.left - _short_of_a_vantage(world, x)) // SUBPIXELS + 32 + wounds
    brakes = [
        car.left + prop.x
        for car in world.live_cars
        for prop in car.props
        if prop.kind == BRAKE.name
    ]
    return max((brake - abs(brake - x) for brake in brakes), default=x) // SUBPIXELS + wounds


def _short_of_a_vantage(world: WorldState, x: int) -> int:
    for guy in world.live_bad_guys:
        if vantage := BREEDS[guy.breed].vantage:
            left, right = vantage(world, guy)
            return max(left - x, x - right, 0)
    return 0
