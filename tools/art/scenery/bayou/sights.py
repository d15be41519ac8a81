"""What passes only now and then: townsfolk who carry on as usual, and a mailbox in the reeds."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.bayou.swamp import afloat
from tools.art.scenery.common.reeds import bulrushes


def rainmaker() -> Canvas:
    """On top of his wagon, under an umbrella."""
    c = Canvas(96, 66)
    c.fill(c.box(4, 38, 88, 28) | c.ellipse(48, 39, 48, 4), 3)
    c.rect(7, 42, 82, 21, 7)
    c.fill(text_mask(c, "RAINMAKER", 48, 45, alphabet=ROMAN), 3)
    c.fill(text_mask(c, "NO REFUNDS", 48, 55), 3)
    c.fill(c.ellipse(60, 30, 4, 7) | c.ellipse(60, 20, 3) | c.box(55, 17, 10, 1), 3)
    c.fill(c.box(57, 12, 6, 5) | c.line((62, 28), (67, 26), (67, 0)), 3)
    canopy = c.ellipse(66, 10, 16, 8) & (c.y < 10)
    c.fill(canopy, 3)
    c.fill(canopy & shifted(canopy, 0, 1) & (abs(c.x - 66) < c.y - 2), 4)
    c.fill(c.line((22, 35), (32, 21), width=6) | c.ellipse(24, 32, 5), 3)  # his cloud cannon
    return afloat(c, 10)


def pianist() -> Canvas:
    """Adrift on the saloon's floor, with the bottle still upright."""
    c = Canvas(76, 46)
    c.fill(c.box(44, 12, 18, 28) | c.box(42, 10, 22, 2) | c.box(34, 25, 10, 4), 3)
    c.fill(c.box(35, 29, 2, 11) | c.box(54, 4, 4, 6) | c.box(55, 0, 2, 4), 3)
    c.fill(c.box(48, 15, 11, 9) | c.box(48, 27, 11, 10), 4)
    c.rect(34, 24, 9, 1, 7)
    c.fill(c.ellipse(22, 24, 4, 7) | c.ellipse(22, 14, 3) | c.ellipse(22, 11, 3), 3)
    c.fill(c.box(17, 11, 11, 1) | c.box(16, 31, 10, 2) | c.box(20, 33, 2, 7), 3)
    c.fill(c.line((23, 20), (29, 23), (35, 19), width=2), 3)
    c.fill(c.line((22, 30), (30, 31), (31, 39), width=2), 3)
    for x, y in ((7, 12), (13, 5)):
        c.fill(c.ellipse(x, y + 1, 2, 1.5) | c.line((x + 1, y), (x + 1, y - 5), (x + 3, y - 3)), 3)
    c.fill(c.polygon([(2, 40), (75, 40), (71, 45), (0, 45)]), 4)
    return afloat(c, 10)


def mailbox() -> Canvas:
    """Close by, and black, with a fish delivered."""
    rng, c = Random(1621), Canvas(170, 110)
    c.paste(bulrushes(rng, 76, 110), 0, 0)
    c.paste(bulrushes(rng, 56, 96), 114, 14)
    tail = c.ellipse(108, 24, 12, 5) | c.polygon([(116, 24), (128, 15), (125, 24), (128, 32)])
    c.fill(tail, 3)
    c.fill(tail & ~shifted(tail, 0, 2), 4)
    box = c.box(76, 21, 32, 12) | c.box(82, 15, 20, 6) | c.ellipse(82, 21, 6)
    box |= c.ellipse(102, 21, 6)
    c.fill(box | c.box(89, 33, 6, 77) | c.line((107, 32), (115, 39), width=2), 0)
    c.fill(c.box(80, 3, 2, 14) | c.box(80, 3, 9, 6), 0)
    c.fill(box & ~shifted(box, 0, 1) | text_mask(c, "MAIL", 92, 23), 3)
    return c
