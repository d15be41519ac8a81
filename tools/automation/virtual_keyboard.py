"""A keyboard that posts key events to SDL's queue, so that they take the game's real input path."""

import pygame


def post_key(scancode: int, down: bool) -> None:
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))


class VirtualKeyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()

    def hold(self, *scancodes: int) -> None:
        """Hold these keys, and release all others."""
        for scancode in sorted(self._held.symmetric_difference(scancodes)):
            post_key(scancode, scancode in scancodes)
        self._held = set(scancodes)
