"""A tunnel's tiles: its portals, the timbered roof, and the wall behind the train."""

from math import tau
from random import Random

import numpy as np
import numpy.typing as npt

from monorail.view.scenery.tunnel import ROCK_TILE
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.timber import lantern, paint_timber, strap, warning_stripes
from tools.art.scenery.strip import TilingStrip

# Pale enough that, even when darkened, the cars and the gaps between them show against it.
WALL = 4
LENGTH = 8 * ROCK_TILE  # of the wall, and of the cavern behind it, before they repeat


def sine_waves(c: Canvas, *waves: tuple[int, float]) -> npt.NDArray[np.float64]:
    """A rise and fall that joins up with itself: each wave's count along `c`, and its height."""
    return np.asarray(sum(high * np.sin(tau * n * c.x / c.width + n * high) for n, high in waves))


def wall() -> Canvas:
    """Ledges of hewn rock. They are long and level, because upright marks would flicker."""
    rng = Random(1)
    c = TilingStrip(LENGTH, ROCK_TILE, WALL)
    for y, count in ((15, 2), (28, 3), (41, 1), (52, 4)):
        edge = y + sine_waves(c, (count, 2.5), (count + 5, 1))
        jut = 1 + sine_waves(c, (count + 1, 2.2), (11, 0.7))
        c.fill((c.y >= edge) & (c.y < edge + jut), WALL - 1)
        c.fill((c.y < edge) & (c.y >= edge - np.minimum(jut - 1, 2)), WALL + 1)
    for x in range(0, LENGTH - 40, 36):
        c.place(lens(rng.randint(16, 36), 1, WALL - 1), x, rng.randint(5, ROCK_TILE - 1))
    return c


def wall_tiles() -> list[Canvas]:
    return wall().sliced(ROCK_TILE)


def roof(variant: int) -> Canvas:
    rng = Random(63 + variant)
    c = Canvas(ROCK_TILE, ROCK_TILE)
    c.rect(0, 51, ROCK_TILE, 13, 0)
    paint_timber(c, rng, c.box(0, 53, ROCK_TILE, 8), 2, upright=False)
    if not variant:
        paint_timber(c, rng, c.box(25, 46, 14, 14), 3)  # the end of a cap that spans the track
        c.fill(c.ellipse(32, 53, 4.5) & ~c.ellipse(32, 53, 3.4) | c.ellipse(32, 53, 1), 1)
    c.rect(0, 61, ROCK_TILE, 2, 5)
    return c


def masonry() -> Canvas:
    """Pale quoins, long and short by turns, keyed into darker masonry."""
    rng = Random(64)
    c = Canvas(ROCK_TILE, ROCK_TILE, 0)
    for course, top in enumerate(range(0, ROCK_TILE, 16)):
        quoin = 38 if course % 2 else 26
        for left, right, tone in ((1, quoin, 4), (quoin + 1, ROCK_TILE - 1, 3)):
            block = c.box(left, top, right - left, 15)
            c.fill(block, tone)
            for _ in range(6):
                x, y = rng.randint(left, right), top + rng.randint(3, 12)
                c.fill(block & c.box(x, y, rng.randint(2, 7), 1), tone - 1)
            c.fill(block & ~shifted(block, -2, -2), tone - 1)
            c.fill(block & ~shifted(block, 1, 1), tone + 1)
    return c


def cornice() -> Canvas:
    c = Canvas(ROCK_TILE, ROCK_TILE)
    c.paste(masonry(), 0, 32)
    for top, tone in ((22, 5), (28, 4)):
        c.rect(0, top - 1, ROCK_TILE, 7, 0)
        c.rect(1, top, ROCK_TILE - 2, 5, tone)
        c.rect(1, top, ROCK_TILE - 2, 1, tone + 1)
    return c


def keystone() -> Canvas:
    c = masonry()
    board = c.box(0, 28, ROCK_TILE, 36)
    c.fill(grown(board), 0)
    warning_stripes(c, board & (c.x > 0) & (c.x < ROCK_TILE - 1) & (c.y < ROCK_TILE - 1), apart=32)
    strap(c, 0, 25, ROCK_TILE, rivet=6)
    return c


def lamp() -> Canvas:
    c = Canvas(ROCK_TILE, ROCK_TILE)
    from_flame = np.hypot(c.x - 31, c.y - 31)
    c.fill((from_flame < 24) & c.dither(0.5) | (from_flame < 20), WALL + 1)
    c.fill(c.line((31, 23), (31, 16), (40, 16), (40, 22)), 0)
    c.paste(lantern(), 26, 23)
    return c


def prop() -> Canvas:
    c = Canvas(ROCK_TILE, ROCK_TILE)
    paint_timber(c, Random(65), c.box(25, 0, 14, ROCK_TILE), WALL - 1)
    strap(c, 24, 28, 16, rivet=WALL)
    return c
