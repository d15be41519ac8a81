"""A tiny game for the real window: it shows one-pixel chequers and prints what it is told."""

import numpy as np
import pygame

from monorail.shell import run
from monorail.shell.screen_settings import ScreenSettings, SharedScreenSettings
from tests.shell.diarist import Diarist

INKS = np.array([(200, 30, 90), (20, 220, 130)], np.uint8)  # no desktop has these colours
PATTERN = INKS[np.indices((360, 640)).sum(axis=0) % 2]


class Chequers(Diarist):
    def __init__(self, stage, controls):
        self.controls = controls
        self.picture = pygame.surfarray.make_surface(PATTERN.swapaxes(0, 1))
        self.cursor = True

    def update(self, input):
        for command in input.commands:
            self._note(f"{command.name} {input.solo.name} {self.controls.label('jump').text}")
        if self.cursor != pygame.mouse.get_visible():
            self.cursor = not self.cursor
            self._note("cursor shown" if self.cursor else "cursor hidden")

    def draw(self, canvas, interpolation):
        canvas.blit(self.picture)

    def _note(self, what):
        print(what, flush=True)


if __name__ == "__main__":
    run(
        Chequers, SharedScreenSettings(ScreenSettings(window_size=1))
    )  # so that fullscreen is a change of scale
