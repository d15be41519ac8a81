"""How near a ride is to being won, by one measure for every level. The pilots steer by it.

Whatever else must be done to win, such as wounding a boss, belongs in this sum, and should
never count for less once it is done.
"""

from monorail.rules.state import State
from monorail.rules.things import BRAKE
from monorail.rules.units import RUN_SPEED, SUBPIXELS

TICKS_PER_PIXEL = SUBPIXELS / RUN_SPEED  # what progress is worth in time, at a run
WORTH_OF_A_WOUND = 40  # to a boss, in pixels


def progress(world: State) -> int:
    """In pixels: how far along the train the leading hero is, less any way past the brake."""
    x = max(hero.middle for hero in world.standing or world.heroes)
    wounds = world.boss_damage * WORTH_OF_A_WOUND
    if world.arena:  # no side of it is better than the other
        return world.arena.left // SUBPIXELS + 32 + wounds
    brakes = [
        car.left + prop.x
        for car in world.live_cars
        for prop in car.props
        if prop.kind == BRAKE.name
    ]
    return max((brake - abs(brake - x) for brake in brakes), default=x) // SUBPIXELS + wounds
