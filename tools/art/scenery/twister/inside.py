"""The inside of a tornado, and the clear sky in its eye."""

from random import Random

import numpy as np
from PIL import Image

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.cars import PIECES
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d, noise_2d
from tools.art.drawing.shapes import twinkle
from tools.art.scenery.common.clouds import CloudTones, cloud_bank, cloud_heap
from tools.art.scenery.common.sky_gradient import paint_gradient
from tools.art.scenery.strip import TilingStrip
from tools.art.scenery.twister.graveyard import paint_moon

_LENGTH, _COIL = 1280, 150  # a coil of the wall rises by its own height once in the picture
_WRECKAGE = ("draped_locomotive", "flying_cow", "draped_caboose", "privy", "organ_car", "hearse")
_SHRINK = 3


def gloom() -> Canvas:
    """Seen only where the camera climbs above the far wall."""
    c = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    c.tones[:] = 2
    return c


def far_wall() -> Canvas:
    """Coils of cloud that slope, and so seem to wind upward as they pass."""
    c, rng = Canvas(_LENGTH, VIEW_HEIGHT + 100), Random(90)
    wobble = noise_1d(rng, _LENGTH, (210, 9), (50, 2))[c.x]
    row = np.rint(c.y + wobble + c.x * 2 * _COIL / _LENGTH).astype(int) % (2 * _COIL)
    streaks = noise_2d(rng, (2 * _COIL, _LENGTH), 160, 0.025)[row, c.x]
    coil = 0.5 - row % (_COIL / 2) / (_COIL / 2)
    tone = np.interp(c.y, (60, 150, 240, 380, 460), (2.4, 3.4, 4.3, 4.3, 3.2))
    c.tones[:] = np.clip(np.rint(tone + 0.9 * coil + 0.6 * streaks), 2, 5)
    return c


def near_wall(seed: int, flipped: bool = False) -> Canvas:
    """Dark cloud, torn into streamers."""
    c, rng = Canvas(1500, 64), Random(seed)
    row = (c.y - c.x * 200 // c.width) % 200  # they slope against those of the far wall
    billowing = noise_1d(rng, c.width, (190, 0.5))[c.x]
    density = c.y / 17 - 1.9 + billowing + 1.2 * noise_2d(rng, (200, c.width), 90, 0.04)[row, c.x]
    for least, tone in ((0, 3), (0.5, 2), (1.3, 1)):
        c.fill(density > least, tone)
    c.fill(c.drawn & ~shifted(c.drawn, 0, 1), 5 - 2 * flipped)
    if flipped:
        c = c.recoloured({1: 0, 2: 1, 3: 2})
        c.tones[:] = c.tones[::-1].copy()
    return c


def clear_sky() -> Canvas:
    """Stars, seen up a well of cloud."""
    c, rng = Canvas(VIEW_WIDTH, VIEW_HEIGHT), Random(95)
    glow = np.interp(np.hypot(c.x - 330, c.y - 92), (46, 58, 100, 170), (4.2, 3.2, 2.1, 1))
    paint_gradient(c, np.maximum(np.interp(c.y, (70, 140, 200), (1, 2.2, 3.6)), glow), blend=0.4)
    for _ in range(70):
        x, y = rng.randrange(c.width), rng.randrange(20, 150)
        c.fill(twinkle(c, x, y, rng.choice((0, 0, 0, 2))) & (c.tones < 3), rng.choice((4, 5)))
    paint_moon(c, 330, 92, 46)
    for top in range(216, -40, -20):  # the walls, each tier hanging over the one below
        for side in (0, 1):
            width = rng.randint(120, 190) + abs(top - 90)
            palest = 3 + (top > 50) + (top > 130)
            heap = cloud_heap(rng, width, 30, CloudTones(palest, palest - 1, palest - 2))
            tier = Canvas(width, 44)
            tier.fill(tier.ellipse(width / 2, 29, width / 2, 14), palest - 2)
            tier.paste(heap, 0, 0)
            c.paste(tier, side * c.width - width // 2, top)
    return c


def wreckage() -> Canvas:
    """Whole cars, and a cow, far off on the other side."""
    strip, rng = TilingStrip(2300, 300), Random(96)
    for number, name in enumerate(_WRECKAGE):
        picture = PIECES[name].pictures[0]
        far = Image.fromarray((picture.tones + 1).astype(np.uint8)).rotate(
            rng.choice((-1, 1)) * rng.uniform(25, 150), expand=True
        )
        tones = np.array(far)[::_SHRINK, ::_SHRINK].astype(int) - 1
        small = Canvas(tones.shape[1], tones.shape[0])
        small.tones[:] = np.where(tones < 0, CLEAR, np.where(tones < 3, 3, 4))
        foot = rng.randint(100, 130) + number % 2 * 150
        strip.place(small, number * strip.width // len(_WRECKAGE), foot)
    return strip


def clouds(seed: int, billow: int, palest: int) -> Canvas:
    return cloud_bank(Random(seed), 1100, billow, 3, CloudTones(palest, palest - 1, palest - 2))
