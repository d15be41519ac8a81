"""The route map's symbols: mountains, hills, mesas, trees, houses and a ship."""

import math
import random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted

PINES = (
    "...1...\n...1...\n..151..\n..121..\n.15221.\n..121..\n.15221.\n1522221\n.11111.\n...1...",
    "..1..\n..1..\n.151.\n.121.\n15221\n.121.\n15221\n11111\n..1..",
)
OAKS = (
    """
    ...1111....
    .11776511..
    1776555351.
    17555535331
    15535353321
    .153332321.
    ..1111111..
    ....12.....
    ....12444..
    ...11114444
    """,
    """
    ..1111...
    .1765511.
    176553531
    155353321
    .1332321.
    ..11111..
    ....1....
    ....1444.
    """,
)
CACTUS = "..2..\n..2.2\n2.2.2\n2.222\n222..\n..2..\n..244"
TUFT = "3.3.3\n.333."
DUNE = "...4444.....\n.44....44...\n4...5.5.5444"
SKULL = "2.....2\n.22222.\n.27772.\n..272..\n..222.."
STEAMER = """
    ...333.33..............
    .333.3333.33...........
    ......3..333...........
    ...........00.....1....
    ....1......00....171...
    ...171.....00....1771..
    ..1771..1111111..17771.
    .17771..1717171..11111.
    ....1..111111111..1...1
    0000000005550000000000.
    .02222205050502222220..
    ..000000055500000000...
    .44.4444.444.444.4444.4
"""


def mountain(rng: random.Random, height: int, snowy: bool) -> Canvas:
    """Lit from the west, with hatching down its eastern face."""
    half = round(height * rng.uniform(0.95, 1.2))
    peak = Canvas(2 * half + 3, height + 3)

    def slope(side: int) -> list[tuple[float, float]]:
        return [
            (half + side * half * (n / 5) ** 1.15, height * n / 5 + rng.uniform(-1.6, 1.6))
            for n in range(1, 6)
        ]

    west, east = slope(-1), slope(1)
    skyline = [*reversed(west), (half, 1), *east]
    spur = [(half + (-1) ** n * rng.uniform(1, 3) + n / 2, height * n / 4) for n in range(1, 5)]
    body = peak.polygon([*skyline, (half, height + 2)])
    shadow = peak.polygon([(half, 1), *spur, *reversed(east)]) & body
    ragged = np.array([rng.uniform(-2.5, 2.5) for _ in range(peak.width)])
    snow = snowy & (peak.y + ragged < height * 0.5)
    high = peak.y + ragged < height - 2
    peak.fill(body, 6)
    peak.fill(body & snow, 7)
    peak.fill(shadow & high, 4)
    peak.fill(shadow & snow, 5)
    peak.fill(shadow & ((peak.x - peak.y * 2 // 3) % 3 == 0), 2)
    peak.fill(shadow & high & ~snow & ((peak.x - peak.y * 2 // 3) % 3 == 0), 1)
    peak.fill(body & ~shadow & ~snow & high & ((peak.x + peak.y * 2 // 3) % 4 == 0), 4)
    peak.fill(peak.line(*skyline) | peak.line((half, 1), *spur[:3]), 1)
    return peak


def hill(rng: random.Random) -> Canvas:
    half, height = rng.randint(8, 13), rng.randint(6, 9)
    mound = Canvas(2 * half + 1, height + 1)
    skyline = [
        (x, height * (1 - abs(math.sin(math.pi * x / (2 * half))) ** 1.4))
        for x in range(2 * half + 1)
    ]
    body = mound.polygon(skyline)
    mound.fill(body, 6)
    mound.fill(body & (mound.x < half) & ~shifted(body, 2, 2), 7)
    shadow = body & (mound.x - half > (mound.y - 2) // 2) & (mound.y < height)
    mound.fill(shadow, 5)
    mound.fill(shadow & ((mound.x - mound.y) % 3 == 0), 3)
    mound.fill(mound.line(*skyline), 2)
    return mound


def mesa(rng: random.Random) -> Canvas:
    top, height = rng.randint(5, 15), rng.randint(9, 13)
    rock = Canvas(top + 15, height + 1)
    skyline = [(0, height), (5, height - 4), (6, 0), (6 + top, 0), (8 + top, height - 4)]
    skyline.append((top + 14, height))
    body = rock.polygon(skyline)
    rock.fill(body, 6)
    rock.fill(body & (rock.y < height - 4), 7)
    rock.fill(body & (rock.x > 4 + top * 0.6) & (rock.y < height), 5)
    cliff = body & (rock.y > 1) & (rock.y < height - 3)
    rock.fill(cliff & (rock.x % 3 == 0), 4)
    rock.fill(cliff & (rock.x % 2 == 0) & (rock.x > 4 + top * 0.6), 2)
    rock.fill(body & (rock.y >= height - 3) & ((rock.x - rock.y) % 3 == 0) & (rock.x > 8), 3)
    rock.fill(rock.line(*skyline), 2)
    return rock


def building(rng: random.Random, height: int) -> Canvas:
    """With a gable, a spire or a chimney."""
    width = rng.choice((7, 9))
    house = Canvas(width + 2, height + 11)
    house.rect(1, 10, width, height, 7)
    house.rect(width - 1, 10, 2, height, 4)
    house.fill(house.drawn & (house.x % 2 == 0) & (house.y % 3 == 0) & (house.x < width - 1), 1)
    out = abs(house.x - (width + 1) / 2)
    match rng.randrange(4):
        case 0:
            house.fill((out * 2.6 < house.y - 1) & (house.y < 10), 3)
        case 1:
            house.rect(2, 2, 1, 8, 3)
            house.rect(1, 9, width, 1, 2)
        case _:
            house.fill((out < house.y - 5) & (house.y < 10), 3)
    house.outline(0)
    return house
