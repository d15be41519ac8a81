"""The look of a silent film: its ornate title cards, and the grain of an old print."""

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
TEXT_WIDTH = 500
KICKER_HEIGHT, HEADLINE_HEIGHT, RULE_HEIGHT, LINE_HEIGHT = 22, 38, 20, 23
MOST_LINES = 5
SPECKS, TICKS_A_FRAME = 260, 5


@dataclass(frozen=True)
class TitleCard:
    words: str = ""
    headline: str = ""
    kicker: str = ""  # small, above the headline

    def draw(self, canvas: pygame.Surface, clock: int) -> None:
        draw_film_grain(canvas, clock)
        sprite_sheet("film_frame").draw(canvas, 0, 0, "frame")
        headlines = _set(display_font(), self.headline)[:2]
        lines = list(_set(body_font(), self.words))
        room = MOST_LINES - max(2 * len(headlines) - 2, 0)
        if len(lines) > room:
            lines[room - 1 :] = [body_font().shorten(" ".join(lines[room - 1 :]), TEXT_WIDTH // 2)]
        height = KICKER_HEIGHT * bool(self.kicker) + HEADLINE_HEIGHT * len(headlines)
        height += RULE_HEIGHT * bool(headlines) + LINE_HEIGHT * len(lines)
        y = (VIEW_HEIGHT - height) // 2 + 10
        if self.kicker:
            body_font().draw(canvas, " ".join(self.kicker.upper()), MIDDLE, y, 5, align="centre")
            y += KICKER_HEIGHT
        for headline in headlines:
            draw_headline(canvas, display_font(), headline, MIDDLE, y)
            y += HEADLINE_HEIGHT
        if headlines:
            sprite_sheet("film_rule").draw(canvas, MIDDLE, y + 4, "rule")
            y += RULE_HEIGHT
        for row, line in enumerate(lines):
            draw_large(canvas, body_font(), line, MIDDLE, y + row * LINE_HEIGHT)


@lru_cache(maxsize=8)
def _set(font: Font, text: str) -> tuple[str, ...]:
    """Each paragraph in as few lines as it can have, and those of nearly one length."""
    lines = []
    for paragraph in text.splitlines():
        width = TEXT_WIDTH // 2
        fewest = len(font.wrap(paragraph, width))
        while fewest > 1 and len(font.wrap(paragraph, width - 8)) == fewest:
            width -= 8
        lines += font.wrap(paragraph, width)
    return tuple(lines)


def draw_film_grain(canvas: pygame.Surface, clock: int) -> None:
    """A black ground to letter on. It never strays more than a tone, so nothing flashes."""
    canvas.fill(BLACK)
    chance = random.Random(clock // TICKS_A_FRAME)
    for _ in range(SPECKS):
        x, y = chance.random() * VIEW_WIDTH, chance.random() * VIEW_HEIGHT
        canvas.set_at((int(x), int(y)), TONES[1])
    scratch = 470 + round(30 * math.sin(clock // TICKS_A_FRAME / 9))
    for top in range(0, VIEW_HEIGHT, 40):
        canvas.fill(TONES[1], (scratch, top, 1, chance.randrange(40)))
