"""What the post office's stock shares: stamps, postmarks, labels, sacks and wrapped parcels."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.text import STENCIL

ENVELOPE = Canvas.from_text("""
    0000000000000
    0256666666520
    0652666662560
    0666526256660
    0666662666660
    0666666666660
    0555555555550
    0000000000000
""")
_PRESIDENT = Canvas.from_text("""
    ...00000....
    ...00000....
    ...00000....
    ...00000....
    ...02220....
    .000000000..
    ...11111....
    ...111111...
    ...1111111..
    ....11110...
    ....11100...
    ..0001100...
    .000000000..
""")
_BOW = Canvas.from_text("""
    .55...55.
    5..5.5..5
    .5555555.
    ...5.5...
    ..5...5..
""")


def perforations(side: CarCanvas, x: int, low: int, width: int, tone: int = 5) -> None:
    """The livery: a band with the toothed edges of a stamp."""
    band = side.area(x, low, width, 5)
    side.fill(band, tone)
    side.fill(band & (side.x % 4 < 2) & ((side.up == low) | (side.up == low + 4)), 1)


def stamp(side: CarCanvas, x: int, low: int) -> None:
    """22 by 26, with the president of the line on it."""
    paper = side.area(x, low, 22, 26)
    teeth = paper & ~side.area(x + 1, low + 1, 20, 24) & ((side.x - x + side.up - low) % 4 < 2)
    side.fill(shifted(paper & ~teeth, -1, 1), 2)
    side.fill(paper & ~teeth, 6)
    side.panel(x + 3, low + 3, 16, 20, 3, edge=1)
    side.fill(side.disc(x + 11, low + 13, 6.5, 8.5), 5)
    side.place(_PRESIDENT, x + 5, low + 6)


def postmark(side: CarCanvas, x: int, up: int, text: str) -> None:
    side.fill(side.ring(x, up, 13) | side.ring(x, up, 10.5) & (abs(side.up - up) > 4), 2)
    paint_text(side, text, x, up - 2, 1)
    wave = np.rint(1.5 * np.sin(side.x / 2.5))
    side.fill(side.area(x + 14, up - 9, 24, 17) & ((side.up - up + wave) % 5 == 0), 2)


def label(side: CarCanvas, centre: int, low: int, *lines: str) -> None:
    half = max(sum(STENCIL[each].width + 1 for each in line) for line in lines) // 2 + 3
    side.panel(centre - half, low, 2 * half, 7 * len(lines) + 4, 6, edge=2)
    for row, line in enumerate(reversed(lines)):
        paint_text(side, line, centre, low + 3 + 7 * row, 1)


def paper(side: CarCanvas, body: Mask, tone: int) -> None:
    """Wrapping paper, lit from above, with a few creases."""
    side.fill(body, tone)
    rng, (rows, columns) = side.rng, body.nonzero()
    for _ in range(len(rows) // 260):
        at = rng.randrange(len(rows))
        x, y = int(columns[at]), int(rows[at])
        crease = side.line((x, y), (x + rng.randint(3, 7), y + rng.choice((-4, -2, 3))))
        side.fill(crease & body, tone + rng.choice((-1, 1)))
    side.fill(body & ~(shifted(body, 3, 0) & shifted(body, 0, -3)), tone - 1)
    side.fill(body & ~shifted(body, 0, 3), tone + 1)
    outline_inside(side, body)


def string(side: CarCanvas, cord: Mask) -> None:
    side.shade(shifted(cord, 1, 1), -2)
    side.fill(cord, 5)


def parcel(side: CarCanvas, x: int, low: int, width: int, height: int, tone: int) -> None:
    paper(side, side.area(x, low, width, height), tone)
    knot_x, knot_up = x + width // 4, low + height * 2 // 3
    string(
        side, side.area(knot_x, low + 1, 1, height - 2) | side.area(x + 1, knot_up, width - 2, 1)
    )
    side.place(_BOW, knot_x - 4, knot_up - 2)


def sack(side: CarCanvas, x: int, low: int, way: int, tone: int) -> None:
    """Lying down, 28 by 16 about x, with its neck to one side."""
    up = low + 8
    body = side.disc(x, up, 13, 8.4) | side.area(x - 8, low + 1, 16, 15)
    neck = side.shape((x + way * 11, up), (x + way * 18, up + 4), (x + way * 17, up - 4))
    side.emboss(neck, tone)
    side.fill(body, tone - 1)
    side.fill(body & shifted(body, 1, -3), tone)
    side.fill(body & side.disc(x + 2, up + 4, 8, 2.2), tone + 1)
    side.fill(body & (abs(side.x - x + way * 7 + way * (side.up - up) ** 2 / -30) < 1), 1)
    outline_inside(side, body)
    side.fill_area(x + way * 13, up - 2, 1, 4, 6)
    if side.rng.random() < 0.5:
        paint_text(side, "MAIL" if way > 0 else "POST", x + way * 3, up - 3, tone - 2)
