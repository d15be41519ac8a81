"""A row of numbered drums, turned with the directions or typed over."""

import pygame

from monorail.audio.mixer import Mixer
from monorail.controls import Input, Pointer
from monorail.controls.input import ERASE
from monorail.gfx.fonts import display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.ui.menu_input import horizontal_step, vertical_step

PITCH = 22
REACH = 20  # above and below a drum's middle, for the mouse


class NumberEntry:
    def __init__(self, mixer: Mixer, drums: int) -> None:
        self._mixer = mixer
        self._digits, self._at = [0] * drums, 0
        self.boxes: list[pygame.Rect] = []

    @property
    def number(self) -> int:
        return int("".join(map(str, self._digits)))

    def update(self, input: Input) -> None:
        before = self.number, self._at
        self._digits[self._at] = (self._digits[self._at] - vertical_step(input)) % 10
        self._at = (self._at + horizontal_step(input)) % len(self._digits)
        self._point(input.pointer)
        for typed in input.typed:
            if typed == ERASE:
                self._at = (self._at - 1) % len(self._digits)
                self._digits[self._at] = 0
            else:
                self._digits[self._at] = int(typed)
                self._at = (self._at + 1) % len(self._digits)
        if (self.number, self._at) != before:
            self._mixer.play("menu_move")

    def draw(self, canvas: pygame.Surface, middle: int, y: int) -> None:
        """y is the top of the digits."""
        self.boxes = []
        for place, digit in enumerate(self._digits):
            x = middle + (2 * place - len(self._digits) + 1) * PITCH // 2
            self.boxes.append(pygame.Rect(x - PITCH // 2, y + 7 - REACH, PITCH, 2 * REACH))
            turning = place == self._at
            sprite_sheet("drum").draw(canvas, x, y, "turning" if turning else "still")
            display_font().draw(canvas, str(digit), x, y, 0 if turning else 7, align="centre")

    def _point(self, pointer: Pointer) -> None:
        """A click turns a drum up or down, by the half that it lands on. So does the wheel."""
        turn = -pointer.wheel
        for place, box in enumerate(self.boxes):
            if pointer.hovers(box):
                self._at = place
                turn += pointer.clicked * (1 if pointer.position[1] <= box.centery else -1)
        self._digits[self._at] = (self._digits[self._at] + turn) % 10
