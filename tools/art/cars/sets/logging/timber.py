"""Bark, cut ends and chains. Patterns repeat within two tiles, so that cars can stretch."""

from random import Random

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.drawing.masks import Mask, grown, shifted

_ROUNDNESS = "2333333222222222111111"
_PERIOD = 32


def bark(side: CarCanvas, body: Mask, low: int, top: int) -> None:
    """A trunk on its side: long furrows, each with a lit ridge above it."""
    rng, depth = Random(top - low), (top - 1 - side.up) * len(_ROUNDNESS) // (top - low)
    band = np.clip(depth, 0, len(_ROUNDNESS) - 1)
    side.tones[body] = np.array(list(map(int, _ROUNDNESS)))[band][body]
    for up in range(low + 2, top - 3, 4):
        start, length, phase = rng.randrange(_PERIOD), rng.randint(17, 29), rng.uniform(0, 6)
        wander = np.round(0.9 * np.sin(side.x * 2 * np.pi / _PERIOD + phase))
        furrow = body & (side.up == up + wander) & ((side.x - start) % _PERIOD < length)
        side.shade(shifted(furrow, 2, 1) & body & ((side.x - start) % _PERIOD < length - 8), 1)
        side.shade(furrow, -2)
    outline_inside(side, body)


def cut_end(side: CarCanvas, x: float, low: int, top: int) -> None:
    """A sawn face, seen a little from the side."""
    middle, tall = (low + top) / 2, (top - low) / 2
    wide = 2.5 + tall / 4
    side.fill(side.disc(x, middle, wide, tall), 0)
    side.fill(side.disc(x, middle, wide - 1, tall - 1), 2)
    face = side.disc(x, middle, wide - 2, tall - 2.5)
    reach = np.hypot((side.x + 0.5 - x) / wide, (side.up + 0.5 - middle) / tall)
    side.fill(face, 5)
    side.fill(face & ((reach * wide / 2.4) % 1 < 0.4), 4)
    side.fill(reach < 0.12, 2)
    if tall > 12:
        side.fill(face & side.path((x, middle), (x + wide * 0.4, top - 3)), 1)


def log(side: CarCanvas, left: int, right: int, low: int, top: int) -> None:
    """Its cut end faces the rear, where the heroes come from."""
    wide, middle = 2.5 + (top - low) / 8, (low + top) / 2
    body = side.area(round(left + wide), low, round(right - left - 2 * wide), top - low)
    bark(side, body | side.disc(right - wide, middle, wide, (top - low) / 2), low, top)
    cut_end(side, left + wide, low, top)


def billet(side: CarCanvas, x: int, low: int, size: int = 11) -> None:
    """A small log, end on."""
    middle = x + size / 2, low + size / 2
    for inset, tone in ((0, 0), (1, 2), (2, 4), (3.4, 3), (4.3, 4)):
        side.fill(side.disc(*middle, size / 2 - inset), tone)


def chain(side: CarCanvas, x: int, low: int, top: int) -> None:
    links = side.area(x, low, 3, top - low) & ((side.up % 6 < 4) | (side.x == x + 1))
    side.fill(grown(links) & (side.up < top), 0)
    side.fill(links, 4)
    side.fill(links & (side.x == x + 1) & (side.up % 6 % 3 != 0) & (side.up % 6 < 4), 0)


def knot(side: CarCanvas, x: int, up: int, radius: float = 3) -> None:
    side.emboss(side.disc(x, up, radius * 1.4, radius), 3)
    side.fill(side.disc(x, up, radius * 0.7, radius * 0.4), 1)
