"""Where the camera looks from a tub: far ahead, at the height of the rail that is coming."""

from monorail.rules import rails
from monorail.rules.level.tramway import Tramway
from monorail.rules.state import WorldState
from monorail.rules.systems.vertical_camera import RAILS_ROW
from monorail.rules.tubs.rolling import AIR_GRAVITY, Tub
from monorail.rules.units import px

LEAD = px(132)  # from the left edge; the camera's easing adds about 40 px at speed
BOOSTED_LEAD = px(250)  # there is nothing to dodge, and the blast behind is worth seeing
LOOKS_AHEAD = tuple(map(px, range(0, 600, 100)))  # as far as round a loop, so it holds still in one
FLIGHT_TICKS = 0, 15, 30
MIDDLE_ROW = px(222)  # of the screen, for the mean height of what it looks at
HIGHEST_ROW, LOWEST_ROW = px(96), px(264)  # for a hero's feet, and for the tub
EASING_TICKS = 5  # by which the camera trails


def corner_for(world: WorldState, tramway: Tramway, tub: Tub) -> tuple[int, int]:
    """The screen's top left corner."""
    if tub.is_flying:
        left = tub.x - LEAD
        heights = [tub.y + tub.vy * n + AIR_GRAVITY * n * n // 2 for n in FLIGHT_TICKS]
        heights += _heights(tramway, [tub.x + ahead for ahead in LOOKS_AHEAD[1:4]], heights[-1])
    else:
        rail = tramway.rails[tub.rail]
        left = rail.leftmost_from(tub.along) - (BOOSTED_LEAD if rail.boost else LEAD)
        end_x, end_y = rail.last_point
        beyond = [tub.along + ahead - rail.length for ahead in LOOKS_AHEAD]
        heights = [rail.point_at(rail.length + each)[1] for each in beyond if each <= 0]
        heights += _heights(tramway, [end_x + each for each in beyond if each > 0], end_y)
    top, lag = sum(heights) // len(heights) - MIDDLE_ROW, tub.vy * EASING_TICKS
    if tub.is_flying:  # a car will stop its fall
        top = min(top, rails.rails_at(world, tub.x + LOOKS_AHEAD[2]) - RAILS_ROW)
    top = max(top, tub.y + lag - LOWEST_ROW)
    highest_feet = min(hero.feet for hero in world.living_heroes)
    return left, min(top, highest_feet + lag - HIGHEST_ROW)


def _heights(tramway: Tramway, xs: list[int], y: int) -> list[int]:
    """Of the rail nearest to `y` at each x, or `y` itself where there is none."""
    found = ((x, tramway.nearest(x, y)) for x in xs)
    return [nearest[1].height_at(x) if nearest else y for x, nearest in found]
