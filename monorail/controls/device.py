"""Something that a player holds: a pad, or one set of keys."""

from abc import ABC, abstractmethod

import pygame

from monorail.controls.bindings import Action, ActionMap, Control
from monorail.controls.button_labels import ButtonLabel, key_name


class Device(ABC):
    def __init__(self, layout: ActionMap) -> None:
        self.action_map = layout
        self.actions: frozenset[Action] = frozenset()  # held as of the last `refresh`
        self._pressed: set[Control] = set()
        self._seen: set[Control] = set()

    @abstractmethod
    def handle_event(self, event: pygame.Event) -> None:
        """Take any event, and heed it if it is this device's."""

    @abstractmethod
    def label(self, control: Control) -> ButtonLabel: ...

    def refresh(self) -> tuple[frozenset[Action], set[Control]]:
        """Bring `actions` up to date. Gives those that have just begun, and the fresh presses."""
        before, held = self.actions, self._held()
        self.actions = frozenset(
            action for action, controls in self.action_map.items() if not held.isdisjoint(controls)
        )
        fresh, self._seen = held - self._seen, held
        return self.actions - before, fresh

    def release(self) -> None:
        self._pressed.clear()

    def _held(self) -> set[Control]:
        return {*self._pressed}

    def _switch(self, control: Control, *, down: bool) -> None:
        if down:
            self._pressed.add(control)
        else:
            self._pressed.discard(control)


class KeySet(Device):
    """Keys go by scancode, their position, so that Z and X are neighbours on any layout."""

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._switch(event.scancode, down=event.type == pygame.KEYDOWN)

    def label(self, control: Control) -> ButtonLabel:
        assert isinstance(control, int), "a keyboard has no stick"
        return ButtonLabel(key_name(control), is_key=True)
