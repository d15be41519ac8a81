"""A line to write on the left-hand page: by typing, or with a pad or the mouse, key by key."""

from collections.abc import Callable

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.input import ERASE
from monorail.gfx.fonts import body_font
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.prompts import Prompt
from monorail.scenes.game_context import GameContext
from monorail.ui.menu_input import horizontal_step, vertical_step

LONGEST = 200
COLUMNS, PITCH = 10, (25, 22)
TOP = book.LEFT.top + 76
_WIDE_KEYS = ["Space"] * 3 + ["Erase"] * 2 + ["Clear"] * 2 + ["Done"] * 3
GRID = [*map(list, ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'.,", ":/_()&?=~%"))]
GRID.append(_WIDE_KEYS)
DONE, FIRST_LETTER = (COLUMNS - 1, len(GRID) - 1), (0, 1)
BLINK_TICKS = 30


def _boxes() -> dict[str, pygame.Rect]:
    boxes: dict[str, pygame.Rect] = {}
    for row, keys in enumerate(GRID):
        for column, key in enumerate(keys):
            cell = pygame.Rect((book.LEFT.left + column * PITCH[0], TOP + row * PITCH[1]), PITCH)
            boxes[key] = cell.union(boxes.get(key, cell))
    return boxes


BOXES = _boxes()


class Keyboard:
    """`finish` is given the text, or None if the player has thought better of it."""

    def __init__(
        self, game: GameContext, heading: str, text: str, finish: Callable[[str | None], object]
    ) -> None:
        self._game, self._heading, self.text, self._finish = game, heading, text, finish
        self._at = DONE if game.controls.label("confirm").is_key else FIRST_LETTER
        self._clock = 0

    @property
    def key(self) -> str:
        return GRID[self._at[1]][self._at[0]]

    @property
    def prompts(self) -> list[Prompt]:
        cancel = Prompt("back", "cancel", lambda: self._finish(None))
        press = Prompt("confirm", "done" if self.key == "Done" else "press", self._press)
        if self._game.controls.label("confirm").is_key:
            return [press, cancel]
        erase = Prompt("shoot", "erase", lambda: self._write(ERASE))
        return [press, erase, Prompt("pause", "done", lambda: self._finish(self.text)), cancel]

    def update(self, input: Input) -> None:
        """Confirm and Back are left to its prompts."""
        self._clock += 1
        if input.typed:
            self._write(input.typed)
            self._at = DONE  # so that Enter ends the line
        before = self.key
        self._steer(input)
        pointed = [key for key, box in BOXES.items() if input.pointer.hovers(box)]
        for row, keys in enumerate(GRID):
            if pointed and pointed[0] in keys:
                self._at = keys.index(pointed[0]), row
        if self.key != before:
            self._game.mixer.play("menu_move")
        if pointed and input.pointer.clicked and UiCommand.CONFIRM not in input.commands:
            self._press()

    def draw(self, canvas: pygame.Surface) -> None:
        font, area = body_font(), book.LEFT
        field = pygame.Rect(area.left, book.draw_title(canvas, area, self._heading) + 6, 250, 21)
        book.draw_highlight(canvas, field, 2)
        book.draw_highlight(canvas, field.inflate(-2, -2), 7)
        tail = self.text[-70:]
        while font.width(tail) > field.width - 18:
            tail = tail[1:]
        caret = "_" if self._clock // BLINK_TICKS % 2 == 0 else ""
        font.draw(canvas, tail + caret, field.left + 6, field.top + 7, book.INK)
        for key, cell in BOXES.items():
            cap, lit = cell.inflate(-3, -4), key == self.key
            book.draw_highlight(canvas, cap.move(0, 2), 0 if lit else 3)
            book.draw_highlight(canvas, cap, 1 if lit else 7)
            legend = key.upper() if len(key) == 1 else key
            font.draw(canvas, legend, cap.centerx, cap.top + 6, 7 if lit else 1, align="centre")

    def _steer(self, input: Input) -> None:
        key, way = self.key, horizontal_step(input)
        while way and self.key == key:  # a wide key lies under several columns
            self._at = (self._at[0] + way) % COLUMNS, self._at[1]
        self._at = self._at[0], (self._at[1] + vertical_step(input)) % len(GRID)

    def _press(self) -> None:
        if self.key == "Done":
            self._finish(self.text)
        else:
            special = {"Space": " ", "Erase": ERASE, "Clear": ERASE * len(self.text)}
            self._write(special.get(self.key, self.key))

    def _write(self, typed: str) -> None:
        for character in typed:
            self.text = self.text[:-1] if character == ERASE else (self.text + character)[:LONGEST]
        self._game.mixer.play("tally")
