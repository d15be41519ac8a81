"""Hot-plugging: tracks gamepads as they are plugged in and unplugged."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from monorail.controls.gamepads import Gamepad, open_gamepad


class GamepadSlots:
    """A pad takes the first free slot, so one that is plugged back in gets its old player."""

    def __init__(self, configure: Callable[[Gamepad], None]) -> None:
        """`configure` gives each new pad the player's settings."""
        # The bottom face button jumps on every pad, though Nintendo prints B on it.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self._configure = configure
        self._pads: dict[int, Gamepad] = {}
        self.scan()

    @property
    def pads(self) -> list[Gamepad]:
        return [self._pads[slot] for slot in sorted(self._pads)]

    def scan(self) -> None:
        """Opens every new pad. SDL's event for one can be stale or repeated, so it checks all."""
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # already unplugged, or access is denied
                self._open(index)

    def unplug(self, instance_id: int) -> None:
        for slot, pad in list(self._pads.items()):
            if pad.instance_id == instance_id:
                self._pads.pop(slot).close()

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        controller.quit()
        pygame.joystick.quit()

    def _open(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        known = any(pad.instance_id == joystick.get_instance_id() for pad in self._pads.values())
        # A laptop's tilt sensor can appear as a stick, but has no buttons.
        if not known and joystick.get_numbuttons():
            slot = next(slot for slot in count() if slot not in self._pads)
            self._pads[slot] = open_gamepad(index, joystick)
            self._configure(self._pads[slot])
