"""A tiny game for a real window: it shows a one-pixel checkerboard and prints its input."""

import sys

import numpy as np
import pygame

from monorail.shell import run
from monorail.shell.screen_settings import ScreenSettings, SharedScreenSettings
from tests.shell.logging_scene import LoggingScene

COLOURS = np.array([(200, 30, 90), (20, 220, 130)], np.uint8)  # no desktop has these colours
PATTERN = COLOURS[np.indices((360, 640)).sum(axis=0) % 2]


class CheckerboardScene(LoggingScene):
    def __init__(self, scenes, controls):
        self.controls = controls
        self.picture = pygame.surfarray.make_surface(PATTERN.swapaxes(0, 1))
        self.cursor = True

    def update(self, input):
        for command in input.commands:
            self._record(f"{command.name} {input.solo.name} {self.controls.label('jump').text}")
        if self.cursor != pygame.mouse.get_visible():
            self.cursor = not self.cursor
            self._record("cursor shown" if self.cursor else "cursor hidden")

    def draw(self, canvas, interpolation):
        canvas.blit(self.picture)

    def _record(self, what):
        print(what, flush=True)


if __name__ == "__main__":
    # At the smallest size, so that fullscreen is a change of scale.
    screen = ScreenSettings() if "--defaults" in sys.argv else ScreenSettings(window_size=1)
    run(CheckerboardScene, SharedScreenSettings(screen))
