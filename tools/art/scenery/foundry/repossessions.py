"""What the creditor has taken: a house on a crane, his pawnshop, and furniture by the line."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.common.buildings import chimney_smoke
from tools.art.scenery.common.lattice import cable, girder, tower


def _house() -> Canvas:
    """Its owner is still at the window, and its washing is still out."""
    c = Canvas(104, 70)
    c.rect(6, 22, 58, 36, 3)
    c.rect(8, 24, 54, 32, 5)
    c.fill(c.polygon([(0, 23), (35, 2), (69, 23)]) | c.box(14, 2, 6, 14), 3)
    c.rect(13, 36, 11, 20, 3)
    c.rect(33, 29, 22, 20, 3)
    c.rect(35, 31, 18, 16, 6)
    c.fill(c.ellipse(42, 38, 3) | c.ellipse(42, 47, 5, 6), 3)
    c.fill(c.line((45, 43), (49, 40), (49, 34), width=2), 3)
    c.fill(c.line((18, 58), (18, 66), (13, 66), width=2) | c.line((50, 58), (50, 62), width=2), 3)
    c.fill(cable(c, (64, 30), (97, 58), 7) | c.line((101, 52), (90, 69), width=2), 3)
    c.fill(c.box(69, 39, 8, 7) | c.box(69, 46, 3, 8) | c.box(74, 46, 3, 8), 6)
    c.fill(c.box(82, 51, 3, 8) | c.box(82, 57, 5, 3), 6)
    return c


def crane() -> Canvas:
    c = Canvas(250, 250)
    c.fill(girder(c, 30, 24, 210, 10, chord=2) | c.box(218, 34, 22, 16), 3)
    c.fill(c.line((40, 24), (186, 1), (236, 24)) | c.box(185, 0, 3, 26), 3)
    c.fill(tower(c, 186, (34, 250), (14, 40)), 3)
    c.rect(160, 34, 34, 20, 3)
    c.rect(163, 38, 11, 8, 6)
    c.fill(c.box(64, 34, 14, 4) | c.box(70, 38, 2, 20) | c.ellipse(71, 50, 4), 3)
    chimney_smoke(c, 52, 54, 6)
    c.paste(_house(), 36, 54)
    c.fill(c.line((38, 76), (26, 88)), 3)
    c.fill(c.polygon([(0, 88), (26, 84), (33, 90), (29, 99), (0, 99)]), 3)
    c.fill(text_mask(c, "LOT 9", 15, 90), 6)
    return c


def pawnshop() -> Canvas:
    """The three balls of its sign are wrecking balls, and have been at the house next door."""
    c = Canvas(230, 200)
    c.fill(c.box(100, 34, 126, 166) | c.polygon([(96, 34), (163, 8), (229, 34)]), 3)
    c.rect(103, 37, 120, 163, 4)
    c.rect(107, 42, 112, 30, 3)
    c.fill(text_mask(c, "PAWNBROKER", 163, 47, alphabet=ROMAN), 6)
    c.fill(text_mask(c, "WE COME TO YOU", 163, 61), 6)
    for x in (112, 150, 188):
        c.fill(c.box(x, 92, 26, 26) | c.ellipse(x + 13, 92, 13), 5)
        c.fill(c.box(x + 12, 79, 2, 39) | c.box(x, 98, 26, 1), 4)
    c.rect(150, 160, 26, 40, 3)
    c.fill(girder(c, 14, 36, 86, 6) | c.line((20, 36), (124, 22)), 3)
    ruin = [(0, 200), (0, 84), (9, 78), (12, 100), (24, 106), (30, 122), (52, 128), (62, 114)]
    c.fill(c.polygon([*ruin, (74, 112), (84, 98), (84, 200)]), 5)
    c.fill(c.box(5, 118, 12, 16) | c.box(64, 124, 12, 16) | c.box(32, 168, 14, 32), 4)
    for x, y in ((26, 72), (50, 98), (74, 72)):
        c.fill(c.ellipse(x, y, 12) | c.box(x - 1, 42, 2, y - 42), 3)
        c.fill(c.ellipse(x, y, 11), 4)  # pale, so that none is taken for a shot
        c.fill(c.ellipse(x, y, 11) & ~c.ellipse(x - 3, y + 2, 11), 5)
    return c


def furniture() -> Canvas:
    """A piano, a clock, a lamp, a bath and a gramophone, black but for a rim of light."""
    c = Canvas(270, 52)
    c.fill(c.ellipse(135, 56, 135, 14), 0)
    c.fill(c.box(28, 12, 50, 40) | c.box(26, 10, 54, 3) | c.box(24, 28, 58, 6), 0)
    c.fill(c.box(96, 14, 12, 36) | c.ellipse(102, 10, 9), 0)
    c.fill(c.polygon([(124, 4), (134, 4), (139, 16), (119, 16)]) | c.box(128, 16, 2, 30), 0)
    c.fill(c.ellipse(174, 24, 27, 17) & (c.y >= 24) | c.box(145, 23, 58, 3), 0)
    c.fill(c.line((160, 36), (156, 45), width=3) | c.line((188, 36), (192, 45), width=3), 0)
    c.fill(c.line((151, 23), (151, 14), (158, 14), (158, 17), width=2), 0)
    c.fill(c.box(214, 34, 22, 14) | c.polygon([(218, 34), (226, 22), (233, 8), (247, 25)]), 0)
    c.fill(c.drawn & ~shifted(c.drawn, -1, 1), 3)
    c.fill(c.box(28, 29, 50, 3) | c.ellipse(102, 10, 5), 3)
    c.fill(c.line((102, 6), (102, 10), (105, 11)), 0)
    for x, y in ((62, 17), (99, 26), (170, 29)):  # lot tickets
        c.rect(x, y, 7, 4, 3)
    return c
