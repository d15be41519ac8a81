"""Text input: always digits, and any text while a screen requests it."""

import pygame

from monorail.controls.bindings import ARROWS, Action, ActionMap
from monorail.controls.input import ERASE

# While text is typed, letters cannot move through a menu, so these keys always do.
TYPING_KEYS: ActionMap = {
    **{action: ARROWS[action] for action in (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)},
    Action.CONFIRM: (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
}
# By position, since a French keyboard has its digits on Shift.
_DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)
}


class TextInput:
    def __init__(self) -> None:
        pygame.key.stop_text_input()  # or holding a letter opens the accent picker on a Mac
        self.is_open = self._is_requested = False
        self._is_ignoring_repeats = False  # the key that opened it is still down, and would repeat
        self._typed = ""

    def request(self, is_key_held: bool) -> None:
        self._is_requested = True
        if not self.is_open:
            self.is_open, self._is_ignoring_repeats = True, is_key_held
            pygame.key.start_text_input()

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._is_ignoring_repeats = False
        if event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_BACKSPACE:
            self._typed += ERASE
        elif event.type == pygame.KEYDOWN and not self.is_open:
            self._typed += _DIGITS.get(event.scancode, "")
        elif event.type == pygame.TEXTINPUT and self.is_open and not self._is_ignoring_repeats:
            self._typed += "".join(filter(str.isprintable, event.text))

    def read(self) -> str:
        if self.is_open and not self._is_requested:
            self.close()
        typed, self._typed, self._is_requested = self._typed, "", False
        return typed

    def clear(self) -> None:
        self._typed = ""

    def close(self) -> None:
        if self.is_open:
            pygame.key.stop_text_input()
        self.is_open, self._typed = False, ""
