"""The canyon's near rock: bluffs and pinnacles of stacked beds."""

from random import Random

import numpy as np
import numpy.typing as npt

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import step_noise
from tools.art.scenery.common.plants_and_rocks import sagebrush
from tools.art.scenery.strip import TilingStrip

CRACK, SHADE, FACE, LIT = 2, 3, 4, 5
# So many rows above its foot, a bluff is behind the train, and fades to keep the cars distinct.
_HAZY_ROWS = 128


def bluff(rng: Random, width: int, height: int, spread: float = 0.16) -> Canvas:
    """`width` is that of the flat top, which is centred. Each side steps out by `spread` a row."""
    c = Canvas(width + 2 * round(height * spread + 14), height)
    beds: list[tuple[int, int]] = []
    top = 0
    while top < height:
        depth = rng.randint(5, 9) if len(beds) % 3 != 1 else rng.randint(28, 48)
        beds.append((top, depth))
        top += depth
    for top, depth in reversed(beds):
        proud = 0 if depth > 10 or not top else rng.randint(2, 7)
        left, right = (
            c.width / 2 + side * (width / 2 + top * spread + proud + rng.randint(-2, 2))
            for side in (-1, 1)
        )
        _bed(c, rng, left, right, top, depth)
    _round_off(c, rng, beds, width / 2 + c.y * spread)
    c.fill(c.drawn & shifted(~c.drawn, -1, 0), SHADE)
    into_haze = c.y - (height - _HAZY_ROWS)
    hazy = (into_haze > 16) | np.isin(into_haze, (0, 5, 9, 10, 13, 14, 15))
    c.tones[c.drawn & hazy & (c.tones < FACE)] += 1
    return c


def _round_off(
    c: Canvas, rng: Random, beds: list[tuple[int, int]], half_width: npt.ArrayLike
) -> None:
    """One flank in the sun and one in shade, and a slanting shadow under every overhang."""
    corner = step_noise(rng, c.height, (3, 8), 5)[c.y] * 2
    across = (c.x - c.width / 2 + corner) / np.asarray(half_width)
    rock = c.tones >= SHADE
    c.tones[rock & (across > 0.3) & (c.tones < LIT)] += 1
    c.tones[rock & (across < -0.25) & (c.tones > SHADE)] -= 1
    for top, depth in beds:
        if depth > 10:
            hang = 6 - across * 5 + step_noise(rng, c.width, (3, 9), 3)[c.x]
            shadow = rock & (c.y > top) & (c.y < top + hang)
            c.fill(shadow, SHADE)
            c.fill(shadow & (across < 0.3) & (c.y < c.height - _HAZY_ROWS - 40), CRACK)


def _bed(c: Canvas, rng: Random, left: float, right: float, top: int, depth: int) -> None:
    """Split by upright joints into blocks, more of which face the sun toward the right."""
    jog = step_noise(rng, c.height, (3, 9), 2)[c.y]
    base = top + depth + 1 + step_noise(rng, c.width, (6, 22), 2)[c.x].clip(0)
    bed = (c.x >= left + jog) & (c.x < right - jog) & (c.y >= top) & (c.y < base)
    c.fill(shifted(bed, -2, 3 if depth < 10 else 1) & c.drawn, SHADE)
    c.fill(bed, SHADE)
    x = left
    while x < right:
        span = rng.randint(12, 34)
        sunward = (x + span - left) / (right - left)
        joint = x + span + step_noise(rng, c.height, (4, 12), 2)[c.y]
        turn = joint - span * min(1.1, sunward * rng.uniform(0.9, 1.7)) + (c.y - top) * 0.12
        c.fill(bed & (c.x > turn) & (c.x < joint), FACE)
        if depth > 10:
            open_to = top + depth * rng.uniform(0.3, 1)
            c.fill(bed & (c.x == joint.round()) & (c.y < open_to) & (sunward < 0.7), CRACK)
        x += span
    c.fill(bed & (c.tones == FACE) & ~shifted(bed, -4, 1), LIT)
    c.fill(bed & (c.tones == SHADE) & ~shifted(bed, 0, 1), FACE)
    c.fill(bed & ~shifted(bed, 0, -1) & (c.tones == SHADE) & (depth < 10), CRACK)


def stand_bluff(strip: TilingStrip, rng: Random, left: int, width: int, top: int) -> None:
    """A bluff from row `top` to the bottom of the strip, with scrub along its brow."""
    rock = bluff(rng, width, strip.height - top)
    strip.place(rock, left - (rock.width - width) // 2, strip.height)
    for _ in range(width // 36):
        x = left + rng.randint(0, width - 22)
        strip.place(sagebrush(rng, rng.randint(7, 14), SHADE), x, top + 1)


def pinnacle(seed: int, height: int) -> Canvas:
    """A lone stack with a lesser one at its side."""
    rng = Random(seed)
    strip = TilingStrip(220, height)
    stand_bluff(strip, rng, 72, rng.randint(14, 24), 0)
    stand_bluff(strip, rng, 110, rng.randint(36, 44), rng.randint(50, 80))
    return strip


def spires() -> Canvas:
    """The tips of stacks on the near side of the trestle."""
    rng = Random(116)
    strip = TilingStrip(260, 200)
    for left, width, top in ((60, 34, 9), (112, 20, 30), (176, 26, 24)):
        stand_bluff(strip, rng, left, width, top)
    return strip.cut(0, 0, strip.width, 64).recoloured({CRACK: 0, SHADE: 0, FACE: 1, LIT: 2})
