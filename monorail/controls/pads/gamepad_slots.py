"""Hot-plugging: tracks gamepads as they are plugged in and unplugged."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from monorail.controls import sdl
from monorail.controls.pads.gamepads import Gamepad, open_gamepad
from monorail.controls.pads.identity import is_same_model

_BLUETOOTH_RUMBLE_HINTS = (b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")


def allow_bluetooth_rumble(allowed: bool) -> None:
    """It puts a PS4 or PS5 pad in a mode that DirectInput cannot read until it is switched off."""
    with suppress(OSError, AttributeError):  # an unusual build of pygame
        for hint in _BLUETOOTH_RUMBLE_HINTS:
            sdl.library().SDL_SetHint(hint, b"1" if allowed else b"0")


class GamepadSlots:
    """A pad takes the first free slot, so one that is plugged back in keeps its place in lists."""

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

    def scan(self) -> list[Gamepad]:
        """Opens every new pad. SDL's event for one can be stale or repeated, so it checks all."""
        known = self.pads
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # already unplugged, or access is denied
                self._open(index)
        return [pad for pad in self.pads if pad not in known]

    def unplug(self, instance_id: int) -> Gamepad | None:
        for slot, pad in self._pads.items():
            if pad.instance_id == instance_id:
                self._pads.pop(slot).close()
                return pad
        return None

    def renumber(self, pad: Gamepad, number: int) -> None:
        """A pad of the same model that has that number gets this one's in exchange."""
        for other in self._same_model(pad):
            if other.number == number:
                other.number = pad.number
                self._configure(other)
        pad.number = number
        self._configure(pad)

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
            pad = open_gamepad(index, joystick)
            numbers = {other.number for other in self._same_model(pad)}
            pad.number = next(number for number in count(1) if number not in numbers)
            self._pads[next(slot for slot in count() if slot not in self._pads)] = pad
            self._configure(pad)

    def _same_model(self, pad: Gamepad) -> list[Gamepad]:
        return [
            each for each in self.pads if each is not pad and is_same_model(each.guid, pad.guid)
        ]
