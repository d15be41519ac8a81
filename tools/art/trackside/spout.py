"""A water spout swung out over the roofs and left running, and the standpipe that feeds it."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.scenery.common.timber import warning_stripes

WIDTH, HEIGHT = 96, 64
ORIGIN = MIDDLE, BOTTOM = (WIDTH // 2, 22)
FRAMES = 4


def head(frame: int) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    left, top = MIDDLE - 12, BOTTOM - 20
    drum = c.box(left, top + 2, 24, 16) | c.box(left + 2, top, 20, 20)
    warning_stripes(c, drum | c.box(left + 1, top + 1, 22, 18))
    c.rect(left + 1, BOTTOM - 6, 22, 5, 0)
    c.rect(left + 2, BOTTOM - 5, 20, 1, 3)
    c.outline(6)
    c.fill(c.ellipse(MIDDLE, BOTTOM - 3, 8, 4), 3)
    c.fill(c.ellipse(MIDDLE, BOTTOM - 3, 7, 3), 0)
    c.paste(_gush(frame), 0, 0)
    return c


def _gush(frame: int) -> Canvas:
    """The train's wind drags the water after it, and tears it into drops."""
    rng = Random(62 + frame)
    c = Canvas(WIDTH, HEIGHT)
    fall = (c.y - BOTTOM + 4).clip(0)
    aside = c.x + 0.5 - MIDDLE - fall**2 / 55
    for strand in (-1, 1, -0.35, 0.35):
        ripple = (c.y - frame * 4 + round(strand * 9)) % 16
        ropy = abs(aside - strand * (2.2 + fall / 6)) < 1.3 + fall / 50
        unbroken = (fall > 0) & (ripple < 24 - fall / 2.4) & (c.y < HEIGHT - 2)
        c.fill(ropy & unbroken, 6)
        c.fill(ropy & unbroken & (ripple < 10), 7)
    for _ in range(12):
        drop = rng.randint(12, 42)
        x = MIDDLE + drop**2 // 55 + rng.randint(-drop // 3, drop // 3)
        c.rect(x, BOTTOM - 4 + drop, 2, 1, 7)
    c.fill(shifted(c.drawn, -1, 1) & ~c.drawn, 4)
    return c


def post() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    for column, tone in enumerate((1, 2, 2, 2, 3, 3, 3, 4, 3, 1)):
        c.rect(MIDDLE - 5 + column, 0, 1, HEIGHT, tone)
    c.rect(MIDDLE - 10, 0, 1, HEIGHT, 2)  # the valve rod
    for y in (12, 44):
        flange = c.box(MIDDLE - 7, y, 14, 3) | c.box(MIDDLE - 10, y + 1, 4, 1)
        c.fill(grown(flange), 1)
        c.fill(flange, 3)
        c.fill(flange & (c.y == y + 1) & (c.x % 4 == 2), 5)
    return c
