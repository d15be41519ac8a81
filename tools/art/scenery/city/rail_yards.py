"""The city's near layers: cattle pens, sidings, signals, and the wall under the track."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.lattice import girder
from tools.art.scenery.strip import TilingStrip

STEER = """
    ................3....3
    .................3333.
    ..333333333333333333..
    .3333333333333333333..
    3.3333333333333333333.
    3.333333333333333..33.
    3.33333333333333......
    ..333333333.3333......
    ..33.3.......3.3......
    ..3..3.......3.3......
    ..3..3.......3.3......
"""


def stockyards() -> Canvas:
    rng = Random(106)
    level = 30
    strip = TilingStrip(4130, level + 50)
    strip.fill(strip.y >= level - 12, 5)
    steer = Canvas.from_text(STEER)
    for x in strip.spaced_columns(rng, 260, 520):
        pen = Canvas(rng.randint(8, 14) * 16 + 2, 30)
        for left in range(4, pen.width - 26, 19):
            beast = rng.choice((steer, steer.mirrored()))
            pen.paste(beast, left + rng.randint(0, 5), rng.randint(10, 17))
        pen.fill((pen.y > 18) & ((pen.x % 16 < 2) | (pen.y % 4 == 1)), 4)
        pen.fill(pen.box(0, 2, 34, 4) | (pen.x < 34) & (pen.x % 32 < 2), 3)
        strip.place(pen, x, level)
    rows = (level + 2, strip.height - 2)
    strip.scatter(rng, lambda: lens(rng.randint(20, 80), 1, 4), (10, 40), rows)
    return strip


def sidings() -> Canvas:
    rng = Random(107)
    level = 78
    strip = TilingStrip(5760, level + 60)
    strip.fill(strip.y >= level, 4)
    for y in (level + 4, level + 16, level + 34):
        strip.rect(0, y, strip.width, 1, 5)
        strip.fill((strip.y == y + 2) & (strip.x % 24 < 9), 3)
    rows = (level, level + 1)
    strip.scatter(rng, _gas_lamp, (380, 560), rows)
    strip.scatter(rng, lambda: _barrels(rng.randint(2, 5)), (400, 1100), rows)
    return strip


def _gas_lamp() -> Canvas:
    c = Canvas(15, 76)
    c.fill(c.box(6, 14, 3, 62) | c.box(5, 60, 5, 16) | c.box(1, 20, 13, 1), 3)
    c.fill(c.polygon([(7, 0), (13, 5), (10, 15), (4, 15), (1, 5)]), 3)
    c.fill(c.polygon([(3, 6), (11, 6), (9, 13), (5, 13)]) & (c.x != 7), 6)
    return c


def _barrels(number: int) -> Canvas:
    c = Canvas(number * 10, 20)
    for row in range(2):
        for x in range(5 + row * 5, c.width - row * 5, 10):
            c.fill(c.ellipse(x, 15 - row * 9, 5), 3)
            c.fill(c.ellipse(x, 15 - row * 9, 3), 4)
    return c


def gantry() -> Canvas:
    """Its bridge is well above the fighting, so that nobody tries to duck it."""
    c = Canvas(260, 260)
    for x in (12, 246):
        _post(c, x, 52)
        c.fill(c.line((x, 88), (x + (24 if x < c.width / 2 else -24), 62), width=2), 3)
    c.fill(girder(c, 0, 50, c.width, 14, chord=2), 2)
    c.fill(c.box(0, 42, c.width, 8) & ((c.y == 42) | (c.x % 16 == 1)), 2)
    for x, top, clear in ((56, 10, False), (108, 0, True), (160, 14, False), (212, 6, False)):
        c.paste(_semaphore(52 - top, clear), x - 26, top)
    return c


def signal() -> Canvas:
    c = Canvas(40, 228)
    _post(c, 27, 40)
    c.paste(_semaphore(44, clear=True), 0, 0)
    return c


def _post(c: Canvas, x: int, top: int) -> None:
    """Solid, since a lattice would make figures in front of it hard to see."""
    c.fill(c.box(x - 2, top, 5, c.height) | c.box(x - 4, top + 36, 9, 3), 3)
    c.rect(x - 1, top, 1, c.height, 4)


def _semaphore(height: int, clear: bool) -> Canvas:
    c = Canvas(38, height)
    c.fill(c.box(26, 4, 3, height) | c.box(27, 0, 1, 4) | c.ellipse(32, 13, 4), 2)
    arm = c.line((28, 11), (7, 25) if clear else (2, 11), width=6)
    c.fill(arm, 2)
    c.fill(arm & (abs(c.x - 11) < 2) | c.ellipse(32, 13, 2), 7)
    return c


def wall() -> Canvas:
    """Sooty brick under a stone coping."""
    rng = Random(108)
    strip = TilingStrip(7200, 36, 1)
    for y in range(8, strip.height - 4, 5):
        strip.rect(0, y + 4, strip.width, 1, 0)
        for x in strip.spaced_columns(rng, 22, 70):
            strip.place(Canvas(rng.randint(14, 22), 4, rng.choice((2, 2, 0))), x, y + 4)
    for y, tone in enumerate((0, 4, 3, 3, 3, 2, 0, 0)):
        strip.rect(0, y, strip.width, 1, tone)
    strip.fill((strip.y < 6) & (strip.x % 96 // 2 == 20), 1)
    return strip


def railings() -> Canvas:
    c = Canvas(404, 54)
    from_bar = abs(c.x % 40 - 20)
    spear = from_bar <= (c.y - 10) // 2
    c.fill((from_bar < 2) & (c.y > 10) | spear & (c.y < 20) | (c.y // 3 == 9), 0)
    for x in (0, c.width - 26):
        c.fill(c.box(x + 2, 18, 22, 40) | c.box(x, 14, 26, 5) | c.ellipse(x + 13, 8, 8), 0)
    return c
