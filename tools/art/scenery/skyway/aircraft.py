"""The airship and balloons in the skyway's distance."""

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.scenery.common.lattice import cable


def airship() -> Canvas:
    c = Canvas(190, 84)
    for side in (-1, 1):
        fin = c.polygon([(50, 28 + side * 14), (20, 28 + side * 27), (6, 28 + side * 25), (14, 28)])
        c.fill(fin, 2)
        c.fill(fin & shifted(fin, 1, 1) & shifted(fin, -1, -1) & (c.x % 6 > 0), 3)
    along = np.clip((c.x - 10) / 172, 0, 1) ** 1.25
    girth = 48 * np.sqrt(along * (1 - along)) + 1e-6
    round_hull = (c.y + 0.5 - 28) / girth
    hull = abs(round_hull) < 1
    for edge, tone in ((1, 2), (0.4, 3), (-0.3, 4), (-0.72, 5)):
        c.fill(hull & (round_hull < edge), tone)
    gore = np.floor(np.arcsin(np.clip(round_hull, -1, 1)) * 2.6)
    frame = (c.x - np.round(round_hull**2 * (100 - c.x) / 22)) % 21 == 0
    c.tones[hull & (frame | (gore != np.roll(gore, 1, axis=0)))] -= 1
    c.fill(hull & ~(shifted(hull, 0, 1) & shifted(hull, 0, -1) & shifted(hull, -1, 0)), 2)
    c.fill(c.box(180, 27, 9, 1) | c.box(4, 27, 36, 2), 2)
    for x in range(78, 140, 15):
        c.fill(c.line((x - 8, 50), (x, 64), (x + 8, 50)), 2)
    c.fill(c.polygon([(70, 61), (84, 64), (132, 64), (150, 60), (136, 75), (80, 75)]), 2)
    c.fill(c.box(84, 67, 48, 3) & (c.x % 6 < 3), 6)
    c.fill(c.line((60, 68), (76, 68)) | c.line((148, 61), (160, 57)) | c.box(98, 75, 22, 3), 2)
    c.fill(c.ellipse(60.5, 68.5, 1.6, 10), 3)
    c.fill(cable(c, (160, 57), (166, 43), 2), 2)
    return c


def balloons() -> Canvas:
    c = Canvas(250, 110)
    for x, y, radius, dark in ((0, 50, 12, 3), (80, 4, 28, 2), (200, 30, 17, 3)):
        c.paste(_balloon(radius, dark), x, y)
    return c


def _balloon(radius: int, dark: int) -> Canvas:
    c = Canvas(radius * 2 + 2, radius * 3 + 2)
    middle, down = radius + 1, (c.y + 0.5) / radius
    ball = np.sqrt(np.clip(1 - (down - 1) ** 2, 1e-6, 1))
    half = radius * np.where(down < 1.6, ball, np.clip(0.8 - (down - 1.6) * 0.8, 1e-6, 1))
    across = (c.x + 0.5 - middle) / half
    silk = (abs(across) < 1) & (down < 2.35)
    c.fill(silk, dark)
    stripe = np.floor(np.arcsin(np.clip(across, -1, 1)) * 2.6 + 0.5) % 2 == 0
    c.fill(silk & stripe & shifted(silk, 1, 1) & shifted(silk, -1, 1), dark + 2)
    c.tones[silk & (across > 0.3) & shifted(silk, -1, 1)] += 1
    c.fill(silk & (abs(down - 1.3) < 0.07), dark)
    ropes = (abs(abs(c.x + 0.5 - middle) - radius // 6 - 0.5) < 0.5) & (down > 2.3)
    c.fill(ropes | (abs(c.x + 0.5 - middle) < radius // 6 + 1) & (down > 2.75), dark)
    return c
