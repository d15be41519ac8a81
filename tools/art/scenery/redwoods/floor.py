"""The forest floor: ferns, the stumps of felled giants, and a log flume."""

from math import cos, radians, sin
from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.buildings import chimney_smoke
from tools.art.scenery.redwoods.trees import trunk
from tools.art.scenery.strip import TilingStrip


def _fern(rng: Random, size: int, tone: int) -> Canvas:
    c = Canvas(size * 3, size + 2)
    for degrees in range(25, 160, 22):
        way, length = radians(degrees + rng.randint(-7, 7)), size * rng.uniform(1.1, 1.45)
        for step in range(2, round(length), 2):
            share = step / length
            x = c.width / 2 + step * cos(way)
            y = c.height - step * sin(way) + size * 0.42 * share**2
            leaf = max(size / 6 * (1 - share), 0.6)
            c.fill(c.line((x - leaf * sin(way), y - leaf), (x + leaf * sin(way), y + leaf)), tone)
            c.rect(round(x) - 1, round(y), 2, 1, tone)
    return c


def _stump(rng: Random, girth: int, height: int) -> Canvas:
    """With the notches that the fallers stood their boards in."""
    c = Canvas(girth * 2, height + 12)
    c.paste(trunk(rng, 400, girth, 4).cut(0, 400 - height, girth * 2, height), 0, 12)
    half = int(c.drawn[12].sum()) / 2
    c.fill(c.ellipse(girth, 12, half, 5), 4)
    c.fill(c.ellipse(girth, 12, half - 2, 4), 6)
    c.fill(c.ellipse(girth, 12, half * 0.6, 2.5) & ~c.ellipse(girth, 12, half * 0.45, 1.5), 5)
    for x in range(round(girth - half) + 2, round(girth - half * 0.5), 3):
        c.rect(x, 12 - (tall := rng.randint(3, 11)), 2, tall, 4)
    for x, y in ((-8, 26), (7, 36)):
        c.rect(girth + x, y, 5, 2, 3)
    return c


def stumps() -> Canvas:
    rng, strip = Random(711), TilingStrip(3170, 100)
    strip.fill(strip.y >= 66 + noise_1d(rng, strip.width, (130, 4)), 5)
    strip.scatter(
        rng, lambda: _stump(rng, rng.randint(34, 60), rng.randint(34, 56)), (260, 560), (72, 76)
    )
    ferns = [_fern(rng, rng.randint(10, 17), 5) for _ in range(6)]
    strip.scatter(rng, lambda: rng.choice(ferns), (16, 60), (66, 72))
    strip.scatter(rng, lambda: lens(rng.randint(60, 160), 3, 6), (60, 160), (76, 96))
    return strip


def flume(seed: int = 4) -> Canvas:
    """A trough on stilts, which comes down out of the trees with logs in it."""
    rng, c = Random(seed), Canvas(1100, 330)
    trough = 4 + c.x * 0.27

    def top_at(x: int) -> int:
        return round(4 + x * 0.27)

    for x in range(6, c.width - 60, 64):
        for lean in (-7, 7):
            c.fill(c.line((x, top_at(x)), (x + lean * (330 - top_at(x)) / 140, 330), width=2), 4)
        for y in range(top_at(x) + 40, 300, 44):
            spread = (y - top_at(x)) / 20
            c.fill(c.line((x - spread, y), (x + spread, y), (x - spread - 2, y + 44)), 4)
        c.fill(
            c.line((x, top_at(x) + 40), (x + 32, top_at(x + 32) + 8), (x + 64, top_at(x) + 56)), 4
        )
    for x in range(40, c.width - 100, 170):
        start = x + rng.randint(0, 60)
        c.fill(c.line((start, top_at(start) - 3), (start + 44, top_at(start + 44) - 3), width=7), 3)
        c.fill(c.ellipse(start + 49, top_at(start + 49) - 4, 6, 4), 7)
    c.fill((c.y >= trough) & (c.y < trough + 11), 4)
    c.fill((c.y >= trough + 9) & (c.y < trough + 11), 3)
    c.fill((c.y >= trough - 1) & (c.y < trough + 1), 6)
    c.fill((c.y >= trough + 1) & (c.y < trough + 10) & (c.x % 16 == 6), 3)
    return c


def stump_house() -> Canvas:
    c = Canvas(200, 240)
    c.paste(_stump(Random(712), 96, 140), 4, 88)
    roof = c.polygon([(50, 106), (100, 66), (150, 106)])
    c.rect(122, 62, 7, 26, 3)
    c.fill(roof, 3)
    c.fill(roof & (c.y % 5 == 0), 4)
    c.fill(c.box(88, 176, 20, 64) | c.ellipse(98, 176, 10), 3)
    for x in (64, 120):
        c.rect(x, 122, 14, 16, 3)
        c.fill(c.box(x + 1, 123, 12, 14) & (c.x != x + 7) & (c.y != 130), 7)
    chimney_smoke(c, 125, 60, 7)
    return c


def ferns() -> Canvas:
    """Pale, so that the wheels show."""
    rng, strip = Random(713), TilingStrip(2930, 60)
    strip.rect(0, 26, strip.width, 60, 5)
    kinds = [_fern(rng, rng.randint(14, 24), 4) for _ in range(6)]
    strip.scatter(rng, lambda: rng.choice(kinds), (50, 170), (28, 36))
    return strip


def tall_fern() -> Canvas:
    return _fern(Random(715), 54, 0)


def verge() -> Canvas:
    rng, strip = Random(714), TilingStrip(4130, 38)
    for tone, foot in ((1, 27), (0, 38)):
        strip.rect(0, foot - 4, strip.width, 38, tone)
        kinds = [_fern(rng, rng.randint(14, 21), tone) for _ in range(6)]
        for x in strip.spaced_columns(rng, 30, 110):
            strip.place(rng.choice(kinds), x, foot)
    return strip
