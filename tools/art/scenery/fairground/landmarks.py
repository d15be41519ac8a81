"""What the circus left in the fields the last time that it came this way."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.scenery.fairground import farms


def near_miss() -> Canvas:
    """A cannon, a net, and beyond the net a barn with a hole the shape of a man."""
    c = Canvas(300, 66)
    c.fill(c.line((6, 58), (34, 38), width=11), 3)
    c.fill(c.ellipse(18, 57, 9), 3)
    c.fill(c.ellipse(18, 57, 6) & ~c.ellipse(18, 57, 2), 5)
    net = c.ellipse(140, 40, 26, 13) & (c.y >= 40)
    c.fill(net & (((c.x + c.y) % 5 == 0) | ((c.x - c.y) % 5 == 0)) | inner_edge(net), 3)
    c.fill(c.box(113, 36, 2, 30) | c.box(165, 36, 2, 30), 3)
    c.paste(farms.barn(), 200, 0)
    c.rect(226, 19, 23, 21, 4)
    limbs = c.line((227, 23), (237, 28), (247, 23), width=3)
    limbs |= c.line((230, 39), (237, 32), (244, 39), width=3)
    c.fill(limbs | c.ellipse(237, 21, 3.5) | c.box(235, 24, 5, 10), 7)
    return c


def high_dive() -> Canvas:
    """A very long ladder, and a very small tub."""
    c = Canvas(56, 170)
    ladder = c.box(8, 12, 9, 158)
    c.fill(inner_edge(ladder) | ladder & (c.y % 6 == 0) | c.box(6, 20, 32, 2), 3)
    c.fill(c.box(34, 10, 3, 10) | c.ellipse(35, 7, 2.5) | c.line((36, 11), (43, 14)), 3)
    c.fill(c.polygon([(40, 161), (52, 161), (50, 169), (42, 169)]), 3)
    c.rect(41, 163, 11, 1, 6)
    return c


def stray_giraffe() -> Canvas:
    """She hides behind a haystack, with a cow."""
    c = Canvas(80, 84)
    hide = c.line((24, 70), (27, 12), width=6) | c.ellipse(32, 10, 9, 4)
    c.fill(hide | c.box(25, 1, 2, 7) | c.box(29, 1, 2, 7) | c.line((19, 4), (25, 8), width=2), 3)
    c.fill(hide & (c.y > 16) & (c.y % 7 < 3) & ((c.x + c.y // 7) % 4 < 2), 6)
    c.rect(31, 8, 2, 2, 7)
    c.paste(farms.haystack(), 10, 56)
    c.paste(farms.cow(), 54, 75)
    return c
