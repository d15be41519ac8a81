"""A silent film's title card, which introduces a train or tells the story, and its film grain."""

import math
import random
from dataclasses import dataclass, replace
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

    def pages(self) -> list["TitleCard"]:
        """Text that does not fit goes on over further cards."""
        lines, room = _balanced_lines(body_font(), self.text), self._room
        if len(lines) <= room:
            return [self]
        rest = (lines[start : start + MAX_LINES] for start in range(room, len(lines), MAX_LINES))
        first = replace(self, text="\n".join(lines[:room]))
        return [first, *(TitleCard("\n".join(page)) for page in rest if "".join(page).strip())]

    @property
    def _room(self) -> int:
        """For lines of text."""
        headlines = _fitted_lines(display_font(), self.headline, MAX_HEADLINES)
        return MAX_LINES - max(2 * len(headlines) - 2, 0)

    def draw(self, canvas: pygame.Surface, clock: int) -> None:
        draw_film_grain(canvas, clock)
        sprite_sheet("film_frame").draw(canvas, 0, 0, "frame")
        headlines = _fitted_lines(display_font(), self.headline, MAX_HEADLINES)
        lines = _fitted_lines(body_font(), self.text, self._room)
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


def _fitted_lines(font: Font, text: str, room: int) -> list[str]:
    lines = list(_balanced_lines(font, text))
    if len(lines) > room:
        lines[room - 1 :] = [font.shorten(" ".join(lines[room - 1 :]), WRAP_WIDTH)]
    return lines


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
