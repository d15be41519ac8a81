"""A virtual gamepad inside SDL, whose events take the same path as a real one's."""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p

import pygame

from monorail.controls import sdl

_GAME_CONTROLLER, _ARCADE_STICK = 1, 3
_Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _VirtualJoystickDesc(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """Plugged in as it is made, which must be after Controls. Each move posts its events."""

    def __init__(
        self, *, mapped: bool = True, buttons: int = 15, vendor: int = 0, name: str = ""
    ) -> None:
        """Another `name` gives the same model another GUID, as Bluetooth does."""
        self.rumbles: list[float] = []  # the strength of each, from 0 to 1
        self._sdl = sdl.library()
        self._on_rumble = _Rumble(self._record_rumble)  # SDL calls it for as long as the pad lives
        description = _VirtualJoystickDesc(
            version=1,
            type=_GAME_CONTROLLER if mapped else _ARCADE_STICK,
            axes=6 if mapped else 3,
            buttons=buttons,
            hats=0 if mapped else 1,
            vendor=vendor,
            product=1 if vendor else 0,
            name=name.encode() or None,
            rumble=self._on_rumble,
        )
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0, pygame.get_error()
        self._sdl.SDL_JoystickOpen.restype = c_void_p
        self._handle = c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance_id = self._sdl.SDL_JoystickInstanceID(self._handle)
        pygame.event.pump()

    def press(self, button: int) -> None:
        self._set(self._sdl.SDL_JoystickSetVirtualButton, button, c_uint8(1))

    def release(self, button: int) -> None:
        self._set(self._sdl.SDL_JoystickSetVirtualButton, button, c_uint8(0))

    def tap(self, button: int) -> None:
        self.press(button)
        self.release(button)

    def hat(self, position: int) -> None:
        """`position` is one of pygame's HAT_ constants."""
        self._set(self._sdl.SDL_JoystickSetVirtualHat, 0, c_uint8(position))

    def stick(self, x: float, y: float) -> None:
        """From -1 to 1, with y growing downward."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, 0, c_int16(round(x * 32767)))
        self._set(self._sdl.SDL_JoystickSetVirtualAxis, 1, c_int16(round(y * 32767)))

    def axis(self, number: int, value: float) -> None:
        self._set(self._sdl.SDL_JoystickSetVirtualAxis, number, c_int16(round(value * 32767)))

    def unplug(self) -> None:
        """Does nothing the second time."""
        for index in range(pygame.joystick.get_count()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._handle)
                break

    def _set(self, setter: Callable[..., int], number: int, value: c_uint8 | c_int16) -> None:
        assert setter(self._handle, number, value) == 0, pygame.get_error()
        pygame.event.pump()

    def _record_rumble(self, _userdata: int | None, low: int, _high: int) -> int:
        self.rumbles.append(low / 0xFFFF)
        return 0
