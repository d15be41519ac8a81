"""The new jail on its rock, dressed for the opening."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.salt_flats.flats import with_mirage

FOOT = 160
_LIT, _SHADE, _DARK = 5, 4, 3

# Each is its left column, width and top row, from the back to the front.
_BLOCKS = (
    (150, 26, 22),
    (112, 100, 56),
    (96, 20, 42),
    (208, 20, 46),
    (62, 200, 90),
    (48, 22, 72),
    (254, 22, 72),
)


def _block(c: Canvas, left: int, width: int, top: int) -> None:
    wall = c.box(left, top, width, 124 - top) | c.box(left - 2, top, width + 4, 7)
    wall &= ~((c.y < top + 3) & ((c.x - left) % 6 // 2 == 1))
    c.fill(shifted(wall, -4, 3) & c.drawn, _SHADE)
    c.fill(wall, _LIT)
    c.fill(wall & (c.x < left + min(width // 3, 8)), _SHADE)
    c.fill(wall & ~shifted(wall, -1, 1), 6)
    c.fill(wall & ~shifted(wall, 1, 0), _DARK)
    c.rect(left, top + 7, width, 1, _DARK)
    windows = ((c.x - left) % 10 // 2 == 3) & ((c.y - top) % 11 < 4)
    c.fill(c.box(left, top + 11, width - 3, 108 - top) & windows, _DARK)


def _rock(c: Canvas) -> None:
    rng = Random(75)
    slope = np.interp(c.x, (0, 30, 44, 280, 294, 329), (FOOT, 144, 120, 120, 146, FOOT))
    rock = c.y >= slope + noise_1d(rng, c.width, (9, 2))[c.x]
    c.fill(rock, _SHADE)
    gullies = noise_1d(rng, c.width, (14, 1), (5, 0.5))[(c.x - c.y // 3) % c.width]
    c.fill(rock & (gullies > (c.y - 128) / 22), _DARK)
    c.fill(rock & (gullies < -0.35) & (c.x > 60), _LIT)
    c.fill(c.line((162, 122), (204, 131), (132, 143), (214, 159), width=2), 6)


def jail() -> Canvas:
    c = Canvas(330, FOOT)
    for left, width, top in _BLOCKS:
        _block(c, left, width, top)
    _rock(c)
    gate = c.ellipse(162, 112, 9, 8) | c.box(153, 112, 18, 11)
    c.fill(gate, _DARK)
    c.fill(gate & (c.x % 3 == 0), _SHADE)
    c.rect(128, 70, 68, 13, 6)
    c.fill(text_mask(c, "WELCOME", 162, 73, alphabet=ROMAN), _DARK)
    c.fill(c.box(162, 4, 1, 19) | c.polygon([(163, 4), (177, 8), (163, 12)]), _LIT)
    for start, end in ((150, 58), (176, 266)):
        for step in range(0, abs(end - start), 6):
            along = step / abs(end - start)
            x, y = start + (end - start) * along, 26 + 46 * along + 22 * along * (1 - along)
            c.fill(c.polygon([(x - 2, y), (x + 1, y), (x, y + 3)]), _LIT + step // 6 % 2)
    return with_mirage(c, 30)
