"""Collects mouse events between two ticks. The window has converted them to canvas pixels."""

from dataclasses import replace

import pygame

from monorail.controls.input import Pointer

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Mouse:
    def __init__(self) -> None:
        self._pointer = Pointer()
        self._position = self._pointer.position

    def handle_event(self, event: pygame.Event) -> None:
        pointer = self._pointer
        if event.type == pygame.MOUSEWHEEL:
            self._pointer = replace(pointer, wheel=pointer.wheel - event.y)
            return
        self._position = event.pos
        # A click counts where it was made, however far the mouse has gone by the next tick.
        if not pointer.clicked:
            pointer = replace(pointer, position=event.pos)
        if event.type == pygame.MOUSEMOTION:
            pointer = replace(pointer, moved=True)
        elif event.button == pygame.BUTTON_LEFT:
            down = event.type == pygame.MOUSEBUTTONDOWN
            pointer = replace(pointer, clicked=pointer.clicked or down, held=down)
        self._pointer = pointer

    def read(self) -> Pointer:
        pointer = self._pointer
        if pointer.moved or pointer.clicked or pointer.wheel:
            self._pointer = Pointer(self._position, held=pointer.held)
        return pointer
