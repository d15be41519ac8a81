"""The desert's landmarks: windmill, water tower, ghost town, wrecked wagon and bison."""

from itertools import pairwise
from random import Random

import numpy as np

from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.scenery.common.buildings import BLEACHED, HOLE, LIT, TIMBER


def windmill() -> Canvas:
    c = Canvas(110, 128)
    hub_x, hub_y = 44, 21
    _trestle(c, hub_x, top=hub_y + 4, widths=(4, 34), bays=5)
    c.rect(hub_x - 9, hub_y + 24, 19, 2, TIMBER)
    c.fill(c.line((hub_x, hub_y), (hub_x + 26, hub_y)), TIMBER)
    vane = ((23, -2), (39, -7), (35, 0), (39, 7), (23, 2))
    c.fill(c.polygon([(hub_x + x, hub_y + y) for x, y in vane]), TIMBER)
    reach = np.hypot(c.x - hub_x, c.y - hub_y)
    blade = (np.arctan2(c.y - hub_y, c.x - hub_x) / np.pi + 1) * 7
    whole = blade.astype(int) != 5  # one has blown away
    c.fill((blade % 1 < 0.62) & whole & (reach > 7) & (reach < 20), TIMBER)
    c.fill((abs(reach - 8) < 0.6) | (abs(reach - 15) < 0.5) | (reach < 3), TIMBER)
    c.fill(c.line((hub_x - 8, hub_y), (hub_x, hub_y), (hub_x, hub_y - 8)), TIMBER)
    _boards(c, c.box(70, 116, 34, 12))
    return c


def water_tower() -> Canvas:
    c = Canvas(84, 122)
    _trestle(c, 40, top=54, widths=(34, 48), bays=3)
    c.rect(38, 54, 4, 68, TIMBER)
    _boards(c, c.polygon([(20, 16), (60, 16), (62, 52), (18, 52)]))
    c.fill(c.box(51, 19, 7, 33) & (c.tones == LIT), BLEACHED)
    for y in (25, 36, 46):
        c.fill(c.drawn & (c.y == y), TIMBER)
    roof = c.polygon([(15, 17), (40, 4), (65, 17)])
    c.fill(roof | c.box(39, 0, 3, 5) | c.box(13, 52, 55, 3), TIMBER)
    c.fill(c.polygon([(41, 6), (60, 15), (48, 15)]), LIT)
    c.fill(c.line((62, 50), (80, 36), width=3) | c.line((62, 19), (79, 36), (79, 58)), TIMBER)
    rungs = c.box(9, 54, 5, 68) & (c.y % 4 == 0)
    c.fill(rungs | c.box(8, 46, 1, 76) | c.box(14, 46, 1, 76), TIMBER)
    return c


def ghost_town() -> Canvas:
    rng = Random(41)
    c = Canvas(400, 118)
    x = 6
    for width, height in ((38, 44), (56, 76), (42, 58), (62, 84), (36, 50)):
        c.paste(_storefront(rng, width, height), x, c.height - height)
        x += width + rng.randint(6, 16)
    c.paste(_chapel(), x + 4, 0)
    for grave in range(x + 64, c.width - 4, 11):
        top = c.height - rng.randint(9, 13)
        c.fill(c.box(grave, top, 2, 13) | c.box(grave - 2, top + 3, 6, 2), TIMBER)
    return c


