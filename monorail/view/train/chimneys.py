"""Finds the chimneys whose smoke shows, on cars and movers, live or still to come."""

from monorail.rules.entities import LINE
from monorail.view.draw_context import DrawContext
from monorail.view.effects.smoke import PLUME_LENGTH, draw_plume
from monorail.view.interpolation import Point
from monorail.view.train.level_graphics import Chimney, LevelGraphics

FAR_CHIMNEY = (1600, 144)  # an endless train's: from the screen's left, and above the rails
MOST_PLUMES = 2  # of the cars, and as many of the movers: each takes long to draw


def draw_smoke(ctx: DrawContext, graphics: LevelGraphics) -> None:
    level = ctx.world.level
    if level.endless:
        draw_plume(ctx, FAR_CHIMNEY[0], level.rails - level.underside - ctx.top - FAR_CHIMNEY[1])
        return
    places = [_position(ctx, each) for each in graphics.mover_chimneys]
    upwind = sorted((x, y) for x, y in places if -64 < x < ctx.canvas.width + PLUME_LENGTH)
    ours = [_position(ctx, each) for each in graphics.chimneys[-MOST_PLUMES:]]
    for x, y in upwind[:MOST_PLUMES] + ours:
        draw_plume(ctx, x, y)


def _position(ctx: DrawContext, chimney: Chimney) -> Point:
    """On the canvas."""
    world, (index, number, x, y) = ctx.world, chimney
    for car in world.carriers:
        if car.index == index and car.number == number:
            left, top = ctx.car_position(car)
            return left + x, top + y
    plan = world.level.movers[-1 - number] if index == LINE else world.level.cars[index]
    for each in (plan, plan.movers[number - 1]) if number > 0 else (plan,):
        x, y = x + each.x, y + each.y
    return x - ctx.left, y - ctx.top
