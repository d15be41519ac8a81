"""Combines every device into one `Input` a tick, and gives out button labels and rumble."""

from collections.abc import Iterable

import pygame

from monorail.controls.bindings import FIXED_KEYS, KEYBOARD, Action, Bindings, GamepadSettings
from monorail.controls.button_labels import UNBOUND, ButtonLabel
from monorail.controls.button_latch import ButtonLatch
from monorail.controls.device import Device, KeySet
from monorail.controls.gamepad_slots import GamepadSlots
from monorail.controls.gamepads import Gamepad
from monorail.controls.input import Input, RawPress
from monorail.controls.key_repeat import CommandRepeater
from monorail.controls.mouse import MOUSE_EVENTS, Mouse
from monorail.controls.text_input import TYPING_KEYS, TextInput
from monorail.rules.buttons import Buttons

_BUTTONS = {Action[name]: button for name, button in Buttons.__members__.items() if button}


class Controls:
    """Pass every SDL event to `handle_event`, and call `read` once a tick."""

    def __init__(self) -> None:
        pygame.display.init()  # SDL's keyboard is part of its video
        self._text_input, self._typing_keys = TextInput(), KeySet(TYPING_KEYS)
        self._bindings, self._gamepad_settings = Bindings(), GamepadSettings()
        self._keys = {name: KeySet(action_map) for name, action_map in self._bindings.keys.items()}
        self._fixed_keys, self._unbound_arrows = KeySet(FIXED_KEYS), KeySet({})
        self._slots = GamepadSlots(self._configure_pad)
        self._last_key_set = self._keys["first"]
        self._last_pad: Gamepad | None = None  # None if a key was pressed since
        self._raw_presses: list[RawPress] = []
        self._actions: set[Action] = set()
        self._is_stale = True  # a device may have changed since the last `read`
        self._clear_presses()

    @property
    def pads(self) -> list[Gamepad]:
        return self._slots.pads

    def configure(self, bindings: Bindings, gamepad_settings: GamepadSettings) -> None:
        bindings_changed = bindings != self._bindings
        self._bindings, self._gamepad_settings = bindings, gamepad_settings
        self._is_stale = True
        for pad in self.pads:
            self._configure_pad(pad)
        if bindings_changed:
            for name, keys in self._keys.items():
                keys.action_map = bindings.keys[name]
            self._unbound_arrows.action_map = bindings.unbound_arrows
            for device in self._devices():
                device.refresh()  # so that the press that chose a key does not also use it
            self._commands = CommandRepeater()

    def handle_event(self, event: pygame.Event) -> None:
        self._is_stale = True
        match event.type:
            case kind if kind in MOUSE_EVENTS:
                self._handle_mouse_event(event)
                return
            case pygame.JOYDEVICEADDED:
                self._slots.scan()
            case pygame.JOYDEVICEREMOVED:
                self._slots.unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                for device in self._devices():
                    device.release_all()
                self._clear_presses()
            case _:
                if event.type == pygame.KEYDOWN:
                    self._raw_presses.append(RawPress(KEYBOARD, event.scancode))
                self._text_input.handle_event(event)
                for device in self._recipients(event):
                    device.handle_event(event)
        self._update_latches()

    def read(self) -> Input:
        if self._is_stale:
            for pad in self.pads:
                pad.stick.update_directions()
            self._update_latches()
            self._actions, self._is_stale = _held_actions(self._devices()), False
        held, raw_presses = self._actions, tuple(self._raw_presses)
        self._raw_presses.clear()
        return Input(
            solo=self._solo.read(),
            pair=(self._pair[0].read(), self._pair[1].read()),
            commands=self._commands.read(held),
            rewinding=Action.REWIND in held,
            pointer=self._mouse.read(),
            raw_presses=raw_presses,
            typed=self._text_input.read(),
        )

    def request_text_input(self) -> None:
        """Until the next tick, letters are `typed` and give no commands.

        It lapses unless it is called every tick, so that no screen can leave it on.
        """
        self._text_input.request(any(keys.actions for keys in self._keys.values()))

    def label(self, action: str) -> ButtonLabel:
        """What to press for "jump", "pause" or any other `Action`, on the device last used."""
        pads = [pad for pad in self.pads if pad is self._last_pad]
        keys = self._typing_keys if self._text_input.is_open else self._last_key_set
        # A stick with few buttons leaves some actions to the keyboard.
        for device in [*pads, keys, self._fixed_keys, self._keys["common"]]:
            if controls := device.action_map.get(Action(action)):
                return device.label(controls[0])
        return ButtonLabel(UNBOUND, is_key=True)

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        """`strength` is from 0 to 1. `player` is 0 or 1 of a pair, or None for every pad."""
        # SDL would take 0 ms to mean for ever.
        if milliseconds <= 0 or not self._gamepad_settings.rumble:
            return
        strength = min(max(strength, 0.0), 1.0) * self._gamepad_settings.rumble / 100
        for device in self.pads if player is None else self.player_devices()[player]:
            if isinstance(device, Gamepad):
                device.rumble(strength, milliseconds)

    def player_devices(self) -> tuple[list[Device], list[Device]]:
        """The devices of each player when two play."""
        keys, pads = [self._keys["first"], self._keys["second"]], self.pads
        if not pads:
            return [keys[0]], [keys[1]]
        if len(pads) == 1:
            return [*keys], [*pads]
        return [*keys, *pads[::2]], [*pads[1::2]]

    def close(self) -> None:
        self._text_input.close()
        self._slots.close()

    def _configure_pad(self, pad: Gamepad) -> None:
        pad.configure(self._bindings.pads.get(pad.guid, {}), self._gamepad_settings)

    def _devices(self) -> list[Device]:
        fixed = self._fixed_keys, self._unbound_arrows, self._typing_keys
        return [*self._keys.values(), *fixed, *self.pads]

    def _recipients(self, event: pygame.Event) -> list[Device]:
        if event.type != pygame.KEYDOWN:
            return self._devices()
        if self._text_input.is_open:
            return [self._typing_keys, self._fixed_keys]
        return [*self._keys.values(), self._fixed_keys, self._unbound_arrows]

    def _handle_mouse_event(self, event: pygame.Event) -> None:
        self._mouse.handle_event(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._last_pad = None
            if event.button == pygame.BUTTON_RIGHT:  # it acts as Esc
                self._commands.press({Action.BACK, Action.PAUSE})

    def _update_latches(self) -> None:
        devices = self._devices()
        for device in devices:
            new_actions, new_controls = device.refresh()
            if isinstance(device, Gamepad):
                self._raw_presses += [RawPress(device.guid, control) for control in new_controls]
            if new_actions:
                self._commands.press(new_actions)
                self._set_last_used(device)
        bound_devices = (device for device in devices if device is not self._unbound_arrows)
        self._solo.update(_held_buttons(bound_devices))
        for latch, player_devices in zip(self._pair, self.player_devices(), strict=True):
            latch.update(_held_buttons(player_devices))

    def _set_last_used(self, device: Device) -> None:
        self._last_pad = device if isinstance(device, Gamepad) else None
        if isinstance(device, KeySet) and Action.JUMP in device.action_map:
            self._last_key_set = device

    def _clear_presses(self) -> None:
        self._solo = ButtonLatch()
        self._pair = (ButtonLatch(), ButtonLatch())
        self._commands = CommandRepeater()
        self._mouse = Mouse()
        self._text_input.clear()
        self._raw_presses.clear()


def _held_actions(devices: Iterable[Device]) -> set[Action]:
    return {action for device in devices for action in device.actions}


def _held_buttons(devices: Iterable[Device]) -> Buttons:
    return Buttons(sum(_BUTTONS.get(action, 0) for action in _held_actions(devices)))
