"""Gathers every device into one `Input` a tick, and answers with labels and rumble."""

from collections.abc import Iterable

import pygame

from monorail.controls.bindings import Action, Bindings
from monorail.controls.device import Device, KeySet
from monorail.controls.input import Input
from monorail.controls.labels import UNBOUND, Label
from monorail.controls.latches import ButtonLatch, CommandLatch
from monorail.controls.pads import Pad
from monorail.controls.sockets import Sockets


class Controls:
    """`feed` it every SDL event, and `read` it once a tick."""

    def __init__(self, bindings: Bindings | None = None) -> None:
        bindings = bindings or Bindings()
        pygame.display.init()  # SDL's keyboard is part of its video
        pygame.key.stop_text_input()  # or holding a letter opens the accent picker on a Mac
        self._key_sets = [KeySet(layout) for layout in bindings.key_sets]
        self._common_keys = KeySet(bindings.common_keys)
        self._sockets = Sockets(bindings)
        self._last_key_set = self._key_sets[0]
        self._last_pad: Pad | None = None  # None if a key was pressed since
        self._forget_presses()

    def feed(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:  # by far the commonest event, and no device's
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
                for device in self._devices():
                    device.feed(event)
        self._latch()

    def read(self) -> Input:
        for pad in self._sockets.pads:
            pad.stick.settle()
        self._latch()
        return Input(
            solo=self._solo.read(),
            pair=(self._pair[0].read(), self._pair[1].read()),
            commands=self._commands.read(_held_on(self._devices())),
        )

    def label(self, action: str) -> Label:
        """What to press for "jump", "pause" or any other `Action`, on the device last used."""
        pads = [pad for pad in self._sockets.pads if pad is self._last_pad]
        # A stick with few buttons leaves some actions to the keyboard.
        for device in [*pads, self._last_key_set, self._common_keys]:
            if controls := device.layout.get(Action(action)):
                return device.label(controls[0])
        return Label(UNBOUND, is_key=True)

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        """Shake, from 0 to 1, the pad of player 0 or 1 of a pair, or with None every pad."""
        if milliseconds <= 0:  # SDL would take 0 to mean for ever
            return
        for device in self._devices() if player is None else self._seats()[player]:
            if isinstance(device, Pad):
                device.rumble(min(max(strength, 0.0), 1.0), milliseconds)

    def close(self) -> None:
        self._sockets.close()

    def _devices(self) -> list[Device]:
        return [*self._key_sets, self._common_keys, *self._sockets.pads]

    def _seats(self) -> tuple[list[Device], list[Device]]:
        """Whose is which device when two play."""
        keys, pads = self._key_sets, self._sockets.pads
        if not pads:
            return [keys[0]], [keys[1]]
        if len(pads) == 1:
            return [*keys], [*pads]
        return [*keys, *pads[::2]], [*pads[1::2]]

    def _latch(self) -> None:
        for device in self._devices():
            for action in sorted(device.refresh()):
                self._commands.press(action)
                self._note_use(device)
        self._solo.hold(_held_on(self._devices()))
        for latch, seat in zip(self._pair, self._seats(), strict=True):
            latch.hold(_held_on(seat))

    def _note_use(self, device: Device) -> None:
        self._last_pad = device if isinstance(device, Pad) else None
        if isinstance(device, KeySet) and device is not self._common_keys:
            self._last_key_set = device

    def _forget_presses(self) -> None:
        self._solo = ButtonLatch()
        self._pair = (ButtonLatch(), ButtonLatch())
        self._commands = CommandLatch()


def _held_on(devices: Iterable[Device]) -> set[Action]:
    return {action for device in devices for action in device.actions}
