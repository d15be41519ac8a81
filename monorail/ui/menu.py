"""A row or column of things to choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Command, Input, Pointer
from monorail.gfx.fonts import Font, body
from monorail.gfx.sprites import sheet
from monorail.shell.screen_settings import NOWHERE
from monorail.ui.presses import across, down

ROW_HEIGHT = 15
SPACING = 34  # between choices side by side
POINTER_TICKS = 8  # to a frame of its animation


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]
    note: str = ""  # shown at the right of a column


class Menu:
    def __init__(
        self, speaker: Mixer, choices: Sequence[Choice], back: Callable[[], object] | None = None
    ) -> None:
        self.choices, self.at = choices, 0
        self._speaker, self._back = speaker, back
        self._clock = self._first = 0
        self.boxes: dict[int, pygame.Rect] = {}  # where each choice was last drawn
        self._pointer, self._pointer_frame = NOWHERE, 0  # likewise

    def tick(self, input: Input) -> None:
        self._clock += 1
        commands = input.commands
        pointed = self.under(input.pointer)
        way = across(input) or down(input) or input.pointer.wheel
        at = (self.at + way) % len(self.choices) if pointed is None else pointed
        if at != self.at:
            self.at = at
            self._speaker.play("menu_move")
        if Command.CONFIRM in commands or (pointed is not None and input.pointer.clicked):
            self._speaker.play("menu_choose")
            self.choice.action()
        elif Command.BACK in commands and self._back:
            self._speaker.play("menu_back")
            self._back()

    def in_motion(self) -> pygame.Rect:
        """Left alone, only the pointer moves."""
        return NOWHERE if self._clock // POINTER_TICKS == self._pointer_frame else self._pointer

    def under(self, pointer: Pointer) -> int | None:
        shown = (number for number, box in self.boxes.items() if pointer.points_at(box))
        return next((number for number in shown if number < len(self.choices)), None)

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
            self.boxes[number] = pygame.Rect(x, y, font.width(choice.text), font.cap_height)
            self.boxes[number].inflate_ip(SPACING, 8)
            x += font.width(choice.text) + SPACING

    def draw_column(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """Scrolls if there are more choices than fit."""
        font, rows = body(), area.height // ROW_HEIGHT
        # No further than it must, or the list would run away from under the mouse.
        first = max(min(self._first, self.at, len(self.choices) - rows), self.at - rows + 1, 0)
        self._first, self.boxes = first, {}
        for number, choice in enumerate(self.choices[first : first + rows], first):
            y = area.top + (number - first) * ROW_HEIGHT + 3
            self.boxes[number] = pygame.Rect(area.left - 20, y - 4, area.width + 20, ROW_HEIGHT)
            text = font.shorten(choice.text, area.width - font.width(choice.note) - 8)
            self._draw_choice(canvas, number == self.at, text, area.left, y, font)
            font.draw(canvas, choice.note, area.right, y, 4, align="right")

    def _draw_choice(
        self, canvas: pygame.Surface, chosen: bool, text: str, x: int, y: int, font: Font
    ) -> None:
        font.draw(canvas, text, x, y, 7 if chosen else 4, outline=0)
        if chosen:
            hud, self._pointer_frame = sheet("hud"), self._clock // POINTER_TICKS
            corner = hud.corner(x - 20, y + font.cap_height // 2 - 8)
            self._pointer = canvas.blit(hud.frame("pointer", self._pointer_frame), corner)
