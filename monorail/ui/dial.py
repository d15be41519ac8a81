"""A row of numbered drums, turned with the directions or typed over."""

import pygame

from monorail.audio.speaker import Speaker
from monorail.controls import Command, Input
from monorail.ui.presses import across, down
from monorail.view.font import display
from monorail.view.sprites import sheet

PITCH = 22
# Digits are no part of the game's controls, so they are read straight from the keyboard.
_DIGIT_KEYS = {
    getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP") for digit in range(10)
}


class Dial:
    def __init__(self, speaker: Speaker, drums: int) -> None:
        self._speaker = speaker
        self._digits, self._at = [0] * drums, 0
        self._keys_down: set[int] = set()

    @property
    def number(self) -> int:
        return int("".join(map(str, self._digits)))

    @property
    def erasing(self) -> bool:
        """Backspace is also a way to say Back, but here it must not leave the screen."""
        return pygame.key.get_pressed()[pygame.K_BACKSPACE]

    def tick(self, input: Input) -> None:
        before = self.number, self._at
        self._digits[self._at] = (self._digits[self._at] - down(input)) % 10
        self._at = (self._at + across(input)) % len(self._digits)
        if Command.BACK in input.commands and self.erasing:
            self._at = (self._at - 1) % len(self._digits)
            self._digits[self._at] = 0
        for digit in self._typed():
            self._digits[self._at] = digit
            self._at = (self._at + 1) % len(self._digits)
        if (self.number, self._at) != before:
            self._speaker.play("menu_move")

    def draw(self, canvas: pygame.Surface, middle: int, y: int) -> None:
        """y is the top of the digits."""
        for place, digit in enumerate(self._digits):
            x = middle + (2 * place - len(self._digits) + 1) * PITCH // 2
            turning = place == self._at
            sheet("drum").draw(canvas, x, y, "turning" if turning else "still")
            display().draw(canvas, str(digit), x, y, 0 if turning else 7, align="centre")

    def _typed(self) -> list[int]:
        keyboard, before = pygame.key.get_pressed(), self._keys_down
        self._keys_down = {key for key in _DIGIT_KEYS if keyboard[key]}
        return [_DIGIT_KEYS[key] for key in sorted(self._keys_down - before)]
