"""The funnel: a turning cylinder, cut into slices that are each stretched to its width there.

It keeps no state. The debris that circles it is a function of the clock too.
"""

import math
from typing import NamedTuple

import numpy as np
import pygame

from monorail.gfx import images
from monorail.gfx.noise import hash_noise, hash_noise_array
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.view.effects.smoke import Billows, draw_billows

SLICE = 3  # rows
HEIGHT = 320  # at which it meets the clouds, and widens no more
FOOT, WAIST, MOUTH = 15, 44, 150  # what each adds to its half width, in pixels
LEAN, SNAKE = 56, 20  # how far forward its top is, and how far it writhes
WRITHING_TICKS = 94  # from side to side and back
CLIMB = 1.5  # pixels a tick by which its bands wind upward
DEBRIS, DUST_BILLOWS = 22, 16
DEBRIS_ROWS = ("plank", "hat", "cross", "wheel", "plank", "chair", "coffin", "bucket", "pig")


class Funnel(NamedTuple):
    """On the canvas."""

    x: float
    y: int  # of its foot
    clock: float
    girth: float = 1
    scale: float = 1  # less than 1 in the distance

    def middle(self, height: float) -> float:
        share = min(height / HEIGHT, 1)
        phase = height / 62 - math.tau * self.clock / WRITHING_TICKS
        writhing = math.sin(phase) * min(share * 3 + 0.3, 1)
        return self.x + (LEAN * share**2 + SNAKE * writhing) * self.scale

    def half_width(self, height: float) -> float:
        share = min(height / HEIGHT, 1)
        return (FOOT + WAIST * share + MOUTH * share**4) * self.girth * self.scale


def draw_funnel(canvas: pygame.Surface, funnel: Funnel) -> None:
    """With its debris and its dust."""
    _draw_debris(canvas, funnel, in_front=False)
    draw_wall(canvas, funnel, "near")
    _draw_dust(canvas, funnel)
    _draw_debris(canvas, funnel, in_front=True)


def draw_wall(canvas: pygame.Surface, funnel: Funnel, row: str) -> None:
    frames = sprite_sheet("funnel").frame_counts[row]
    slices = _slices(row, int(funnel.clock) // 2 % frames)
    first = int(funnel.clock * CLIMB) // SLICE
    for number, y in enumerate(range(0, min(funnel.y, canvas.height), SLICE), first):
        height = (funnel.y - y) / funnel.scale
        width = max(round(2 * funnel.half_width(height)), 1)
        stretched = pygame.transform.scale(slices[number % len(slices)], (width, SLICE))
        canvas.blit(stretched, (round(funnel.middle(height)) - width // 2, y))


def _draw_piece(canvas: pygame.Surface, number: int, x: float, y: float, clock: float) -> None:
    """One of the debris, tumbling."""
    row = DEBRIS_ROWS[number % len(DEBRIS_ROWS)]
    sprite_sheet("debris").draw(canvas, round(x), round(y), row, int(clock) // 4 + number)


@cache_per_assets(32)
def _slices(row: str, frame: int) -> list[pygame.Surface]:
    plain = images.rle_decode(sprite_sheet("funnel").frame(row, frame))
    return [plain.subsurface(0, y, plain.width, SLICE) for y in range(0, plain.height, SLICE)]


def _draw_debris(canvas: pygame.Surface, funnel: Funnel, in_front: bool) -> None:
    for number in range(DEBRIS):
        noise = hash_noise(number)
        height = (number * HEIGHT / DEBRIS + funnel.clock * (0.9 + 0.3 * noise)) % HEIGHT
        angle = funnel.clock * (0.085 + 0.02 * noise) + number * 2.4
        if (math.cos(angle) > 0) == in_front:
            radius = funnel.half_width(height) + 22 + 12 * hash_noise(number + 0.5)
            x = funnel.middle(height) + radius * math.sin(angle)
            y = funnel.y - height + radius * 0.16 * math.cos(angle)
            _draw_piece(canvas, number, x, y, funnel.clock)


def _draw_dust(canvas: pygame.Surface, funnel: Funnel) -> None:
    number = np.arange(DUST_BILLOWS)
    noise, life = hash_noise_array(number), (number / DUST_BILLOWS + funnel.clock / 50) % 1
    swing = np.sin(funnel.clock / 9 + number * 2.4)
    x = funnel.middle(0) + (18 + 52 * life) * swing * funnel.girth
    radius = (17 + 4 * noise) * np.minimum(life * 5 + 0.4, 1) * (1 - life**3)
    shade = np.full_like(number, 2)
    draw_billows(canvas, Billows(x, funnel.y - 6 - 58 * life, radius, 1.3 + life, shade), palest=4)
