"""Draws every track of a ride: the main line, a second train's, and those that cars hang from."""

from collections.abc import Iterator

import pygame
from pygame import Vector2

from monorail.gfx.clipping import clipped
from monorail.rules.entities import LINE, Car
from monorail.rules.level.plan import Track
from monorail.rules.rails import one_rail
from monorail.rules.systems.motion.paths import has_fallen
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.draw_context import DrawContext
from monorail.view.race.line import rival_line
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.track import collapse, layout, plunge
from monorail.view.track.hangers import draw_hangers, draw_rod
from monorail.view.track.pivots import Arm, draw_pivots
from monorail.view.track.profile import FAR, Span, Stretch, join
from monorail.view.track.trestle import Trestle
from monorail.view.train.couplings import coupling_height
from monorail.view.train.level_graphics import LevelGraphics

RAIL_DEPTH = 12  # the rows of a scenery's track that are its rail and sleepers
GANTRY_INSET = 6
OVERHEAD_SHEET = "trestle_iron"


class Tracks:
    def __init__(self, graphics: LevelGraphics, world: World) -> None:
        self._graphics, self.breaks = graphics, collapse.Breaks(world)
        self.is_uneven = layout.is_uneven(world.level)
        self._ceiling = layout.ceiling(world.level)
        self._other_lines = [
            (line, *layout.reach_of(world.level, line, self._ceiling))
            for line in layout.other_lines(world.level)
        ]

    def draw_ground(self, ctx: DrawContext, backdrop: Backdrop) -> None:
        """The scenery's own track: it dips under a car that sinks, and is bare under a trestle."""
        ground, cars = _ground(ctx), layout.cars_in_view(ctx)
        dips = [
            Stretch(left, right, max(y, ground) if plan.track is Track.BELOW else ground)
            for plan, (left, right, y) in cars
        ]
        for gap in self.breaks.among(ctx, ctx.world.live_cars):
            at = next(
                n for n, (_, each) in enumerate(cars) if each == layout.live_stretch(ctx, gap.car)
            )
            bottom = ctx.car_position(gap.car)[1] + gap.car.plan.height
            dips[at] = dips[at]._replace(y=max(bottom, ground))
        ends = Stretch(-FAR, -FAR, dips[0].y), Stretch(FAR, FAR, dips[-1].y)
        for span in join([ends[0], *dips, ends[1]]):
            for step in span.steps(0, ctx.canvas.width):
                _draw_scenery_track(ctx, backdrop, step, RAIL_DEPTH)

    def draw(self, ctx: DrawContext, backdrop: Backdrop, sheet: str) -> None:
        scroll = round(ctx.travelled) + ctx.left
        trestle = Trestle(ctx.canvas, sheet, scroll, _ground(ctx), backdrop.has_ground)
        overhead = Trestle(ctx.canvas, OVERHEAD_SHEET, scroll, 0, False)
        for line, left, right in self._other_lines:
            if left < ctx.left + ctx.canvas.width and right > ctx.left:
                self._draw_other_line(ctx, line, trestle, overhead)
        if self.is_uneven:
            self._draw_main_line(ctx, backdrop, trestle, overhead)
        for each in self.breaks.plunges(ctx, ctx.world.carriers):
            plunge.draw_plunge(ctx, trestle, each)
        world, rail = ctx.world, None
        if world.level.underside:
            rail = one_rail(world) // SUBPIXELS - ctx.top
            backdrop.draw_track(ctx.canvas, ctx.travelled + ctx.left, rail)
        draw_pivots(ctx.canvas, _arms(ctx))
        for car, x, y in ctx.visible_carriers:
            has_gantry = car.number > 0 and car.plan.track.is_rails and rail is None
            if has_gantry and (under := world.car(car.index)):
                _draw_gantry(ctx, car, under)
            if car.plan.track is Track.ABOVE:
                graphics, frame = self._graphics.of(world.level, car), ctx.clock // 2
                is_broken = rail is not None and has_fallen(world, car)
                draw_hangers(ctx.canvas, graphics, car.width, (x, y), frame, rail, is_broken)

    def _draw_main_line(
        self, ctx: DrawContext, backdrop: Backdrop, trestle: Trestle, overhead: Trestle
    ) -> None:
        cars, ground = layout.cars_in_view(ctx), trestle.ground
        overhead.draw_deck(list(layout.main_line(cars, Track.ABOVE, self._ceiling - ctx.top)))
        plunges = self.breaks.plunges(ctx, ctx.world.live_cars)
        plunges = [each for each in plunges if each.car.plan.track is Track.BELOW]
        if backdrop.has_ground:
            cars = layout.with_bare_line(cars, ground)
        else:
            cars = layout.parted(cars, ctx.world.level)
        line = layout.main_line(cars, Track.BELOW, _exit_row(trestle))
        spans = list(plunge.sheared(line, plunges))
        laid = [s for s in spans if backdrop.has_ground and s.start_y == s.end_y == ground]
        breaks = self.breaks.among(ctx, ctx.world.live_cars)
        raised = [span for span in spans if span not in laid]
        without_deck = sorted([*breaks, *filter(plunge.is_falling, plunges)], key=lambda b: b.left)
        for part in collapse.standing_parts(ctx.canvas.get_clip(), breaks):
            with clipped(ctx.canvas, part):
                for left, right, y, _ in laid:
                    _draw_scenery_track(ctx, backdrop, Stretch(left, right, y), 0, RAIL_DEPTH)
                trestle.draw_legs(raised)
        for part in collapse.standing_parts(ctx.canvas.get_clip(), without_deck):
            with clipped(ctx.canvas, part):
                trestle.draw_deck(raised)
        collapse.draw_collapse(ctx, trestle, breaks)

    def _draw_other_line(
        self, ctx: DrawContext, line: list[int], trestle: Trestle, overhead: Trestle
    ) -> None:
        plans = [ctx.world.level.movers[index] for index in line]
        stretches = rival_line(ctx, plans) if plans[0].races else layout.movers_in_view(ctx, line)
        if plans[0].track is Track.ABOVE:
            spans = layout.branch_line(stretches, self._ceiling - ctx.top)
            overhead.draw_deck(spans, "distant_deck")
            return
        spans = layout.branch_line(stretches, _exit_row(trestle))
        live = (car for car in ctx.world.live_movers if car.index == LINE)
        breaks = self.breaks.among(ctx, [car for car in live if -1 - car.number in line])
        area = ctx.canvas.get_clip()
        if trestle.has_footings:  # it stands beyond the main line
            area.height = max(trestle.ground, 0)
        for part in collapse.standing_parts(area, breaks):
            with clipped(ctx.canvas, part):
                trestle.draw_distant(spans)
        collapse.draw_collapse(ctx, trestle, breaks)


