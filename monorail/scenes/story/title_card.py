"""A silent film's title card, which introduces a train or tells the story, and its film grain."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

import pygame

from monorail.gfx.fonts import Font, body_font, display_font
from monorail.gfx.palette import BLACK, TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.ui.headline import draw_headline, draw_large

MIDDLE = VIEW_WIDTH // 2
WRAP_WIDTH = 250  # before the text is doubled in size
LABEL_HEIGHT, HEADLINE_HEIGHT, RULE_HEIGHT, LINE_HEIGHT = 22, 38, 20, 23
MAX_LINES, MAX_HEADLINES = 5, 2
GRAIN_SPECKS, GRAIN_FRAME_TICKS = 260, 5


@dataclass(frozen=True)
class TitleCard:
    text: str = ""
    headline: str = ""
    label: str = ""  # small, above the headline

    def draw(self, canvas: pygame.Surface, clock: int) -> None:
        draw_film_grain(canvas, clock)
        sprite_sheet("film_frame").draw(canvas, 0, 0, "frame")
        headlines = _balanced_lines(display_font(), self.headline)[:MAX_HEADLINES]
        lines = list(_balanced_lines(body_font(), self.text))
        room = MAX_LINES - max(2 * len(headlines) - 2, 0)
        if len(lines) > room:
            lines[room - 1 :] = [body_font().shorten(" ".join(lines[room - 1 :]), WRAP_WIDTH)]
        height = LABEL_HEIGHT * bool(self.label) + HEADLINE_HEIGHT * len(headlines)
        height += RULE_HEIGHT * bool(headlines) + LINE_HEIGHT * len(lines)
        y = (VIEW_HEIGHT - height) // 2 + 10
        if self.label:
            body_font().draw(canvas, " ".join(self.label.upper()), MIDDLE, y, 5, align="centre")
            y += LABEL_HEIGHT
        for headline in headlines:
            draw_headline(canvas, display_font(), headline, MIDDLE, y)
            y += HEADLINE_HEIGHT
        if headlines:
            sprite_sheet("film_rule").draw(canvas, MIDDLE, y + 4, "rule")
            y += RULE_HEIGHT
        for row, line in enumerate(lines):
            draw_large(canvas, body_font(), line, MIDDLE, y + row * LINE_HEIGHT)


@lru_cache(maxsize=8)
def _balanced_lines(font: Font, text: str) -> tuple[str, ...]:
    """Wraps each paragraph as narrowly as it can without needing another line."""
    lines = []
    for paragraph in text.splitlines():
        width = WRAP_WIDTH
        fewest = len(font.wrap(paragraph, width))
        while fewest > 1 and len(font.wrap(paragraph, width - 8)) == fewest:
            width -= 8
        lines += font.wrap(paragraph, width)
    return tuple(lines)


def draw_film_grain(canvas: pygame.Surface, clock: int) -> None:
    """A black background with specks and a scratch, only one tone lighter so nothing flashes."""
    canvas.fill(BLACK)
    frame = clock // GRAIN_FRAME_TICKS
    rng = random.Random(frame)
    for _speck in range(GRAIN_SPECKS):
        x, y = rng.random() * VIEW_WIDTH, rng.random() * VIEW_HEIGHT
        canvas.set_at((int(x), int(y)), TONES[1])
    scratch_x = 470 + round(30 * math.sin(frame / 9))
    for top in range(0, VIEW_HEIGHT, 40):
        canvas.fill(TONES[1], (scratch_x, top, 1, rng.randrange(40)))
