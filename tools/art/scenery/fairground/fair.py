"""The fair, in one long strip: big tops, Ferris wheels, a helter-skelter and roundabouts."""

from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.curves import polar
from tools.art.drawing.masks import grown, inner_edge, shifted
from tools.art.scenery.fairground.farms import oak
from tools.art.scenery.strip import TilingStrip

_SHADE, _STRIPE, _CANVAS = 4, 5, 7
_GROUND = 196


def _flag(c: Canvas, x: int, foot: int) -> None:
    c.fill(c.box(x, foot - 13, 1, 13), _SHADE)
    c.fill(c.polygon([(x, foot - 13), (x - 10, foot - 10), (x, foot - 7)]), _SHADE)


def _big_top(width: int, height: int, peaks: int = 1, is_open: bool = False) -> Canvas:
    """The stripes of its roof run up to the nearest peak. An open one is a roundabout."""
    c = Canvas(width, height + 14)
    eaves, half = 14 + round(height * 0.6), width / (peaks + 1)
    summits = np.array([half * (n + 1) for n in range(peaks)])
    across = c.x + 0.5 - summits[np.abs(c.x[..., None] - summits).argmin(axis=2)]
    share = np.clip((c.y - 13) / (eaves - 13), 0.001, 1)
    spread = half * (0.25 * share + 0.75 * share**2)
    roof = (c.y >= 14) & (c.y < eaves) & (abs(across) <= spread + 0.5)
    wall = c.box(4, eaves, width - 8, c.height)
    if is_open:
        c.fill(wall & ((c.x % 10 == 5) | (abs(c.x - width / 2) < 5) | (c.y > c.height - 4)), _SHADE)
        for n, x in enumerate(range(10, width - 8, 15)):
            y = eaves + 12 + n % 2 * 3
            c.fill(c.ellipse(x, y, 5, 2.5) | c.line((x + 3, y), (x + 5, y - 5), width=2), _SHADE)
    else:
        c.fill(wall, 6)
        c.fill(wall & (c.x // 14 % 2 == 0), _STRIPE)
        c.fill(inner_edge(wall) | wall & (abs(c.x - width / 2) < (c.y - eaves - 4) * 0.5), _SHADE)
    c.fill(roof, _CANVAS)
    c.fill(roof & (across < -spread * 0.45), 6)
    stripes = roof & (np.floor(across / spread * (half // 8)) % 2 == 0)
    c.fill(stripes, _STRIPE)
    c.fill(stripes & (across < -spread * 0.45) | inner_edge(roof), _SHADE)
    c.fill((c.y >= eaves) & ((c.x % 8 - 3.5) ** 2 + (c.y - eaves) ** 2 < 17), _SHADE)
    for summit in summits:
        _flag(c, round(summit), 16)
    return c


def _ferris_wheel(radius: int) -> Canvas:
    c = Canvas(2 * radius + 20, 2 * radius + 24)
    hub = c.width / 2, radius + 3.0
    for share in (0.4, 0.86):
        c.fill(inner_edge(c.ellipse(*hub, radius * share)), _STRIPE)
    c.fill(c.ellipse(*hub, radius) & ~c.ellipse(*hub, radius - 2), _SHADE)
    for degrees in np.arange(8, 368, 22.5):
        c.fill(c.line(hub, polar(hub, radius, degrees)), _SHADE)
        c.fill(c.line(polar(hub, radius * 0.86, degrees + 11), polar(hub, radius, degrees)), _SHADE)
    for way in (-1, 1):
        c.fill(c.line(hub, (hub[0] + way * radius * 0.5, c.height), width=4), _SHADE)
    for degrees in np.arange(8, 368, 22.5):
        x, y = (round(each) for each in polar(hub, radius, degrees))
        tub = c.ellipse(x, y + 7, 6, 5) & (c.y >= y + 7)
        c.fill(grown(tub) | (c.ellipse(x, y + 3, 6, 3) & (c.y < y + 3)) | c.box(x, y, 1, 8), _SHADE)
        c.fill(tub, _CANVAS)
    c.fill(c.ellipse(*hub, 8), _SHADE)
    c.fill(c.ellipse(*hub, 5), _CANVAS)
    return c


def _helter_skelter() -> Canvas:
    c = Canvas(56, 136)
    tower = c.polygon([(19, 36), (36, 36), (47, 135), (8, 135)])
    c.fill(tower, _CANVAS)
    c.fill(tower & (np.floor((c.x - 27.5) / (c.y + 40) * 34) % 2 == 0), _STRIPE)
    c.fill(inner_edge(tower), _SHADE)
    slide = (shifted(tower, 4, 0) | shifted(tower, -4, 0)) & ((c.y - c.x * 0.4) % 25 < 5)
    c.fill(slide, _SHADE)
    c.fill(slide & ~shifted(slide, 0, 1), 6)
    c.fill(c.polygon([(14, 29), (28, 13), (41, 29)]) | c.box(15, 36, 26, 3), _SHADE)
    c.fill(c.box(19, 29, 18, 8) & (c.x % 4 == 0), _SHADE)
    _flag(c, 28, 14)
    return c


def fair() -> Canvas:
    """Long enough for a whole ride, with a wheel or a big top always in view."""
    rng, strip = Random(611), TilingStrip(2400, 250)
    for x in strip.spaced_columns(rng, 30, 110):
        strip.place(oak(rng, rng.randint(22, 36), 4), x, _GROUND - 4)
    strip.fill(strip.y >= _GROUND - 6, 5)
    sights = (
        (20, _big_top(190, 92, peaks=2)),
        (250, _big_top(70, 48, is_open=True)),
        (400, _ferris_wheel(82)),
        (620, _big_top(120, 80)),
        (800, _helter_skelter()),
        (900, _big_top(60, 42)),
        (1000, _big_top(250, 104, peaks=3)),
        (1260, _ferris_wheel(66)),
        (1450, _big_top(84, 54, is_open=True)),
        (1570, _big_top(170, 90, peaks=2)),
        (1790, _helter_skelter()),
        (1880, _big_top(110, 74)),
        (2040, _ferris_wheel(84)),
        (2270, _big_top(76, 50)),
    )
    for x, sight in sights:
        strip.place(sight, x, _GROUND)
    fairgoer = Canvas.from_text(".3.\n333\n.6.\n333\n333\n3.3")
    strip.scatter(rng, lambda: fairgoer, (10, 60), (_GROUND, _GROUND + 6))
    return strip


def confetti() -> list[Canvas]:
    """One scrap, turning over."""
    shapes = ("333\n333", "4\n3\n3", "55\n.33", "444")
    return [Canvas.from_text(shape).centred_in(4) for shape in shapes]
