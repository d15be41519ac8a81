"""The menu cursor: which item of a list is selected, and how keys and the mouse change that."""

from collections.abc import Mapping

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, Pointer, UiCommand


class Cursor:
    """It holds no items. A list can change from tick to tick, so each call is given its length."""

    def __init__(
        self, mixer: Mixer, index: int = 0, *, wraps: bool = True, sound: str | None = "menu_move"
    ) -> None:
        """`sound` is played at each move. Assigning to `index` moves the cursor silently."""
        self.index = index
        self._mixer, self._wraps, self._sound = mixer, wraps, sound
        self._first_visible = 0

    def move(self, step: int, count: int, hovered: int | None = None) -> bool:
        """To the hovered item if there is one, or else by `step`. Returns whether it moved."""
        return self.move_to(self._stepped(self.index, step, count) if hovered is None else hovered)

    def move_to(self, index: int) -> bool:
        """Returns whether it moved."""
        if index == self.index:
            return False
        self.index = index
        if self._sound:
            self._mixer.play(self._sound)
        return True

    def scroll(self, count: int, rows: int) -> range:
        """The items to show in a scrolling list of `rows` rows."""
        # It scrolls no further than it must, or the items would move from under the mouse.
        first = min(self._first_visible, self.index, count - rows)
        first = self._first_visible = max(first, self.index - rows + 1, 0)
        return range(first, min(first + rows, count))

    def page(self, count: int, rows: int) -> range:
        """The items to show in a list that is split into pages of `rows` rows."""
        first = self.index // rows * rows
        return range(first, min(first + rows, count))

    def turn_page(self, step: int, count: int, rows: int) -> bool:
        """To the same row of another page, or that page's last. Returns whether it moved."""
        page, row = divmod(self.index, rows)
        page = self._stepped(page, step, page_count(count, rows))
        return count > 0 and self.move_to(min(page * rows + row, count - 1))

    def _stepped(self, index: int, step: int, count: int) -> int:
        return (index + step) % count if self._wraps else min(max(index + step, 0), count - 1)


def page_count(count: int, rows: int) -> int:
    """An empty list still has one page."""
    return max((count + rows - 1) // rows, 1)


def hovered_item(pointer: Pointer, boxes: Mapping[int, pygame.Rect]) -> int | None:
    """The index of the item that the mouse has just moved over or clicked, if any."""
    return next((index for index, box in boxes.items() if pointer.hovers(box)), None)


def is_confirmed(input: Input, hovered: int | None) -> bool:
    """Whether the selected item is chosen in this tick, with Confirm or with a click on it."""
    return UiCommand.CONFIRM in input.commands or (hovered is not None and input.pointer.clicked)
