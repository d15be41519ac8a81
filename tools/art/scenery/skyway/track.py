"""The skyway's beam and pylons, and a distant viaduct that shows how high it is."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import below
from tools.art.scenery.common.lattice import cable, girder, tower
from tools.art.scenery.skyway.peaks import crag
from tools.art.scenery.strip import TilingStrip

PANEL = 64  # eight ticks from one stiffener to the next, so the eye can follow them
SPAN = PANEL * 7
PYLON_HEIGHT = 290
BEAM_DEPTH = 19


def beam() -> Canvas:
    """Row 0 is the top of the rail."""
    rng = Random(79)
    strip = TilingStrip(SPAN * 18, 64)
    for x in range(SPAN // 2, strip.width, SPAN):
        strip.place(_pier(), x - SPAN // 2, strip.height)
    for y, tone in enumerate((6, 3, 0, 2, 0, 0, *[1] * 10, 3, 1, 0)):
        strip.rect(0, y, strip.width, 1, tone)
    for x in strip.spaced_columns(rng, 20, 60):
        strip.dash(x, rng.randint(8, 13), rng.randint(8, 30), 2)
    strip.fill((strip.x % 32 // 2 % 8 == 3) & ((strip.y == 7) | (strip.y == 14)), 3)
    for x in range(PANEL // 2, strip.width, PANEL):
        strip.rect(x - 5, 4, 9, 12, 0)
        strip.rect(x - 3, 4, 7, 12, 2)
        strip.fill(strip.box(x, 5, 2, 10) & (strip.y % 4 == 2), 4)
    return strip


def _pier() -> Canvas:
    """The head of one, with the arches that spring from it."""
    c = Canvas(SPAN, 64 - BEAM_DEPTH)
    middle = SPAN // 2
    arches = c.box(0, 0, 0, 0)
    for start in (middle + 30, middle + 30 - SPAN):
        arches |= cable(c, (start, 34), (start + SPAN - 60, 34), -34, width=5)
    c.fill(~below(arches) & (c.x % 32 < 3) & (abs(c.x - middle) > 30) | arches, 1)
    for side in (-1, 1):
        head, knee = (middle + side * 20, 0), (middle - side * 26, 30)
        c.fill(c.line(head, knee, (middle, 30), width=3), 1)
        c.fill(c.line(head, (middle + side * 29, c.height), width=9), 0)
        c.fill(c.line(head, (middle + side * 29, c.height)) & (c.y % 5 == 3), 3)
    c.rect(middle - 32, 0, 65, 3, 0)
    return c


def pylons() -> Canvas:
    """Now and then a mast rises over the line, flying a pennant."""
    strip = TilingStrip(SPAN * 6, PYLON_HEIGHT)
    c = Canvas(120, PYLON_HEIGHT)
    mast = tower(c, 60, (34, c.height), (10, 40), leg=3) | girder(c, 26, 58, 69, 8, chord=2)
    mast |= c.polygon([(52, 35), (60, 20), (68, 35)]) | c.box(60, 0, 1, 22)
    mast |= c.line((26, 58), (60, 34), (94, 58))
    c.fill(mast | c.polygon([(60, 1), (44, 3), (24, 8), (46, 8), (60, 10)]), 2)
    c.fill(mast & (c.y > 110), 3)
    for x in (27, 89):
        c.rect(x, 66, 5, 8, 2)
        c.rect(x + 1, 68, 3, 4, 7)
    strip.place(c, SPAN * 5 // 2 - 60, strip.height)
    return strip


def viaduct() -> Canvas:
    """From one mountain's tunnel to the next, with another train crossing."""
    rng = Random(80)
    c = Canvas(1500, 176)
    deck, span = 40, 150
    iron = girder(c, 150, deck, 1200, 7, chord=2)
    for x in range(150, 1350, span):
        arch = cable(c, (x + 6, deck + 46), (x + span - 6, deck + 46), -39, width=2)
        over = below(arch)[-1] & ~below(arch) & (c.y > deck)
        iron |= arch | over & (c.x % 15 == 0) | tower(c, x, (deck, c.height), (8, 36))
        iron |= c.box(x, deck - 9, 1, 9) | c.box(x - 1, deck - 10, 3, 3)
    c.fill(iron, 3)
    c.fill(iron & (c.y > deck + 6), 4)
    c.fill(iron & (c.y > deck + 30 + c.x % 2 * 8), 5)  # lost in the haze behind the fighting
    for x in range(560, 680, 24):
        c.fill(c.box(x, deck - 8, 22, 7) | c.box(x + 3, deck - 2, 23, 2), 2)
        c.fill(c.box(x + 2, deck - 6, 18, 2) & (c.x % 4 < 2), 6)
    c.fill(
        c.box(680, deck - 10, 8, 9) | c.box(680, deck - 7, 24, 6) | c.box(699, deck - 13, 3, 6), 2
    )
    for puff in range(9):
        c.fill(c.ellipse(699 - puff**1.5 * 3, deck - 15 - puff**0.6 * 4, 2 + puff, 2 + puff / 4), 3)
    for x in (0, 1200):
        c.paste(crag(rng, 300, c.height, 3, top=6), x, 0)
    return c
