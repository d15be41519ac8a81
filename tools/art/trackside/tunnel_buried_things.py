"""Fossils, caves and mine galleries in the mountain over a tunnel."""

from random import Random

import numpy as np

from monorail.view.scenery.tunnel import FIND_WIDTH
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.noise import noise_1d, noise_2d
from tools.art.scenery.common.timber import lantern, paint_timber
from tools.art.scenery.strip import TilingStrip

HEIGHT = 104
BONE = 4


def frames() -> list[Canvas]:
    """A prime number of them, so that a tunnel can take them in strides of any length."""
    rng = Random(68)
    framed: list[Canvas] = []
    for make in (_skeleton, _gallery, _cavern, _ammonites, _gallery, _grotto, _cavern):
        frame, find = TilingStrip(FIND_WIDTH, HEIGHT), make(rng)
        frame.place(find, (FIND_WIDTH - find.width) // 2, HEIGHT)
        framed.append(frame)
    return framed


def _ammonites(rng: Random) -> Canvas:
    """Coiled fossil shells."""
    c = Canvas(260, 96)
    for x, y, radius in ((120, 48, 44), (40, 66, 22), (200, 34, 17), (236, 70, 12)):
        across, down = c.x - x, c.y - y
        turn = (np.arctan2(down, across) / (2 * np.pi) + rng.random()) % 1
        coil = np.log2((np.hypot(across, down) + 1) / radius) - turn + 1
        shell = coil < 0
        c.fill(grown(grown(shell)), 0)
        c.fill(shell, BONE)
        c.fill(shell & (turn * radius * 0.7 % 1 < 0.4), BONE - 2)
        c.fill(shell & (coil % 1 < 0.2), 0)
    return c


def _grotto(rng: Random) -> Canvas:
    """Sprays of crystal, each with one face to the light."""
    c = Canvas(250, 96)
    vault = np.sin(np.pi * c.x / c.width) ** 0.6 * (72 + noise_1d(rng, c.width, (40, 14), (9, 4)))
    hollow = (c.y > 90 - vault) & (c.y < 90 + noise_1d(rng, c.width, (20, 3)))
    c.fill(grown(grown(hollow)), 3)
    c.fill(hollow, 0)
    for x, size, tone in ((80, 52, 1), (165, 58, 1), (50, 30, 3), (196, 34, 3), (120, 66, 3)):
        for lean in (-1, 0.9, -0.5, 0.45, rng.uniform(-0.1, 0.1)):
            length, half = size * (1 - abs(lean) * 0.4), size / 9
            dx, dy = np.sin(lean), -np.cos(lean)
            for side in (-half, half):
                shape = ((0, 0), (length, 0), (length - half, side), (0, side * 0.6))
                face = [(x + dx * up - dy * out, 94 + dy * up + dx * out) for up, out in shape]
                c.fill(c.polygon(face) & hollow, tone + (side > 0))
    return c


def _cavern(rng: Random) -> Canvas:
    """Hung with dripstone, over a still pool."""
    c = Canvas(rng.randint(260, 380), 104)
    bulge = np.sin(np.pi * c.x / c.width) ** 0.45
    roof = 62 - bulge * (34 + noise_1d(rng, c.width, (46, 22), (9, 4)))
    floor = 62 + bulge * (24 + noise_1d(rng, c.width, (44, 15)))
    hollow = (c.y > roof) & (c.y < floor)
    c.fill(grown(grown(hollow)), 3)
    c.fill(hollow, 0)
    for tone in (1, 2):
        for x in rng.sample(range(24, c.width - 24), 9):
            root, way = rng.choice(((roof, 1), (roof, 1), (floor, -1)))
            y, half = root[0, x] - 5 * way, rng.randint(2, 6)
            tip = (x, y + way * rng.randint(16, 44) * bulge[0, x])
            spike = c.polygon([(x - half, y), tip, (x + half, y)]) & hollow
            c.fill(spike, tone)
            c.fill(spike & ~shifted(spike, -2, 0), tone + 1)
    c.fill(hollow & (c.y > 76), 2)
    c.fill(hollow & (c.y == 77), 4)
    return c


def _gallery(rng: Random) -> Canvas:
    """A mine level, with a lamp still burning over a tub of ore."""
    c = Canvas(rng.randint(3, 4) * 80 + 40, 62)
    ends = np.minimum(c.x, c.width - c.x) + noise_2d(rng, c.tones.shape, 7) * 7
    hollow = (ends > 8 + abs(c.y - 44) / 3) & (c.y > 5 + noise_1d(rng, c.width, (14, 3)))
    lamp = rng.randint(1, 2) * 80 + 60
    c.fill(hollow, 0)
    for tone, reach in ((1, 96), (2, 58), (3, 30)):
        c.fill(hollow & c.ellipse(lamp, 26, reach, reach * 0.8), tone)
    for x in range(20, c.width - 10, 80):
        paint_timber(c, rng, c.box(x - 2, 10, 6, 50), 2)
        paint_timber(c, rng, c.box(x - 12, 6, 26, 5), 2, upright=False)
    c.rect(10, 59, c.width - 20, 2, 3)
    c.paste(lantern(), lamp - 5, 14)
    c.rect(lamp, 4, 1, 10, 0)
    tub = lamp - 30
    c.fill(c.ellipse(tub + 17, 40, 14, 6), 4)
    c.fill(c.polygon([(tub, 39), (tub + 34, 39), (tub + 30, 53), (tub + 4, 53)]), 0)
    c.fill(c.ellipse(tub + 9, 55, 4) | c.ellipse(tub + 25, 55, 4), 0)
    return c


def _skeleton(rng: Random) -> Canvas:
    """A long-necked dinosaur."""
    c = Canvas(330, 100)
    knots = np.interp(range(290), (0, 70, 150, 205, 250, 289), (62, 66, 36, 46, 24, 14))
    spine = np.convolve(np.pad(knots, 15, "edge"), np.ones(31) / 31, "valid")
    bones = c.ellipse(300, 15, 13, 7) | c.line((300, 14), (324, 18), width=5)
    bones |= c.line((294, 22), (319, 29), width=2)
    for x in range(4, 288, 7):
        girth = np.interp(x, (0, 150, 288), (1, 5.5, 2.5))
        bones |= c.ellipse(x, spine[x], 2.8, girth)
    for x in range(137, 200, 9):
        y, drop = spine[x], 34 - abs(x - 166) / 3 + rng.randint(-2, 2)
        bones |= c.line((x, y), (x + 4, y + drop / 2), (x - 2, y + drop), width=2)
    for x in (116, 206):
        y = spine[x]
        bones |= c.line((x, y + 7), (x + 11, y + 24), width=5)
        bones |= c.line((x + 11, y + 28), (x, y + 42), (x + 14, y + 45), width=3)
    c.fill(grown(grown(bones)), 0)
    c.fill(bones, BONE)
    c.fill(bones & ~shifted(bones, 0, -1), BONE - 1)
    c.fill(c.ellipse(301, 13, 3), 0)
    return c
