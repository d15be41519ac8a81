"""The city's landmarks: gasometers, bridge, station, grain elevator and stockyard gate."""

from itertools import pairwise

import numpy as np

from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import Mask, below, shifted
from tools.art.scenery.city.rail_yards import STEER
from tools.art.scenery.common.lattice import cable, girder, tower

IRON, STONE, LIT = 3, 4, 5


def gasometers() -> Canvas:
    c = Canvas(250, 170)
    c.paste(_gasometer(96, 136, filled=0.76), 150, 34)
    c.paste(_gasometer(140, 170, filled=0.74), 0, 0)
    return c


def _gasometer(width: int, height: int, filled: float) -> Canvas:
    """A drum in a ring of columns. It is left plain below, where the fighting passes over it."""
    c = Canvas(width + 4, height)
    top = round(height * (1 - filled))
    columns = [round(c.width / 2 + width / 2 * np.sin(a)) for a in np.linspace(-1.35, 1.35, 6)]
    for left, right in pairwise(columns[1:-1]):
        c.fill(c.line((left, 12), (right, top)) | c.line((right, 12), (left, top)), STONE)
    c.fill(girder(c, columns[0], 7, columns[-1] - columns[0], 5), STONE)
    drum = c.box(3, top, width - 2, height) | c.ellipse(c.width / 2, top, width / 2 - 1, 11)
    c.fill(drum, STONE)
    c.fill(drum & (c.x > 8) & (c.x < width * 0.3 + c.y % 2 * 5), LIT)
    c.fill(drum & (c.y < top) & shifted(drum, 0, 1) & (c.x < width * 0.6), LIT)
    c.fill(drum & (c.x > width * 0.92), IRON)
    c.fill(drum & np.isin(c.y - top, (0, 1, 14)), IRON)
    for x in columns:
        c.fill(c.box(x - 1, 4, 3, height) & ~drum | c.ellipse(x + 0.5, 2.5, 2), STONE)
        c.rect(x - 1, top - 10, 3, 25, IRON)
        c.rect(x + 1, 4, 1, top, IRON)
    return c


def bridge() -> Canvas:
    c = Canvas(960, 200)
    deck, piers = 128, (250, 710)
    cables = cable(c, (piers[0], 10), (piers[1], 10), 104, width=2)
    cables |= cable(c, (0, deck), (piers[0], 10), 22, width=2)
    cables |= cable(c, (piers[1], 10), (c.width, deck), 22, width=2)
    c.fill(below(cables) & (c.y < deck) & (c.x % 10 == 0), STONE)
    for x in piers:
        for reach in range(-130, 131, 26):
            c.fill(c.line((x, 12), (x + reach, deck)), STONE)
    c.fill(cables, IRON)
    c.fill(girder(c, 0, deck, c.width, 8, chord=2), STONE)
    for x in (0, c.width - 40):
        _masonry(c, c.box(x, deck - 6, 40, c.height) | c.box(x + 8, deck - 14, 24, 8))
    for x in piers:
        _masonry(c, c.box(x - 25, 6, 50, c.height) | c.box(x - 29, 104, 58, c.height))
        for y in (2, 12, 102):
            c.rect(x - 28, y, 56, 4, IRON)
        for left in (x - 17, x + 4):
            c.fill(_arch(c, left, 28, 13, 68), CLEAR)
    return c


def station() -> Canvas:
    """The glazed end of a great train shed, between a wing and a clock tower."""
    c = Canvas(620, 236)
    middle, spring = 270, 196
    reach = np.hypot((c.x + 0.5 - middle) / 190, (c.y + 0.5 - spring) / 150)
    turn = np.arctan2((spring - c.y) / 150, (c.x - middle) / 190) / np.pi
    _masonry(c, c.box(middle - 40, 34, 80, 20))
    c.fill(c.polygon([(middle - 48, 36), (middle, 24), (middle + 48, 36)]), IRON)
    c.fill(reach < 1, IRON)
    pane, ring = np.floor(turn * 26), np.floor(reach * 7)
    bars = (pane != np.roll(pane, 1, 1)) | (pane != np.roll(pane, 1, 0))
    bars |= (ring != np.roll(ring, 1, 1)) | (ring != np.roll(ring, 1, 0))
    glass = reach < 0.86
    c.fill(glass, LIT)
    c.fill(glass & (np.sin(pane * 0.5 + ring * 0.9) > 0.4) & (c.y < 130), 6)
    c.fill(glass & bars | (reach < 0.29), STONE)
    c.fill((abs(reach - 0.93) < 0.03) & (turn * 78 % 2 < 1.2), LIT)
    c.fill(c.y > 172, CLEAR)
    _masonry(c, c.box(0, 168, c.width, 68) | c.box(20, 128, 76, 60) | c.box(530, 140, 80, 60))
    c.fill(c.polygon([(16, 128), (30, 106), (86, 106), (100, 128)]) | c.box(0, 166, 620, 3), IRON)
    c.fill(c.polygon([(520, 140), (530, 124), (602, 124), (614, 140)]), IRON)
    for x in range(12, c.width - 24, 34):
        c.fill(_arch(c, x, 182, 20, 54), IRON)
    for x in (32, 53, 74, 544, 566, 588):
        c.fill(_arch(c, x, 144, 9, 18), IRON)
    c.paste(_clock_tower(c.height), 468, 0)
    return c


