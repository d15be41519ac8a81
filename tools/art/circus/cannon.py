"""The human cannonball's gun. Its origin is under the open breech."""

from math import cos, radians, sin

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined, star, twinkle
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, ORIGIN = (144, 112), (40, 108)
_BREECH, _LENGTH = (0, 22), 88
_COS, _SIN = cos(radians(37)), sin(radians(37))


def _cannon(bulge_at: float = -99, recoil: int = 0, arrow: int = 0) -> FigureCanvas:
    c = FigureCanvas(_SIZE, ORIGIN)
    x, y = c.ahead - _BREECH[0], c.up - _BREECH[1]
    along, across = x * _COS + y * _SIN + recoil, y * _COS - x * _SIN
    radius = 16 - along / 24 + 6 * np.exp(-(((along - bulge_at) / 11) ** 2))
    bands = (abs(along - 8) < 2.5) | (abs(along - 66) < 2) | (along > _LENGTH - 7)
    radius = radius + 1.5 * bands + 1.5 * (along > _LENGTH - 4)
    barrel = (along >= 0) & (along <= _LENGTH) & (abs(across) <= radius)
    height = across / radius
    fill_outlined(c, barrel, 6)
    c.fill(barrel & (along > 12) & (along < 64), 2)
    for at in (22, 38, 54):
        centre = c.origin[0] + (at - recoil) * _COS, c.origin[1] - 23 - (at - recoil) * _SIN
        c.fill(star(c, centre, [(90 + 72 * n, 6) for n in range(5)], 2.4), 6)
    c.fill(barrel & bands, 4)
    c.tones[barrel & (height > 0.45) & (height < 0.75)] += 1
    c.tones[barrel & (height < -0.5)] -= 1
    c.tones[barrel & (height < -0.8)] -= 1
    hatch = (along / 6) ** 2 + (across / 15.5) ** 2 <= 1
    fill_outlined(c, (along / 8) ** 2 + (across / 18) ** 2 <= 1, 6)
    c.fill(hatch, 0 if bulge_at < 0 and not recoil else 3)
    _carriage(c)
    c.outline(0)
    if arrow:
        tip = c.ahead + 26 - 3 * arrow + abs(c.up - 18)
        fill_outlined(c, (abs(tip) < 2) & (abs(c.up - 18) < 6))
    if bulge_at > 0:
        fill_outlined(c, twinkle(c, ORIGIN[0] - 2, ORIGIN[1] - 48, 3 + round(bulge_at) % 4))
    return c.clipped_to_floor()


def _carriage(c: FigureCanvas) -> None:
    trail = c.stroke([(44, 24), (74, 4), (84, 4)], (7, 3.5, 3))
    fill_outlined(c, trail, 3)
    c.fill(trail & ~shifted(trail, 0, 2), 5)
    hub = (42, 21)
    fill_outlined(c, c.disc(hub, 20), 5)
    c.fill(c.disc(hub, 17.5), 0)
    rays = np.arctan2(c.up - hub[1], c.ahead - hub[0]) * 10 / np.pi // 1 % 2 == 0
    c.fill(c.disc(hub, 16.5), 2)
    c.fill(c.disc(hub, 16.5) & rays, 6)
    fill_outlined(c, c.disc(hub, 4.5), 4)
    c.fill(c.disc(hub, 1.5), 7)


def rows() -> dict[str, list[Canvas]]:
    return {
        "unused": [_cannon(arrow=arrow) for arrow in (1, 2, 3, 4, 0)],
        "loaded": [_cannon(bulge_at) for bulge_at in (13, 22, 31, 42, 55, 70)],
        "fired": [_cannon(recoil=recoil) for recoil in (14, 11, 8, 5, 2, 1)],
    }
