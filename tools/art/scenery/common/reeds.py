"""Bulrushes for the foreground of a scenery with water."""

from random import Random

from tools.art.drawing.canvas import Canvas


def bulrushes(rng: Random, width: int, height: int) -> Canvas:
    """One black clump, tallest in the middle, that fans out from the bottom row."""
    c = Canvas(width, height)
    for number, x in enumerate(range(8, width - 7, 5)):
        lean = x - width / 2
        top = round(2 + abs(lean) * 0.7 + rng.randint(0, 14))
        root, bend = (width / 2 + lean / 3, height), (x - lean / 3, top + 26)
        if number % 3 == 1:
            c.fill(c.line(root, bend, (x, top + 12), (x, top), width=2), 0)
            c.fill(c.ellipse(x + 1, top + 10, 3, 7), 0)
            c.rect(x + 2, top + 6, 1, 6, 2)
        else:
            tip = (x + lean / 4, top + 8)
            c.fill(c.polygon([root, bend, tip, (bend[0] + 3, bend[1]), (root[0] + 5, height)]), 0)
    return c
