"""Gathers every device into one `Input` a tick, and answers with labels and rumble."""

from collections.abc import Iterable

import pygame

from monorail.controls.bindings import FIXED_KEYS, KEYBOARD, Action, Bindings, GamepadSettings
from monorail.controls.button_labels import UNBOUND, ButtonLabel
from monorail.controls.device import Device, KeySet
from monorail.controls.gamepad_slots import GamepadSlots
from monorail.controls.gamepads import Gamepad
from monorail.controls.input import Input, RawPress
from monorail.controls.latches import ButtonLatch, CommandLatch
from monorail.controls.mouse import MOUSE_EVENTS, Mouse
from monorail.controls.text_input import TYPING_KEYS, TextInput


class Controls:
    """`feed` it every SDL event, and `read` it once a tick."""

    def __init__(self) -> None:
        pygame.display.init()  # SDL's keyboard is part of its video
        self._typewriter, self._typing_keys = TextInput(), KeySet(TYPING_KEYS)
        self._bindings, self._feel = Bindings(), GamepadSettings()
        self._keys = {name: KeySet(layout) for name, layout in self._bindings.keys.items()}
        self._fixed_keys, self._spare_arrows = KeySet(FIXED_KEYS), KeySet({})
        self._sockets = GamepadSlots(self._fit)
        self._last_key_set = self._keys["first"]
        self._last_pad: Gamepad | None = None  # None if a key was pressed since
        self._presses: list[RawPress] = []
        self._held: set[Action] = set()
        self._is_stale = True  # a device may have changed since the last `read`
        self._forget_presses()

    @property
    def pads(self) -> list[Gamepad]:
        return self._sockets.pads

    def configure(self, bindings: Bindings, feel: GamepadSettings) -> None:
        rebound, self._bindings, self._feel = bindings != self._bindings, bindings, feel
        self._is_stale = True
        for pad in self.pads:
            self._fit(pad)
        if rebound:
            for name, keys in self._keys.items():
                keys.action_map = bindings.keys[name]
            self._spare_arrows.action_map = bindings.spare_arrows
            for device in self._devices():
                device.refresh()  # the press that chose a key is not also that key's first use
            self._commands = CommandLatch()

    def handle_event(self, event: pygame.Event) -> None:
        self._is_stale = True
        match event.type:
            case kind if kind in MOUSE_EVENTS:
                self._feed_mouse(event)
                return
            case pygame.JOYDEVICEADDED:
                self._sockets.scan()
            case pygame.JOYDEVICEREMOVED:
                self._sockets.unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                for device in self._devices():
                    device.release()
                self._forget_presses()
            case _:
                if event.type == pygame.KEYDOWN:
                    self._presses.append(RawPress(KEYBOARD, event.scancode))
                self._typewriter.handle_event(event)
                for device in self._listeners(event):
                    device.handle_event(event)
        self._latch()

    def read(self) -> Input:
        if self._is_stale:
            for pad in self.pads:
                pad.stick.settle()
            self._latch()
            self._held, self._is_stale = _held_on(self._devices()), False
        held, presses = self._held, tuple(self._presses)
        self._presses.clear()
        return Input(
            solo=self._solo.read(),
            pair=(self._pair[0].read(), self._pair[1].read()),
            commands=self._commands.read(held),
            rewinding=Action.REWIND in held,
            pointer=self._mouse.read(),
            raw_presses=presses,
            typed=self._typewriter.read(),
        )

    def request_text_input(self) -> None:
        """Until the next tick, letters are `typed` and are no commands.

        It lapses unless it is called every tick, so that no screen can leave it on.
        """
        self._typewriter.keep_open(any(keys.actions for keys in self._keys.values()))

    def label(self, action: str) -> ButtonLabel:
        """What to press for "jump", "pause" or any other `Action`, on the device last used."""
        pads = [pad for pad in self.pads if pad is self._last_pad]
        keys = self._typing_keys if self._typewriter.is_open else self._last_key_set
        # A stick with few buttons leaves some actions to the keyboard.
        for device in [*pads, keys, self._fixed_keys, self._keys["common"]]:
            if controls := device.action_map.get(Action(action)):
                return device.label(controls[0])
        return ButtonLabel(UNBOUND, is_key=True)

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        """Shake, from 0 to 1, the pad of player 0 or 1 of a pair, or with None every pad."""
        if milliseconds <= 0 or not self._feel.rumble:  # SDL would take 0 ms to mean for ever
            return
        strength = min(max(strength, 0.0), 1.0) * self._feel.rumble / 100
        for device in self.pads if player is None else self.player_devices()[player]:
            if isinstance(device, Gamepad):
                device.rumble(strength, milliseconds)

    def player_devices(self) -> tuple[list[Device], list[Device]]:
        """Whose is which device when two play."""
        keys, pads = [self._keys["first"], self._keys["second"]], self.pads
        if not pads:
            return [keys[0]], [keys[1]]
        if len(pads) == 1:
            return [*keys], [*pads]
        return [*keys, *pads[::2]], [*pads[1::2]]

    def close(self) -> None:
        self._typewriter.close()
        self._sockets.close()

    def _fit(self, pad: Gamepad) -> None:
        pad.configure(self._bindings.pads.get(pad.guid, {}), self._feel)

    def _devices(self) -> list[Device]:
        fixed = self._fixed_keys, self._spare_arrows, self._typing_keys
        return [*self._keys.values(), *fixed, *self.pads]

    def _listeners(self, event: pygame.Event) -> list[Device]:
        if event.type != pygame.KEYDOWN:
            return self._devices()
        if self._typewriter.is_open:
            return [self._typing_keys, self._fixed_keys]
        return [*self._keys.values(), self._fixed_keys, self._spare_arrows]

    def _feed_mouse(self, event: pygame.Event) -> None:
        self._mouse.handle_event(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._last_pad = None
            if event.button == pygame.BUTTON_RIGHT:  # the mouse's Esc
                self._commands.press({Action.BACK, Action.PAUSE})

    def _latch(self) -> None:
        devices = self._devices()
        for device in devices:
            begun, pressed = device.refresh()
            if isinstance(device, Gamepad):
                self._presses += [RawPress(device.guid, control) for control in pressed]
            if begun:
                self._commands.press(begun)
                self._note_use(device)
        self._solo.hold(_held_on(each for each in devices if each is not self._spare_arrows))
        for latch, seat in zip(self._pair, self.player_devices(), strict=True):
            latch.hold(_held_on(seat))

    def _note_use(self, device: Device) -> None:
        self._last_pad = device if isinstance(device, Gamepad) else None
        if isinstance(device, KeySet) and Action.JUMP in device.action_map:
            self._last_key_set = device

    def _forget_presses(self) -> None:
        self._solo = ButtonLatch()
        self._pair = (ButtonLatch(), ButtonLatch())
        self._commands = CommandLatch()
        self._mouse = Mouse()
        self._typewriter.forget()
        self._presses.clear()


def _held_on(devices: Iterable[Device]) -> set[Action]:
    return {action for device in devices for action in device.actions}
