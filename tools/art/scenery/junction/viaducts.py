"""The far layers: a tangle of flyovers with trains on them, the terminus, and a brick viaduct."""

from math import atan2, cos, degrees, sin, tau
from random import Random

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import grown_by, inner_edge
from tools.art.drawing.shapes import towards
from tools.art.scenery.strip import TilingStrip

_TANGLE = 1400
# For each flyover: its middle row, how far it rises, its waves to the strip, and where they begin.
_FLYOVERS = ((62, 40, 2, 0.1), (92, 52, 3, 0.55), (128, 30, 4, 0.3))


def _train(c: Canvas, line: list[Point], at: int, cars: int, tone: int) -> None:
    """It follows the line, with its engine at the point `at`."""
    for number in range(cars):
        (x, y), (u, v) = line[at - number * 4 - 3], line[at - number * 4]
        up = degrees(atan2(y - v, u - x)) + 90
        c.fill(
            c.polygon(
                [
                    towards(end, up, rise)
                    for end, rise in (((x, y), 3), ((u, v), 3), ((u, v), 10), ((x, y), 10))
                ]
            ),
            tone,
        )
        for end in ((x, y), (u, v)):
            c.fill(c.line(end, towards(end, up, 3), width=2), tone)
        if not number:
            c.fill(c.line((u, v), towards((u, v), up, 15), width=3), tone)
            top = towards((u, v), up, 19)
            for puff in range(6):
                c.fill(c.ellipse(top[0] - puff * 7, top[1] - puff * 2.5, 3 + puff, 2 + puff / 2), 7)


def tangle() -> Canvas:
    strip = TilingStrip(_TANGLE, 250)
    for number, (row, rise, waves, phase) in enumerate(_FLYOVERS):
        xs = range(0, _TANGLE + 1, 5)
        line: list[Point] = [(x, row + rise * sin(tau * (waves * x / _TANGLE + phase))) for x in xs]
        for x, y in line[number * 5 :: 14]:
            strip.rect(round(x), round(y), 2, strip.height, 5)
            strip.fill(strip.line((x - 12, y + 2), (x, y + 14), (x + 12, y + 2)), 5)
        strip.fill(strip.line(*line, width=4), 5)
        for at in ((52, 190), (110, 250), (36, 150))[number]:
            _train(strip, line, at, 4 + (at + number) % 4, 5)
    turns = (tau * step / 56 for step in range(57))
    loop: list[Point] = [(500 + 44 * sin(turn), 62 + 44 * cos(turn)) for turn in turns]
    strip.fill(strip.line(*loop, width=4) | strip.box(499, 106, 3, 200), 5)
    _train(strip, loop, 36, 5, 5)
    strip.fill(strip.y >= 196, 5)
    return strip


def terminus() -> Canvas:
    """Its tower has a clock for each company, and no two agree."""
    c = Canvas(470, 190)
    for x, radius in ((70, 66), (400, 66), (160, 84), (310, 84)):
        vault = c.ellipse(x, 160, radius)
        c.fill(vault, 4)
        c.fill(c.ellipse(x, 160, radius - 5), 5)
        for spoke in range(15, 180, 15):
            c.fill(c.line((x, 160), towards((x, 160), spoke, radius - 3)), 4)
        c.fill(inner_edge(c.ellipse(x, 160, radius * 0.6)), 4)
    c.fill(c.box(215, 30, 40, 160) | c.polygon([(210, 30), (234, 0), (259, 30)]), 4)
    for y, hour, minute in ((50, 40, 200), (82, 130, 300), (114, 250, 80)):
        c.fill(c.ellipse(235, y, 13), 6)
        c.fill(
            c.line(towards((235, y), hour, 7), (235, y), towards((235, y), minute, 11), width=2), 4
        )
    return c


def arches() -> Canvas:
    rng = Random(152)
    strip = TilingStrip(2880, 130)
    strip.rect(0, 34, strip.width, 96, 5)
    for x in range(36, strip.width, 72):
        opening = strip.ellipse(x, 72, 27, 24) | strip.box(x - 27, 72, 54, 40)
        strip.fill(grown_by(opening, 2), 4)
        strip.fill(opening, 6 if rng.random() < 0.8 else 4)
    strip.rect(0, 33, strip.width, 2, 4)
    strip.rect(0, 40, strip.width, 1, 4)
    line: list[Point] = [(x, 33) for x in range(0, strip.width, 7)]
    _train(strip, line, 90, 9, 4)
    _train(strip, line, 330, 6, 4)
    # Two that were given the same line.
    for way in (-1, 1):
        heap: list[Point] = [
            (1500 + way * (7 * n + 2), 33 - max(20 - n * 3.4, 0)) for n in range(24)
        ]
        _train(strip, heap[::-1], 23, 5, 4)
    strip.fill(strip.y >= 96, 5)
    return strip
