"""A list of any length on the book's right-hand page, with paging and a search filter."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import TONES
from monorail.i18n import _
from monorail.lounge.tag.page_source import search_key
from monorail.lounge.tag.widgets import book
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed, page_count
from monorail.ui.menu_input import horizontal_step, vertical_step

ROWS, ROW_HEIGHT = 13, 13
TOP = book.RIGHT.top + 18
BOTTOM = TOP + ROWS * ROW_HEIGHT + 4
PREVIOUS_PAGE = pygame.Rect(book.RIGHT.centerx - 70, book.RIGHT.bottom - 12, 70, 18)
NEXT_PAGE = PREVIOUS_PAGE.move(70, 0)


class ListEntry(NamedTuple):
    text: str
    note: str = ""  # at the right of its row
    barred: str = ""  # why it cannot be chosen
    alert: str = ""  # shown in place of the note, and darker


class PagedList:
    """An index is into `entries`. A position, as the cursor holds, is into `shown`."""

    def __init__(self, mixer: Mixer, entries: Sequence[ListEntry]) -> None:
        self._mixer, self.entries = mixer, entries
        self.cursor = Cursor(mixer)
        self.filter_text = ""
        self.shown: Sequence[int] = range(len(entries))  # the indices that pass the filter

    @property
    def selected(self) -> ListEntry | None:
        return self.entries[self.shown[self.cursor.index]] if self.shown else None

    @property
    def page_count(self) -> int:
        return page_count(len(self.shown), ROWS)

    def set_filter(self, text: str) -> None:
        """Show the entries that hold every word, with those that begin so at the front."""
        if text == self.filter_text:
            return
        keys, wanted = self._search_keys, search_key(text)
        words = wanted.split()
        found = (index for index, key in enumerate(keys) if all(word in key for word in words))
        self.shown = sorted(found, key=lambda index: not keys[index].startswith(wanted))
        self.filter_text, self.cursor.index = text, 0

    def handle_paging(self, input: Input) -> None:
        pointer = input.pointer
        clicked = pointer.clicks(NEXT_PAGE) - pointer.clicks(PREVIOUS_PAGE)
        step = horizontal_step(input) or pointer.wheel or clicked
        self.cursor.turn_page(step, len(self.shown), ROWS)

    def handle_input(self, input: Input, hovered_elsewhere: int | None = None) -> int | None:
        """Returns the index of the entry that was chosen, if one was.

        `hovered_elsewhere` is the index of an entry that the mouse is on outside the list.
        """
        if not self.shown:
            return None
        self.handle_paging(input)
        hovered = hovered_item(input.pointer, {each: self.box(each) for each in self._visible()})
        if hovered_elsewhere is not None and hovered_elsewhere in self.shown:
            hovered = self.shown.index(hovered_elsewhere)
        self.cursor.move(vertical_step(input), len(self.shown), hovered)
        if not is_confirmed(input, hovered):
            return None
        index = self.shown[self.cursor.index]
        self._mixer.play("thud" if self.entries[index].barred else "menu_choose")
        return None if self.entries[index].barred else index

    def box(self, position: int) -> pygame.Rect:
        y = TOP + position % ROWS * ROW_HEIGHT
        return pygame.Rect(book.RIGHT.left - 4, y, book.RIGHT.width + 8, ROW_HEIGHT)

    def draw(self, canvas: pygame.Surface, heading: str, focused: bool) -> None:
        font, area = body_font(), book.RIGHT
        count = f"{len(self.entries):,}"
        if self.filter_text:
            count = _("{shown} of {total}").format(shown=f"{len(self.shown):,}", total=count)
        font.draw(canvas, font.shorten(heading, area.width - 80), area.left, area.top + 2, book.INK)
        font.draw(canvas, count, area.right, area.top + 2, book.SOFT_INK, align="right")
        for y in (TOP - 4, BOTTOM - 1):
            canvas.fill(TONES[book.FAINT_INK], (area.left, y, area.width, 1))
        for position in self._visible():
            self._draw_entry(canvas, position, focused and position == self.cursor.index)
        if not self.shown:
            font.draw(canvas, _("Nothing here."), area.centerx, TOP + 70, 3, align="centre")
        if focused and self.selected and self.selected.barred:
            reason = font.shorten(self.selected.barred, area.width + 20)
            font.draw(canvas, reason, area.centerx, BOTTOM + 4, book.INK, align="centre")
        if self.page_count > 1:
            page = self.cursor.index // ROWS + 1
            number = _("{page} of {pages}").format(page=page, pages=self.page_count)
            book.draw_footer(canvas, area, f"◀   {number}   ▶")

    @cached_property
    def _search_keys(self) -> list[str]:
        return [search_key(f"{entry.text} {entry.note}") for entry in self.entries]

    def _visible(self) -> range:
        return self.cursor.page(len(self.shown), ROWS)

    def _draw_entry(self, canvas: pygame.Surface, position: int, selected: bool) -> None:
        font, area, box = body_font(), book.RIGHT, self.box(position)
        entry = self.entries[self.shown[position]]
        strong, weak = (book.FAINT_INK, book.FAINT_INK) if entry.barred else (book.INK, 3)
        if selected:
            book.draw_highlight(canvas, box, 5 if entry.barred else 1)
            strong, weak = (2, 2) if entry.barred else (7, 5)
        note, note_tone = (entry.alert, strong) if entry.alert else (entry.note, weak)
        text = font.shorten(entry.text, area.width - 10 - min(font.width(note) + 10, 110))
        note = font.shorten(note, area.width - 20 - font.width(text))
        bullet = "✕" if entry.barred else "•"
        font.draw(canvas, bullet, area.left + 4, box.top + 3, weak, align="centre")
        font.draw(canvas, text, area.left + 12, box.top + 3, strong)
        font.draw(canvas, note, area.right, box.top + 3, note_tone, align="right")
