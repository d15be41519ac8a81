"""Redwoods at four distances, and the light that falls between them."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.strip import TilingStrip


def trunk(rng: Random, height: int, girth: int, tone: int, tapers_over: int = 0) -> Canvas:
    """Fluted, flared at the foot, and lit from ahead. It comes to a point over its top rows."""
    c = Canvas(girth * 2, height)
    above = height - np.arange(height)
    half = girth / 2 * (1 - 0.22 * above / height + 0.7 * np.exp(-above / (girth * 0.42)))
    if tapers_over:
        half *= np.minimum(np.arange(height) / tapers_over, 1) ** 0.8
    across = (c.x - girth) / np.maximum(half, 0.5)[:, None]
    wood = abs(across) <= 1
    c.fill(wood, tone)
    wander = noise_1d(rng, height, (90, 0.07), (23, 0.02))[:, None]
    lit = wood & (across + wander > 0.52) & (across < 0.93)
    c.fill(lit, tone + 1)
    for _ in range(girth // 3 if girth > 30 else 0):
        at, top = rng.uniform(-0.95, 0.85), rng.randint(-80, height)
        length = rng.randint(height // 8, height // 2)
        thick = np.sin(np.clip((c.y - top) / length, 0, 1) * np.pi) * (0.5 + girth / 110)
        groove = wood & (abs(across + wander - at) * half[:, None] < thick - 0.2)
        c.fill(groove, tone if at > 0.45 else tone + 1 if at > 0 or tone > 3 else tone - 1)
    return c


def _spray(rng: Random, width: int, tone: int) -> Canvas:
    """A bough's foliage: a low mound, with needles that hang from it."""
    c = Canvas(width, width // 2 + 4)
    mound = np.zeros_like(c.drawn)
    for _ in range(7):
        x = rng.uniform(0.2, 0.8)
        y = c.height * (0.25 + abs(x - 0.5) * 0.7)
        mound |= c.ellipse(x * width, y, width * 0.2, c.height * rng.uniform(0.12, 0.22))
    hang = np.array([rng.randint(0, 2 + width // 9) for _ in range(width // 2 + 1)])[c.x // 2]
    leaves = mound.copy()
    for drop in range(1, 3 + width // 9):
        leaves |= shifted(mound, 0, drop) & (hang >= drop)
    c.fill(leaves, tone)
    c.fill(mound & ~shifted(mound, -2, 1 + width // 22), tone + 1)
    return c


def redwood(rng: Random, height: int, girth: int, tone: int, crown: int) -> Canvas:
    """Bare for most of its height, with a narrow, ragged crown over its top `crown` rows."""
    reach = max(crown // 4, girth)
    c = Canvas(reach * 3, height)
    c.paste(trunk(rng, height, girth, tone, crown), c.width // 2 - girth, 0)
    sizes = [max(round(reach * share), 8) for share in (0.3, 0.5, 0.7, 0.9)]
    sprays = [[_spray(rng, size, tone) for _ in range(3)] for size in sizes]
    for y in range(crown, -1, -max(crown // 26, 3)):
        depth = y / crown
        for way in (-1, 1):
            if depth > 0.6 and rng.random() < 0.45:
                continue
            spray = rng.choice(sprays[min(int(depth * 5), 3)])
            x = c.width // 2 + way * round(reach * min(depth * 1.3, 0.85) * rng.uniform(0.45, 1))
            bough = c.line((c.width // 2, y + spray.height // 2), (x, y + 4), width=1 + girth // 36)
            c.fill(bough & ~c.drawn, tone)
            c.paste(spray, x - spray.width // 2, y + rng.randint(-2, 2))
    return c


def _stand(
    strip: TilingStrip, rng: Random, apart: tuple[int, int], girth: int, tone: int, crown: int
) -> None:
    shares = ((1, 1), (0.93, 0.7), (0.97, 1.2), (0.88, 0.85))
    kinds = [
        redwood(rng, round(strip.height * tall), round(girth * wide), tone, crown)
        for tall, wide in shares
    ]
    for n, x in enumerate(strip.spaced_columns(rng, *apart)):
        strip.place(kinds[(n + n // 5) % len(kinds)], x, strip.height)


def fog(strip: TilingStrip, rng: Random, top: int, tone: int) -> None:
    strip.fill(strip.y >= top + 14, tone)
    for x in strip.spaced_columns(rng, 20, 60):
        strip.place(
            lens(rng.randint(70, 220), rng.randint(3, 7), tone), x, top + rng.randint(2, 18)
        )


def _pale_below(strip: TilingStrip, rng: Random, row: int, lightest: int) -> None:
    """Their feet fade into the fog, so that a bad guy's black coat shows against them."""
    misted = strip.y > row + noise_1d(rng, strip.width, (50, 14), (9, 26), (3, 30))
    strip.tones[strip.drawn & misted & (strip.tones < lightest)] += 1


def farthest() -> Canvas:
    """A wall of forest: the fog between its trunks hides the sky."""
    rng, strip = Random(701), TilingStrip(1130, 480)
    spires = [redwood(rng, rng.randint(110, 170), 8, 6, 100) for _ in range(6)]
    for x in strip.spaced_columns(rng, 12, 34):
        strip.place(rng.choice(spires).recoloured({7: 6}), x, 170)
    strip.rect(0, 130, strip.width, strip.height, 6)
    return strip


def shafts_of_light() -> Canvas:
    rng, strip = Random(702), TilingStrip(970, 290)
    along = (strip.x + strip.y // 2) % strip.width
    for x in strip.spaced_columns(rng, 150, 270):
        for start, width in ((0, rng.randint(26, 44)), (54, 9), (70, 3)):
            spread = width * np.minimum(0.1 + strip.y / 90, 1 + strip.y / 900)
            strip.fill((along - x - start) % strip.width < spread, 7)
    return strip


def far() -> Canvas:
    rng, strip = Random(703), TilingStrip(1670, 520)
    _stand(strip, rng, (60, 170), 22, 5, 170)
    fog(strip, rng, 452, 6)
    return strip


def grove() -> Canvas:
    rng, strip = Random(704), TilingStrip(2390, 590)
    _stand(strip, rng, (210, 400), 60, 4, 240)
    _pale_below(strip, rng, 470, 5)
    fog(strip, rng, 566, 6)
    return strip


def giants() -> Canvas:
    rng, strip = Random(705), TilingStrip(4370, 830)
    for x, girth in ((300, 150), (1500, 120), (2350, 190), (3500, 136)):
        strip.place(redwood(rng, 830, girth, 3, 330), x, strip.height)
    _pale_below(strip, rng, 640, 4)
    return strip
