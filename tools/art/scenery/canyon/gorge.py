"""The canyon's far layers: clouds, and terraced walls rendered from height maps."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import Field, noise_1d, noise_2d
from tools.art.drawing.shapes import lens
from tools.art.scenery.common.clouds import CloudTones, cloud_heap
from tools.art.scenery.common.height_map import HeightMapView
from tools.art.scenery.strip import TilingStrip

# From the river to the rim: how far back each bed ends, and how high, both as shares of the whole.
_BACK = (0, 0.01, 0.16, 0.3, 0.31, 0.42, 0.52, 0.53, 0.63, 0.64, 0.72, 0.8, 0.81, 1)
_HIGH = (0, 0.07, 0.11, 0.24, 0.42, 0.45, 0.54, 0.63, 0.68, 0.75, 0.77, 0.85, 0.99, 1)
_CLIFFS = ((0.01, 0.07), (0.24, 0.42), (0.54, 0.63), (0.68, 0.75), (0.85, 0.99))
_HAZE_LEVEL = 76
# The column of each stepped butte, and how many of the beds it has kept, as a share.
_TEMPLES = (
    (70, 0.95),
    (590, 0.74),
    (880, 1.04),
    (1330, 0.62),
    (1560, 0.9),
    (2010, 1),
    (2230, 0.6),
)


def thunderheads() -> Canvas:
    """Storm clouds behind the far rim."""
    rng = Random(105)
    strip = TilingStrip(1190, 86)
    for x, width, height in ((60, 300, 80), (420, 170, 44), (640, 320, 72), (990, 190, 54)):
        for shift, share in ((0, 1), (-0.2, 0.6), (0.5, 0.55)):
            tier = cloud_heap(rng, round(width * share), round(height * share), CloudTones(7, 6, 5))
            strip.place(tier, x + round(width * shift), strip.height)
    return strip


def far_rim() -> Canvas:
    rng = Random(101)
    shape = (200, 1270)
    back = np.arange(shape[0])[:, None] / 160 + _side_canyons(rng, shape, 120) * 0.6
    back[-4:] = 1
    view = _render_rock(rng, back, height=70, tilt=0.03, shade=6)
    # All but lost in the haze: only the top cliff still has shadows.
    view.fill(view.land & (view.altitude < 59), 6)
    view.tones[view.land & (view.altitude >= 59)] -= 1
    for level in (52, 44, 29):
        view.fill((abs(view.altitude - level) < 0.6) & view.sunlit(fall=0.8), 7)
    return view


def far_temples() -> Canvas:
    """They stand on the floor of the gorge, with the river doubling back at their feet."""
    rng = Random(104)
    sizes = [(x + rng.randint(-30, 30), rng.uniform(0.62, 1)) for x in range(30, 1610, 161)]
    buttes = _render_rock(rng, _butte_field(rng, 1610, sizes, 120), height=76, tilt=0.05, shade=5)
    strip = TilingStrip(buttes.width, buttes.height + 80)
    strip.rect(0, buttes.height, strip.width, 80, 5)
    strip.paste(buttes, 0, 0)
    rows = (buttes.height, strip.height - 2)
    strip.scatter(rng, lambda: lens(rng.randint(20, 70), 1, 6), (14, 40), rows)
    along = np.linspace(0, 1, 6000)
    turn = along * np.pi * 16
    swing = np.sin(turn) * (0.8 + noise_1d(rng, len(along), (400, 0.3)))
    columns = along * strip.width + np.sin(turn * 2) * -52
    for tone, lift in ((4, 2), (6, 0)):
        for x, near in zip(columns, swing, strict=True):
            reach = Canvas(round(13 + near * 6), round(3 + near * 1.6), tone)
            strip.place(reach, round(x), round(buttes.height + 23 + near * 18) - lift)
    return strip


def temples() -> Canvas:
    rng = Random(102)
    rock = _render_rock(rng, _butte_field(rng, 2470, _TEMPLES, 215), height=176, tilt=0.06, shade=4)
    # Deep shadow on the heights; the haze keeps their feet quiet behind the fighting.
    clear = rock.altitude > _HAZE_LEVEL + noise_2d(rng, rock.tones.shape, 9, 2) * 10
    rock.tones[rock.land & clear & (rock.tones <= 4)] -= 1
    return rock


def _butte_field(
    rng: Random, length: int, sizes: Sequence[tuple[int, float]], radius: int
) -> Field:
    shape = (round(radius * 1.3), length)
    distance, column = np.indices(shape)
    back: Field = np.zeros(shape)
    for x, size in sizes:
        aside = (column - x + length / 2) % length - length / 2
        back = np.maximum(back, size - np.hypot(aside, distance - radius) / radius)
    return np.maximum(back + _side_canyons(rng, shape, radius // 3) * 0.2, 0.02)


def inner_gorge() -> Canvas:
    """What shows between the cars and through the trestle."""
    rng = Random(103)
    shape = (230, 4270)
    distance = np.indices(shape)[0]
    course = 70 + noise_1d(rng, shape[1], (130, 18), (47, 5))
    back = (abs(distance - course) - 30) / np.where(distance < course, 4000, 170)
    back += _side_canyons(rng, shape, 110) * back.clip(0, 0.5)
    brow = 0.45 + noise_1d(rng, shape[1], (120, 0.17))
    return _render_rock(rng, np.minimum(back, brow), height=128, tilt=0.17, shade=4)


def _side_canyons(rng: Random, shape: tuple[int, int], span: int) -> Field:
    """Sharp spurs between rounded bays, each notched with smaller ones."""
    return np.asarray(
        sum((0.35 - abs(noise_2d(rng, shape, span / n, 1.3))) / n for n in (1, 2.3, 5, 11))
    )


def _render_rock(rng: Random, back: Field, height: int, tilt: float, shade: int) -> HeightMapView:
    """`back` is how far each place is from the river."""
    view = HeightMapView(np.interp(back, _BACK, _HIGH) * height, tilt)
    # The farther rock is kept mostly in shade, to stand out from the pale rim behind it.
    sunny = view.sunlit(fall=1.1 if shade < 5 else 0.3)
    view.fill(view.land, shade)
    view.fill(sunny, shade + 1)
    level = view.altitude / height
    worn = noise_2d(rng, level.shape, 11, 0.3) > -0.4
    flutes = noise_2d(rng, level.shape, 3.5, 9)
    for foot, top in _CLIFFS:
        cliff = view.land & (level > foot) & (level < top - 0.005)
        lip = cliff & ~shifted(cliff, 0, 1)
        # A cliff is darkest under its lip, and its ribs broaden into the rubble below.
        recess = flutes + (level - foot) / (top - foot) * 0.9 > 0.35
        view.fill(cliff & recess, shade)
        view.fill(lip & (worn | sunny), shade + 1)
        if shade < 5:
            view.fill(cliff & ~sunny & (flutes > 0.3) & ~lip & (level > 0.5), shade - 1)
            view.fill((lip | shifted(lip, 0, -1)) & sunny & worn, shade + 2)
    view.fill(view.ridge_edges(30) | view.land & ~shifted(view.land, 0, 1), shade)
    river = view.land & (view.project(back) <= 0)
    view.fill(river, 6)
    view.fill(river & (~shifted(river, 0, 2) | (noise_2d(rng, river.shape, 14, 0.07) > 0.5)), 6)
    view.rect(0, view.height - 1, view.width, 1, shade)
    return view
