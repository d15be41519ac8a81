"""An input device: the base class of gamepads, and one set of keys."""

from abc import ABC, abstractmethod

import pygame

from monorail.controls.bindings import Action, ActionMap, Control
from monorail.controls.button_labels import ButtonLabel, key_name


class Device(ABC):
    def __init__(self, action_map: ActionMap) -> None:
        self.action_map = action_map
        self.actions: frozenset[Action] = frozenset()  # held as of the last `refresh`
        self._pressed: set[Control] = set()
        self._previously_held: set[Control] = set()

    @abstractmethod
    def handle_event(self, event: pygame.Event) -> None:
        """Takes any event, and ignores it unless it is this device's."""

    @abstractmethod
    def label(self, control: Control) -> ButtonLabel: ...

    def refresh(self) -> tuple[frozenset[Action], set[Control]]:
        """Updates `actions`. Returns the actions and the controls that are newly held."""
        before, held = self.actions, self._held_controls()
        self.actions = frozenset(
            action for action, controls in self.action_map.items() if not held.isdisjoint(controls)
        )
        new_controls, self._previously_held = held - self._previously_held, held
        return self.actions - before, new_controls

    def release_all(self) -> None:
        self._pressed.clear()

    def _held_controls(self) -> set[Control]:
        return {*self._pressed}

    def _set_pressed(self, control: Control, *, down: bool) -> None:
        if down:
            self._pressed.add(control)
        else:
            self._pressed.discard(control)


class KeySet(Device):
    """Keys go by scancode, their position, so that Z and X are neighbours on any layout."""

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set_pressed(event.scancode, down=event.type == pygame.KEYDOWN)

    def label(self, control: Control) -> ButtonLabel:
        assert isinstance(control, int), "a keyboard has no stick"
        return ButtonLabel(key_name(control), is_key=True)
