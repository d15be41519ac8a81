"""A row or column of things to choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.audio.speaker import Speaker
from monorail.controls import Command, Input
from monorail.ui.presses import across, down
from monorail.view.font import Font, body
from monorail.view.sprites import sheet

ROW_HEIGHT = 15
SPACING = 34  # between choices side by side


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]
    note: str = ""  # shown at the right of a column


class Menu:
    def __init__(
        self, speaker: Speaker, choices: Sequence[Choice], back: Callable[[], object] | None = None
    ) -> None:
        self.choices, self.at = choices, 0
        self._speaker, self._back = speaker, back
        self._clock = 0

    def tick(self, input: Input) -> None:
        self._clock += 1
        commands = input.commands
        if (way := across(input) or down(input)) and len(self.choices) > 1:
            self.at = (self.at + way) % len(self.choices)
            self._speaker.play("menu_move")
        if Command.CONFIRM in commands:
            self._speaker.play("menu_choose")
            self.choice.action()
        elif Command.BACK in commands and self._back:
            self._speaker.play("menu_back")
            self._back()

    @property
    def choice(self) -> Choice:
        return self.choices[self.at]

    def row_width(self, font: Font) -> int:
        return sum(font.width(choice.text) + SPACING for choice in self.choices) - SPACING

    def draw_row(
        self, canvas: pygame.Surface, middle: int, y: int, font: Font, in_use: bool = True
    ) -> None:
        x = middle - self.row_width(font) // 2
        for number, choice in enumerate(self.choices):
            self._draw_choice(canvas, in_use and number == self.at, choice.text, x, y, font)
            x += font.width(choice.text) + SPACING

    def draw_column(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """Scrolls if there are more choices than fit."""
        font, rows = body(), area.height // ROW_HEIGHT
        first = max(min(self.at - rows // 2, len(self.choices) - rows), 0)
        for number, choice in enumerate(self.choices[first : first + rows], first):
            y = area.top + (number - first) * ROW_HEIGHT + 3
            text = font.shorten(choice.text, area.width - font.width(choice.note) - 8)
            self._draw_choice(canvas, number == self.at, text, area.left, y, font)
            font.draw(canvas, choice.note, area.right, y, 4, align="right")

    def _draw_choice(
        self, canvas: pygame.Surface, chosen: bool, text: str, x: int, y: int, font: Font
    ) -> None:
        font.draw(canvas, text, x, y, 7 if chosen else 4, outline=0)
        if chosen:
            top = y + font.cap_height // 2 - 8
            sheet("hud").draw(canvas, x - 20, top, "pointer", self._clock // 8)
