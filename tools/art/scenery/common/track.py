"""The railway itself: poles and wires, the rail on its sleepers, and the ballast below."""

from itertools import pairwise
from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.plants_and_rocks import boulder, yucca
from tools.art.scenery.strip import TilingStrip

# Four ticks from one to the next at full speed; much closer, and they would seem to run backwards.
SLEEPER_SPACING = 32
RAIL_LENGTH = SLEEPER_SPACING * 13


def telegraph() -> Canvas:
    """The wires hang above the height at which the fighting is done."""
    rng = Random(31)
    poles = (40, 540, 1010, 1540, 2020)
    strip = TilingStrip(2490, 238)
    tops = [(x, rng.randint(0, 6)) for x in poles]
    for (x, top), (next_x, next_top) in pairwise([*tops, (poles[0] + strip.width, tops[0][1])]):
        for drop in (4, 16):
            sag = rng.uniform(15, 20)
            for step in range(next_x - x):
                along = step / (next_x - x)
                y = top + (next_top - top) * along + drop + sag * 4 * along * (1 - along)
                strip.tones[round(y), (x + step) % strip.width] = 4
    for x, top in tops:
        pole = _pole(strip.height - top)
        strip.place(pole, x - pole.width // 2, strip.height)
    return strip


def _pole(height: int) -> Canvas:
    c = Canvas(37, height)
    c.rect(16, 0, 5, height, 3)
    c.rect(19, 1, 1, height, 4)
    c.fill(c.line((8, 22), (18, 33), (28, 22)), 3)
    for y in (8, 20):
        c.rect(0, y, c.width, 3, 3)
        c.rect(22, y, 14, 1, 4)
        for x in (2, 9, 25, 32):
            c.rect(x, y - 4, 3, 3, 3)
            c.rect(x + 1, y - 3, 1, 3, 3)
            c.rect(x + 2, y - 4, 1, 1, 7)
    return c


def rail() -> Canvas:
    """Row 0 is the top of the rail."""
    rng = Random(32)
    strip = TilingStrip(RAIL_LENGTH * 19, 40, 2)
    _stones(strip, rng, (15, 38), 3, 1)
    strip.rect(0, 5, strip.width, 6, 1)
    for y, tone in enumerate((6, 3, 0, 1, 0)):
        strip.rect(0, y, strip.width, 1, tone)
    for x in range(8, strip.width, SLEEPER_SPACING):
        width = rng.randint(15, 17)
        strip.rect(x - 3, 5, width + 3, 7, 0)
        strip.rect(x, 5, width, 6, 2)
        strip.rect(x, 5, width, 1, 3)
        strip.rect(x + rng.randint(1, 5), rng.randint(7, 9), rng.randint(6, 9), 1, 1)
        strip.rect(x + 5, 3, 6, 2, 2)
    for x in range(RAIL_LENGTH // 2 + 16, strip.width, RAIL_LENGTH):
        strip.paste(Canvas.from_text("22222222222222\n23223222232232"), x - 7, 2)
        strip.rect(x, 0, 1, 2, 1)
    return strip


def ballast() -> Canvas:
    rng = Random(33)
    strip = TilingStrip(7570, 28)
    bank = strip.y >= 3 + noise_1d(rng, strip.width, (70, 2), (17, 1))[strip.x]
    strip.fill(bank, 1)
    _stones(strip, rng, (7, 26), 2, 0)
    return strip


def _stones(strip: TilingStrip, rng: Random, rows: tuple[int, int], light: int, dark: int) -> None:
    """Flat stones with long shadows: streaks at speed, and still stones at rest."""
    for tone in (dark, light):
        for x in strip.spaced_columns(rng, 8, 34):
            strip.dash(x, rng.randint(*rows), rng.randint(10, 46), tone)
    for x in strip.spaced_columns(rng, 14, 50):
        y, width = rng.randint(*rows), rng.randint(6, 13)
        strip.place(lens(width + 9, 2, dark), x - 8, y + 1)
        strip.place(lens(width, rng.randint(2, 3), light), x, y)


def brush(seed: int) -> Canvas:
    """Rocks and yuccas close by, black but for a rim of sun."""
    rng = Random(seed)
    clump = TilingStrip(340, 60)
    clump.place(boulder(rng, 120, rng.randint(52, 60), 0), 60, clump.height)
    clump.place(boulder(rng, 80, rng.randint(30, 40), 0), 150, clump.height)
    for left in (0, rng.randint(130, 190)):
        blades = yucca(rng, rng.randint(56, 60), 0)
        blades.outline(0)
        clump.place(blades, left, clump.height)
    clump.fill(clump.drawn & ~shifted(clump.drawn, -1, 1) & shifted(clump.drawn, 2, -2), 2)
    return clump
