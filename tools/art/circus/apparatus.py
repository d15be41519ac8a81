"""The circus's looks for stock things: a drum for a springboard, a trapeze, and a ball."""

from math import sin, tau

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.drawing.shapes import fill_outlined, star, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _FOOT = 48, (24, 34)  # of a trapeze or a ball
_DRUM_FOOT = (24, 40)


def _drum(skin: int = 0, arrow: int = 0) -> Canvas:
    """`skin` is how far its head bellies up."""
    c, floor = Canvas(_SIZE, _DRUM_FOOT[1]), _DRUM_FOOT[1]
    top, half = floor - 14 - min(skin, 0), 15 - min(skin, 0) // 2
    shell = c.box(24 - half, top, 2 * half, floor - top)
    c.fill(shell, 2)
    c.fill(shell & (abs((c.x - 19.5) % 10 - 5) * 1.6 > c.y - top - 2.5), 6)
    c.fill(shell & (c.x > 24 + half - 5) & (c.tones == 6), 4)
    for y in (top, floor - 3):
        c.rect(23 - half, y, 2 * half + 2, 3, 5)
        c.rect(23 - half, y + 2, 2 * half + 2, 1, 1)
    c.fill(c.ellipse(24, top + 1, half, 2 + max(skin, 0)) & (c.y <= top), 7)
    c.outline(0)
    c.outline(1)
    if arrow:
        y = top - 8 - 2 * arrow
        fill_outlined(c, (abs(c.x - 23.5) < 4) & (abs(c.y - y - abs(c.x - 23.5) + 2) < 1))
    return c


def _bar(y: int, glint: int = 0) -> Canvas:
    c = Canvas(_SIZE, _SIZE)
    c.rect(12, y - 2, 24, 4, 7)
    c.rect(12, y + 1, 24, 1, 5)
    for x in (12, 32):
        c.rect(x, y - 6, 4, 9, 6)
        c.fill(c.box(x, y - 6, 4, 9) & (c.y % 3 == 0), 3)
        c.fill(c.polygon([(x + 1, y + 3), (x + 2, y + 3), (x + 3, y + 8), (x, y + 8)]), 6)
    c.outline(0)
    c.outline(1)
    if glint:
        fill_outlined(c, twinkle(c, 27, y - 1, glint))
    return c


def _ball(turn: float = 0, up: float = 0, wide: float = 10, tall: float = 10) -> Canvas:
    c, centre = Canvas(_SIZE, _SIZE), (24, 24 - up)
    skin = c.ellipse(*centre, wide, tall)
    c.fill(skin, 7)
    c.fill(skin & ~c.ellipse(centre[0] + 2, centre[1] - 2, wide, tall), 5)
    rays = [(90 + 72 * (n - turn), min(wide, tall) - 2) for n in range(5)]
    c.fill(skin & star(c, centre, rays, min(wide, tall) / 3), 2)
    c.outline(0)
    c.outline(1)
    return c


def _dotted(whole: Canvas) -> Canvas:
    c, edge = Canvas(_SIZE, _SIZE), inner_edge(whole.drawn)
    c.fill(edge, 5)
    c.fill(edge & np.equal((c.x // 2 + c.y // 2) % 2, 0), 2)
    return c


def draw() -> None:
    drum = {
        "unused": [_drum(0, arrow) for arrow in (0, 1, 2, 3, 4, 0)],
        "sprung": [_drum(skin) for skin in (-4, 9, 12, 5, -3, 5, -1, 2)],
    }
    save_sheet("circus_drum", drum, _DRUM_FOOT)
    shackles = Canvas(_SIZE, _SIZE)
    shackles.rect(11, _FOOT[1] - 5, 26, 4, 5)
    shackles.outline(0)
    trapeze = {
        "unused": [_bar(_FOOT[1] - 8, glint) for glint in (0, 0, 0, 2, 4, 2)],
        "swinging": [_bar(_FOOT[1])],
        "shackles": [shackles],
    }
    save_sheet("trapeze", trapeze, _FOOT)
    ball = {
        "unused": [_ball(n / 6, 1.5 * sin(tau * n / 6)) for n in range(6)],
        "hit": [
            _ball(0, -n * 2, *size) for n, size in enumerate(((14, 6), (16, 4), (9, 7), (4, 4)))
        ],
        "gone": [_dotted(_ball())],
        "return": [_ball(0, 0, size, size) for size in (4, 6, 9, 11)],
    }
    save_sheet("circus_ball", ball, _FOOT)
