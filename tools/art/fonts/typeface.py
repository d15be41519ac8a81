"""Reads the glyphs in glyphs/, and builds accented letters and ligatures out of them.

A glyph file is blocks with blank lines between them. A block is a row of labels over a row of
drawings in # and dots, starting at the top of the capitals. A block that opens with // is a note.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from tools.art.drawing.canvas import Canvas

INK = 7
_GLYPHS = Path(__file__).with_name("glyphs")
_DOTLESS = {
    "i": "\N{LATIN SMALL LETTER DOTLESS I}",
    "j": "\N{LATIN SMALL LETTER DOTLESS J}",
    "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}": "\N{LATIN SMALL LETTER DOTLESS I}",
}
_BELOW = {"CEDILLA", "OGONEK", "COMMA_BELOW"}
_AT_THE_RIGHT = {"OGONEK", "UPTURN"}
# Unicode has no decomposition that gives the Ukrainian ghe its tick.
_UPTURNED = {"\N{CYRILLIC CAPITAL LETTER GHE WITH UPTURN}": "\N{CYRILLIC CAPITAL LETTER GHE}"}


@dataclass(frozen=True)
class Typeface:
    name: str
    cap_height: int
    headroom: int  # above the capitals, for accents
    descent: int
    spacing: int
    capitals_only: bool = False

    @property
    def height(self) -> int:
        return self.headroom + self.cap_height + self.descent

    def glyph(self, character: str) -> Canvas | None:
        """The character in a cell of the full height, if the parts for it have been drawn."""
        spelling = character.upper() if self.capitals_only else character
        if spelling in self._letters:
            return self._letters[spelling]
        if spelling in _UPTURNED:
            return self._accented(_UPTURNED[spelling], "UPTURN")
        parts = unicodedata.normalize("NFKD", spelling)
        if all(part in self._letters for part in parts):
            return self._side_by_side([self._letters[part] for part in parts])
        letter, marks = parts[0], parts[1:]
        if letter in self._letters and len(marks) == 1:
            accent = unicodedata.name(marks).removeprefix("COMBINING ").replace(" ", "_")
            return self._accented(letter, accent)
        return None

    @property
    def drawn_characters(self) -> str:
        return "".join(self._letters)

    @cached_property
    def _letters(self) -> dict[str, Canvas]:
        return {
            character: drawing.cut(0, -self.headroom, drawing.width, self.height)
            for label, drawing in _read(self.name)
            for character in label.replace("\N{OPEN BOX}", " ")
        }

    @cached_property
    def _accents(self) -> list[tuple[str, Canvas]]:
        return [
            (label, drawing.cut(0, 0, drawing.width, _inked_rows(drawing)[-1] + 1))
            for label, drawing in _read(f"{self.name}_accents")
        ]

    def _accented(self, letter: str, accent: str) -> Canvas | None:
        base = self._letters[letter if accent in _BELOW else _DOTLESS.get(letter, letter)]
        choices = [drawing for label, drawing in self._accents if label == accent]
        if not choices:
            return None
        mark = min(choices, key=lambda drawing: (drawing.width - base.width) % 2)
        glyph = Canvas(max(base.width, mark.width), self.height)
        glyph.paste(base, (glyph.width - base.width) // 2, 0)
        slack = glyph.width - mark.width
        if accent in _BELOW:
            y = self.headroom + self.cap_height
        else:
            gap = 0 if accent == "UPTURN" else 1
            top = min(_inked_rows(base), default=self.headroom + mark.height + gap)
            y = max(top - gap - mark.height, 0)
        glyph.paste(mark, slack if accent in _AT_THE_RIGHT else (slack + 1) // 2, y)
        return glyph

    def _side_by_side(self, parts: Sequence[Canvas]) -> Canvas:
        glyph = Canvas(sum(part.width + self.spacing for part in parts) - self.spacing, self.height)
        x = 0
        for part in parts:
            glyph.paste(part, x, 0)
            x += part.width + self.spacing
        return glyph


def _read(name: str) -> Iterator[tuple[str, Canvas]]:
    for block in (_GLYPHS / f"{name}.txt").read_text(encoding="utf-8").split("\n\n"):
        if not block.startswith("//"):
            for label, *rows in zip(*map(str.split, block.splitlines()), strict=True):
                yield label, Canvas.from_text("\n".join(rows), {"#": INK})


def _inked_rows(drawing: Canvas) -> list[int]:
    return [int(row) for row in np.flatnonzero(drawing.drawn.any(axis=1))]
