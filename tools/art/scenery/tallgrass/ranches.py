"""The land: long swells in the mist, herds and windpumps against the light, and the grass."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import Curve, noise_1d
from tools.art.drawing.shapes import lens, towards
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.fairground.farms import oak
from tools.art.scenery.strip import TilingStrip

_STEER = """
    ........#...#
    .........###.
    .##########..
    ###########..
    #.#######....
    ..#.#..##....
    ..#.#..##....
"""


def _swell(strip: TilingStrip, rng: Random, row: int, height: int, tone: int) -> Curve:
    """A low hill with the sun on its crest, and mist lying at its foot."""
    turn = np.arange(strip.width) / strip.width * 2 * np.pi * (strip.width // 600)
    crest = row + height * (
        np.sin(turn + rng.uniform(0, 6)) + 0.4 * np.sin(3 * turn + rng.random())
    )
    strip.fill(strip.y >= crest, tone + 1)
    strip.fill(strip.y >= crest + 1, tone)
    for x in strip.spaced_columns(rng, 70, 200):
        strip.place(
            lens(rng.randint(90, 240), rng.randint(3, 6), 6), x, row + height + rng.randint(8, 20)
        )
    return np.asarray(crest)


def hills() -> Canvas:
    rng, strip = Random(1103), TilingStrip(1860, 70)
    _swell(strip, rng, 20, 8, 5)
    return strip


def _windpump(height: int, tone: int) -> Canvas:
    c, radius = Canvas(height, height), height / 5
    hub = height / 2, radius + 1
    foot, thick = height / 7, 1 + height // 60
    for way in (-1, 1):
        c.fill(c.line(hub, (hub[0] + way * foot, height), width=thick), tone)
        for share in (0.3, 0.55, 0.8):
            y, lower = (
                hub[1] + (height - hub[1]) * share,
                hub[1] + (height - hub[1]) * (share + 0.22),
            )
            c.fill(
                c.line(
                    (hub[0] + way * foot * share, y), (hub[0] - way * foot * (share + 0.2), lower)
                ),
                tone,
            )
    for degrees in range(0, 360, 30):
        blade = [
            towards(hub, degrees + turn, radius * out) for turn, out in ((0, 0.3), (-7, 1), (7, 1))
        ]
        c.fill(c.polygon(blade), tone)
    c.fill(c.polygon([hub, towards(hub, 171, radius * 2.2), towards(hub, 189, radius * 2.2)]), tone)
    return c


def open_range() -> Canvas:
    rng, strip = Random(1104), TilingStrip(2430, 120)
    crest = _swell(strip, rng, 58, 7, 5)
    strip.fill((strip.y >= crest) & (strip.y < crest + 5 + noise_1d(rng, strip.width, (90, 4))), 4)
    steer = Canvas.from_text(_STEER, {"#": 4})
    for x in strip.spaced_columns(rng, 170, 330):
        tall = _windpump(44, 4) if rng.random() < 0.5 else oak(rng, rng.randint(20, 32), 4)
        strip.place(tall, x - tall.width // 2, round(crest[x]) + 3)
        for _ in range(rng.randint(3, 7)):
            at = (x + rng.randint(24, 140)) % strip.width
            foot = round(crest[at]) + rng.choice((1, 1, 16, 22))
            strip.place(rng.choice((steer, steer.mirrored())), at - 6, foot)
    return strip


def _homestead() -> Canvas:
    c = Canvas(120, 44)
    c.fill(c.polygon([(4, 22), (22, 8), (72, 8), (90, 22), (116, 27), (116, 29), (4, 24)]), 3)
    c.fill(c.box(26, 0, 7, 10) | c.box(102, 28, 2, 16) | c.box(113, 28, 2, 16), 3)
    c.rect(10, 23, 76, 21, 4)
    for x in (20, 62):
        c.rect(x, 28, 9, 9, 7)
        c.rect(x + 4, 28, 1, 9, 3)
    c.rect(41, 28, 10, 16, 3)
    return c


def ranches() -> Canvas:
    rng, strip = Random(1105), TilingStrip(4430, 130)
    ground = 92 + noise_1d(rng, strip.width, (260, 5), (3, 1.2))
    for x in range(500, strip.width, 1480):
        strip.place(_homestead(), x, 97)
        strip.place(_windpump(92, 3), x + 120, 99)
        strip.place(oak(rng, 62, 3), x - 58, 99)
    land = strip.y >= ground
    strip.fill(land, 4)
    strip.fill(land & ~shifted(land, 0, 2), 6)
    for x in strip.spaced_columns(rng, 30, 90):  # the wind goes over it in waves
        strip.place(lens(rng.randint(50, 150), rng.randint(2, 4), 5), x, rng.randint(104, 124))
    return strip


def gate(words: str) -> Canvas:
    """With no fence on either side."""
    c = Canvas(124, 76)
    c.fill(c.box(6, 2, 5, 74) | c.box(113, 2, 5, 74) | c.box(0, 5, 124, 4), 3)
    c.fill(c.box(14, 12, 96, 15) | c.box(24, 9, 1, 3) | c.box(99, 9, 1, 3), 3)
    c.fill(text_mask(c, words, 62, 16, alphabet=ROMAN), 6)
    return c


def grass(seed: int, height: int, tones: tuple[int, int]) -> Canvas:
    """Bent back by the train's wind. Its two tones are close, or it would flicker."""
    rng, strip = Random(1105 + seed), TilingStrip(1730 + 190 * seed, height)
    dark, light = tones
    tufts = []
    for _ in range(8):
        tuft = Canvas(44, height)
        for _ in range(9):
            x, tall = rng.randint(18, 40), rng.randint(height // 2, height - 2)
            lean, tone = rng.randint(6, 15), rng.choice((dark, dark, light))
            tip = x - lean, height - tall
            tuft.fill(tuft.line((x, height), (x - lean / 3, height - tall * 0.6), tip), tone)
            tuft.fill(tuft.line(tip, (tip[0] + 2, tip[1] + 4), width=2), tone)
        tufts.append(tuft)
    strip.scatter(rng, lambda: rng.choice(tufts), (14, 44), (height, height + 8))
    strip.fill(strip.y >= height * 0.62 + noise_1d(rng, strip.width, (80, 4), (3, 3)), dark)
    return strip


def trail() -> Canvas:
    """The bare earth beside the sleepers, which is pale so that hooves and hurdles show on it."""
    rng, strip = Random(1108), TilingStrip(2310, 50)
    strip.fill(strip.y >= 3, 4)
    strip.fill((strip.y >= 3) & (strip.y < 6 + noise_1d(rng, strip.width, (40, 1.5))), 3)
    strip.fill(strip.y >= 24 + noise_1d(rng, strip.width, (120, 4), (9, 1.5)), 3)
    for x in strip.spaced_columns(rng, 50, 130):
        strip.dash(x, rng.randint(8, 21), rng.randint(20, 70), rng.choice((3, 5)))
    return strip


def sunflowers() -> Canvas:
    """Close by, and black. The stalks reach the bottom of the screen however low the camera is."""
    rng, c = Random(1109), Canvas(170, 110)
    for x in range(20, 160, 26):
        head = x + rng.randint(-5, 5), rng.randint(14, 34)
        c.fill(c.line(head, (x + 6, 60), (x + 8, 110), width=3), 0)
        c.fill(c.ellipse(x + 13, head[1] + 24, 9, 4) | c.ellipse(x - 2, head[1] + 34, 9, 4), 0)
        for degrees in range(0, 360, 30):
            c.fill(c.ellipse(*towards(head, degrees, 9), 3), 2)
        c.fill(c.ellipse(*head, 7), 0)
    return c
