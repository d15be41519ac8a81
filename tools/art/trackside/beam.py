"""A low timber bridge seen end-on: a truss over the train, on a pier beyond it."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.scenery.common.timber import lantern, paint_timber, strap, warning_stripes

WIDTH, HEIGHT = 48, 120
ORIGIN = (WIDTH // 2, HEIGHT)
LEFT, SPAN = 12, 24
STRIPED = 34


def head() -> Canvas:
    rng = Random(61)
    c = Canvas(WIDTH, HEIGHT)
    c.rect(LEFT, 2, SPAN, HEIGHT - 2, 0)
    for top in (10, 36):
        for start, end in ((LEFT + 3, LEFT + 20), (LEFT + 20, LEFT + 3)):
            paint_timber(c, rng, c.line((start, top), (end, top + 22), width=4), 2)
    for x in (LEFT + 1, LEFT + SPAN - 6):
        paint_timber(c, rng, c.box(x, 3, 5, HEIGHT - 10), 2)
    for y in (3, 59, HEIGHT - STRIPED - 6):
        paint_timber(c, rng, c.box(LEFT + 1, y, SPAN - 2, 5), 2, upright=False)
    strap(c, LEFT, 32, SPAN, rivet=5)
    c.paste(lantern(), LEFT + 7, 65)
    warning_stripes(c, c.box(LEFT, HEIGHT - STRIPED, SPAN, STRIPED))
    c.outline(6)  # a pale rim, like the bad guys', for dark skies
    return c


def post() -> Canvas:
    """Open and grey, so that no one takes it for something to jump."""
    c = Canvas(WIDTH, HEIGHT)
    for top in range(0, HEIGHT, 40):
        for start, end in ((LEFT + 2, LEFT + 21), (LEFT + 21, LEFT + 2)):
            c.fill(c.line((start, top + 4), (end, top + 39), width=2), 2)
    for x in (LEFT, LEFT + SPAN - 5):
        c.rect(x, 0, 5, HEIGHT, 2)
        c.rect(x + 2, 0, 2, HEIGHT, 3)
    for top in range(0, HEIGHT, 40):
        c.rect(LEFT, top, SPAN, 4, 2)
        c.rect(LEFT + 1, top, SPAN - 2, 1, 3)
        for x in (LEFT + 2, LEFT + SPAN - 3):
            c.rect(x, top + 2, 1, 1, 4)
    return c
