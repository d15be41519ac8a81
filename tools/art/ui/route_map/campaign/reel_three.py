"""The third page: open range, a foundry's country, the diggings, and a great many lines."""

import numpy as np

from tools.art.drawing.curves import spline
from tools.art.ui.route_map.campaign import figures
from tools.art.ui.route_map.campaign.engraving import Engraving, points
from tools.art.ui.route_map.geography import Geography, Reel


def _horseman() -> Engraving:
    art = Engraving(132, 62)
    art.ground(0, 132, 56)
    art.billows((6, 51, 3), (14, 50, 4))
    art.strokes("30,40 22,47 15,45", "33,41 28,50 21,53", "50,40 59,43 66,49", width=2)
    art.strokes("48,41 55,48 51,53", width=2)
    art.fill(art.curve("27,33 20,29 12,32", width=3), 0)
    body = art.rounded("27,35 33,31 46,32 53,34 51,42 40,42 30,42")
    neck = art.polygon(points("45,33 54,22 57,19 58,22 66,29 64,32 57,29 53,39"))
    art.shape(body | neck, 2)
    art.strokes("30,33 35,32", "50,30 55,24", tone=5)
    art.rect(58, 24, 1, 1, 7)
    art.shape(art.line((38, 30), (45, 33), (42, 40), width=3), 5)
    art.man((46, 16), "35,30 41,20 46,21 42,31", "45,22 52,19 56,12", "36,29 30,25")
    art.strokes("43,24 48,27 59,29")
    art.stamp(figures.HAT, 30, 8)
    art.stamp(figures.LETTER, 54, 7)
    art.car(88, 56)
    art.engine(115, 56)
    art.billows((90, 20, 7), (102, 23, 6), (112, 28, 4), (119, 34, 3))
    return art


