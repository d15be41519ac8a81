"""Plates, gears and wheels, for a boss's canvas."""

from math import tau

import numpy as np

from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.smoke import Shades
from tools.art.drawing.text import ROMAN, text_mask

ARMOUR: Shades = (0, 1, 3)
IRON: Shades = (1, 2, 4)
STEEL: Shades = (3, 5, 6)
BRASS: Shades = (2, 4, 6)


def plate(c: BossCanvas, mask: Mask, shades: Shades = IRON) -> None:
    """A raised plate, with rivets just inside its edge."""
    c.emboss(mask, shades)
    inner = mask.copy()
    for dx, dy in ((4, 0), (-4, 0), (0, 4), (0, -4)):
        inner &= shifted(mask, dx, dy)
    level = inner & ~(shifted(inner, 0, 1) & shifted(inner, 0, -1)) & (c.x % 8 == 0)
    upright = inner & ~(shifted(inner, 1, 0) & shifted(inner, -1, 0)) & (c.y % 8 == 0)
    heads = level | (upright & ~grown(grown(level)))
    c.fill(shifted(heads, 0, 1) | shifted(heads, -1, 1), 0)
    c.fill(heads | shifted(heads, -1, 0), shades[2] + 1)


def _turn_of(c: BossCanvas, centre: Point, count: int, turn: float) -> np.ndarray:
    """For each pixel, how far round it is from one of `count` spokes to the next, from 0 to 1."""
    angle = np.arctan2(c.up - centre[1], c.ahead - centre[0])
    return np.asarray((angle / tau * count + turn) % 1)


def gear(c: BossCanvas, centre: Point, radius: int, turn: float, shades: Shades = BRASS) -> None:
    """`turn` is clockwise, in teeth."""
    teeth = _turn_of(c, centre, max(radius * 2 // 3, 6), turn) < 0.5
    c.emboss(c.disc(centre, radius - 3) | (c.disc(centre, radius + 1) & teeth), shades)
    c.fill(c.disc(centre, radius - 6) & ~c.disc(centre, radius / 3), shades[0])
    c.emboss(c.disc(centre, 2.5), STEEL)


def wheel(c: BossCanvas, ahead: int, radius: int, turn: float) -> None:
    """On the rail. `turn` is clockwise, in spokes."""
    centre, count = (ahead, radius), max(radius // 2, 5)
    c.fill(c.disc(centre, radius + 0.5), 0)
    c.fill(c.disc(centre, radius - 2) & (_turn_of(c, centre, count, turn) < 0.3), 3)
    tyre = c.disc(centre, radius - 0.5) & ~c.disc(centre, radius - 1.5 - radius / 12)
    c.fill(tyre, 3)
    c.fill(tyre & (c.up - radius > ahead - c.ahead + radius // 2), 5)
    c.emboss(c.disc(centre, max(radius / 4, 2)), IRON)


def letters(c: BossCanvas, text: str, ahead: int, up: int, tone: int, scale: int = 1) -> None:
    """Roman, with a shadow. `up` is their top."""
    x, y = c.origin[0] + ahead, c.origin[1] - up
    strokes = text_mask(c, text, x // scale, y // scale, alphabet=ROMAN)
    strokes = strokes[c.y // scale, c.x // scale]
    c.fill(shifted(strokes, 1, 1), 0)
    c.fill(strokes, tone)
