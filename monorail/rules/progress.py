"""How near a ride is to being won, by one measure for every level. The pilots steer by it.

Whatever else must be done to win, such as wounding a boss, belongs in this sum, and should
never count for less once it is done.
"""

from monorail.rules.classes import BRAKE
from monorail.rules.state import State
from monorail.rules.units import SUBPIXELS


def progress(world: State) -> int:
    """In pixels: how far along the train the leading hero is, less any way past the brake."""
    x = max(hero.middle for hero in world.standing or world.heroes)
    brakes = [
        car.left + prop.x
        for car in world.live_cars
        for prop in car.props
        if prop.kind == BRAKE.name
    ]
    return max((brake - abs(brake - x) for brake in brakes), default=x) // SUBPIXELS
