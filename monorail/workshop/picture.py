"""The `picture` command: draws the whole train as one PNG. It needs no display."""

import io
import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import pygame

from monorail.appearance.scenery import load_scenery
from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.outputs import PICTURE, write_output
from monorail.rules.entities import HERO, LINE
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import Spawn, Track
from monorail.rules.rails import BELOW_MOVER, MOVER_REACH
from monorail.rules.systems.couplings import LONGEST_COUPLING
from monorail.rules.units import SUBPIXELS, TICKS_PER_SECOND, VIEW_WIDTH
from monorail.runs.report_text import format_count
from monorail.tiled import Train
from monorail.tiled.geometry import Point
from monorail.view.track.hangers import draw_hangers
from monorail.view.track.layout import lowest
from monorail.view.train.couplings import are_coupled_movers, coupling_height, draw_coupling
from monorail.view.train.level_graphics import CarGraphics, LevelGraphics
from monorail.view.train.signs import draw_sign
from monorail.view.tubs.rails import RailRenderer
from monorail.workshop import debug_marks
from monorail.workshop.debug_draw import (
    Line,
    Lines,
    describe_car,
    draw_box,
    draw_car_caption,
    draw_dashed_box,
    draw_fatal_depth,
    thing_box,
)
from monorail.workshop.debug_marks import Carrier
from monorail.workshop.picture_route import RouteOverlay
from monorail.workshop.picture_rows import raised_over, wrap_into_rows
from monorail.workshop.picture_track import PictureTrack
from monorail.workshop.thumbnails import thumbnail

MAX_PIXELS = 32_000_000  # a larger picture is shrunk to fit
HEADING = 28
SKY_TONE = TONES[6]
_OVERHANG = VIEW_WIDTH // 2  # a coupling, a sign or an arena can stick this far out of its car
_ROW_RULE = 4  # the black line under each row
_CHUNK_SIZE = 1024  # drawn in chunks, so that no row has to fit in memory at full size