def _clock_tower(height: int) -> Canvas:
    c = Canvas(56, height)
    _masonry(c, c.box(7, 50, 42, height) | c.box(3, 48, 50, 42))
    roof = c.polygon([(5, 48), (21, 24), (28, 0), (34, 24), (50, 48)])
    c.fill(roof | c.box(1, 46, 54, 3) | c.box(1, 89, 54, 3), IRON)
    c.fill(c.box(3, 36, 3, 10) | c.box(50, 36, 3, 10) | c.ellipse(28, 69, 17), IRON)
    c.fill(c.ellipse(28, 69, 15), 7)
    for hour in np.arange(12) * np.pi / 6:
        c.fill(c.ellipse(28 + 12 * np.sin(hour), 69 + 12 * np.cos(hour), 1), STONE)
    c.fill(c.line((24, 59), (27, 68), (28, 76), width=2), 2)
    for x in (16, 32):
        c.fill(_arch(c, x, 100, 8, 40), IRON)
    return c


def grain_elevator() -> Canvas:
    c = Canvas(280, 186)
    for x in range(70, 190, 30):
        silo = c.box(x, 66, 30, c.height)
        c.fill(silo, STONE)
        c.fill(silo & (c.x > x + 2) & (c.x < x + 10), LIT)
        c.fill(silo & (c.x > x + 26), IRON)
    _masonry(c, c.box(16, 18, 54, c.height) | c.box(70, 50, 110, 16))
    c.fill(c.polygon([(11, 19), (43, 0), (74, 19)]) | c.box(70, 47, 114, 3), IRON)
    c.fill(c.box(26, 28, 36, 70) & (c.x % 13 < 5) & (c.y % 22 < 8) | c.box(70, 65, 122, 2), IRON)
    c.fill(c.box(78, 54, 98, 6) & (c.x % 12 < 5) | c.line((180, 56), (270, 132), width=7), IRON)
    c.fill(tower(c, 250, (116, c.height), (10, 24)), IRON)
    return c


def stockyard_gate() -> Canvas:
    """Turreted, with a longhorn's head over the arch, and a cattle run on stilts to either side."""
    c = Canvas(560, 170)
    middle = c.width // 2
    run = c.box(0, 96, c.width, 14) & ((c.y % 4 == 0) | (c.x % 20 < 2))
    steer = Canvas.from_text(STEER)
    for x in (*range(8, 180, 29), *range(372, 540, 33)):
        c.paste(steer, x, 99)
    c.fill(run, STONE)
    for x in range(10, c.width, 60):
        c.fill(tower(c, x, (110, c.height), (10, 18)), STONE)
    c.rect(0, 110, c.width, 2, STONE)
    _masonry(c, c.box(middle - 86, 80, 172, 90) | c.box(middle - 50, 44, 100, 40))
    c.fill(
        c.polygon([(middle - 50, 44), (middle - 36, 22), (middle + 36, 22), (middle + 50, 44)]),
        IRON,
    )
    for side in (-1, 1):
        x = middle + side * 52
        _masonry(c, c.box(x - 9, 34, 18, 136))
        c.fill(c.polygon([(x - 12, 35), (x, 4), (x + 11, 35)]) | _arch(c, x - 3, 46, 5, 12), IRON)
        horn = [(middle + side * out, y) for out, y in ((5, 56), (16, 57), (25, 54), (29, 48))]
        c.fill(c.line(*horn, width=3), 6)
    c.fill(c.polygon([(middle - 7, 54), (middle + 7, 54), (middle + 3, 74), (middle - 3, 74)]), 6)
    c.fill(c.box(middle - 4, 60, 2, 3) | c.box(middle + 3, 60, 2, 3), IRON)
    c.fill(_arch(c, middle - 33, 80, 66, 90), IRON)
    c.fill(_arch(c, middle - 29, 84, 58, 90), CLEAR)
    return c


def _masonry(c: Canvas, wall: Mask) -> None:
    c.fill(wall, IRON)
    face = wall & shifted(wall, 1, 1) & shifted(wall, -4, 0)
    c.fill(face, STONE)
    c.fill(face & ~shifted(face, 4, 0) & (c.y % 6 > 0), LIT)


def _arch(c: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    half = width / 2
    head = c.ellipse(left + half, top + half, half)
    return head | c.box(left, top + width // 2, width, height - width // 2)
