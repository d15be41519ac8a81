"""Combines every device into one `Input` a tick, and gives out button labels and rumble."""

from collections.abc import Iterable

import pygame

from monorail.controls.bindings import (
    FIXED_KEYS,
    KEYBOARD,
    MENU_ONLY,
    Action,
    Bindings,
    GamepadSettings,
)
from monorail.controls.button_labels import UNBOUND, ButtonLabel
from monorail.controls.button_latch import ButtonLatch
from monorail.controls.device import Device, KeySet, Press
from monorail.controls.input import Input, RawPress, hero_buttons
from monorail.controls.key_repeat import CommandRepeater
from monorail.controls.mouse import MOUSE_EVENTS, Mouse
from monorail.controls.pads.duplicates import DuplicateFilter
from monorail.controls.pads.gamepad_slots import GamepadSlots, allow_bluetooth_rumble
from monorail.controls.pads.gamepads import Gamepad
from monorail.controls.pads.identity import find_bindings
from monorail.controls.seats import Seats
from monorail.controls.text_input import TYPING_KEYS, TextInput
from monorail.rules.buttons import Buttons


class Controls:
    """Pass every SDL event to `handle_event`, and call `read` once a tick."""

    def __init__(self) -> None:
        pygame.display.init()  # SDL's keyboard is part of its video
        self._text_input, self._typing_keys = TextInput(), KeySet(TYPING_KEYS)
        self._bindings, self._gamepad_settings = Bindings(), GamepadSettings()
        self._keys = {name: KeySet(action_map) for name, action_map in self._bindings.keys.items()}
        self._fixed_keys = KeySet(FIXED_KEYS)
        self._slots = GamepadSlots(self._configure_pad)
        self.seats = Seats([self._keys["first"], self._keys["second"]], self._slots)
        self._duplicates = DuplicateFilter(lambda pad: self.seats.player_of(pad) is not None)
        self._last_key_set = self._keys["first"]
        self.last_pad: Gamepad | None = None  # None if a key was pressed since
        self._raw_presses: list[RawPress] = []
        self._presses: list[Press] = []
        self._menu_actions: set[Action] = set()
        self._rewinding = False
        self._seated = [seat.device for seat in self.seats]  # as of the last `read`
        self._is_stale = True  # a device may have changed since the last `read`
        self._clear_presses()

    @property
    def pads(self) -> list[Gamepad]:
        """A pad that shows up twice is listed once, from its first press on."""
        return [pad for pad in self._slots.pads if not self._duplicates.is_muted(pad)]

    def configure(self, bindings: Bindings, gamepad_settings: GamepadSettings) -> None:
        bindings_changed = bindings != self._bindings
        self._bindings, self._gamepad_settings = bindings, gamepad_settings
        self._is_stale = True
        allow_bluetooth_rumble(bool(gamepad_settings.rumble))
        for pad in self._slots.pads:
            self._configure_pad(pad)
        if bindings_changed:
            for name, keys in self._keys.items():
                keys.bind(bindings.keys[name])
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
                for pad in self._slots.scan():
                    self.seats.on_plugged(pad)
            case pygame.JOYDEVICEREMOVED:
                if unplugged := self._slots.unplug(event.instance_id):
                    self.seats.on_unplugged(unplugged)
                    self._duplicates.forget(unplugged)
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
        seated = [seat.device for seat in self.seats]
        if self._is_stale or seated != self._seated:
            for pad in self._slots.pads:
                pad.stick.update_directions()
            self._update_latches()
            self._is_stale, self._seated = False, seated
        for press in self._duplicates.end_tick():
            self._accept(press)
            self._is_stale = True
        presses, raw_presses = tuple(self._presses), tuple(self._raw_presses)
        self._presses.clear()
        self._raw_presses.clear()
        return Input(
            solo=self._solo.read(),
            pair=(self._pair[0].read(), self._pair[1].read()),
            commands=self._commands.read(self._menu_actions),
            rewinding=self._rewinding,
            presses=presses,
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
        pads = [pad for pad in self.pads if pad is self.last_pad]
        keys = self._typing_keys if self._text_input.is_open else self._last_key_set
        # A stick with few buttons leaves some actions to the keyboard.
        for device in [*pads, keys, self._fixed_keys, self._keys["common"]]:
            bound = device.menu_map if action in MENU_ONLY else device.action_map
            if controls := bound.get(Action(action)):
                return device.label(controls[0])
        return ButtonLabel(UNBOUND, is_key=True)

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        """`strength` is from 0 to 1. `player` is 0 or 1 of a pair, or None for everybody."""
        # SDL would take 0 ms to mean for ever.
        if milliseconds <= 0 or not self._gamepad_settings.rumble:
            return
        strength = min(max(strength, 0.0), 1.0) * self._gamepad_settings.rumble / 100
        devices: Iterable[Device | None] = self._slots.pads
        if player is not None:
            devices = [self.seats[player].device]
        elif self.seats.players > 1:
            devices = [seat.device for seat in self.seats]
        for device in devices:
            if isinstance(device, Gamepad):
                device.rumble(strength, milliseconds)

    def close(self) -> None:
        self._text_input.close()
        self._slots.close()

    def _configure_pad(self, pad: Gamepad) -> None:
        saved = find_bindings(self._bindings.pads, pad.guid, pad.number)
        pad.configure(saved, self._gamepad_settings)

    def _devices(self) -> list[Device]:
        return [*self._key_sets(), *self._slots.pads]

    def _key_sets(self) -> list[Device]:
        return [*self._keys.values(), self._fixed_keys, self._typing_keys]

    def _recipients(self, event: pygame.Event) -> list[Device]:
        if event.type != pygame.KEYDOWN:
            return self._devices()
        if self._text_input.is_open:
            return [self._typing_keys, self._fixed_keys]
        return [*self._keys.values(), self._fixed_keys]

    def _handle_mouse_event(self, event: pygame.Event) -> None:
        self._mouse.handle_event(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.last_pad = None
            if event.button == pygame.BUTTON_RIGHT:  # it acts as Esc
                self._commands.press({Action.BACK, Action.PAUSE})

    def _update_latches(self) -> None:
        for device in self._devices():
            press = device.refresh()
            if press and (
                not isinstance(device, Gamepad) or self._duplicates.accepts(device, press)
            ):
                self._accept(press)
        devices = [*self._key_sets(), *self.pads]
        self._menu_actions = {action for device in devices for action in device.menu_actions}
        self._rewinding = any(
            Action.REWIND in each.actions and not self.seats.is_spare(each) for each in devices
        )
        self._solo.update(_held_buttons(devices))
        for player, latch in enumerate(self._pair):
            latch.update(_held_buttons(self.seats.devices_of(player)))

    def _accept(self, press: Press) -> None:
        device = press.device
        self._presses.append(press)
        self._commands.press(press.menu_actions)
        if isinstance(device, Gamepad):
            self._raw_presses += [RawPress(device.bindings_name, each) for each in press.controls]
        if press.actions or press.menu_actions:
            self.last_pad = device if isinstance(device, Gamepad) else None
        if press.actions and isinstance(device, KeySet) and Action.JUMP in device.action_map:
            self._last_key_set = device

    def _clear_presses(self) -> None:
        self._solo = ButtonLatch()
        self._pair = (ButtonLatch(), ButtonLatch())
        self._commands = CommandRepeater()
        self._mouse = Mouse()
        self._text_input.clear()
        self._presses.clear()
        self._raw_presses.clear()


def _held_buttons(devices: Iterable[Device]) -> Buttons:
    return hero_buttons(action for device in devices for action in device.actions)