def draw_picture(
    train: Train,
    out: Path,
    route: Iterable[Point] = (),
    deaths: Iterable[Point] = (),
    hits: Iterable[Line] = (),
) -> None:
    """Write a PNG, or raise OSError. The route and the deaths are points in map pixels."""
    route = list(route)
    rows = raised_over(wrap_into_rows(train), route)
    width, height = max(row.width for row in rows), sum(row.height for row in rows)
    shrink = math.ceil(math.sqrt(width * height / MAX_PIXELS))
    heading = _heading(train)
    width = max(width // shrink, heading.width)
    picture = images.opaque_surface((width, HEADING + height // shrink))
    picture.fill(BLACK)
    picture.blit(heading)

    with train.art.assets.mounted():
        renderer, top = _PictureRenderer(train, RouteOverlay(route, deaths, hits)), 0
        for row in rows:
            for chunk in _chunks(row, _CHUNK_SIZE // shrink * shrink):
                rendered = renderer.render(chunk, row)
                size = -(-chunk.width // shrink), -(-chunk.height // shrink)
                corner = (chunk.x - row.x) // shrink, HEADING + (top + chunk.y - row.y) // shrink
                picture.blit(pygame.transform.scale(rendered, size), corner)
            top += row.height
    png = io.BytesIO()
    pygame.image.save(picture, png, "picture.png")
    write_output(out, PICTURE, png.getvalue())


def _heading(train: Train) -> pygame.Surface:
    level = train.level
    title = display_font().shorten(level.title, 600)
    facts = format_count(len(level.cars), "car")
    facts += f", {level.time / TICKS_PER_SECOND:g} s" if level.time else ", no deadline"
    indent = display_font().width(title) + 24
    heading = images.transparent_surface((indent + body_font().width(facts) + 12, HEADING))
    baseline = (HEADING + display_font().cap_height) // 2
    display_font().draw(heading, title, 12, baseline - display_font().cap_height)
    body_font().draw(heading, facts, indent, baseline - body_font().cap_height, 5)
    return heading


def _chunks(row: pygame.Rect, side: int) -> Iterator[pygame.Rect]:
    for x, y in product(range(row.left, row.right, side), range(row.top, row.bottom, side)):
        yield row.clip(x, y, side, side)


class _PictureRenderer:
    def __init__(self, train: Train, route: RouteOverlay) -> None:
        self._level, self._route = train.level, route
        # With no camera there is no parallax: each layer is where it was painted.
        backgrounds = tuple(replace(layer, parallax=(1, 1)) for layer in train.art.backgrounds)
        self._graphics = LevelGraphics(replace(train.art, backgrounds=backgrounds))
        level = train.level
        self._track = PictureTrack(level, load_scenery(train.art.scenery).trestle)
        carriers = list(debug_marks.carriers_at_rest(enumerate(level.cars), level.movers))
        self._carriers = sorted(carriers, key=lambda each: each.number != 0)  # movers in front
        self._columns = [_columns_of(each) for each in self._carriers]
        self._tramway = level.tramway and RailRenderer(level.tramway)
        self._arrows = Lines(debug_marks.arrow_lines(carriers, carriers, level.endless))
        self._ways = Lines(line for each in carriers for line in _ways_of(each))

    def render(self, chunk: pygame.Rect, row: pygame.Rect) -> pygame.Surface:
        canvas = images.opaque_surface(chunk.size)
        canvas.fill(SKY_TONE)
        self._track.draw(canvas, chunk)
        pygame.draw.rect(canvas, BLACK, (0, row.bottom - chunk.y - _ROW_RULE, chunk.w, _ROW_RULE))
        self._graphics.draw_background_layers(canvas, chunk.x, chunk.y, in_front=False)
        if self._tramway:
            self._tramway.draw(canvas, chunk.x, chunk.y)
        near, underside = list(self._carriers_near(chunk)), self._level.underside
        rail = self._level.rails - underside - chunk.y if underside else None
        for each in near:
            self._draw_couplings(canvas, each, near)
            self._draw_car(canvas, each, rail)
        self._graphics.draw_background_layers(canvas, chunk.x, chunk.y, in_front=True)
        for each in near:
            rails = self._rails_at(each.x + chunk.x) - chunk.y
            _draw_travel(canvas, each, None if underside else rails)
            self._draw_things(canvas, each)
            if not each.number:
                span = pygame.Rect(each.x, row.y + 6 - chunk.y, each.plan.width, 1)
                text = describe_car(self._level, each.car)
                text += f", tier {each.plan.tier}" * self._level.endless
                draw_car_caption(canvas, span, text, row.move(-chunk.x, -chunk.y))
        self._ways.draw_pale(canvas, chunk)
        self._arrows.draw_dark(canvas, chunk)
        self._route.draw(canvas, chunk)
        return canvas

    def _carriers_near(self, chunk: pygame.Rect) -> Iterator[Carrier]:
        """Placed on the chunk's canvas."""
        for index in pygame.Rect(chunk.x, 0, chunk.width, 1).collidelistall(self._columns):
            each = self._carriers[index]
            yield each._replace(x=each.x - chunk.x, y=each.y - chunk.y)

    def _rails_at(self, x: int) -> int:
        cars = self._level.cars
        car = cars[max(bisect_right(cars, x, key=lambda car: car.x) - 1, 0)]
        return car.y + car.height

    def _graphics_of(self, carrier: Carrier) -> CarGraphics:
        return self._graphics.carrier(carrier.car, carrier.number)

    def _draw_couplings(self, canvas: pygame.Surface, rear: Carrier, near: list[Carrier]) -> None:
        car, fronts = rear.plan, []
        if rear.car == LINE:
            fronts = [e.plan for e in near if e.car == LINE and are_coupled_movers(car, e.plan)]
        elif not rear.number:
            fronts = list(self._level.cars[rear.car + 1 : rear.car + 2])
        for front in fronts:
            if front.x - car.x - car.width <= LONGEST_COUPLING:
                end = rear.x + front.x - car.x, rear.y + front.y - car.y + coupling_height(front)
                draw_coupling(canvas, (rear.x + car.width, rear.y + coupling_height(car)), end)

    def _draw_car(self, canvas: pygame.Surface, carrier: Carrier, rail: int | None) -> None:
        """`rail` is the row of the one rail, on a train with an underside."""
        (_, _, plan, x, y), graphics = carrier, self._graphics_of(carrier)
        if plan.track is Track.ABOVE:
            draw_hangers(canvas, graphics, plan.width, (x, y), 0, rail)
        for layer in graphics.layers:
            layer.draw(canvas, x, y)
        # An outer wall is cut away if there is anything to see behind it.
        spots = [pygame.Rect(thing.x, thing.y - 1, 1, 1) for thing in self._things(carrier)]
        spots += [pygame.Rect(mover.x, mover.y, mover.width, mover.height) for mover in plan.movers]
        if all(spot.collidelist(graphics.walls) < 0 for spot in spots):
            graphics.facade.draw(canvas, x, y)

    def _draw_things(self, canvas: pygame.Surface, carrier: Carrier) -> None:
        x, y = carrier.x, carrier.y
        for sign in self._graphics_of(carrier).signs:
            draw_sign(canvas, sign, x, y, _action_name)
        for thing in self._things(carrier):
            if THINGS[thing.kind].is_area:
                draw_dashed_box(
                    canvas, thing_box(thing.kind, thing.properties, x + thing.x, y + thing.y)
                )
            image = thumbnail(thing.kind, thing.cosmetics)
            canvas.blit(image, image.get_rect(midbottom=(x + thing.x, y + thing.y)))

    def _things(self, carrier: Carrier) -> tuple[Spawn, ...]:
        is_start = (carrier.car, carrier.number) == (self._level.start_car, 0)
        return carrier.plan.spawns + (Spawn(*self._level.start, HERO.name),) * is_start


def _draw_travel(canvas: pygame.Surface, carrier: Carrier, rails: int | None) -> None:
    """A box round a mover and where it goes to, and how far it takes the fatal depth down."""
    _, number, plan, x, y = carrier
    top = 0 if number else debug_marks.top_floor(plan)
    box = pygame.Rect(x, y + top, plan.width, plan.height - top)
    if number:
        draw_box(canvas, box)
    if plan.path:
        draw_dashed_box(canvas, box.move(max(plan.path.points, key=lambda at: math.hypot(*at))))
    reach, below = (MOVER_REACH // SUBPIXELS, BELOW_MOVER // SUBPIXELS) if number else (0, 0)
    depth = box.bottom + below + (0 if plan.derails else lowest(plan) - plan.y - plan.height)
    left, right = plan.span[0] + x - plan.x - reach, plan.span[1] + x - plan.x + reach
    if rails is not None and depth > rails:
        draw_fatal_depth(canvas, left, right, depth)


def _columns_of(carrier: Carrier) -> pygame.Rect:
    """Those of the map in which anything is drawn for it."""
    left, right = (end + carrier.x - carrier.plan.x for end in carrier.plan.span)
    widths = (thing_box(t.kind, t.properties, 0, 0).width for t in carrier.plan.spawns)
    return pygame.Rect(left, 0, right - left, 1).inflate(max(2 * _OVERHANG, *widths, 0), 0)


def _ways_of(carrier: Carrier) -> Iterator[Line]:
    _, _, plan, x, y = carrier
    yield from debug_marks.path_lines(plan, x, y)
    for thing in plan.spawns:
        yield from debug_marks.reach_lines(thing, x, y)


def _action_name(action: str) -> ButtonLabel:
    return ButtonLabel(action.title(), is_key=True)
