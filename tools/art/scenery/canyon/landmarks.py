"""The canyon's landmarks, all high enough to be seen over the cars' roofs."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d, noise_2d, step_noise
from tools.art.scenery.canyon.bluffs import CRACK, FACE, LIT, SHADE, stand_bluff
from tools.art.scenery.common.buildings import shed
from tools.art.scenery.common.lattice import tower
from tools.art.scenery.strip import TilingStrip

HEIGHT = 330


def cliff_dwellings() -> Canvas:
    rng = Random(111)
    c = TilingStrip(470, HEIGHT)
    stand_bluff(c, rng, 76, 310, 18)
    floor = 128
    arch = (1 - abs((c.x - 228) / 142) ** 2.6) * 76 + noise_1d(rng, c.width, (40, 7), (9, 2))
    arch += step_noise(rng, c.width, (5, 16), 2) * 3
    alcove = (c.y > floor - arch) & (c.y < floor)
    c.fill(shifted(alcove, 0, -2) & ~alcove, LIT)
    c.fill(alcove, CRACK)
    c.fill(alcove & ~shifted(alcove, -8, 9), 1)
    stains = noise_2d(rng, alcove.shape, 3, 14) > 0.35
    c.fill(
        stains & shifted(alcove, 0, -16) & ~shifted(alcove, 0, -2) & (c.y < 100) & c.drawn, CRACK
    )
    for storeys, tone, margin in ((3.6, FACE, 40), (2.1, LIT, 14)):
        x = 96 + margin
        while x < 345 - margin:
            width = rng.randint(15, 27)
            headroom = 1 - ((x - 218) / 150) ** 2
            height = 6 + round(rng.uniform(0.45, 1) * storeys * headroom * 14)
            c.place(_house(rng, width, height, tone), x, floor)
            x += width + rng.choice((-2, 0, 5))
    c.place(_house(rng, 17, 60, LIT), 268, floor)
    c.rect(88, floor, 282, 2, LIT)
    c.rect(90, floor + 2, 276, 2, CRACK)
    for x, top, length in ((150, 98, 30), (236, 96, 32), (310, 124, 44)):
        lean = x + (c.y - top) // -7
        rungs = (c.x > lean) & (c.x < lean + 5) & (c.y % 4 == 0)
        c.fill((rungs | (c.x == lean) | (c.x == lean + 5)) & (c.y > top) & (c.y < top + length), 1)
    return c


def _house(rng: Random, width: int, height: int, tone: int) -> Canvas:
    c = Canvas(width, height, tone)
    c.rect(0, 0, 4, height, tone - 1)
    c.rect(4, 0, width, 1, tone + 1)
    c.rect(width - 1, 0, 1, height, tone + 1)
    for y in range(3, height - 8, 14):
        c.fill((c.y == y) & (c.x % 4 == 2) & (c.x > 4), CRACK)  # the ends of the roof poles
        x = rng.randint(6, width - 7)
        c.rect(x, y + 3, 4, 3, 1)
        c.rect(x + 1, y + 6, 2, rng.choice((0, 3)), 1)
    return c


def waterfall() -> Canvas:
    rng = Random(112)
    c = TilingStrip(440, HEIGHT)
    stand_bluff(c, rng, 140, 150, 44)
    c.tones[c.tones > CRACK] -= 1  # the back of the cleft is in shadow
    streaks = noise_2d(rng, c.tones.shape, 2, 16)
    for top, foot, middle, half in ((43, 128, 214, 13), (124, HEIGHT, 218, 19)):
        aside = abs(c.x - middle) / (half + np.sqrt((c.y - top).clip(0)) * 0.7)
        water = (aside < 1 + streaks * 0.14) & (c.y >= top) & (c.y < foot)
        c.fill(water, 5)
        c.fill(water & (streaks > (c.y - top) / 130 - 0.6), 6)
        c.fill(water & (streaks > (c.y - 43) / 40 - 0.6), 7)  # white only above the fighting
        c.fill(water & (streaks < aside - 1.25), 4)
    stand_bluff(c, rng, 70, 100, 22)
    stand_bluff(c, rng, 276, 80, 32)
    for x, y in ((200, 130), (228, 128), (214, 135), (244, 134), (188, 136)):
        for tone, lift in ((5, 0), (6, 3)):
            for _ in range(4):
                puff = (x + rng.randint(-7, 7), y - lift + rng.randint(-5, 2))
                c.fill(c.ellipse(*puff, rng.uniform(3, 6)), tone)
    return c


def rope_bridge() -> Canvas:
    rng = Random(113)
    c = TilingStrip(560, HEIGHT)
    left, right, brink = 136, 420, 62
    stand_bluff(c, rng, left - 68, 70, brink)
    stand_bluff(c, rng, right - 2, 74, brink)
    span = (c.x >= left - 6) & (c.x <= right + 6)
    sag = (1 - ((2 * c.x - left - right) / (right - left)) ** 2).clip(0)
    below_deck = c.y - np.round(brink + sag * 38)
    handrail = c.y - np.round(brink - 20 + sag * 46)
    lost = (abs(c.x - 330) < 7) | (abs(c.x - 196) < 3)
    c.fill(span & ((handrail == 0) | (below_deck == 0)), 1)
    c.fill(span & (handrail > 0) & (below_deck < 0) & (c.x % 12 == 0), CRACK)
    c.fill(span & (below_deck > 0) & (below_deck < 4) & (c.x % 4 > 0) & ~lost, CRACK)
    c.fill(c.line((324, 96), (326, 110), width=2), CRACK)
    for x, anchor in ((left - 7, left - 34), (right + 5, right + 36)):
        c.fill(c.box(x, brink - 25, 3, 26) | c.line((x, brink - 21), (anchor, brink)), 1)
    prospector_and_mule = Canvas.from_text("""
        ..........................11...
        ........................111111.
        .....1111......1.1........11...
        ....111111.....111.......1111..
        ...11111111...11111.....11111..
        ...11111111..1111111..111.111.1
        ..11111111111111..1111....11111
        .11111111111111...........111.1
        1.111111111111............111.1
        1.111111111111...........11.1.1
        ..111.....111............1..1.1
        ..1.1.....1.1...........11..1.1
        .1...1....1..1..........1...1.1
        .1...1....1..1..........11..11.
    """)
    c.place(prospector_and_mule, 256, brink + 38)
    return c


def mine() -> Canvas:
    rng = Random(114)
    c = TilingStrip(480, HEIGHT)
    ledge = 128
    stand_bluff(c, rng, 70, 150, 70)
    stand_bluff(c, rng, 150, 150, ledge)
    stand_bluff(c, rng, 392, 30, ledge + 30)
    c.fill(tower(c, 183, (19, 71), (12, 36)), CRACK)
    c.fill(c.line((180, 22), (136, 70), width=3) | c.box(173, 19, 21, 3), CRACK)
    c.fill(c.ellipse(183.5, 11.5, 11) & ~c.ellipse(183.5, 11.5, 9), CRACK)
    for dx, dy in ((10, 0), (0, 10), (7, 7), (7, -7)):
        c.fill(c.line((183 - dx, 11 - dy), (183 + dx, 11 + dy)), CRACK)
    c.fill(c.line((177, 3), (116, 48)) | c.box(84, 20, 4, 30), CRACK)
    c.place(shed(56, 18, 12), 72, 71)
    c.rect(178, ledge - 30, 34, 30, LIT)
    c.rect(182, ledge - 26, 26, 26, 1)
    c.rect(174, ledge - 33, 42, 4, LIT)
    c.rect(175, ledge - 29, 40, 1, CRACK)
    for x, foot, splay in ((326, HEIGHT, 40), (368, HEIGHT, 40), (407, ledge + 31, 20)):
        c.fill(tower(c, x, (ledge, foot), (14, splay)), SHADE)
    c.rect(196, ledge - 1, 226, 3, CRACK)
    for x in (236, 338, 362):
        c.fill(c.ellipse(x + 10, ledge - 13, 8, 5), SHADE)
        tub = [(x + dx, ledge - up) for dx, up in ((0, 14), (20, 14), (17, 5), (3, 5))]
        c.fill(c.polygon(tub), 1)
        c.rect(x + 1, ledge - 13, 19, 1, FACE)
        c.fill(c.ellipse(x + 6, ledge - 3, 2.5) | c.ellipse(x + 15, ledge - 3, 2.5), 1)
    return c
