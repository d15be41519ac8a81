"""A list on the right-hand page, of any length: paged, and narrowed by a search."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.lounge.tag.screens import book
from monorail.ui.menu_input import horizontal_step, vertical_step

ROWS, ROW_HEIGHT = 13, 13
TOP = book.RIGHT.top + 18
FOOT = TOP + ROWS * ROW_HEIGHT + 4
TURN_BACK = pygame.Rect(book.RIGHT.centerx - 70, book.RIGHT.bottom - 12, 70, 18)
TURN_ON = TURN_BACK.move(70, 0)


class Entry(NamedTuple):
    text: str
    note: str = ""  # at the right of its row
    barred: str = ""  # why it cannot be chosen
    alert: str = ""  # shown in place of the note, in full ink


class Listing:
    def __init__(self, speaker: Mixer, heading: str, entries: Sequence[Entry]) -> None:
        self._speaker, self.heading, self.entries = speaker, heading, entries
        self._keys: list[str] = []  # made at the first search
        self.words, self.at = "", 0
        self.shown: Sequence[int] = range(len(entries))

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.shown[self.at]] if self.shown else None

    @property
    def leaves(self) -> int:
        return max(-(-len(self.shown) // ROWS), 1)

    def narrow(self, words: str) -> None:
        """To the entries that hold every word, whatever the case and the accents."""
        if words == self.words:
            return
        self._keys = self._keys or [_plain(f"{each.text} {each.note}") for each in self.entries]
        wanted = _plain(words).split()
        found = (n for n, key in enumerate(self._keys) if all(word in key for word in wanted))
        start = " ".join(wanted)
        self.shown = sorted(found, key=lambda n: not self._keys[n].startswith(start))
        self.words, self.at = words, 0

    def browse(self, input: Input) -> None:
        """Turn the leaves, and no more."""
        pointer = input.pointer
        turn = (
            horizontal_step(input)
            or pointer.wheel
            or pointer.clicks(TURN_ON) - pointer.clicks(TURN_BACK)
        )
        if turn and self.leaves > 1:
            leaf, row = divmod(self.at, ROWS)
            self.at = min((leaf + turn) % self.leaves * ROWS + row, len(self.shown) - 1)
            self._speaker.play("menu_move")

    def update(self, input: Input, elsewhere: int | None = None) -> int | None:
        """The number of the entry that has been chosen, if one has.

        `elsewhere` is that of an entry which the mouse points at outside the list.
        """
        if not self.shown:
            return None
        self.browse(input)
        pointed = [place for place in self._leaf() if input.pointer.hovers(self.box(place))]
        if elsewhere is not None and elsewhere in self.shown:
            pointed = [self.shown.index(elsewhere)]
        at = pointed[0] if pointed else (self.at + vertical_step(input)) % len(self.shown)
        if at != self.at:
            self.at = at
            self._speaker.play("menu_move")
        if UiCommand.CONFIRM not in input.commands and not (pointed and input.pointer.clicked):
            return None
        number = self.shown[self.at]
        self._speaker.play("thud" if self.entries[number].barred else "menu_choose")
        return None if self.entries[number].barred else number

    def box(self, place: int) -> pygame.Rect:
        y = TOP + place % ROWS * ROW_HEIGHT
        return pygame.Rect(book.RIGHT.left - 4, y, book.RIGHT.width + 8, ROW_HEIGHT)

    def draw(self, canvas: pygame.Surface, in_use: bool = True) -> None:
        font, area = body_font(), book.RIGHT
        heading = f"{self.heading} with “{self.words}”" if self.words else self.heading
        count = f"{len(self.shown):,} of " * bool(self.words) + f"{len(self.entries):,}"
        font.draw(canvas, font.shorten(heading, area.width - 80), area.left, area.top + 2, book.INK)
        font.draw(canvas, count, area.right, area.top + 2, book.SOFT_INK, align="right")
        for y in (TOP - 4, FOOT - 1):
            canvas.fill(TONES[book.FAINT_INK], (area.left, y, area.width, 1))
        for place in self._leaf():
            self._draw_entry(canvas, place, in_use and place == self.at)
        if not self.shown:
            font.draw(canvas, "Nothing here.", area.centerx, TOP + 70, 3, align="centre")
        if in_use and self.entry and self.entry.barred:
            reason = font.shorten(self.entry.barred, area.width + 20)
            font.draw(canvas, reason, area.centerx, FOOT + 4, book.INK, align="centre")
        if self.leaves > 1:
            folio = f"◀   {self.at // ROWS + 1} of {self.leaves}   ▶"
            font.draw(canvas, folio, area.centerx, area.bottom - 6, book.SOFT_INK, align="centre")

    def _leaf(self) -> range:
        first = self.at // ROWS * ROWS
        return range(first, min(first + ROWS, len(self.shown)))

    def _draw_entry(self, canvas: pygame.Surface, place: int, lit: bool) -> None:
        font, area, box = body_font(), book.RIGHT, self.box(place)
        entry = self.entries[self.shown[place]]
        tones = (book.FAINT_INK, book.FAINT_INK) if entry.barred else (book.INK, 3)
        if lit:
            book.draw_highlight(canvas, box, 5 if entry.barred else 1)
            tones = (2, 2) if entry.barred else (7, 5)
        note, note_tone = (entry.alert, tones[0]) if entry.alert else (entry.note, tones[1])
        text = font.shorten(entry.text, area.width - 10 - min(font.width(note) + 10, 110))
        note = font.shorten(note, area.width - 20 - font.width(text))
        mark = "✕" if entry.barred else "•"
        font.draw(canvas, mark, area.left + 4, box.top + 3, tones[1], align="centre")
        font.draw(canvas, text, area.left + 12, box.top + 3, tones[0])
        font.draw(canvas, note, area.right, box.top + 3, note_tone, align="right")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(filter(_is_no_accent, letters))


def _is_no_accent(character: str) -> bool:
    return not unicodedata.combining(character)
