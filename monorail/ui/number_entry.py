"""A field for a number of fixed length. Each digit is typed, or stepped up and down."""

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input
from monorail.controls.input import ERASE
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.ui.cursor import Cursor, hovered_item
from monorail.ui.menu_input import horizontal_step, vertical_step

DIGIT_SPACING = 22
CLICK_REACH = 20  # above and below a digit's middle


class NumberEntry:
    def __init__(self, mixer: Mixer, length: int) -> None:
        self._mixer = mixer
        self._digits = [0] * length
        self._cursor = Cursor(mixer, sound=None)  # `update` plays one sound for any change
        self.boxes: dict[int, pygame.Rect] = {}  # where each digit was last drawn

    @property
    def number(self) -> int:
        return int("".join(map(str, self._digits)))

    def update(self, input: Input) -> None:
        before = self.number, self._cursor.index
        self._add_to_digit(-vertical_step(input))
        hovered = hovered_item(input.pointer, self.boxes)
        self._cursor.move(horizontal_step(input), len(self._digits), hovered)
        self._add_to_digit(-input.pointer.wheel)
        if hovered is not None and input.pointer.clicked:
            on_upper_half = input.pointer.position[1] <= self.boxes[hovered].centery
            self._add_to_digit(1 if on_upper_half else -1)
        for character in input.typed:
            self._type(character)
        if (self.number, self._cursor.index) != before:
            self._mixer.play("menu_move")

    def draw(self, canvas: pygame.Surface, middle: int, y: int) -> None:
        """y is the top of the digits."""
        for index, digit in enumerate(self._digits):
            x = middle + (2 * index - len(self._digits) + 1) * DIGIT_SPACING // 2
            self.boxes[index] = pygame.Rect(
                x - DIGIT_SPACING // 2, y + 7 - CLICK_REACH, DIGIT_SPACING, 2 * CLICK_REACH
            )
            selected = index == self._cursor.index
            sprite_sheet("drum").draw(canvas, x, y, "turning" if selected else "still")
            display_font().draw(canvas, str(digit), x, y, 0 if selected else 7, align="centre")

    def _add_to_digit(self, amount: int) -> None:
        index = self._cursor.index
        self._digits[index] = (self._digits[index] + amount) % 10

    def _type(self, character: str) -> None:
        if character == ERASE:
            self._cursor.move(-1, len(self._digits))
            self._digits[self._cursor.index] = 0
        else:
            self._digits[self._cursor.index] = int(character)
            self._cursor.move(1, len(self._digits))
