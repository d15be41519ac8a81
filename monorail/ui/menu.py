"""A row or column of things to choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, Pointer, UiCommand
from monorail.gfx.fonts import Font, body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.shell.screen_settings import EMPTY_RECT
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed
from monorail.ui.menu_input import horizontal_step, vertical_step

ROW_HEIGHT = 15
SPACING = 34  # between choices side by side
POINTER_TICKS = 8  # to a frame of its animation


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]
    note: str = ""  # shown at the right of a column


class Menu:
    def __init__(
        self, mixer: Mixer, choices: Sequence[Choice], back: Callable[[], object] | None = None
    ) -> None:
        self.choices, self.cursor = choices, Cursor(mixer)
        self._mixer, self._back = mixer, back
        self._clock = 0
        self.boxes: dict[int, pygame.Rect] = {}  # where each choice was last drawn
        self._pointer, self._pointer_frame = EMPTY_RECT, 0  # likewise

    def update(self, input: Input) -> None:
        self._clock += 1
        hovered = self.hovered(input.pointer)
        step = horizontal_step(input) or vertical_step(input) or input.pointer.wheel
        self.cursor.move(step, len(self.choices), hovered)
        if is_confirmed(input, hovered):
            self._mixer.play("menu_choose")
            self.choice.action()
        elif UiCommand.BACK in input.commands and self._back:
            self._mixer.play("menu_back")
            self._back()

    def dirty_rect(self) -> pygame.Rect:
        """Left alone, only the pointer moves."""
        return EMPTY_RECT if self._clock // POINTER_TICKS == self._pointer_frame else self._pointer

    def hovered(self, pointer: Pointer) -> int | None:
        # The choices may have been replaced by fewer since they were drawn.
        boxes = {index: box for index, box in self.boxes.items() if index < len(self.choices)}
        return hovered_item(pointer, boxes)

    @property
    def choice(self) -> Choice:
        return self.choices[self.cursor.index]

    def row_width(self, font: Font) -> int:
        return sum(font.width(choice.text) + SPACING for choice in self.choices) - SPACING

    def draw_row(
        self, canvas: pygame.Surface, middle: int, y: int, font: Font, in_use: bool = True
    ) -> None:
        x = middle - self.row_width(font) // 2
        for number, choice in enumerate(self.choices):
            self._draw_choice(
                canvas, in_use and number == self.cursor.index, choice.text, x, y, font
            )
            self.boxes[number] = pygame.Rect(x, y, font.width(choice.text), font.cap_height)
            self.boxes[number].inflate_ip(SPACING, 8)
            x += font.width(choice.text) + SPACING

    def draw_column(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """Scrolls if there are more choices than fit."""
        font, self.boxes = body_font(), {}
        visible = self.cursor.scroll(len(self.choices), area.height // ROW_HEIGHT)
        for row, number in enumerate(visible):
            choice, y = self.choices[number], area.top + row * ROW_HEIGHT + 3
            self.boxes[number] = pygame.Rect(area.left - 20, y - 4, area.width + 20, ROW_HEIGHT)
            text = font.shorten(choice.text, area.width - font.width(choice.note) - 8)
            self._draw_choice(canvas, number == self.cursor.index, text, area.left, y, font)
            font.draw(canvas, choice.note, area.right, y, 4, align="right")

    def _draw_choice(
        self, canvas: pygame.Surface, chosen: bool, text: str, x: int, y: int, font: Font
    ) -> None:
        font.draw(canvas, text, x, y, 7 if chosen else 4, outline=0)
        if chosen:
            hud, self._pointer_frame = sprite_sheet("hud"), self._clock // POINTER_TICKS
            corner = hud.top_left(x - 20, y + font.cap_height // 2 - 8)
            self._pointer = canvas.blit(hud.frame("pointer", self._pointer_frame), corner)
