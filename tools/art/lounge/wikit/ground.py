"""Wikit's ground tiles: grass, chalk lines, stone walls and black holes."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from monorail.lounge.wikit.view.sprites import SQUARE
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.lounge.wikit.sprite_frame import FOLDER

CHALK = 6
SWIRL_FRAMES = 6
_TUFT = "a...a\n.a.a.\n.a.a."


def grass(tone: int, nap: int | None, variant: int) -> Canvas:
    """`nap` is the tone of the pattern in a dark stripe, or None in a light one."""
    tile, rng = Canvas(SQUARE, SQUARE, tone), Random(variant + 7 * tone)
    if nap is not None:
        tile.fill((tile.x % 2 == 0) & ((tile.y + tile.x) % 4 < 2), nap)
        return tile
    for _ in range(4):
        tile.rect(rng.randrange(1, 19), rng.randrange(1, 17), 1, 2, tone - 1)
    if variant % 2:
        tuft = Canvas.from_text(_TUFT, {"a": tone + 1 if variant == 1 else tone - 1})
        tile.paste(tuft, rng.randrange(2, 13), rng.randrange(3, 15))
    return tile


def line(left: int) -> Canvas:
    tile = Canvas(SQUARE, SQUARE)
    tile.rect(left, 0, 2, SQUARE, CHALK)
    return tile


def home_square() -> Canvas:
    side = 3 * SQUARE
    home = Canvas(side, side)
    home.fill(~home.box(2, 2, side - 4, side - 4), CHALK)
    home.fill(home.ellipse(side / 2, side / 2, 9) & ~home.ellipse(side / 2, side / 2, 8), CHALK)
    home.fill(home.ellipse(side / 2, side / 2, 2), CHALK)
    return home


def wall(variant: int) -> Canvas:
    """A coping stone, seen from above, on two courses of blocks."""
    tile = Canvas(SQUARE, SQUARE, 0)
    tile.rect(1, 1, 18, 8, 5)
    tile.rect(1, 1, 18, 1, 6)
    tile.rect(1, 1, 1, 8, 6)
    tile.rect(1, 8, 18, 1, 6)
    for top, joints in ((10, (0, 10, 19)), (15, (0, 5, 14, 19))):
        for left, right in pairwise(joints):
            tile.rect(left + 1, top, right - left - 1, 4, 2)
            tile.rect(left + 1, top, right - left - 2, 1, 4)
            tile.rect(left + 1, top + 1, right - left - 2, 2, 3)
    crack = [(12, 1), (11, 3), (13, 5)] if variant else [(5, 8), (6, 6), (8, 5)]
    tile.fill(tile.line(*crack), 3)
    for x, y in ((4, 4), (16, 6)) if variant else ((11, 3), (15, 5)):
        tile.rect(x, y, 2, 1, 4)
    return tile


def black_hole(frame: int) -> Canvas:
    tile = Canvas(SQUARE, SQUARE)
    across, down = tile.x - 9.5, tile.y - 9.5
    radius = np.hypot(across, down)
    turn = np.arctan2(down, across) / math.pi + radius / 5 + frame / SWIRL_FRAMES
    arm = turn % 1
    tile.fill(radius < 9 + (arm < 0.6), 0)
    for reach, breadth, tone in ((9, 0.45, 1), (8.6, 0.3, 3), (7.2, 0.22, 5), (5.2, 0.24, 7)):
        tile.fill((radius < reach) & (arm < breadth), tone)
    tile.fill(radius < 3, 0)
    return tile


def tiles() -> dict[str, list[Canvas]]:
    home = home_square()
    mowings = {
        "light grass": (4, None),
        "dark grass": (4, 3),
        "light end": (3, None),
        "dark end": (3, 2),
    }
    return {
        **{name: [grass(*tones, n) for n in range(4)] for name, tones in mowings.items()},
        "line": [line(SQUARE - 2), line(0)],
        **{
            f"home {row}": [home.cut(n * SQUARE, row * SQUARE, SQUARE, SQUARE) for n in range(3)]
            for row in range(3)
        },
        "wall": [wall(0), wall(1)],
        "hole": [black_hole(frame) for frame in range(SWIRL_FRAMES)],
    }


def draw() -> None:
    save_sheet("ground", tiles(), (0, 0), FOLDER)
