"""Tiles for a tunnel: the mountain cut away above the train, and the dim wall behind it."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, grown, shifted
from tools.art.trackside.joinery import baulk, lantern, strap, warning_stripes

TILE = 64
# The middles of the slabs that cross a tile's edge. Every variant shares them, so any two join.
_EDGE_SLABS = ((2, 1), (37, 62), (60, 20), (7, 43))
_INNER_SLABS = (((30, 30),), ((29, 23), (37, 39)), ((34, 35),), ((33, 24), (31, 38)))


def rock(variant: int) -> Canvas:
    return _slabs(variant, crack=1, face=2, lit=3)


def wall(variant: int) -> Canvas:
    """Black, but for the ledges that catch a little light."""
    return _slabs(variant, crack=0, face=0, lit=1)


def _slabs(variant: int, crack: int, face: int, lit: int) -> Canvas:
    """Each pixel belongs to the nearest middle, measured so that slabs come out long and low."""
    margin = 8
    c = Canvas(TILE + 2 * margin, TILE + 2 * margin, face)
    x, y = c.x - margin, c.y - margin
    chipped = y + np.array((0, 1, 1, 0, -1, 0, 1, -1))[x % TILE // 8]
    around = (-TILE, 0, TILE)
    middles = [(mx + dx, my + dy) for mx, my in _EDGE_SLABS for dx in around for dy in around]
    middles += _INNER_SLABS[variant]
    reach = [np.hypot(x - mx, (chipped - my) * 2.1) for mx, my in middles]
    nearest = np.argmin(reach, axis=0)
    for number in np.unique(nearest):
        slab = nearest == number
        c.fill(slab & ~shifted(slab, -2, 3 if face else 5), lit)
        c.fill(slab & ~(shifted(slab, 2, -3) & shifted(slab, -1, 0)), crack)
        c.fill(slab & ~shifted(slab, 0, -1), max(crack - 1, 0))
    tile = c.cut(margin, margin, TILE, TILE)
    chance = Random(variant)
    for _ in range(5):
        scar = tile.box(chance.randint(4, 44), chance.randint(4, 60), chance.randint(6, 16), 1)
        tile.fill(scar & (tile.tones == face), 1)
    return tile


def ceiling(variant: int) -> Canvas:
    chance = Random(63 + variant)
    c = rock(variant)
    c.rect(0, 45, TILE, 19, 0)
    for x, width in ((0, 22), (23, 40)) if variant % 2 else ((0, 41), (42, 21)):
        baulk(c, chance, c.box(x, 46, width, 4), 2, upright=False)
    baulk(c, chance, c.box(0, 52, TILE, 9), 3, upright=False)
    baulk(c, chance, c.box(25, 44, 14, 16), 3)  # the end of a cap that spans the track
    c.fill(c.ellipse(32, 52, 4.5) & ~c.ellipse(32, 52, 3.4) | c.ellipse(32, 52, 1), 1)
    c.rect(0, 61, TILE, 2, 5)
    c.rect(0, 63, TILE, 1, 0)
    return c


def portal() -> Canvas:
    """Pale quoins, long and short by turns, keyed into darker masonry."""
    chance = Random(64)
    c = Canvas(TILE, TILE, 0)
    for course, top in enumerate(range(0, TILE, 16)):
        quoin = 38 if course % 2 else 26
        for left, right, tone in ((1, quoin, 4), (quoin + 1, TILE - 1, 3)):
            block = c.box(left, top, right - left, 15)
            c.fill(block, tone)
            for _ in range(6):
                x, y = chance.randint(left, right), top + chance.randint(3, 12)
                c.fill(block & c.box(x, y, chance.randint(2, 7), 1), tone - 1)
            c.fill(block & ~shifted(block, -2, -2), tone - 1)
            c.fill(block & ~shifted(block, 1, 1), tone + 1)
    return c


def keystone() -> Canvas:
    c = portal()
    board = c.box(0, 28, TILE, 36)
    c.fill(grown(board), 0)
    warning_stripes(c, board & (c.x > 0) & (c.x < TILE - 1) & (c.y < TILE - 1), apart=32)
    strap(c, 0, 25, TILE, rivet=6)
    return c


def lamp() -> Canvas:
    c = wall(0)
    from_flame = np.hypot(c.x - 31, c.y - 31)
    c.tones[from_flame < 30] += 1
    c.tones[from_flame < 19] += 1
    c.fill(from_flame < 11, 3)
    c.fill(c.line((31, 23), (31, 16), (40, 16), (40, 22)), 0)
    c.paste(lantern(), 26, 23)
    return c


def prop() -> Canvas:
    c = wall(2)
    c.rect(20, 0, 5, TILE, 0)
    baulk(c, Random(65), c.box(25, 0, 14, TILE), 1)
    strap(c, 24, 28, 16, rivet=2)
    return c
