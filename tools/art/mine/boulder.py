"""The boulder: black in a white rim, as any bad guy is, and shot through with ore."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, inner_edge, shifted
from tools.art.drawing.shapes import fill_outlined, towards, twinkle
from tools.art.drawing.text import ROMAN, text_mask

_SIZE, _RADIUS = 104, 47
ORIGIN = (_SIZE // 2, _SIZE // 2 + _RADIUS + 1)


def _boulder() -> Canvas:
    c, rng, centre = Canvas(_SIZE, _SIZE), Random(14), (_SIZE / 2, _SIZE / 2)
    rock = c.polygon([towards(centre, n * 24, _RADIUS + rng.uniform(-2, 1.5)) for n in range(15)])
    seeds = [towards(centre, n * 137.5, 9 * n**0.5) for n in range(28)]
    nearest = np.argmin([np.hypot(c.x - x, c.y - y) for x, y in seeds], axis=0)
    for number in range(len(seeds)):
        facet, is_ore = rock & (nearest == number), number % 4 == 3 and number > 8
        tone = 4 if is_ore else rng.choice((1, 1, 2))
        c.fill(facet, tone)
        c.fill(facet & ~shifted(facet, 2, 2), tone + 1 + is_ore)
        c.fill(facet & ~shifted(facet, -1, -1), 0)
    c.fill(inner_edge(rock), 0)
    for line, top in (("MOTHER", 43), ("LODE", 54)):
        letters = text_mask(c, line, _SIZE // 2, top, alphabet=ROMAN)
        c.fill(grown(grown(letters)), 0)
        c.fill(letters, 5)
    for x, y in seeds[11::8]:
        fill_outlined(c, twinkle(c, round(x), round(y), 4), 7, 5)
    c.outline(7)
    c.outline(0)
    return c


def _nugget(turn: int) -> Canvas:
    c, centre = Canvas(_SIZE, _SIZE), (ORIGIN[0], ORIGIN[1] - 8)
    radii = 8, 6, 9, 7, 8, 5
    lump = c.polygon([towards(centre, 60 * n + 22 * turn, each) for n, each in enumerate(radii)])
    fill_outlined(c, lump, 5)
    c.fill(lump & ~shifted(lump, 3, 3), 7)
    c.fill(lump & ~shifted(lump, -2, -2), 3)
    return c


def rows() -> dict[str, list[Canvas]]:
    return {"idle": [_boulder()], "fragment": [_nugget(turn) for turn in range(4)]}
