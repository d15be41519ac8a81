"""The two pixel fonts in assets/fonts. Any string is safe to measure, wrap and draw."""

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
WIDEST_LINE = 1280  # pixels; a longer line is drawn shortened, so no text can exhaust memory

_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
_WORD_JOINTS = "/\\-_"
_LETTER_AND_ACCENT = re.compile(".[\u0300-\u036f]")
_BLANK = re.compile(r"[^\S\N{NO-BREAK SPACE}]")
_UNSEEN_CATEGORIES = {"Cc", "Cf", "Mn", "Me"}  # controls, format codes and combining marks


class Font:
    def __init__(self, name: str) -> None:
        path = ASSETS / "fonts" / f"{name}.png"
        index = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        self.cap_height: int = index["cap_height"]
        self.line_height: int = index["line_height"]
        self._headroom: int = index["headroom"]
        self._spacing: int = index["spacing"]
        picture = images.from_indexed(images.load(path))
        self._glyphs = {
            character: picture.subsurface(x, y, width, self.line_height)
            for character, (x, y, width) in index["glyphs"].items()
        }
        # Screens ask the same questions every frame, so each font remembers its recent answers.
        remembered = lru_cache(CACHED_LINES)
        self._stops = remembered(self._measure)
        self._wrapped = remembered(self._wrap)
        self._picture = remembered(self._render)

    def width(self, text: str) -> int:
        return max(self._stops(_printable(text))[-1] - self._spacing, 0)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`, though each holds at least one character."""
        return list(self._wrapped(text, width))

    def shorten(self, text: str, width: int) -> str:
        """The text itself if it fits, or else as much as does with an ellipsis after it."""
        if self.width(text) <= width:
            return text
        line = _printable(text)
        kept = bisect_right(self._stops(line), width - self.width(_ELLIPSIS)) - 1
        return line[:kept].rstrip() + _ELLIPSIS if kept >= 0 else ""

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
        """Draw one line with the top of its capitals at y. An outline lies outside its width."""
        picture = self._picture(text, tone, outline)
        if align != "left":
            x -= (picture.width - 2) // (2 if align == "centre" else 1)
        canvas.blit(picture, (x - 1, y - self._headroom - 1))

    def _glyph(self, character: str) -> pygame.Surface:
        return self._glyphs.get(character) or self._glyphs[_STAND_IN]

    def _measure(self, line: str) -> list[int]:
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
        line = _printable(self.shorten(text, WIDEST_LINE))
        picture = images.transparent_surface((self.width(line) + 2, self.line_height + 2))
        for character, x in zip(line, self._stops(line), strict=False):
            picture.blit(self._glyph(character), (x + 1, 1))
        ink = pygame.mask.from_surface(picture)
        picture.fill(COLORKEY)
        if outline is not None:
            halo = ink.convolve(pygame.Mask((3, 3), fill=True))
            halo.to_surface(picture, setcolor=TONES[outline], unsetcolor=None, dest=(-1, -1))
        ink.to_surface(picture, setcolor=TONES[tone], unsetcolor=None)
        return images.rle_encode(picture)


@cache
def body_font() -> Font:
    return Font("body")


@cache
def display_font() -> Font:
    """Bold capitals for headings, the score and the clock."""
    return Font("display")


@lru_cache(CACHED_LINES)
def _printable(text: str) -> str:
    """One character to a glyph: accents joined to their letters, and unseen characters gone."""
    # Pair by pair, because normalising a whole pile of combining marks can take quadratic time.
    text = _LETTER_AND_ACCENT.sub(lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    return "".join(
        character
        for character in _BLANK.sub(" ", text)
        if unicodedata.category(character) not in _UNSEEN_CATEGORIES
    )


def _find_break(paragraph: str, start: int, overflow: int) -> int:
    """Break at the last space; failing that after a joint in the word; failing that anywhere."""
    space = paragraph.rfind(" ", start, overflow + 1)
    if space > start:
        return space
    joint = max(paragraph.rfind(mark, start, overflow) for mark in _WORD_JOINTS)
    return joint + 1 if joint > start else overflow