def _storefront(rng: Random, width: int, height: int) -> Canvas:
    c = Canvas(width + 8, height)
    gable = c.ellipse(4 + width / 2, 9, width / 4, 9) if width > 50 else c.box(14, 2, width - 20, 6)
    _boards(c, c.box(4, 7, width, height) | gable, upright=False)
    c.rect(2, 7, width + 4, 2, TIMBER)
    c.rect(11, 12, width - 14, 7, BLEACHED)
    for x in range(14, width - 6, 4):  # a name, long past reading
        c.rect(x, 14, rng.choice((2, 3, 3)), 3, rng.choice((TIMBER, TIMBER, LIT)))
    porch = height - 24
    for x in np.linspace(11, width - 10, width // 18, dtype=int):
        for y in range(24, porch - 12, 19):
            _window(c, x, y, boarded=rng.random() < 0.4)
        _window(c, x, porch + 8, boarded=rng.random() < 0.4)
    c.rect(width // 2, porch + 7, 8, 17, HOLE)
    c.fill(c.line((0, porch), (c.width, porch + rng.randint(0, 4)), width=3), TIMBER)
    for x in (1, c.width - 2):
        c.rect(x, porch + 2, 1, 24, TIMBER)
    c.rect(0, height - 2, c.width, 2, TIMBER)
    if rng.random() < 0.7:  # the wind has had the boards off one corner
        torn = c.x > width - 14 + c.y // 4 * 5 + np.sin(c.y // 4 * 2.4) * 5
        studs = np.isin(c.x, (width - 4, width + 3)) & (c.y > 6)
        c.fill(torn & (c.y < 20), CLEAR)
        c.fill(torn & (c.y < 20) & studs, TIMBER)
    lean = rng.choice((-0.06, 0.05, 0))
    for y in range(height):
        c.tones[y] = np.roll(c.tones[y], round(lean * max(0, porch - y)))
    return c


def _chapel() -> Canvas:
    c = Canvas(52, 118)
    _boards(c, c.polygon([(4, 118), (4, 80), (25, 58), (47, 80), (47, 118)]), upright=False)
    _boards(c, c.box(17, 34, 18, 32), upright=False)
    c.fill(c.polygon([(14, 35), (26, 10), (37, 35)]), TIMBER)
    c.fill(c.polygon([(27, 16), (34, 33), (29, 33)]), LIT)
    c.fill(c.line((26, 10), (27, 0)) | c.line((24, 3), (30, 4)), TIMBER)
    c.fill(c.line((0, 83), (25, 59), (51, 83), width=3), TIMBER)
    c.fill(c.ellipse(26, 44, 4) | c.box(22, 44, 8, 8) | c.ellipse(26, 79, 4), HOLE)
    c.fill(c.ellipse(26, 100, 6) | c.box(20, 100, 12, 18), HOLE)
    c.fill(c.polygon([(25, 43), (26, 43), (28, 48), (23, 48)]), BLEACHED)
    return c


def wagon_wreck() -> Canvas:
    c = Canvas(104, 52)
    for hoop in range(4):
        x, y = 25 + hoop * 12, 25 + hoop * 3
        bow = c.ellipse(x, y, 8, 23) & ~c.ellipse(x, y, 7, 21.5) & (c.y < y + 2)
        c.fill(bow, TIMBER)
    rag = c.polygon([(17, 23), (20, 7), (25, 3), (41, 6), (38, 14), (35, 11), (33, 22), (28, 18)])
    c.fill(rag, TIMBER)
    c.fill(rag & shifted(rag, 1, 0) & shifted(rag, -1, 1) & (c.x != 26), 6)
    _boards(c, c.polygon([(12, 23), (72, 38), (68, 51), (12, 37)]))
    c.fill(c.line((70, 46), (88, 40), (102, 50), width=2), TIMBER)
    wheel = c.ellipse(24.5, 40.5, 12)
    c.fill(wheel & ~c.ellipse(24.5, 40.5, 10), HOLE)
    for dx, dy in ((11, 0), (0, 11), (8, 8), (8, -8)):
        c.fill(c.line((24 - dx, 40 - dy), (24 + dx, 40 + dy)) & wheel, HOLE)
    c.rect(0, 51, 80, 1, TIMBER)
    return c


def herd() -> Canvas:
    rng = Random(42)
    standing = Canvas.from_text("""
        .......333......
        ..3333333333..3.
        .33333333333333.
        3.33333333333333
        3.33333333333333
        ..333333333.333.
        ..33....333..3..
        ..3.3...3.3.....
        ..3.3...3.3.....
    """)
    grazing = Canvas.from_text("""
        .......333.....
        ..333333333....
        .333333333333..
        3.33333333333.3
        ..333333333333.
        ..33....333.333
        ..3.3...3.3.33.
        ..3.3...3.3....
    """)
    c = Canvas(230, 17)
    for x in range(0, c.width - 24, 21):
        bison = rng.choice((standing, grazing, grazing, grazing.mirrored()))
        c.paste(bison, x + rng.randint(0, 7), rng.randint(0, 8))
    return c


def _window(c: Canvas, x: int, y: int, boarded: bool) -> None:
    c.rect(x, y, 7, 10, TIMBER)
    c.rect(x + 1, y + 1, 5, 8, HOLE)
    c.rect(x - 1, y + 10, 9, 1, BLEACHED)
    if boarded:
        c.fill(c.line((x - 1, y + 6), (x + 7, y + 2), width=2), LIT)


def _boards(c: Canvas, wall: Mask, upright: bool = True) -> None:
    c.fill(wall, TIMBER)
    face = wall & shifted(wall, 5, 0) & shifted(wall, -1, 0) & shifted(wall, 0, 2)
    seams = (c.x if upright else c.y) % 4 == 0
    c.fill(face & ~(seams & (upright | ((c.x + c.y * 5) % 29 < 17))), LIT)


def _trestle(c: Canvas, middle: int, top: int, widths: tuple[int, int], bays: int) -> None:
    """Two splayed legs down to the ground, cross-braced."""
    halves = np.linspace(*widths, bays + 1) / 2
    levels = zip(np.linspace(top, c.height, bays + 1), halves, strict=True)
    for (y, half), (low, wide) in pairwise(levels):
        for side in (-1, 1):
            joint = (middle + side * half, y)
            c.fill(c.line(joint, (middle + side * wide, low), width=2), TIMBER)
            c.fill(c.line((middle, y), joint, (middle - side * wide, low)), TIMBER)
