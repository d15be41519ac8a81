"""Timber, iron straps, warning stripes and a lantern, for structures beside the line."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted


def paint_timber(c: Canvas, rng: Random, shape: Mask, tone: int, upright: bool = True) -> None:
    """Squared timber, lit from the upper right. It may run off the canvas, and still tile."""
    c.fill(grown(shape), 0)
    c.fill(shape, tone)
    for _ in range(int(shape.sum()) // 12):
        x, y = rng.randrange(c.width), rng.randrange(c.height)
        length = rng.randint(6, 20)
        c.fill(shape & (c.box(x, y, 1, length) if upright else c.box(x, y, length, 1)), tone - 1)
    c.fill(shape & shifted(~shape, 2, -2), tone - 1)
    c.fill(shape & shifted(~shape, -1, 1), tone + 1)


def strap(c: Canvas, x: int, y: int, width: int, rivet: int) -> None:
    c.rect(x, y, width, 5, 0)
    c.rect(x + 1, y, width - 2, 1, rivet - 2)
    for column in (x + 2, x + width - 4):
        c.rect(column, y + 2, 2, 2, rivet)


def warning_stripes(c: Canvas, shape: Mask, apart: int = 16) -> None:
    """On anything wide they must be 32 apart, or they would flicker at eight pixels a tick."""
    face = shape & ~grown(~shape)
    c.fill(shape, 0)
    c.fill(face & ((c.x + c.y) % apart <= apart // 2), 7)
    c.fill(face & (c.tones == 7) & shifted(~face, 0, -2), 5)


def lantern() -> Canvas:
    return Canvas.from_text("""
        ....000....
        ...0...0...
        ...00000...
        ..0122310..
        00000000000
        .066777660.
        .067777760.
        .067767760.
        .067656760.
        .067656760.
        .066707660.
        00000000000
        ..0122310..
        ...00000...
    """)
