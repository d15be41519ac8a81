"""The farm country: downs quilted with hedged fields, and barns and stacks beside the line."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import Curve, noise_1d
from tools.art.scenery.common.clouds import CloudTones, cloud_heap
from tools.art.scenery.strip import TilingStrip


def clouds() -> Canvas:
    rng, strip = Random(601), TilingStrip(1330, 112)
    for number, x in enumerate(strip.spaced_columns(rng, 90, 170)):
        is_high = number % 2 == 0
        height = rng.randint(26, 44) if is_high else rng.randint(12, 20)
        heap = cloud_heap(rng, height * rng.randint(3, 4), height, CloudTones(7, 7, 6))
        strip.place(heap, x, rng.randint(46, 70) if is_high else rng.randint(84, 110))
    return strip


def oak(rng: Random, height: int, tone: int) -> Canvas:
    """A round crown of clumps, lit from the right."""
    c, radius = Canvas(height + 4, height), height * 0.2
    c.rect(c.width // 2 - height // 18, height // 2, max(height // 9, 1), height, tone)
    for x, y in ((0.5, 0.22), (0.3, 0.38), (0.7, 0.36), (0.22, 0.6), (0.78, 0.6), (0.5, 0.55)):
        centre = 2 + x * height + rng.uniform(-1, 1), y * height + rng.uniform(-1, 1)
        clump = c.ellipse(*centre, radius * 1.1, radius)
        for turn in np.linspace(0, 6, 9) + rng.random():
            edge = centre[0] + radius * 0.8 * np.cos(turn), centre[1] + radius * 0.7 * np.sin(turn)
            clump |= c.ellipse(*edge, radius * 0.36)
        c.fill(clump, tone)
        c.fill(clump & ~shifted(clump, -height // 14, height // 9), tone + 1)
    return c


def _swell(strip: TilingStrip, rng: Random, row: float, height: float) -> Curve:
    """A smooth skyline that ends where it began."""
    turn, waves = np.arange(strip.width) / strip.width * 2 * np.pi, strip.width // 520
    long = np.sin(turn * waves + rng.uniform(0, 6))
    return np.asarray(row + height * (long + 0.45 * np.sin(turn * (2 * waves + 1) + rng.random())))


def _quilt(strip: TilingStrip, rng: Random, crest: Curve, size: int, hedge: int) -> None:
    """One hill's fields. Their hedges follow its curve across, and slant down it."""
    depth = strip.y - crest
    band = np.floor(np.sqrt(np.maximum(depth, 0) / size * 5)).astype(int)
    columns = strip.width // (size * 2)
    along = (strip.x + depth * 1.6 + band * 37) * columns / strip.width
    plot = along.astype(int) % columns + band * columns
    crops = np.array([rng.randrange(5) for _ in range(plot.max() + 1)])[plot]
    land = depth >= 0
    strip.fill(land, 6)
    strip.fill(land & (crops < 2), 5)
    across = land & ((band != np.roll(band, 1, axis=0)) | (depth < 1))
    down = land & (plot != np.roll(plot, 2, axis=1))
    bushy = noise_1d(rng, strip.width, (4, 1))[strip.x] > 0
    strip.fill(across | down | shifted(across & bushy, 0, -1), hedge)
    trees = [oak(rng, size // 4 + rng.randint(0, 5), hedge) for _ in range(5)]
    for x in strip.spaced_columns(rng, 6, size * 2):
        strip.place(
            rng.choice(trees), x - size // 8, int(rng.choice(np.flatnonzero(across[:, x])[:3])) + 2
        )


def _steeple() -> Canvas:
    c = Canvas(34, 40)
    c.fill(c.box(4, 18, 7, 22) | c.polygon([(3, 18), (7, 0), (11, 18)]), 4)
    c.fill(c.polygon([(11, 28), (28, 28), (32, 33), (11, 33)]), 4)
    c.fill(c.box(8, 19, 3, 21) | c.box(12, 34, 19, 6), 7)
    return c


def _windmill() -> Canvas:
    c = Canvas(40, 46)
    tower = c.polygon([(17, 18), (23, 18), (27, 45), (13, 45)])
    c.fill(tower, 4)
    c.fill(tower & (c.x > 20), 5)
    for x, y in ((13, 12), (-13, -12), (12, -13), (-12, 13)):
        c.fill(c.line((20, 17), (20 + x, 17 + y)), 4)
        c.fill(c.line((20 + x / 3, 17 + y / 3), (20 + x, 17 + y), width=4), 4)
    return c


def downs() -> Canvas:
    rng, strip = Random(602), TilingStrip(1570, 110)
    far = _swell(strip, rng, 30, 13)
    strip.fill(strip.y >= far, 5)
    strip.fill((strip.y >= far + 5) & (strip.y < np.roll(far, 60) * 2 - 8), 6)
    _quilt(strip, rng, _swell(strip, rng, 50, 12), 22, 5)
    return strip


def fields() -> Canvas:
    rng, strip = Random(603), TilingStrip(2090, 170)
    crest = _swell(strip, rng, 64, 13)
    for x, make in ((130, _windmill), (760, _steeple), (1240, _windmill), (1750, _steeple)):
        strip.place(make(), x, round(crest[x + 16]) + 4)
    _quilt(strip, rng, crest, 36, 4)
    return strip


def barn() -> Canvas:
    """End on, with its silo."""
    c = Canvas(100, 66)
    silo = c.box(74, 12, 20, 54) | c.ellipse(84, 12, 10, 9)
    c.fill(silo, 4)
    c.fill(silo & (c.x > 83) & (c.y % 9 != 3), 5)
    eaves = [(2, 38), (13, 19), (37, 9), (61, 19), (72, 38)]
    gable = c.polygon([*eaves, (69, 38), (69, 65), (5, 65), (5, 38)])
    c.fill(gable, 4)
    c.fill(gable & (c.x % 6 == 0) | c.line(*eaves, width=3), 3)
    c.rect(24, 42, 27, 24, 3)
    c.fill(c.line((24, 65), (24, 42), (50, 65), (50, 42), (24, 65), (24, 42), (50, 42)), 6)
    c.rect(33, 22, 9, 11, 6)
    c.rect(34, 23, 7, 9, 3)
    return c


def haystack() -> Canvas:
    c = Canvas(30, 28)
    stack = c.ellipse(15, 27, 14, 23)
    c.fill(stack | c.box(14, 0, 1, 6), 4)
    c.fill(stack & shifted(stack, 6, 1) & ((c.x * 3 + c.y // 4 * 5) % 11 > 0), 6)
    return c


def cow() -> Canvas:
    return Canvas.from_text("""
        ..............6..6.
        ..77733777773.3333.
        .37733337773333733.
        3.77733777773333333
        3.777777337777..66.
        ..777773333777.....
        ..73.66....7.3.....
        ..73.......7.3.....
        ..33.......3.3.....
    """)


def farms() -> Canvas:
    rng, strip = Random(604), TilingStrip(4790, 100)
    ground = 66 + noise_1d(rng, strip.width, (200, 3))
    strip.fill(strip.y >= ground - 6 - abs(noise_1d(rng, strip.width, (7, 3), (40, 3))), 4)
    strip.fill(strip.y >= ground, 5)
    for x in strip.spaced_columns(rng, 150, 420):
        strip.place(oak(rng, rng.randint(40, 60), 4), x, 70)
    for x in range(700, strip.width, 1560):
        strip.place(barn(), x, 71)
        for step in range(3):
            strip.place(haystack(), x + 120 + 36 * step, 72 + step % 2 * 3)
            strip.place(cow(), x + 620 + 47 * step, 74 + step % 2 * 4)
    return strip


def fence() -> Canvas:
    """It is hung with bunting, low down, where nobody could take it for a rope."""
    strip = TilingStrip(1152, 40)
    strip.fill(strip.y >= 24 + noise_1d(Random(605), strip.width, (30, 2)), 4)
    sag = 4 + 7 * np.sin(np.pi * (strip.x % 96) / 96)
    strip.fill(abs(strip.y - sag) < 0.6, 3)
    flags = (strip.y > sag) & (abs(strip.x % 12 - 6) < 4.5 - (strip.y - sag) * 0.55)
    strip.fill(flags & (strip.x // 12 % 2 == 0), 4)
    strip.fill(((strip.x + 1) % 96 < 3) & (strip.y > 1), 3)
    return strip


def verge() -> Canvas:
    """Long grass and daisies, which are streaks at speed."""
    rng, strip = Random(606), TilingStrip(2870, 28)
    strip.fill(strip.y >= 6 + noise_1d(rng, strip.width, (60, 2), (3, 2)), 2)
    strip.fill(strip.y >= 17 + noise_1d(rng, strip.width, (90, 3), (3, 2)), 1)
    for x in strip.spaced_columns(rng, 10, 40):
        strip.dash(x, rng.randint(9, 15), rng.randint(12, 40), 3)
    daisy = Canvas.from_text(".44.\n4224\n.44.")
    strip.scatter(rng, lambda: daisy, (14, 70), (12, 26))
    return strip
