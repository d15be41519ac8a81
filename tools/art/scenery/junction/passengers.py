"""What the junction does for its passengers: departures, a long wait, and lost luggage."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.scenery.common.lattice import cable, tower

_DEPARTURES = (("EAST", "LATE"), ("WEST", "LATER"), ("NORTH", "WENT SOUTH"), ("YOURS", "NO BRAKES"))


def departure_board() -> Canvas:
    c = Canvas(132, 170)
    c.fill(c.box(0, 4, 132, 70) | c.ellipse(66, 8, 50, 8), 4)
    c.fill(c.box(16, 74, 4, 96) | c.box(112, 74, 4, 96), 4)
    c.fill(c.line((18, 90), (34, 73), width=2) | c.line((113, 90), (97, 73), width=2), 4)
    c.fill(text_mask(c, "DEPARTURES", 66, 7, alphabet=ROMAN), 7)
    c.rect(3, 20, 126, 51, 6)
    for row, (train, news) in enumerate(_DEPARTURES):
        top = 25 + row * 12
        c.fill(text_mask(c, train, 28, top) | text_mask(c, news, 90, top), 3)
    return c


def long_wait() -> Canvas:
    """One passenger, whose beard has grown along the platform and off its end."""
    c = Canvas(210, 190)
    c.rect(0, 0, 150, 74, 5)
    c.fill(c.box(0, 0, 150, 18) | c.box(4, 18, 3, 56) | c.box(143, 18, 3, 56), 4)
    c.fill(text_mask(c, "ANY MINUTE NOW", 75, 5, alphabet=ROMAN), 7)
    for reach in (10, 18):  # a cobweb
        c.fill(cable(c, (7, 18 + reach), (7 + reach, 18), -3), 6)
    c.fill(c.line((7, 18), (19, 30)), 6)
    c.rect(0, 74, 190, 7, 4)
    for x in (22, 166):  # high enough to be seen over the train
        c.fill(tower(c, x, (81, 190), (16, 26)), 4)
    c.fill(c.box(22, 52, 44, 2) | c.box(22, 62, 44, 3) | c.box(24, 52, 2, 22), 4)
    c.rect(62, 52, 2, 22, 4)
    c.fill(c.ellipse(42, 54, 7, 11) | c.line((42, 62), (53, 62), (53, 72), (58, 72), width=4), 3)
    c.fill(c.ellipse(45, 39, 5) | c.box(37, 34, 16, 2) | c.box(40, 26, 10, 8), 3)
    c.fill(c.polygon([(44, 41), (51, 40), (62, 56), (76, 68), (68, 71), (52, 56)]), 7)
    c.fill(c.line((70, 69), (96, 72), (120, 69), (150, 72), (188, 71), width=4), 7)
    c.fill(c.line((188, 71), (194, 78), (192, 104), (195, 122), (202, 125), (206, 119), width=3), 7)
    return c


def _trunk(width: int, height: int, tone: int, strap: int) -> Canvas:
    c = Canvas(width, height + 2)
    c.rect(0, 2, width, height, strap)
    c.rect(1, 3, width - 2, height - 1, tone)
    c.fill(c.box(4, 2, 1, height) | c.box(width - 5, 2, 1, height), strap)
    c.rect(width // 2 - 3, 0, 6, 2, tone)
    return c


def lost_property() -> Canvas:
    """Somebody has handed in a locomotive."""
    rng = Random(155)
    c = Canvas(250, 190)
    for row in range(10):
        x = 84 - row * 9 + rng.randint(-3, 3)
        while x < 150 + row * 8:
            width = rng.randint(18, 30)
            c.paste(_trunk(width, 14, rng.choice((4, 4, 5)), 4 - row % 2), x, 48 + row * 14)
            x += width
    c.fill(c.box(88, 12, 22, 28) | c.box(85, 10, 28, 3) | c.box(110, 22, 44, 17), 3)
    c.fill(c.polygon([(140, 6), (153, 6), (149, 22), (144, 22)]) | c.ellipse(126, 22, 5), 3)
    c.fill(c.polygon([(152, 36), (165, 48), (152, 48)]), 3)
    c.rect(93, 16, 11, 9, 6)
    for x, radius in ((100, 10), (122, 8), (141, 6)):
        c.fill(c.ellipse(x, 50 - radius, radius), 3)
        c.fill(c.ellipse(x, 50 - radius, radius - 2) & ~c.ellipse(x, 50 - radius, 2), 4)
    c.fill(cable(c, (150, 14), (174, 22), 3), 3)
    c.fill(c.polygon([(173, 22), (179, 16), (212, 16), (212, 28), (179, 28)]), 4)
    c.fill(text_mask(c, "FOUND", 195, 20), 7)
    c.rect(65, 82, 120, 20, 4)
    c.rect(67, 84, 116, 16, 6)
    c.fill(text_mask(c, "LOST PROPERTY", 125, 88, alphabet=ROMAN), 3)
    return c


def barrow() -> Canvas:
    """A porter asleep on the luggage, and milk churns, black but for a rim of light."""
    c = Canvas(200, 52)
    c.fill(c.box(20, 38, 104, 4) | c.line((20, 39), (4, 22), width=3), 0)
    c.fill(c.ellipse(38, 48, 8) | c.ellipse(106, 48, 8), 0)
    c.fill(c.ellipse(66, 16, 15, 8) | c.ellipse(46, 12, 5) | c.line((39, 9), (52, 6), width=4), 0)
    c.fill(c.line((76, 17), (90, 8), (102, 17), (108, 11), width=4), 0)
    for x in (142, 170):
        c.fill(c.polygon([(x, 52), (x + 2, 30), (x + 6, 23), (x + 14, 23), (x + 20, 52)]), 0)
        c.rect(x + 4, 19, 13, 4, 0)
    c.fill(c.drawn & ~shifted(c.drawn, -1, 1), 3)
    for x, width, height in ((26, 30, 20), (56, 36, 16), (92, 28, 18)):
        c.paste(_trunk(width, height, 0, 2), x, 36 - height)
    return c
