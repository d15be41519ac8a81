"""An input device: the base class of gamepads, and one set of keys."""

from abc import ABC, abstractmethod
from collections.abc import Set
from typing import NamedTuple

import pygame

from monorail.controls.bindings import Action, ActionMap, Control
from monorail.controls.button_labels import ButtonLabel, key_name
from monorail.controls.menu_bindings import ARROW_KEYS, MenuArrows, menu_map


class Press(NamedTuple):
    """What has just gone down on one device."""

    device: "Device"
    controls: frozenset[Control]
    actions: frozenset[Action]  # as they are bound
    menu_actions: frozenset[Action]


class Device(ABC):
    def __init__(self, action_map: ActionMap) -> None:
        # These three are what was held as of the last `refresh`.
        self.held_controls: frozenset[Control] = frozenset()
        self.actions: frozenset[Action] = frozenset()
        self.menu_actions: frozenset[Action] = frozenset()
        self._pressed: set[Control] = set()
        self.bind(action_map)

    def bind(self, action_map: ActionMap) -> None:
        self.action_map = action_map
        self.menu_map = menu_map(action_map, self.menu_arrows())

    @abstractmethod
    def menu_arrows(self) -> MenuArrows:
        """The controls that move through menus, whatever they are bound to."""

    @abstractmethod
    def handle_event(self, event: pygame.Event) -> None:
        """Takes any event, and ignores it unless it is this device's."""

    @abstractmethod
    def label(self, control: Control) -> ButtonLabel: ...

    def refresh(self) -> Press | None:
        """Updates what is held. Returns what is newly held, if anything is."""
        controls, actions, menu_actions = self.held_controls, self.actions, self.menu_actions
        self.held_controls = held = frozenset(self._held_controls())
        self.actions = _actions_of(held, self.action_map)
        self.menu_actions = _actions_of(held, self.menu_map)
        if held <= controls:
            return None
        return Press(
            self, held - controls, self.actions - actions, self.menu_actions - menu_actions
        )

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

    def menu_arrows(self) -> MenuArrows:
        return ARROW_KEYS

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set_pressed(event.scancode, down=event.type == pygame.KEYDOWN)

    def label(self, control: Control) -> ButtonLabel:
        assert isinstance(control, int), "a keyboard has no stick"
        return ButtonLabel(key_name(control), is_key=True)


def _actions_of(held: Set[Control], action_map: ActionMap) -> frozenset[Action]:
    if not held:
        return frozenset()
    return frozenset(action for action, bound in action_map.items() if not held.isdisjoint(bound))
