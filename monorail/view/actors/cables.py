"""Draws the cables that hooks run on. Like a track, a cable's shape stands still on the map."""

from collections.abc import Iterator

import pygame

from monorail.gfx.palette import BLACK, TONES
from monorail.rules.level.plan import CarPlan, Level
from monorail.rules.rides.hook import HOOK, LENGTH, MOUNT
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point
from monorail.view.track.layout import drawn_cars

HANGER = 17  # pixels from a hook's pivot up to the cable that its trolley runs on
SHARE_A_CABLE = 400  # hooks with no more than this between them
# Beyond each end it curves up and out of the picture.
RUN_OUT = tuple((x, x * x // 900) for x in range(30, 781, 50))


class Cables:
    def __init__(self, level: Level) -> None:
        cables: list[list[Point]] = []
        plans = () if level.classic or level.endless else (*drawn_cars(level), *level.movers)
        for run in sorted(run for plan in plans for run in _runs(plan, 0, 0)):
            if cables and 0 <= run[0][0] - cables[-1][-1][0] <= SHARE_A_CABLE:
                cables[-1] += run
            else:
                cables.append(run)
        self._cables = [[*_run_out(it[0], -1)[::-1], *it, *_run_out(it[-1], 1)] for it in cables]

    def draw(self, ctx: DrawContext) -> None:
        for cable in self._cables:
            if cable[0][0] < ctx.left + ctx.canvas.width and cable[-1][0] > ctx.left:
                points = [(x - ctx.left, y - ctx.top) for x, y in cable]
                pygame.draw.lines(ctx.canvas, BLACK, False, points, 3)
                pygame.draw.lines(ctx.canvas, TONES[3], False, points)


def _runs(plan: CarPlan, x: int, y: int) -> Iterator[list[Point]]:
    """For each hook on a cable, the corners that its trolley passes, from left to right."""
    x, y = x + plan.x, y + plan.y
    offsets = sorted(plan.path.points) if plan.path else [(0, 0)]
    for spawn in plan.spawns:
        if spawn.kind == HOOK.name and MOUNT.read(spawn.properties + spawn.cosmetics) == "cable":
            height = HOOK.height // 2 + int(LENGTH.read(spawn.properties)) + HANGER
            yield [(x + spawn.x + dx, y + spawn.y - height + dy) for dx, dy in offsets]
    for mover in plan.movers:
        yield from _runs(mover, x, y)


def _run_out(end: Point, way: int) -> list[Point]:
    return [(end[0] + way * across, end[1] - up) for across, up in RUN_OUT]
