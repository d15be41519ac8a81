"""The `picture` command: draws the whole train as one PNG. It needs no display."""

import io
import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import pygame

from monorail.controls import ButtonLabel
from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.outputs import PICTURE, write_output
from monorail.rules.entities import HERO
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import CarPlan, Spawn
from monorail.rules.units import TICKS_PER_SECOND, VIEW_WIDTH
from monorail.runs.report_text import format_count
from monorail.tiled import Train
from monorail.tiled.geometry import Point
from monorail.view.draw_context import LONGEST_COUPLING
from monorail.view.train.couplings import coupling_height, draw_coupling
from monorail.view.train.level_graphics import LevelGraphics
from monorail.view.train.signs import draw_sign
from monorail.workshop.debug_draw import describe_car, draw_car_caption, draw_dashed_box, thing_box
from monorail.workshop.picture_route import RouteOverlay
from monorail.workshop.picture_rows import GROUND, wrap_into_rows
from monorail.workshop.thumbnails import thumbnail

MAX_PIXELS = 32_000_000  # a larger picture is shrunk to fit
HEADING = 28
SKY_TONE = TONES[6]
_OVERHANG = VIEW_WIDTH // 2  # a coupling, a sign or an arena can stick this far out of its car
_CHUNK_SIZE = 1024  # drawn in chunks, so that no row has to fit in memory at full size


def draw_picture(
    train: Train, out: Path, route: Iterable[Point] = (), deaths: Iterable[Point] = ()
) -> None:
    """Write a PNG, or raise OSError. The route and the deaths are points in map pixels."""
    rows = wrap_into_rows(train)
    width, height = max(row.width for row in rows), sum(row.height for row in rows)
    shrink = math.ceil(math.sqrt(width * height / MAX_PIXELS))
    heading = _heading(train)
    width = max(width // shrink, heading.width)
    picture = images.opaque_surface((width, HEADING + height // shrink))
    picture.fill(BLACK)
    picture.blit(heading)

    renderer, top = _PictureRenderer(train, RouteOverlay(route, deaths)), 0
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

    def render(self, chunk: pygame.Rect, row: pygame.Rect) -> pygame.Surface:
        canvas = images.opaque_surface(chunk.size)
        canvas.fill(SKY_TONE)
        _draw_track(canvas, chunk.x, self._level.rails - chunk.y)
        self._graphics.draw_background_layers(canvas, chunk.x, chunk.y, in_front=False)
        cars = list(self._cars_near(chunk))
        for index, car in cars:
            self._draw_car(canvas, index, car.x - chunk.x, car.y - chunk.y)
        self._graphics.draw_background_layers(canvas, chunk.x, chunk.y, in_front=True)
        for index, car in cars:
            self._draw_things(canvas, index, car.x - chunk.x, car.y - chunk.y)
            span = pygame.Rect(car.x - chunk.x, row.y + 6 - chunk.y, car.width, 1)
            text = describe_car(self._level, index)
            text += f", tier {car.tier}" * self._level.endless
            draw_car_caption(canvas, span, text, row.move(-chunk.x, -chunk.y))
        self._route.draw(canvas, chunk)
        return canvas

    def _cars_near(self, chunk: pygame.Rect) -> Iterator[tuple[int, CarPlan]]:
        cars, near = self._level.cars, chunk.inflate(2 * _OVERHANG, 0)
        first = bisect_left(cars, near.left, key=lambda car: car.x + car.width)
        for index in range(first, bisect_left(cars, near.right, key=lambda car: car.x)):
            yield index, cars[index]

    def _draw_car(self, canvas: pygame.Surface, index: int, x: int, y: int) -> None:
        car, graphics = self._level.cars[index], self._graphics.car(index)
        if index + 1 < len(self._level.cars):
            ahead = self._level.cars[index + 1]
            if ahead.x - car.x - car.width <= LONGEST_COUPLING:
                front = x + ahead.x - car.x, y + ahead.y - car.y + coupling_height(ahead)
                draw_coupling(canvas, (x + car.width, y + coupling_height(car)), front)
        for layer in graphics.layers:
            layer.draw(canvas, x, y)
        # An outer wall is cut away if there is anything to see behind it.
        spots = (pygame.Rect(thing.x, thing.y - 1, 1, 1) for thing in self._things(index))
        if all(spot.collidelist(graphics.walls) < 0 for spot in spots):
            graphics.facade.draw(canvas, x, y)

    def _draw_things(self, canvas: pygame.Surface, index: int, x: int, y: int) -> None:
        for sign in self._graphics.car(index).signs:
            draw_sign(canvas, sign, x, y, _action_name)
        for thing in self._things(index):
            if THINGS[thing.kind].is_area:
                draw_dashed_box(
                    canvas, thing_box(thing.kind, thing.properties, x + thing.x, y + thing.y)
                )
            image = thumbnail(thing.kind)
            canvas.blit(image, image.get_rect(midbottom=(x + thing.x, y + thing.y)))

    def _things(self, index: int) -> tuple[Spawn, ...]:
        hero = (Spawn(*self._level.start, HERO.name),) if index == self._level.start_car else ()
        return self._level.cars[index].spawns + hero


def _draw_track(canvas: pygame.Surface, left: int, rails: int) -> None:
    pygame.draw.rect(canvas, TONES[4], (0, rails, canvas.width, GROUND))
    for x in range(-(left % 24), canvas.width, 24):
        pygame.draw.rect(canvas, TONES[2], (x, rails + 3, 10, 4))
    pygame.draw.rect(canvas, TONES[1], (0, rails, canvas.width, 3))
    pygame.draw.rect(canvas, BLACK, (0, rails + GROUND - 4, canvas.width, 4))


def _action_name(action: str) -> ButtonLabel:
    return ButtonLabel(action.title(), is_key=True)
