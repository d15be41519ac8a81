"""The desert's far layers: a mountain range, pale mesas, and large buttes in front of them."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.drawing.shapes import lens
from tools.art.scenery.desert.buttes import LIT, SHADE, RockTower, butte
from tools.art.scenery.strip import TilingStrip

# Each is the column of its middle, the height of its skirt, and its towers.
_BUTTES = (
    (120, 54, [(0, 84, 68), (76, 18, 50), (102, 7, 60)]),
    (575, 46, [(22, 46, 58), (0, 6, 50), (10, 16, 26)]),
    (1330, 44, [(0, 9, 78), (20, 14, 52), (30, 7, 62), (52, 10, 70), (4, 54, 16)]),
    (1700, 50, [(40, 170, 62), (0, 62, 48), (196, 40, 40), (248, 8, 34)]),
    (2130, 36, [(0, 38, 40)]),
    (2440, 58, [(12, 58, 76), (0, 20, 54), (64, 12, 44)]),
    (2790, 38, [(0, 6, 84), (26, 12, 46), (42, 8, 34)]),
    (3130, 48, [(0, 120, 52), (104, 52, 72), (168, 9, 56)]),
    (3800, 52, [(0, 30, 64), (42, 36, 70), (20, 34, 32)]),
    (4110, 34, [(0, 96, 30)]),
)
_ARCHES = (
    (960, 40, [(0, 156, 82), (160, 9, 34)]),
    (3490, 34, [(20, 110, 58), (0, 12, 70)]),
)


def mountains() -> Canvas:
    """High enough to be behind the cars' roofs, where a white hero would not show on sky."""
    rng = Random(5)
    strip = TilingStrip(1610, 100)
    ridge = 22 + noise_1d(rng, strip.width, (70, 11), (23, 5), (7, 1.6))
    strip.fill(strip.y >= ridge[strip.x], 5)
    return strip


def mesas() -> Canvas:
    rng = Random(8)
    strip = TilingStrip(2570, 100)
    for x in strip.spaced_columns(rng, 170, 330):
        width = rng.choice((14, 24, 36, 60, 90, 130))
        height = rng.randint(20, 36)
        towers = [
            RockTower(0, width, height),
            RockTower(width + 5, 4, height - rng.randint(3, 14)),
        ]
        mesa = butte(rng, rng.randint(30, 42), towers[: rng.randint(1, 2)])
        # Distance flattens it to one tone, which fades in level lines that do not shimmer.
        shape = mesa.drawn
        into_haze = mesa.y - height - 6
        mesa.fill(shape, LIT)
        mesa.fill(shape & ((into_haze < 0) | np.isin(into_haze, (1, 2, 3, 5, 6, 9, 13))), SHADE)
        strip.place(mesa, x - mesa.width // 2 + 140, 94)
    strip.fill(strip.y >= 86, 5)
    return strip


def buttes() -> Canvas:
    rng = Random(2)
    horizon = 140
    strip = TilingStrip(4330, horizon + 60)
    strip.fill(strip.y >= horizon - 3, 5)
    for formations in (_BUTTES, _ARCHES):
        for x, skirt, towers in formations:
            rock = butte(rng, skirt, [RockTower(*t) for t in towers], arch=formations is _ARCHES)
            _deepen_cliffs(rock, rock.height - skirt)
            left = x - rock.width // 2
            strip.place(rock, left, horizon)
            for row in range(3):  # its long shadow
                shadow = lens(rock.width - row * rng.randint(20, 50), 2, SHADE)
                strip.place(shadow, left - 10 - row * 14, horizon + 1 + row * 2)
    strip.scatter(
        rng, lambda: lens(rng.randint(3, 40), 1, 4), (10, 50), (horizon + 4, strip.height - 2)
    )
    return strip


def _deepen_cliffs(rock: Canvas, foot: int) -> None:
    """A tone darker than their skirts, so that they stand clear of the mesas and the range."""
    skirt = rock.drawn & (rock.y >= foot)
    rock.tones[rock.drawn & (rock.y < foot + 3)] -= 1
    rock.fill(skirt & (rock.tones == LIT) & ~shifted(rock.drawn, -9, 3), SHADE)
