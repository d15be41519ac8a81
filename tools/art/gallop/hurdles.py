"""The hurdles: a gate, a trunk off the train, a bale, and a man who was having a bath."""

from math import cos, radians, sin

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.text import text_mask

_SIZE, ORIGIN = (72, 60), (36, 58)
_GROUND = ORIGIN[1]


def _fence() -> Canvas:
    c = Canvas(*_SIZE)
    for top in (24, 34, 44):
        fill_outlined(c, c.box(8, top, 56, 5), 7)
        c.rect(8, top + 4, 56, 1, 5)
    fill_outlined(c, c.line((13, 47), (58, 26), width=3), 6)
    for x in (9, 57):
        fill_outlined(c, c.box(x, 20, 6, 38) | c.box(x + 1, 18, 4, 2), 7)
        c.rect(x, 20, 2, 38, 5)
    return c


def _trunk(degrees: int) -> Canvas:
    """With a sleeve caught in its lid."""
    c, turn = Canvas(*_SIZE), radians(degrees)
    middle = _GROUND - 20 * abs(sin(turn)) - 13 * abs(cos(turn)) - 1
    along = (c.x - 35.5) * cos(turn) - (c.y - middle) * sin(turn)
    down = (c.x - 35.5) * sin(turn) + (c.y - middle) * cos(turn)
    body = (abs(along) < 20) & (abs(down) < 13) & (abs(along) - down < 30)
    fill_outlined(c, body | (abs(down + 4 + (along - 20) / 3) < 2.5) & (abs(along - 23) < 6), 7)
    c.fill(body, 5)
    c.fill(body & (down < -4), 6)
    c.fill(body & ((abs(abs(along) - 12) < 2) | (abs(down + 4) < 0.8)), 1)
    c.fill((abs(along) < 2.6) & (abs(down + 3) < 3.2), 0)
    c.fill((abs(along + 2) < 5) & (abs(down - 7) < 3), 7)
    c.outline(0)
    return c


def _hay() -> Canvas:
    c = Canvas(*_SIZE)
    for x, top in ((8, 41), (37, 41), (21, 24)):
        bale = c.box(x, top, 28, 16)
        fill_outlined(c, bale, 6)
        c.fill(bale & ((c.x // 3 * 5 + c.y * 3) % 7 == 0), 4)
        c.fill(bale & ~shifted(bale, 0, 2), 7)
        c.fill(bale & ((c.x - x) % 13 == 7), 2)
    fill_outlined(c, c.line((42, 24), (50, 6), width=2), 3)
    return c


def _bath(step: int) -> Canvas:
    c = Canvas(*_SIZE)
    fill_outlined(c, c.line((52, 36), (57 + step, 14), width=2) | c.ellipse(58 + step, 12, 3, 5), 4)
    fill_outlined(c, c.ellipse(45, 36, 7, 8) | c.line((46, 33), (55, 26), width=3), 6)
    fill_outlined(c, c.ellipse(44, 23, 6, 6), 6)
    fill_outlined(c, c.box(39, 10 - 2 * step, 11, 7) | c.box(36, 16 - 2 * step, 17, 2), 1)
    c.fill(c.box(39, 21, 2, 2) | c.box(43, 21, 2, 2) | c.box(38, 25, 8, 2), 0)
    fill_outlined(c, c.line((26, 36), (17, 27 + step), width=3) | c.box(14, 22 + step, 4, 6), 6)
    for x, radius in ((18, 4), (25, 5), (33, 4), (54, 4)):
        fill_outlined(c, c.ellipse(x, 36, radius), 7, edge=4)
    for x in (18, 50):
        fill_outlined(c, c.box(x, 52, 5, 6), 2)
    tub = c.ellipse(36, 37, 29, 18) & (c.y > 37)
    fill_outlined(c, tub, 7)
    c.fill(tub & ~shifted(tub, 2, -3), 5)
    fill_outlined(c, c.box(5, 37, 62, 3), 7)
    c.fill(text_mask(c, "ENGAGED", 37, 43), 2)
    return c


def _smashed() -> Canvas:
    c = Canvas(*_SIZE)
    for ends in (
        ((8, 56), (13, 44)),
        ((20, 55), (46, 51)),
        ((38, 56), (62, 54)),
        ((60, 56), (66, 47)),
    ):
        fill_outlined(c, c.line(*ends, width=3), 4, edge=1)
    return c


def rows() -> dict[str, list[Canvas]]:
    return {
        "fence": [_fence()],
        "trunk": [_trunk(degrees) for degrees in range(0, 360, 45)],
        "hay": [_hay()],
        "bath": [_bath(0), _bath(1)],
        "smashed": [_smashed()],
    }
