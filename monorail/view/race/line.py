"""The rival's line, which is there before it comes and after it has gone."""

from itertools import pairwise

from monorail.rules.level.plan import CarPlan
from monorail.view.draw_context import DrawContext
from monorail.view.track.layout import live_stretch
from monorail.view.track.profile import EASING, GENTLE, Stretch


def rival_line(ctx: DrawContext, cars: list[CarPlan]) -> list[Stretch]:
    """On the canvas: the level legs of its front car's path, bent to meet a car on a slope."""
    front = cars[-1]
    assert front.path, "a car of the rival has one"
    x, y = front.x - ctx.left, front.y + front.height - ctx.top
    corners = [(x + across, y + down) for across, down in front.path.points]
    corners[0] = cars[0].x - ctx.left, y
    legs = [(rear, ahead) for rear, ahead in pairwise(corners) if rear[1] == ahead[1]]
    line = [Stretch(rear[0], ahead[0] + front.width, rear[1]) for rear, ahead in legs]
    line.append(Stretch(corners[-1][0], corners[-1][0] + front.width, corners[-1][1]))
    for car in ctx.world.live_movers:
        if car.plan is front and car.path_y:
            under = live_stretch(ctx, car)
            line = [part for each in line for part in _clear_of(each, under)] + [under]
    return sorted(line)


def _clear_of(leg: Stretch, under: Stretch) -> list[Stretch]:
    """What is left of it, with room for a curve."""
    room = min(EASING, GENTLE * abs(leg.y - under.y))
    before = leg._replace(right=min(leg.right, under.left - room))
    after = leg._replace(left=max(leg.left, under.right + room))
    return [part for part in (before, after) if part.left < part.right]
