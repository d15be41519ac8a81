"""Cacti, bushes, boulders, fences and bones. Each stands on the bottom row of its picture."""

import math
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted


def saguaro(rng: Random, height: int) -> Canvas:
    girth = max(2, round(height / 9))
    c = Canvas(girth * 10, height)
    middle = c.width // 2
    plant = _column(c, middle - girth // 2, 0, girth, height + girth)
    arm = math.ceil(girth * 0.66) if girth > 2 else 1
    for side in rng.choice(((-1, 1), (1, -1))):
        elbow = round(height * rng.uniform(0.46, 0.72))
        tip = round(elbow - height * rng.uniform(0.3, 0.42))
        reach = girth // 2 + arm + max(1, round(girth * rng.uniform(0.45, 0.8)))
        bend = c.ellipse(middle, elbow - reach, reach) & ~c.ellipse(
            middle, elbow - reach, reach - arm
        )
        plant |= bend & (c.y >= elbow - reach) & ((c.x - middle + 0.5) * side > 0)
        left = middle + reach - arm if side > 0 else middle - reach
        tip = min(tip, elbow - reach - 2)
        plant |= _column(c, left, tip, arm, elbow - reach - tip + arm // 2 + 1)
    tone = 3 if height > 16 else 4  # the small ones are far away
    c.fill(plant | c.ellipse(middle * 0.65, height, middle * 0.65, 1 + girth / 6), tone)
    if girth > 4:
        inside = plant & shifted(plant, -1, 0) & shifted(plant, 0, 2)
        c.fill(inside & ~shifted(plant, -2, 0), 4)
        c.fill(inside & (c.x == middle) & (c.y % 9 < 7), 4)
    return c


def _column(c: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    half = width / 2
    dome = c.ellipse(left + half, top + half, half + 0.1)
    return dome | c.box(left, top + width // 2, width, height - width // 2)


def sagebrush(rng: Random, width: int, tone: int) -> Canvas:
    """A dome of twigs, each tipped with a tuft, on its own shadow."""
    c = Canvas(width + 8, round(width * 0.5) + 2)
    root = (c.width / 2 + 1, c.height - 1)
    for turn in np.linspace(0.25, np.pi - 0.25, 2 + width // 3):
        reach = width * rng.uniform(0.28, 0.44)
        tip = (root[0] + np.cos(turn) * reach, root[1] - np.sin(turn) * reach)
        c.fill(c.line(root, tip) | c.ellipse(*tip, 1 + width / 12, 0.8 + width / 20), tone)
    c.rect(0, c.height - 1, width + 2, 1, tone)
    return c


def yucca(rng: Random, height: int, tone: int) -> Canvas:
    c = Canvas(height * 2 + 1, height)
    for lean in (-0.95, -0.7, -0.4, -0.12, 0.2, 0.5, 0.75, 0.95):
        length = height * rng.uniform(0.75, 1)
        tip = (height + lean * length, height - length * (1 - lean**2) ** 0.5)
        c.fill(c.line((height + lean * 2, height), tip), tone)
    return c


def boulder(rng: Random, width: int, height: int, shade: int) -> Canvas:
    """A shaded flank, a sunlit facet, and a dark line round both."""
    c = Canvas(width + 1, height)

    def near(across: float, down: float) -> tuple[float, float]:
        across, down = across + rng.uniform(-0.07, 0.07), down + rng.uniform(0, 0.12)
        return across * width, down * height

    crest, shoulder, hip = near(0.36, 0), near(0.72, 0.04), near(0.92, 0.45)
    rock = c.polygon([(0, height), near(0.1, 0.35), crest, shoulder, hip, (width, height)])
    facet = c.polygon([crest, shoulder, hip, near(0.86, 0.85), near(0.66, 0.5), near(0.5, 0.3)])
    c.fill(rock, shade)
    c.fill(facet & shifted(rock, -1, 0) & shifted(rock, 0, 1), shade + 1)
    if width > 14:
        c.fill(facet & shifted(rock, 0, 1) & ~shifted(rock, 0, 3) & shifted(rock, -1, 0), shade + 2)
    return c


def fence(rng: Random, posts: int) -> Canvas:
    """Split rails on crooked posts, some of them fallen."""
    spacing = 34
    c = Canvas(posts * spacing, 24)
    for x in range(4, c.width, spacing):
        for y in (8, 15) if x + spacing < c.width else ():
            end = c.height - 2 if rng.random() < 0.18 else y + rng.randint(-1, 1)
            c.fill(c.line((x, y), (x + spacing, end), width=2), 3)
        top = (x + rng.randint(-2, 2), rng.randint(0, 4))
        c.fill(c.line(top, (x, c.height), width=3), 3)
    return c


def bones() -> Canvas:
    return Canvas.from_text("""
        6.............6.........................
        6.............6.........66666666........
        66...........66......66666.66.66666.....
        .666.66666.666.....666.66..6..6..6666...
        ...666666666......66.6..6..6..6..6..66..
        ....6666666.......6..6..6..6..6..6...66.
        ....6336336.......6..6..6..6..6..6....6.
        ....5666666.......6..6..6..6..6..5....66
        .....56666.........5..6..6..6..5........
        .....56666............5..5..5...........
        ...3335636333...333333333333333333333...
    """)
