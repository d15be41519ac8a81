"""Gamepads that SDL has a mapping for, and raw joysticks whose buttons are only numbers."""

from abc import abstractmethod

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from monorail.controls.bindings import (
    DIRECTIONS,
    MAPPED_GAMEPAD,
    RAW_JOYSTICK,
    ActionMap,
    AxisDirection,
    Control,
    GamepadSettings,
    StickDirection,
)
from monorail.controls.button_labels import DIRECTION_ARROWS, ButtonLabel, mapped_button_names
from monorail.controls.device import Device
from monorail.controls.menu_bindings import (
    STICK,
    STICK_AND_D_PAD,
    MenuArrows,
    keep_choose_and_back,
    menu_map,
)
from monorail.controls.pads.analog_stick import PRESS_THRESHOLD, RELEASE_THRESHOLD, AnalogStick
from monorail.controls.pads.identity import bindings_name
from monorail.controls.rebinding import find_conflicts, to_table
from monorail.i18n import _

_STICK_AXES = (0, 1)  # the first stick of a raw device, and the left one of a mapped pad
_MAPPED_AXIS_RANGE = 32768


class Gamepad(Device):
    def __init__(
        self,
        joystick: JoystickType,
        action_map: ActionMap,
        stick: AnalogStick,
        names: dict[Control, str],
    ) -> None:
        super().__init__(action_map)
        self.instance_id = joystick.get_instance_id()
        self.guid, self.name = joystick.get_guid(), joystick.get_name()
        self.number = 1  # among the pads of its model that are plugged in
        self.stick = stick
        self.default_map = action_map
        self._joystick = joystick
        self._names = names

    @property
    def bindings_name(self) -> str:
        return bindings_name(self.guid, self.number)

    def configure(self, custom_map: ActionMap, settings: GamepadSettings) -> None:
        """A hand-edited file may bind only some actions, and conflict with the rest."""
        action_map = {**self.default_map, **custom_map}
        has_conflicts = find_conflicts(to_table({self.guid: action_map}))
        self.bind(self.default_map if has_conflicts else action_map)
        arrows = self.menu_arrows()
        self.menu_map = menu_map(
            keep_choose_and_back(self.action_map, arrows, self.default_map), arrows
        )
        self.stick.dead_zone = settings.dead_zone / 100

    def handle_event(self, event: pygame.Event) -> None:
        if getattr(event, "instance_id", None) == self.instance_id:
            self._handle_own_event(event)

    def label(self, control: Control) -> ButtonLabel:
        if isinstance(control, StickDirection):
            return ButtonLabel(DIRECTION_ARROWS[control], is_key=False)
        if isinstance(control, AxisDirection):
            template = _("Axis {number}+") if control.sign > 0 else _("Axis {number}-")
            numbered = template.format(number=control.axis + 1)
        else:
            numbered = str(control + 1)
        return ButtonLabel(self._names.get(control, numbered), is_key=False)

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._joystick.rumble(strength, strength, milliseconds)

    def release_all(self) -> None:
        super().release_all()
        self.stick.centre()

    def close(self) -> None:
        self._joystick.quit()

    @abstractmethod
    def _handle_own_event(self, event: pygame.Event) -> None: ...

    def _held_controls(self) -> set[Control]:
        return super()._held_controls() | self.stick.directions

    def _move_axis(self, axis: int, value: float) -> None:
        if axis in _STICK_AXES:
            self.stick.move(axis, value)
            return
        for end in (AxisDirection(axis, -1), AxisDirection(axis, 1)):
            threshold = RELEASE_THRESHOLD if end in self._pressed else PRESS_THRESHOLD
            self._set_pressed(end, down=value * end.sign >= threshold)


class MappedGamepad(Gamepad):
    """It sends every press twice, mapped and raw; only the mapped events are used."""

    def __init__(self, index: int, joystick: JoystickType, action_map: ActionMap) -> None:
        self._controller = controller.Controller(index)
        resting = [self._controller.get_axis(axis) / _MAPPED_AXIS_RANGE for axis in _STICK_AXES]
        super().__init__(
            joystick, action_map, AnalogStick(resting), mapped_button_names(joystick.get_guid())
        )

    def menu_arrows(self) -> MenuArrows:
        return STICK_AND_D_PAD

    def close(self) -> None:
        self._controller.quit()
        super().close()

    def _handle_own_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._set_pressed(event.button, down=event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._move_axis(event.axis, event.value / _MAPPED_AXIS_RANGE)


class RawJoystick(Gamepad):
    def __init__(self, joystick: JoystickType, action_map: ActionMap) -> None:
        resting = [joystick.get_axis(axis) for axis in _STICK_AXES[: joystick.get_numaxes()]]
        super().__init__(
            joystick,
            _fit_to_button_count(action_map, joystick.get_numbuttons()),
            AnalogStick(resting),
            {},
        )
        self._hat: set[StickDirection] = set()
        self._rest_positions: dict[int, float] = {}

    def menu_arrows(self) -> MenuArrows:
        """Its axes may be back to front, so one that is bound to a direction goes that way."""
        steering = {control for each in DIRECTIONS for control in self.action_map[each]}
        return {control: action for control, action in STICK.items() if control not in steering}

    def release_all(self) -> None:
        super().release_all()
        self._hat.clear()

    def _handle_own_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._set_pressed(event.button, down=event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            # SDL's first event for an axis is where it rests, which for a trigger is at one end.
            rest = self._rest_positions.setdefault(event.axis, event.value)
            rests_at_end = event.axis not in _STICK_AXES and abs(rest) >= PRESS_THRESHOLD
            self._move_axis(
                event.axis, 0 if rests_at_end and event.value * rest > 0 else event.value
            )
        elif event.type == pygame.JOYHATMOTION and event.hat == 0:
            right, up = event.value
            self._hat = {
                direction
                for direction in StickDirection
                if direction.value in ((right, 0), (0, -up))
            }

    def _held_controls(self) -> set[Control]:
        return super()._held_controls() | self._hat


def _fit_to_button_count(action_map: ActionMap, buttons: int) -> ActionMap:
    """Each action keeps the first of its controls that a stick with so many buttons has."""
    return {
        action: tuple(each for each in controls if not isinstance(each, int) or each < buttons)[:1]
        for action, controls in action_map.items()
    }


def open_gamepad(index: int, joystick: JoystickType) -> Gamepad:
    if controller.is_controller(index):
        return MappedGamepad(index, joystick, MAPPED_GAMEPAD)
    return RawJoystick(joystick, RAW_JOYSTICK)
