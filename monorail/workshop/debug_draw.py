"""Debug drawing: boxes, lines and captions in black and white, so that they show on every grey."""

from collections.abc import Iterable

import pygame

from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK, WHITE
from monorail.i18n import _
from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import Properties
from monorail.rules.level.plan import Level
from monorail.rules.units import TICKS_PER_SECOND

_DASH, _TOOTH = 2, 8
_LONGEST_UNCLIPPED = 4096  # clipping can move a line by a pixel, which shows where chunks meet

Line = tuple[tuple[int, int], tuple[int, int]]


class Lines:
    """On the map. `area` is the part of it that a canvas shows."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = list(set(lines))
        self._bounds = [pygame.Rect(start, (1, 1)).union(end, (1, 1)) for start, end in self._lines]

    def draw(
        self, canvas: pygame.Surface, area: pygame.Rect, tone: tuple[int, int, int], width: int
    ) -> None:
        near = area.inflate(16, 16)
        for index in near.collidelistall(self._bounds):
            is_long = max(self._bounds[index].size) > _LONGEST_UNCLIPPED
            if ends := near.clipline(self._lines[index]) if is_long else self._lines[index]:
                start, end = ((x - area.x, y - area.y) for x, y in ends)
                pygame.draw.line(canvas, tone, start, end, width)

    def draw_pale(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self.draw(canvas, area, BLACK, 3)
        self.draw(canvas, area, WHITE, 1)

    def draw_dark(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self.draw(canvas, area, WHITE, 3)
        self.draw(canvas, area, BLACK, 1)


def draw_box(canvas: pygame.Surface, box: pygame.Rect) -> None:
    """White on the box's own edge, and black just outside."""
    pygame.draw.rect(canvas, BLACK, box.inflate(2, 2), 1)
    pygame.draw.rect(canvas, WHITE, box, 1)


def draw_dashed_box(canvas: pygame.Surface, box: pygame.Rect) -> None:
    pygame.draw.rect(canvas, BLACK, box, 1)
    seen = box.clip(canvas.get_rect())
    for x in range(seen.left + (box.left - seen.left) % (2 * _DASH), seen.right, 2 * _DASH):
        for y in (box.top, box.bottom - 1):
            pygame.draw.rect(canvas, WHITE, box.clip(x, y, _DASH, 1))
    for y in range(seen.top + (box.top - seen.top) % (2 * _DASH), seen.bottom, 2 * _DASH):
        for x in (box.left, box.right - 1):
            pygame.draw.rect(canvas, WHITE, box.clip(x, y, 1, _DASH))


def draw_fatal_depth(canvas: pygame.Surface, left: int, right: int, y: int) -> None:
    """A row of teeth, whose tips are at that depth."""
    for x in range(max(left, left % _TOOTH - _TOOTH), min(right, canvas.width), _TOOTH):
        tooth = [(x, y + _TOOTH - 2), (x + _TOOTH // 2, y), (x + _TOOTH, y + _TOOTH - 2)]
        pygame.draw.polygon(canvas, WHITE, tooth)
        pygame.draw.polygon(canvas, BLACK, tooth, 1)


def draw_car_caption(
    canvas: pygame.Surface, span: pygame.Rect, text: str, within: pygame.Rect
) -> None:
    """A bracket as wide as a car, with text centred on the part that lies `within`."""
    shown = span.clip(within.x, span.y, within.width, 1)
    if shown:
        pygame.draw.rect(canvas, BLACK, (span.x, span.y + 5, span.width, 2))
        for x in (span.left, span.right - 2):
            pygame.draw.rect(canvas, BLACK, (x, span.y + 5, 2, 7))
        plate = pygame.Rect(0, span.y, body_font().width(text) + 8, 13).move_to(
            centerx=shown.centerx
        )
        pygame.draw.rect(canvas, BLACK, plate)
        body_font().draw(canvas, text, plate.x + 4, plate.y + 3)


def thing_box(kind: str, properties: Properties, x: int, y: int) -> pygame.Rect:
    """(x, y) is the middle of its bottom edge. An area is as large as it was drawn."""
    thing = THINGS[kind]
    drawn = dict(properties) if thing.is_area else {}
    width, height = int(drawn.get("width", thing.width)), int(drawn.get("height", thing.height))
    return pygame.Rect(0, 0, width, height).move_to(midbottom=(x, y))


def describe_car(level: Level, index: int) -> str:
    """Its number and its fuse."""
    if index == len(level.cars) - 1 and not level.endless:
        return _("car {number}: locomotive").format(number=index + 1)
    if fuse := level.cars[index].fuse:
        seconds = f"{round(fuse / TICKS_PER_SECOND, 2):g}"
        return _("car {number}: fuse {seconds} s").format(number=index + 1, seconds=seconds)
    return _("car {number}: no fuse").format(number=index + 1)
