"""Three ranks of buildings. The nearer they are, the darker, and the fewer windows are lit."""

from random import Random

from monorail.gfx.fonts import display_font
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import font_mask
from tools.art.scenery.common.lattice import tower
from tools.art.scenery.strip import TilingStrip

_SIGNS = ("HOTEL", "INSURE", "ROOMS", "EAT")
_NEAR, _FAR = 2, 3  # tones of walls: any darker, and a black shot would not show against them


def far_towers() -> Canvas:
    rng, strip = Random(303), TilingStrip(1570, 230)
    for x in strip.spaced_columns(rng, 18, 44):
        building = _skyscraper(rng, rng.randrange(18, 34, 4), rng.randint(70, 150), _FAR)
        strip.place(_lit(rng, building, _FAR, (1, 2), 4), x, 220)
    strip.fill(strip.y >= 210, _FAR)
    return strip


def towers() -> Canvas:
    rng, strip = Random(304), TilingStrip(2900, 270)
    for number, x in enumerate(strip.spaced_columns(rng, 70, 150)):
        has_sign = number % 4 == 2
        height = rng.randint(110, 140) if has_sign else rng.randint(120, 230)
        building = _skyscraper(rng, rng.randrange(44, 68, 6), height, _NEAR, is_flat=has_sign)
        strip.place(_lit(rng, building, _NEAR, (2, 4), 4), x, 262)
        if has_sign:
            sign = _sign(_SIGNS[number // 4 % len(_SIGNS)])
            strip.place(sign, x + (building.width - sign.width) // 2, 262 - height)
    strip.fill(strip.y >= 250, _NEAR)
    return strip


def rooftops() -> Canvas:
    """With water tanks, and the odd cat."""
    rng, strip = Random(305), TilingStrip(3900, 130)
    for x in strip.spaced_columns(rng, 60, 130):
        c = Canvas(rng.randint(60, 100), rng.randint(70, 104))
        c.fill(c.box(2, 34, c.width - 4, c.height) | c.box(0, 32, c.width, 4), 2)
        c.rect(0, 32, c.width, 1, 3)
        at = rng.randint(8, c.width - 26)
        if rng.random() < 0.6:
            c.fill(tower(c, at + 8, (22, 32), (10, 14), leg=1) | c.box(at, 8, 17, 15), 2)
            c.fill(c.polygon([(at - 1, 8), (at + 8, 2), (at + 17, 8)]), 3)
        else:
            c.fill(c.ellipse(at, 28, 3, 4) | c.box(at, 20, 4, 5) & (c.y + c.x % 3 % 2 > 20), 3)
        strip.place(c, x, 120)
    strip.fill(strip.y >= 112, 2)
    return strip


def _skyscraper(rng: Random, width: int, height: int, tone: int, is_flat: bool = False) -> Canvas:
    """It steps back twice to a mast, and has moonlight down one edge."""
    c = Canvas(width, height)
    shape = c.box(0, 0 if is_flat else height // 3, width, height)
    for share, top in ((0.7, height // 3 - rng.randint(10, 18)), (0.36, height // 7), (0.04, 0)):
        inset = round(width * (1 - share) / 2)
        shape |= c.box(inset, top, max(width - 2 * inset, 1), height)
    c.fill(shape, tone)
    if tone == _NEAR:
        c.fill(shape & ~(shifted(shape, -1, 0) & shifted(shape, 0, 1)), 4)
        c.fill(shape & ~shifted(shape, 1, 0), 1)
    return c


def _lit(rng: Random, c: Canvas, wall: int, size: tuple[int, int], tone: int) -> Canvas:
    """Whole floors are up late, or else dark."""
    width, height = size
    for y in range(6, c.height - height, 2 * height + 1):
        share = rng.choice((0.05, 0.15, 0.3, 0.8))
        for x in range(4, c.width - width - 2, 3 * width):
            fits = (c.tones[y - 2 : y + height, x - 2 : x + width + 2] == wall).all()
            if fits and rng.random() < share:
                c.rect(x, y, width, height, tone)
    return c


def _sign(text: str) -> Canvas:
    c = Canvas(display_font().width(text) + 6, 24)
    c.fill((c.x % 10 == 2) | (c.y == 17), 2)
    c.fill(font_mask(c, display_font(), text, c.width // 2, 1), 5)
    return c
