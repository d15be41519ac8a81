"""Pads that SDL has a map of, and raw sticks whose buttons are only numbers."""

from abc import abstractmethod

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from monorail.controls.analog_stick import ENGAGE, RELEASE, AnalogStick
from monorail.controls.bindings import (
    MAPPED_GAMEPAD,
    RAW_JOYSTICK,
    ActionMap,
    AxisDirection,
    Control,
    GamepadSettings,
    StickDirection,
)
from monorail.controls.button_labels import TILT_NAMES, ButtonLabel, mapped_button_names
from monorail.controls.device import Device
from monorail.controls.rebinding import find_conflicts, to_table

_STICK_AXES = (0, 1)  # the first stick of a raw device, and the left one of a mapped pad
_MAPPED_AXIS_RANGE = 32768


class Gamepad(Device):
    def __init__(
        self,
        joystick: JoystickType,
        layout: ActionMap,
        stick: AnalogStick,
        names: dict[Control, str],
    ) -> None:
        super().__init__(layout)
        self.instance_id = joystick.get_instance_id()
        self.guid, self.name = joystick.get_guid(), joystick.get_name()
        self.stick = stick
        self._usual_layout = layout
        self._joystick = joystick
        self._names = names

    def configure(self, chosen: ActionMap, feel: GamepadSettings) -> None:
        """A hand-edited file may choose for only some actions, and clash with the rest."""
        layout = {**self._usual_layout, **chosen}
        self.action_map = (
            self._usual_layout if find_conflicts(to_table({self.guid: layout})) else layout
        )
        self.stick.dead_zone = feel.dead_zone / 100

    def handle_event(self, event: pygame.Event) -> None:
        if getattr(event, "instance_id", None) == self.instance_id:
            self._heed(event)

    def label(self, control: Control) -> ButtonLabel:
        if isinstance(control, StickDirection):
            return ButtonLabel(TILT_NAMES[control], is_key=False)
        if isinstance(control, AxisDirection):
            number = f"Axis {control.axis + 1}{'+' if control.way > 0 else '-'}"
        else:
            number = str(control + 1)
        return ButtonLabel(self._names.get(control, number), is_key=False)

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
        for push in (AxisDirection(axis, -1), AxisDirection(axis, 1)):
            needed = RELEASE if push in self._pressed else ENGAGE
            self._switch(push, down=value * push.way >= needed)


class MappedGamepad(Gamepad):
    """It sends every press twice, mapped and raw; only the mapped events are heeded."""

    def __init__(self, index: int, joystick: JoystickType, layout: ActionMap) -> None:
        self._controller = controller.Controller(index)
        resting = [self._controller.get_axis(axis) / _MAPPED_AXIS_RANGE for axis in _STICK_AXES]
        super().__init__(
            joystick, layout, AnalogStick(resting), mapped_button_names(joystick.get_guid())
        )

    def close(self) -> None:
        self._controller.quit()
        super().close()

    def _heed(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._switch(event.button, down=event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._move(event.axis, event.value / _MAPPED_AXIS_RANGE)


class RawJoystick(Gamepad):
    def __init__(self, joystick: JoystickType, layout: ActionMap) -> None:
        resting = [joystick.get_axis(axis) for axis in _STICK_AXES[: joystick.get_numaxes()]]
        super().__init__(
            joystick, _fitted(layout, joystick.get_numbuttons()), AnalogStick(resting), {}
        )
        self._hat: set[StickDirection] = set()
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
            self._hat = {tilt for tilt in StickDirection if tilt.value in ((right, 0), (0, -up))}

    def _held(self) -> set[Control]:
        return super()._held() | self._hat


def _fitted(layout: ActionMap, buttons: int) -> ActionMap:
    """Each action keeps the first of its controls that a stick with so many buttons has."""
    return {
        action: tuple(each for each in controls if not isinstance(each, int) or each < buttons)[:1]
        for action, controls in layout.items()
    }


def open_gamepad(index: int, joystick: JoystickType) -> Gamepad:
    if controller.is_controller(index):
        return MappedGamepad(index, joystick, MAPPED_GAMEPAD)
    return RawJoystick(joystick, RAW_JOYSTICK)
