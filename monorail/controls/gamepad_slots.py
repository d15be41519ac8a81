"""Keeps track of the pads as they are plugged in and pulled out."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from monorail.controls.gamepads import Gamepad, open_gamepad


class GamepadSlots:
    """As on a console, a pad takes the first free socket: plugged back in, it has its old hero."""

    def __init__(self, fit: Callable[[Gamepad], None]) -> None:
        """`fit` gives each new pad the player's settings."""
        # The bottom face button jumps on every pad, though Nintendo prints B on it.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self._fit = fit
        self._pads: dict[int, Gamepad] = {}
        self.scan()

    @property
    def pads(self) -> list[Gamepad]:
        return [self._pads[socket] for socket in sorted(self._pads)]

    def scan(self) -> None:
        """Open every new pad. SDL's news of one can be stale or come twice, so look at them all."""
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # pulled out again already, or not ours to open
                self._plug(index)

    def unplug(self, instance_id: int) -> None:
        for socket, pad in list(self._pads.items()):
            if pad.instance_id == instance_id:
                self._pads.pop(socket).close()

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        controller.quit()
        pygame.joystick.quit()

    def _plug(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        known = any(pad.instance_id == joystick.get_instance_id() for pad in self._pads.values())
        # A laptop's tilt sensor can pose as a stick, but has no buttons.
        if not known and joystick.get_numbuttons():
            socket = next(socket for socket in count() if socket not in self._pads)
            self._pads[socket] = open_gamepad(index, joystick)
            self._fit(self._pads[socket])
