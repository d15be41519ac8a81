"""The two bitmap fonts in assets/fonts. Any string is safe to measure, wrap and draw."""

import json
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import Literal

import pygame

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, TONES
from monorail.gfx.word_wrap import wrap_paragraph

Align = Literal["left", "centre", "right"]

CACHED_LINES = 256
MAX_LINE_WIDTH = 1280  # pixels; a longer line is drawn shortened, so no text can exhaust memory

_MISSING_GLYPH = "\N{REPLACEMENT CHARACTER}"
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
_BREAK_AFTER = "/\\-_"
_LETTER_AND_ACCENT = re.compile(".[\u0300-\u036f]")
_WHITESPACE = re.compile(r"[^\S\N{NO-BREAK SPACE}]")
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Mn", "Me"}  # controls, format codes and combining marks


class Font:
    def __init__(self, name: str) -> None:
        path = ASSETS / "fonts" / f"{name}.png"
        index = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        self.cap_height: int = index["cap_height"]
        self.line_height: int = index["line_height"]
        self._headroom: int = index["headroom"]
        self._spacing: int = index["spacing"]
        image = images.from_indexed(images.load(path))
        self._glyphs = {
            character: image.subsurface(x, y, width, self.line_height)
            for character, (x, y, width) in index["glyphs"].items()
        }
        # The same text is measured and drawn every frame, so each font has its own LRU caches.
        cached = lru_cache(CACHED_LINES)
        self._cached_offsets = cached(self._offsets)
        self._cached_wrap = cached(self._wrap)
        self._cached_render = cached(self._render)

    def width(self, text: str) -> int:
        return max(self._cached_offsets(_printable(text))[-1] - self._spacing, 0)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`, though each holds at least one character."""
        return list(self._cached_wrap(text, width))

    def shorten(self, text: str, width: int) -> str:
        """The text itself if it fits, or else as much as does with an ellipsis after it."""
        if self.width(text) <= width:
            return text
        line = _printable(text)
        length = bisect_right(self._cached_offsets(line), width - self.width(_ELLIPSIS)) - 1
        return line[:length].rstrip() + _ELLIPSIS if length >= 0 else ""

    def missing(self, text: str) -> list[str]:
        """The characters that it has no glyph for, each once."""
        return [each for each in dict.fromkeys(_printable(text)) if each not in self._glyphs]

    def draw(
        self,
        canvas: pygame.Surface,
        text: str,
        x: int,
        y: int,
        tone: int = 7,
        *,
        align: Align = "left",
        outline: int | None = None,
    ) -> None:
        """Draws one line with the top of its capitals at y. An outline lies outside its width."""
        image = self._cached_render(text, tone, outline)
        if align != "left":
            x -= (image.width - 2) // (2 if align == "centre" else 1)
        canvas.blit(image, (x - 1, y - self._headroom - 1))

    def _glyph(self, character: str) -> pygame.Surface:
        return self._glyphs.get(character) or self._glyphs[_MISSING_GLYPH]

    def _offsets(self, line: str) -> list[int]:
        """Where each character of a printable line starts, and where one more would."""
        return list(accumulate(self._advances(line), initial=0))

    def _advances(self, line: str) -> Iterator[int]:
        return (self._glyph(character).get_width() + self._spacing for character in line)

    def _wrap(self, text: str, width: int) -> tuple[str, ...]:
        paragraphs = map(_printable, text.splitlines() or [""])
        return tuple(line for paragraph in paragraphs for line in self._lines(paragraph, width))

    def _lines(self, paragraph: str, width: int) -> Iterator[str]:
        # The spacing after a line's last character takes no room.
        lines = wrap_paragraph(
            paragraph,
            self._advances(paragraph),
            width + self._spacing,
            partial(_find_break, paragraph),
        )
        return (paragraph[line] for line in lines)

    def _render(self, text: str, tone: int, outline: int | None) -> pygame.Surface:
        """The line with a pixel to spare all round, for the outline."""
        line = _printable(self.shorten(text, MAX_LINE_WIDTH))
        image = images.transparent_surface((self.width(line) + 2, self.line_height + 2))
        for character, x in zip(line, self._cached_offsets(line), strict=False):
            image.blit(self._glyph(character), (x + 1, 1))
        mask = pygame.mask.from_surface(image)
        image.fill(COLORKEY)
        if outline is not None:
            outline_mask = mask.convolve(pygame.Mask((3, 3), fill=True))
            outline_mask.to_surface(image, setcolor=TONES[outline], unsetcolor=None, dest=(-1, -1))
        mask.to_surface(image, setcolor=TONES[tone], unsetcolor=None)
        return images.rle_encode(image)


@cache
def body_font() -> Font:
    return Font("body")


@cache
def display_font() -> Font:
    """Bold capitals for headings, the score and the clock."""
    return Font("display")


@lru_cache(CACHED_LINES)
def _printable(text: str) -> str:
    """One character to a glyph: accents joined to their letters, and invisible ones removed."""
    # Pair by pair, because normalising a whole pile of combining marks can take quadratic time.
    text = _LETTER_AND_ACCENT.sub(lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    return "".join(
        character
        for character in _WHITESPACE.sub(" ", text)
        if unicodedata.category(character) not in _INVISIBLE_CATEGORIES
    )


def _find_break(paragraph: str, start: int, overflow: int) -> int:
    """Breaks at the last space; failing that after a slash or hyphen; failing that anywhere."""
    space = paragraph.rfind(" ", start, overflow + 1)
    if space > start:
        return space
    mark_at = max(paragraph.rfind(mark, start, overflow) for mark in _BREAK_AFTER)
    return mark_at + 1 if mark_at > start else overflow
