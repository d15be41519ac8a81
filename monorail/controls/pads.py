"""Pads that SDL has a map of, and raw sticks whose buttons are only numbers."""

from abc import abstractmethod

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from monorail.controls.bindings import Bindings, Control, Layout, Tilt
from monorail.controls.device import Device
from monorail.controls.labels import TILT_NAMES, Label, mapped_button_names
from monorail.controls.stick import Stick

_STICK_AXES = (0, 1)  # the first stick of a raw device, and the left one of a mapped pad
_MAPPED_AXIS_RANGE = 32768


class Pad(Device):
    def __init__(
        self, joystick: JoystickType, layout: Layout, stick: Stick, button_names: dict[int, str]
    ) -> None:
        super().__init__(layout)
        self.instance_id = joystick.get_instance_id()
        self.stick = stick
        self._joystick = joystick
        self._button_names = button_names

    def feed(self, event: pygame.Event) -> None:
        if getattr(event, "instance_id", None) == self.instance_id:
            self._heed(event)

    def label(self, control: Control) -> Label:
        if isinstance(control, Tilt):
            return Label(TILT_NAMES[control], is_key=False)
        return Label(self._button_names.get(control, str(control + 1)), is_key=False)

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._joystick.rumble(strength, strength, milliseconds)

    def release(self) -> None:
        super().release()
        self.stick.centre()

    def close(self) -> None:
        self._joystick.quit()

    @abstractmethod
    def _heed(self, event: pygame.Event) -> None: ...

    def _held(self) -> set[Control]:
        return super()._held() | self.stick.tilts


class MappedPad(Pad):
    """It sends every press twice, mapped and raw; only the mapped events are heeded."""

    def __init__(self, index: int, joystick: JoystickType, layout: Layout) -> None:
        self._controller = controller.Controller(index)
        resting = [self._controller.get_axis(axis) / _MAPPED_AXIS_RANGE for axis in _STICK_AXES]
        super().__init__(joystick, layout, Stick(resting), mapped_button_names(joystick.get_guid()))

    def close(self) -> None:
        self._controller.quit()
        super().close()

    def _heed(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._switch(event.button, down=event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK_AXES:
            self.stick.move(event.axis, event.value / _MAPPED_AXIS_RANGE)


class RawStick(Pad):
    def __init__(self, joystick: JoystickType, layout: Layout) -> None:
        resting = [joystick.get_axis(axis) for axis in _STICK_AXES[: joystick.get_numaxes()]]
        super().__init__(joystick, _fitted(layout, joystick.get_numbuttons()), Stick(resting), {})
        self._hat: set[Tilt] = set()

    def release(self) -> None:
        super().release()
        self._hat.clear()

    def _heed(self, event: pygame.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._switch(event.button, down=event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION and event.axis in _STICK_AXES:
            self.stick.move(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION and event.hat == 0:
            right, up = event.value
            self._hat = {tilt for tilt in Tilt if tilt.value in ((right, 0), (0, -up))}

    def _held(self) -> set[Control]:
        return super()._held() | self._hat


def _fitted(layout: Layout, buttons: int) -> Layout:
    """Each action keeps the first of its controls that a stick with so many buttons has."""
    return {
        action: tuple(each for each in controls if isinstance(each, Tilt) or each < buttons)[:1]
        for action, controls in layout.items()
    }


def open_pad(index: int, joystick: JoystickType, bindings: Bindings) -> Pad:
    if controller.is_controller(index):
        return MappedPad(index, joystick, bindings.mapped_pad)
    return RawStick(joystick, bindings.raw_stick)
