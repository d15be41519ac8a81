"""A menu: a row or a scrolling column of choices, each with a callback."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, Pointer, UiCommand
from monorail.gfx.fonts import Font, body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.shell.viewport import EMPTY_RECT
from monorail.ui.cursor import Cursor, hovered_item, is_confirmed
from monorail.ui.menu_input import horizontal_step, vertical_step

ROW_HEIGHT = 15
SPACING = 34  # between choices side by side
CURSOR_FRAME_TICKS = 8


class Choice(NamedTuple):
    text: str  # already translated
    action: Callable[[], object]
    note: str = ""  # shown at the right of a column


class Menu:
    def __init__(
        self, mixer: Mixer, choices: Sequence[Choice], back: Callable[[], object] | None = None
    ) -> None:
        self.choices, self.cursor = choices, Cursor(mixer)
        self._mixer, self._back = mixer, back
        self._clock = 0
        # As they were last drawn.
        self.boxes: dict[int, pygame.Rect] = {}
        self._cursor_box, self._cursor_frame = EMPTY_RECT, 0

    @property
    def choice(self) -> Choice:
        return self.choices[self.cursor.index]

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
        """The dirty rectangle: without input, only the cursor's animation changes."""
        unchanged = self._clock // CURSOR_FRAME_TICKS == self._cursor_frame
        return EMPTY_RECT if unchanged else self._cursor_box

    def hovered(self, pointer: Pointer) -> int | None:
        # The choices may have been replaced by fewer since they were drawn.
        boxes = {index: box for index, box in self.boxes.items() if index < len(self.choices)}
        return hovered_item(pointer, boxes)

    def row_width(self, font: Font) -> int:
        return sum(font.width(choice.text) + SPACING for choice in self.choices) - SPACING

    def draw_row(
        self, canvas: pygame.Surface, middle: int, y: int, font: Font, focused: bool = True
    ) -> None:
        x = middle - self.row_width(font) // 2
        for index, choice in enumerate(self.choices):
            selected, width = focused and index == self.cursor.index, font.width(choice.text)
            self._draw_choice(canvas, selected, choice.text, x, y, font)
            self.boxes[index] = pygame.Rect(x, y, width, font.cap_height).inflate(SPACING, 8)
            x += width + SPACING

    def draw_column(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """Scrolls if there are more choices than fit."""
        font, self.boxes = body_font(), {}
        visible = self.cursor.scroll(len(self.choices), area.height // ROW_HEIGHT)
        for row, index in enumerate(visible):
            choice, y = self.choices[index], area.top + row * ROW_HEIGHT + 3
            self.boxes[index] = pygame.Rect(area.left - 20, y - 4, area.width + 20, ROW_HEIGHT)
            text = font.shorten(choice.text, area.width - font.width(choice.note) - 8)
            self._draw_choice(canvas, index == self.cursor.index, text, area.left, y, font)
            font.draw(canvas, choice.note, area.right, y, 4, align="right")

    def _draw_choice(
        self, canvas: pygame.Surface, selected: bool, text: str, x: int, y: int, font: Font
    ) -> None:
        font.draw(canvas, text, x, y, 7 if selected else 4, outline=0)
        if selected:
            hud, self._cursor_frame = sprite_sheet("hud"), self._clock // CURSOR_FRAME_TICKS
            corner = hud.top_left(x - 20, y + font.cap_height // 2 - 8)
            self._cursor_box = canvas.blit(hud.frame("pointer", self._cursor_frame), corner)