def _race() -> Engraving:
    art = Engraving(124, 72)
    art.billows((34, 9, 6), (47, 8, 6), (60, 10, 5), (71, 13, 4), (81, 15, 3), tone=4)
    art.ground(0, 112, 37)
    for x in (26, 50):
        art.car(x, 37, tone=2)
    art.engine(77, 37)
    art.ground(0, 124, 66)
    for x in (14, 38, 62):
        art.car(x, 66)
    art.engine(89, 66, tone=7)
    art.billows((86, 44, 3), (93, 45, 2))
    art.stamp(figures.RUNNER, 40, 41)
    art.strokes("108,65 108,14", width=2)
    flag = art.block(110, 14, 12, 9)
    art.fill(flag & (((art.x - 110) // 3 + (art.y - 14) // 3) % 2 == 0), 0)
    return art


def _armoured_engine() -> Engraving:
    art = Engraving(116, 56)
    art.ground(0, 94, 50)
    art.billows((21, 7, 5), (31, 6, 5), (41, 7, 3), tone=3)
    for x in (44, 54):
        art.block(x, 12, 5, 12, 2)
    art.block(30, 17, 42, 2, 3)
    art.shape(art.ellipse(24, 24, 12, 10), 4, shade=5)
    for x in range(12, 68, 13):
        art.shape(art.ellipse(x, 44, 5.5), 5)
        art.fill(art.ellipse(x, 44, 2), 0)
    hull = art.outlined("2,42 6,24 66,24 74,32 74,42", 3)
    art.fill(hull & (art.y < 26), 6)
    art.fill(hull & (art.x % 14 == 4), 0)
    art.fill(hull & (art.x % 3 == 0) & ((art.y == 27) | (art.y == 40)), 7)
    ram = art.outlined("68,30 88,48 68,48", 6)
    art.fill(ram & ((art.x - art.y // 2) % 4 == 0), 1)
    art.sign("OVERDUE", 36, 30)
    art.car(101, 38, -30)
    art.strokes("86,36 82,30", "92,46 98,47", "80,36 76,27", tone=2)
    return art


def _mine() -> Engraving:
    art = Engraving(120, 84)
    hill = art.outlined("0,78 12,52 24,38 48,34 66,36 84,28 100,42 119,78", 6, shade=14)
    strata = (art.y + 2 * np.sin(art.x / 7)) % 6 < 1
    art.fill(hill & strata & (art.tones == 6), 4)
    gallery = art.shape(art.curve("36,36 37,46 48,58 64,66 82,66 98,60", width=17) & hill, 1)
    art.fill(gallery & (art.x % 11 == 0), 3)
    art.fill(art.curve("30,48 44,64 62,72 82,72 100,66"), 7)
    art.stamp(figures.TUB, 42, 54)
    art.stamp(figures.TUB, 70, 62)
    art.strokes("27,36 33,12 39,12 45,34", "39,12 62,35", width=2)
    art.strokes("31,20 42,27 28,34", "41,20 30,27 44,34", "36,12 36,44")
    art.shape(art.ellipse(36.5, 9.5, 7))
    art.strokes("29,9 43,9", "36,2 36,16", "31,4 41,14", "41,4 31,14")
    art.boards(art.block(62, 25, 16, 10, shade=4))
    art.outlined("60,24 70,18 79,24", 3)
    art.windows(65, 28, 2)
    art.sign("DOWN", 100, 18, post=15)
    art.ground(0, 120, 79)
    return art


def _junction() -> Engraving:
    """Its branches leave the line at the bottom left."""
    art = Engraving(150, 138)
    branches = (
        "22,128 44,112 44,84 22,66",
        "22,128 52,114 62,80 58,44",
        "22,128 60,116 86,92 82,72 70,80 86,92 108,72 112,50",
        "22,128 70,120 104,108 124,104",
    )
    for branch in branches:
        course = spline(points(branch))
        for (x, y), (next_x, next_y) in zip(course[::4], course[1::4], strict=False):
            dx, dy = 2.4 * (y - next_y), 2.4 * (next_x - x)
            art.fill(art.line((x - dx, y - dy), (x + dx, y + dy)), 3)
        art.fill(art.curve(branch), 0)
    art.car(16, 66, 35)
    art.engine(58, 24, 160)
    art.billows((46, 42, 3), (68, 42, 4), (57, 43, 4))
    art.car(132, 106, -50)
    art.block(92, 45, 42, 3)
    art.block(96, 28, 34, 16, 2)
    for x in range(97, 130, 6):
        art.block(x, 28, 2, 16)
    art.shape(art.ellipse(113, 18, 8, 10), shade=5)
    art.outlined("92,26 113,17 133,26")
    art.strokes("112,7 112,2")
    art.sign("FOR HIRE", 113, 33)
    for x, y, lift in ((30, 84, 0), (72, 50, -5), (112, 80, 0), (100, 112, 5)):
        art.strokes(f"{x},{y} {x},{y + 18}", width=2)
        arm = art.shape(art.line((x + 2, y + 2), (x + 11, y + 2 + lift), width=3))
        art.fill(arm & (abs(art.x - x - 8.5) < 1), 0)
    art.stamp(figures.VILLAIN_ALOFT, 10, 22)
    return art


PAGE = Geography(
    line=points(
        "10,92 52,94 130,96 186,98 226,98 300,98 350,106 366,134 348,168 306,182 240,182 174,180"
        " 126,186 108,214 132,242 200,246 260,242 320,246 390,252 446,246 494,228 540,236 590,232"
        " 630,216"
    ),
    stations=points("52,94 206,98 200,182 320,246 494,228"),
    reel=Reel("Three", "The Small", "Print"),
    cartouche=(442, 12),
    vignettes={
        _horseman: (64, 28),
        _race: (240, 20),
        _armoured_engine: (220, 122),
        _mine: (338, 162),
        _junction: (474, 98),
    },
    names={
        "Just Missed": (122, 112),
        "Neck and Neck": (296, 112),
        "Arrears": (256, 198),
        "Lower Profile": (394, 267),
        "All Change": (556, 252),
        "Footnote Hills": (424, 134),
    },
    rivers=[points("400,10 392,40 408,66 390,96 384,146 336,200 290,216 282,250 290,292")],
    hills=((430, 110, 40, 34), (200, 226, 70, 12)),
    ranges=[(446, 166, 30, 14)],
    deserts=((100, 150, 96, 26), (560, 272, 80, 10)),
    prairies=((120, 36, 110, 24), (190, 266, 90, 10)),
    woods=((414, 36, 26, 24), (34, 44, 22, 26)),
    compass=(14, 180),
    seed=13,
)
