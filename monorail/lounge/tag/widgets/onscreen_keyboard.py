"""A text field with an on-screen keyboard: for typing, or for a pad or the mouse, key by key."""

from collections.abc import Callable
from enum import Enum, auto

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.input import ERASE
from monorail.gfx.fonts import body_font
from monorail.i18n import _, pgettext
from monorail.lounge.tag.widgets import book
from monorail.scenes.game_context import GameContext
from monorail.ui.cursor import Cursor
from monorail.ui.hint_bar import Hint
from monorail.ui.menu_input import horizontal_step, vertical_step


class WideKey(Enum):
    SPACE = auto()
    ERASE = auto()
    CLEAR = auto()
    DONE = auto()


Key = str | WideKey  # a string is the character that the key types

MAX_LENGTH = 200
COLUMNS, KEY_SIZE = 10, (25, 22)
TOP = book.LEFT.top + 76
BLINK_TICKS = 30
GRID: list[list[Key]] = [
    list("1234567890"),
    list("abcdefghij"),
    list("klmnopqrst"),
    list("uvwxyz-'.,"),
    list(":/_()&?=~%"),
    [*[WideKey.SPACE] * 3, *[WideKey.ERASE] * 2, *[WideKey.CLEAR] * 2, *[WideKey.DONE] * 3],
]
DONE_CELL, FIRST_LETTER_CELL = (COLUMNS - 1, len(GRID) - 1), (0, 1)


def _key_boxes() -> dict[Key, pygame.Rect]:
    boxes: dict[Key, pygame.Rect] = {}
    width, height = KEY_SIZE
    for row, keys in enumerate(GRID):
        for column, key in enumerate(keys):
            cell = pygame.Rect((book.LEFT.left + column * width, TOP + row * height), KEY_SIZE)
            boxes[key] = cell.union(boxes.get(key, cell))
    return boxes


KEY_BOXES = _key_boxes()


class OnScreenKeyboard:
    """`on_done` is given the text, or None if the player cancels."""

    def __init__(
        self, game: GameContext, heading: str, text: str, on_done: Callable[[str | None], object]
    ) -> None:
        self._game, self._heading, self.text, self._on_done = game, heading, text, on_done
        # Silent, because the sound goes with a change of key, and a key can span several cells.
        self._column, self._row = Cursor(game.mixer, sound=None), Cursor(game.mixer, sound=None)
        self._select(*(DONE_CELL if self._has_real_keyboard() else FIRST_LETTER_CELL))
        self._ticks = 0

    @property
    def key(self) -> Key:
        return GRID[self._row.index][self._column.index]

    def hints(self) -> list[Hint]:
        press = Hint("confirm", _("done") if self.key is WideKey.DONE else _("press"), self._press)
        cancel = Hint("back", _("cancel"), lambda: self._on_done(None))
        if self._has_real_keyboard():
            return [press, cancel]
        erase = Hint("shoot", _("erase"), lambda: self._type(ERASE))
        return [press, erase, Hint("pause", _("done"), lambda: self._on_done(self.text)), cancel]

    def update(self, input: Input) -> None:
        """Confirm and Back are handled by the hints' callbacks."""
        self._ticks += 1
        if input.typed:
            self._type(input.typed)
            self._select(*DONE_CELL)  # so that Enter finishes
        before = self.key
        while self.key == before and self._column.move(horizontal_step(input), COLUMNS):
            pass  # on past the rest of a wide key
        self._row.move(vertical_step(input), len(GRID))
        hovered = next((key for key, box in KEY_BOXES.items() if input.pointer.hovers(box)), None)
        for row, keys in enumerate(GRID):
            if hovered in keys:
                self._select(keys.index(hovered), row)
        if self.key != before:
            self._game.mixer.play("menu_move")
        if hovered and input.pointer.clicked and UiCommand.CONFIRM not in input.commands:
            self._press()

    def draw(self, canvas: pygame.Surface) -> None:
        font, area = body_font(), book.LEFT
        field = pygame.Rect(area.left, book.draw_title(canvas, area, self._heading) + 6, 250, 21)
        book.draw_highlight(canvas, field, 2)
        book.draw_highlight(canvas, field.inflate(-2, -2), 7)
        tail = self.text[-70:]
        while font.width(tail) > field.width - 18:
            tail = tail[1:]
        caret = "_" if self._ticks // BLINK_TICKS % 2 == 0 else ""
        font.draw(canvas, tail + caret, field.left + 6, field.top + 7, book.INK)
        for key, box in KEY_BOXES.items():
            cap, selected = box.inflate(-3, -4), key == self.key
            book.draw_highlight(canvas, cap.move(0, 2), 0 if selected else 3)
            book.draw_highlight(canvas, cap, 1 if selected else 7)
            tone = 7 if selected else 1
            font.draw(canvas, _key_label(key), cap.centerx, cap.top + 6, tone, align="centre")

    def _has_real_keyboard(self) -> bool:
        return self._game.controls.label("confirm").is_key

    def _select(self, column: int, row: int) -> None:
        self._column.index, self._row.index = column, row

    def _press(self) -> None:
        match self.key:
            case WideKey.DONE:
                self._on_done(self.text)
            case WideKey.SPACE:
                self._type(" ")
            case WideKey.ERASE:
                self._type(ERASE)
            case WideKey.CLEAR:
                self._type(ERASE * len(self.text))
            case character:
                self._type(character)

    def _type(self, characters: str) -> None:
        for character in characters:
            if character == ERASE:
                self.text = self.text[:-1]
            else:
                self.text = (self.text + character)[:MAX_LENGTH]
        self._game.mixer.play("tally")


def _key_label(key: Key) -> str:
    if isinstance(key, str):
        return key.upper()
    labels = {
        WideKey.SPACE: pgettext("on-screen key", "Space"),
        WideKey.ERASE: pgettext("on-screen key", "Erase"),
        WideKey.CLEAR: pgettext("on-screen key", "Clear"),
        WideKey.DONE: pgettext("on-screen key", "Done"),
    }
    return labels[key]
