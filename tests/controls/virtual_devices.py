"""The real Controls, with a virtual keyboard and virtual pads to plug in."""

import pygame

from monorail.controls import Controls
from tools.automation.virtual_pad import VirtualPad


def post_key(kind, scancode, mod=0):
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=mod))


class VirtualDevices:
    def __init__(self):
        self.controls = Controls()
        self._pads = []
        pygame.event.clear()

    def plug(self, **description):
        self._pads.append(VirtualPad(**description))
        self.tick()
        return self._pads[-1]

    def press(self, *scancodes):
        for scancode in scancodes:
            post_key(pygame.KEYDOWN, scancode)

    def release(self, *scancodes):
        for scancode in scancodes:
            post_key(pygame.KEYUP, scancode)

    def tap(self, scancode):
        self.press(scancode)
        self.release(scancode)

    def tick(self):
        for event in pygame.event.get():
            self.controls.handle_event(event)
        return self.controls.read()

    def held(self):
        """Ticks, and returns a single player's buttons."""
        return self.tick().buttons(1)[0]

    def close(self):
        for pad in self._pads:
            pad.unplug()
        self.tick()
        self.controls.close()
