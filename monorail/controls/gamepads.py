"""Pads that SDL has a map of, and raw sticks whose buttons are only numbers."""

from abc import abstractmethod

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from monorail.controls.analog_stick import ENGAGE, RELEASE, Stick
from monorail.controls.bindings import MAPPED_PAD, RAW_STICK, Control, Layout, PadFeel, Push, Tilt
from monorail.controls.button_labels import TILT_NAMES, Label, mapped_button_names
from monorail.controls.device import Device
from monorail.controls.rebinding import board_of, clashes

_STICK_AXES = (0, 1)  # the first stick of a raw device, and the left one of a mapped pad
_MAPPED_AXIS_RANGE = 32768


class Pad(Device):
    def __init__(
        self, joystick: JoystickType, layout: Layout, stick: Stick, names: dict[Control, str]
    ) -> None:
        super().__init__(layout)
        self.instance_id = joystick.get_instance_id()
        self.guid, self.name = joystick.get_guid(), joystick.get_name()
        self.stick = stick
        self._usual_layout = layout
        self._joystick = joystick
        self._names = names

    def configure(self, chosen: Layout, feel: PadFeel) -> None:
        """A hand-edited file may choose for only some actions, and clash with the rest."""
        layout = {**self._usual_layout, **chosen}
        self.layout = self._usual_layout if clashes(board_of({self.guid: layout})) else layout
        self.stick.dead_zone = feel.dead_zone / 100

    def feed(self, event: pygame.Event) -> None:
        if getattr(event, "instance_id", None) == self.instance_id:
            self._heed(event)

    def label(self, control: Control) -> Label:
        if isinstance(control, Tilt):
            return Label(TILT_NAMES[control], is_key=False)
        if isinstance(control, Push):
            number = f"Axis {control.axis + 1}{'+' if control.way > 0 else '-'}"
        else:
            number = str(control + 1)
        return Label(self._names.get(control, number), is_key=False)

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

    def _move(self, axis: int, value: float) -> None:
        if axis in _STICK_AXES:
            self.stick.move(axis, value)
            return
        for push in (Push(axis, -1), Push(axis, 1)):
            needed = RELEASE if push in self._pressed else ENGAGE
            self._switch(push, down=value * push.way >= needed)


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
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._move(event.axis, event.value / _MAPPED_AXIS_RANGE)


class RawStick(Pad):
    def __init__(self, joystick: JoystickType, layout: Layout) -> None:
        resting = [joystick.get_axis(axis) for axis in _STICK_AXES[: joystick.get_numaxes()]]
        super().__init__(joystick, _fitted(layout, joystick.get_numbuttons()), Stick(resting), {})
        self._hat: set[Tilt] = set()
        self._rests: dict[int, float] = {}

    def release(self) -> None:
        super().release()
        self._hat.clear()

    def _heed(self, event: pygame.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._switch(event.button, down=event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            # SDL's first news of an axis is where it rests, which for a trigger is at one end.
            rest = self._rests.setdefault(event.axis, event.value)
            homeward = event.axis not in _STICK_AXES and abs(rest) >= ENGAGE
            self._move(event.axis, 0 if homeward and event.value * rest > 0 else event.value)
        elif event.type == pygame.JOYHATMOTION and event.hat == 0:
            right, up = event.value
            self._hat = {tilt for tilt in Tilt if tilt.value in ((right, 0), (0, -up))}

    def _held(self) -> set[Control]:
        return super()._held() | self._hat


def _fitted(layout: Layout, buttons: int) -> Layout:
    """Each action keeps the first of its controls that a stick with so many buttons has."""
    return {
        action: tuple(each for each in controls if not isinstance(each, int) or each < buttons)[:1]
        for action, controls in layout.items()
    }


def open_pad(index: int, joystick: JoystickType) -> Pad:
    if controller.is_controller(index):
        return MappedPad(index, joystick, MAPPED_PAD)
    return RawStick(joystick, RAW_STICK)