def _arms(ctx: DrawContext) -> Iterator[Arm]:
    """Of movers that are off screen too, since the rest of a wheel may show."""
    for car in ctx.world.live_movers:
        if car.plan.track is Track.PIVOT and car.plan.path:
            size = Vector2(car.width, car.plan.height)
            start = size / 2 + Vector2(car.plan.x, car.plan.y)
            under = ctx.world.car(car.index)
            start += ctx.car_position(under) if under else (-ctx.left, -ctx.top)
            end = None if has_fallen(ctx.world, car) else size / 2 + ctx.car_position(car)
            yield Arm(car.plan.path, start, end, car.width)


def _ground(ctx: DrawContext) -> int:
    return ctx.world.level.rails - ctx.top


def _exit_row(trestle: Trestle) -> int:
    """Where a track goes when no car needs it: to the ground, or else out of the picture."""
    return trestle.ground + (0 if trestle.has_footings else layout.OUT_OF_SIGHT)


def _draw_scenery_track(
    ctx: DrawContext, backdrop: Backdrop, stretch: Stretch, first_row: int, last_row: int = FAR
) -> None:
    left, right, y = stretch
    area = pygame.Rect(left, y + first_row, right - left, last_row - first_row)
    if area.colliderect(ctx.canvas.get_clip()):
        with clipped(ctx.canvas, area):
            backdrop.draw_track(ctx.canvas, ctx.travelled + ctx.left, y)


def _draw_gantry(ctx: DrawContext, mover: Car, car: Car) -> None:
    """The track of a mover on a car is as long as its path, and stands on the car."""
    (x, top), sway = ctx.car_position(car), ctx.sway(car)
    (left, right), y = mover.plan.span, layout.live_stretch(ctx, mover).y + sway
    for post in (left + GANTRY_INSET, right - GANTRY_INSET):
        if 0 <= post < car.width:
            draw_rod(ctx.canvas, x + post, y + RAIL_DEPTH, top + sway + coupling_height(car.plan))
    beam = Trestle(ctx.canvas, OVERHEAD_SHEET, -x, 0, False)
    beam.draw_deck([Span(x + left, x + right, y, y)])
