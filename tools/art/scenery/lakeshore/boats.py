"""What is on the lake: everything there is racing too, but for one angler."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import lens
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.common.reeds import bulrushes
from tools.art.scenery.strip import TilingStrip


def _wake(c: Canvas, y: int) -> Canvas:
    c.rect(0, y, c.width, c.height, -1)
    c.paste(lens(c.width, 2, 7), 0, y - 1)
    c.paste(lens(c.width * 2 // 3, 2, 4), c.width // 6, y + 2)
    return c


def lighthouse() -> Canvas:
    c = Canvas(110, 68)
    c.fill(c.ellipse(52, 64, 48, 11) | c.ellipse(62, 58, 20, 10), 4)
    tower = c.polygon([(57, 50), (60, 14), (66, 14), (69, 50)])
    c.fill(tower, 7)
    c.fill(tower & ((c.y // 8 % 2 == 1) | ~shifted(tower, 1, 0)), 4)
    c.fill(c.box(58, 13, 11, 2) | c.polygon([(59, 7), (63, 2), (67, 7)]), 4)
    c.rect(61, 8, 5, 5, 7)
    c.fill(c.box(38, 48, 14, 7) | c.polygon([(36, 48), (45, 42), (53, 48)]), 4)
    return _wake(c, 63)


def _yacht(height: int) -> Canvas:
    c = Canvas(height + 6, height + 8)
    mast = height * 2 // 3
    c.fill(c.polygon([(mast, 0), (mast - 1, height - 3), (3, height - 3)]), 7)
    c.fill(c.polygon([(mast + 1, 4), (height + 3, height - 3), (mast + 1, height - 3)]), 6)
    c.outline(4)
    c.fill(
        c.polygon([(2, height), (height + 4, height - 1), (height, height + 3), (4, height + 3)]), 3
    )
    return _wake(c, height + 3)


def regatta() -> Canvas:
    rng, strip = Random(125), TilingStrip(1500, 36)
    for x in strip.spaced_columns(rng, 300, 520):
        for number in range(rng.randint(2, 4)):
            strip.place(_yacht(12 + 4 * number), x + number * rng.randint(26, 44), 25 + 3 * number)
    return strip


def serpent() -> Canvas:
    """With a number on its side."""
    c = Canvas(170, 56)
    body = c.line((140, 52), (146, 30), (142, 16), width=8) | c.ellipse(150, 13, 13, 6)
    for x, radius in ((28, 11), (64, 15), (106, 18)):
        body |= c.ellipse(x, 50, radius) & ~c.ellipse(x, 51, radius - 8)
    c.fill(body, 3)
    c.fill(body & ~shifted(body, -1, 2), 4)
    c.fill(c.ellipse(149, 10, 2.5) | c.box(140, 28, 11, 9), 7)
    c.fill(c.box(150, 10, 1, 1) | c.box(153, 15, 9, 1) | text_mask(c, "3", 145, 30), 2)
    return _wake(c, 50)


def steamer() -> Canvas:
    """Going down by the stern, on time."""
    c = Canvas(130, 62)
    c.fill(c.line((66, 36), (56, 8), width=6) | c.line((82, 32), (72, 4), width=6), 3)
    cabin = c.polygon([(30, 56), (26, 46), (98, 22), (102, 34)])
    c.fill(cabin, 7)
    for x in range(38, 98, 9):
        c.fill(c.ellipse(x, 60 - x / 3, 1.5), 4)
    c.fill(c.polygon([(24, 58), (124, 25), (112, 46), (84, 58)]), 3)
    c.fill(c.ellipse(66, 52, 13), 4)
    c.fill(c.ellipse(66, 52, 10) & ~c.ellipse(66, 52, 8), 6)
    c.fill(c.box(116, 16, 3, 10) | c.ellipse(117.5, 14, 2) | c.line((118, 19), (122, 15)), 3)
    return _wake(c, 56)


def angler() -> Canvas:
    """In a bath, with a boot."""
    c = Canvas(84, 48)
    c.fill(c.ellipse(26, 26, 6, 9) | c.ellipse(27, 14, 4) | c.box(20, 10, 14, 2), 3)
    c.fill(c.box(23, 4, 8, 6) | c.line((30, 25), (56, 4), (70, 6), (70, 24)), 3)
    c.fill(c.box(68, 24, 5, 9) | c.box(68, 30, 9, 4), 3)
    bath = c.ellipse(28, 30, 22, 16) & (c.y >= 30)
    c.fill(bath, 7)
    c.fill(c.box(4, 29, 48, 2) | c.line((8, 29), (8, 21), (12, 21), width=2), 4)
    return _wake(c, 42)


def grandstand() -> Canvas:
    """Close by, and black: three ducks watch the race from a sign in the reeds."""
    rng, c = Random(126), Canvas(190, 110)
    c.paste(bulrushes(rng, 66, 110), 0, 0)
    c.paste(bulrushes(rng, 56, 98), 134, 12)
    c.fill(c.box(64, 24, 72, 15) | c.box(72, 39, 5, 71) | c.box(123, 39, 5, 71), 0)
    c.fill(text_mask(c, "NO RACING", 100, 28, alphabet=ROMAN), 4)
    for x, size in ((76, 3), (94, 3), (118, 5)):
        y = 22 - size
        duck = c.ellipse(x, y, size * 1.8, size) | c.ellipse(x + size, y - size * 1.7, size * 0.8)
        duck |= c.line((x + size, y - size * 1.6), (x + size * 2.6, y - size * 1.5), width=2)
        duck |= c.polygon([(x - size * 2.4, y - size), (x, y - 1), (x - size, y + 1)])
        c.fill(duck | c.box(x, y, 1, size + 2) | c.box(x + size - 1, y - 2 * size, 3, 2 * size), 0)
        c.rect(x + size, y - size * 2, 1, 1, 5)
    return c
