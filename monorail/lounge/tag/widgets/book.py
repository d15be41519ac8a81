"""The open book that Tag is played in: its layout, its background and its text styles."""

import random
from functools import cache

import pygame

from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH

MIDDLE = VIEW_WIDTH // 2
PAPER = pygame.Rect(26, 30, VIEW_WIDTH - 52, 240)
LEFT = pygame.Rect(PAPER.left + 20, PAPER.top + 12, 250, PAPER.height - 22)  # within the margins
RIGHT = LEFT.move(MIDDLE + 24 - LEFT.left, 0)
BAR_HEIGHT = 20
PAPER_TONE, INK, SOFT_INK, FAINT_INK = 6, 0, 2, 4
LINE_HEIGHT = 12
PLANK_HEIGHT = 45


def draw_book(canvas: pygame.Surface, heading: str, status: str = "", corner: str = "") -> None:
    """With three captions in the bar above it: left, middle and right."""
    canvas.blit(_background(), (0, 0))
    font = body_font()
    font.draw(canvas, font.shorten(heading, 150), 10, 7, 5)
    font.draw(canvas, font.shorten(status, 310), MIDDLE, 7, 7, align="centre")
    font.draw(canvas, corner, VIEW_WIDTH - 10, 7, 6, align="right")


def draw_title(canvas: pygame.Surface, area: pygame.Rect, title: str) -> int:
    """A page's heading, on up to two lines. Returns the y at which the text may begin."""
    y = area.top + 2
    for line in fit_text(title, area.width, 2, large=True):
        display_font().draw(canvas, line, area.centerx, y, INK, align="centre")
        y += 19
    draw_divider(canvas, area, y + 3)
    return y + 14


def draw_divider(canvas: pygame.Surface, area: pygame.Rect, y: int) -> None:
    x = area.centerx
    canvas.fill(TONES[FAINT_INK], (area.left, y, area.width, 1))
    canvas.fill(TONES[PAPER_TONE], (x - 8, y, 17, 1))
    pygame.draw.polygon(canvas, TONES[SOFT_INK], [(x - 3, y), (x, y - 3), (x + 3, y), (x, y + 3)])


def draw_text(
    canvas: pygame.Surface, area: pygame.Rect, text: str, y: int, rows: int, tone: int = 1
) -> None:
    for row, line in enumerate(fit_text(text, area.width, rows)):
        body_font().draw(canvas, line, area.left, y + row * LINE_HEIGHT, tone)


def draw_footer(canvas: pygame.Surface, area: pygame.Rect, text: str) -> None:
    body_font().draw(canvas, text, area.centerx, area.bottom - 6, SOFT_INK, align="centre")


def draw_ornament(canvas: pygame.Surface, area: pygame.Rect, y: int) -> None:
    """A little train for a page with room to spare, with its rail at y."""
    x, train = area.centerx, sprite_sheet("route_train")
    canvas.fill(TONES[3], (x - 70, y + 1, 140, 1))
    for sleeper in range(x - 68, x + 70, 6):
        canvas.fill(TONES[FAINT_INK], (sleeper, y + 2, 3, 2))
    for index, car in enumerate(("caboose", "coach", "coach", "engine")):
        train.draw(canvas, x - 33 + 22 * index, y, car)


def fit_text(text: str, width: int, rows: int, large: bool = False) -> list[str]:
    """Wrapped, and cut short with an ellipsis if it needs more rows than there are."""
    font = display_font() if large else body_font()
    lines = font.wrap(text, width)
    if len(lines) > rows:
        lines[rows - 1 :] = [font.shorten(" ".join(lines[rows - 1 : rows + 1]) + "…", width)]
    return lines


def draw_highlight(canvas: pygame.Surface, box: pygame.Rect, tone: int = 1) -> None:
    canvas.fill(TONES[tone], box.inflate(-2, 0))
    canvas.fill(TONES[tone], box.inflate(0, -2))


@cache
def _background() -> pygame.Surface:
    image = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    _draw_table(image)
    _draw_binding(image)
    for side in (-1, 1):
        _draw_page_stack(image, side)
    image.fill(TONES[2], (MIDDLE - 1, PAPER.top + 4, 2, PAPER.height))
    for top, edge in ((0, BAR_HEIGHT), (VIEW_HEIGHT - BAR_HEIGHT, VIEW_HEIGHT - BAR_HEIGHT - 1)):
        image.fill(BLACK, (0, top, VIEW_WIDTH, BAR_HEIGHT))
        image.fill(TONES[3], (0, edge, VIEW_WIDTH, 1))
    return image


def _draw_table(image: pygame.Surface) -> None:
    rng = random.Random(1)
    image.fill(TONES[2])
    for _ in range(520):
        x, y = rng.randrange(-40, VIEW_WIDTH), rng.randrange(VIEW_HEIGHT)
        pygame.draw.line(image, TONES[1], (x, y), (x + rng.randrange(8, 70), y))
    for y in range(0, VIEW_HEIGHT, PLANK_HEIGHT):
        image.fill(BLACK, (0, y, VIEW_WIDTH, 1))
        image.fill(TONES[3], (0, y + 1, VIEW_WIDTH, 1))


def _draw_binding(image: pygame.Surface) -> None:
    cover = PAPER.inflate(26, 12).move(0, 3)
    pygame.draw.rect(image, BLACK, cover.inflate(4, 3).move(1, 1), border_radius=5)
    pygame.draw.rect(image, TONES[1], cover, border_radius=4)
    pygame.draw.rect(image, TONES[3], cover.inflate(-4, -4), 1, border_radius=2)


def _draw_page_stack(image: pygame.Surface, side: int) -> None:
    """Column by column, so that the paper can curve down towards the spine."""
    for depth in range(6, -1, -1):
        for offset in range(PAPER.width // 2 + depth):
            x = MIDDLE + offset if side > 0 else MIDDLE - 1 - offset
            top = PAPER.top + round(5 * max(1 - offset / 34, 0) ** 2) + depth * 2 // 3
            tone = (3 if depth % 2 else 5) if depth else PAPER_TONE
            image.fill(TONES[tone], (x, top, 1, PAPER.height))
            if not depth:
                image.set_at((x, top), TONES[7])
                _shade_spine(image, x, top, offset)


def _shade_spine(image: pygame.Surface, x: int, top: int, offset: int) -> None:
    for reach, tone, step in ((14, 5, 2), (9, 5, 1), (5, 4, 2), (3, 4, 1)):
        if offset < reach:
            for y in range(top + (x + top) % step, top + PAPER.height, step):
                image.set_at((x, y), TONES[tone])
