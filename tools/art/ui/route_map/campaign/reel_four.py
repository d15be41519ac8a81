"""The last page: over the mountains to a cliff, and from there to Port Felicity and the sea."""

import random

import numpy as np

from tools.art.ui.route_map import land_symbols
from tools.art.ui.route_map.campaign import figures
from tools.art.ui.route_map.campaign.engraving import Engraving, points
from tools.art.ui.route_map.geography import Geography, Reel


def _dam() -> Engraving:
    art = Engraving(124, 94)
    art.peak(84, 22, 16, seed=1)
    art.peak(46, 23, 20, seed=2)
    lake = art.shape(art.rounded("12,30 28,20 58,17 94,19 112,28 62,40"))
    art.fill(lake & (art.y % 2 == 0) & ((art.x + art.y * 7) % 19 < 15), 4)
    wall = art.polygon(points("14,28 38,33 62,35 86,33 110,28 94,76 30,76"))
    art.masonry(art.shape(wall, shade=14))
    art.fill(art.curve("14,31 38,36 62,38 86,36 110,31"), 0)
    art.crag("1,80 4,60 3,50 8,40 11,22 18,27 19,40 25,50 27,64 35,80", shade=7)
    art.crag("122,80 119,62 120,50 115,40 112,22 105,29 104,42 98,52 97,66 89,80", shade=10)
    art.strokes("56,44 50,41 47,44 41,40", "70,46 77,42 80,46 86,43", "52,52 44,56 40,53")
    jet = art.shape(art.rounded("56,36 68,36 72,54 84,80 62,84 42,80 53,54"))
    art.fill(jet & ((art.x - 62) / np.maximum(art.y - 22, 1) * 14 % 1.6 < 0.45), 4)
    art.car(94, 86, 18)
    art.billows((24, 85, 4), (106, 87, 4), (35, 83, 6), (94, 89, 3), (82, 85, 6), (48, 84, 7))
    art.billows((70, 85, 6), (59, 86, 6))
    art.sign("SAFE", 90, 21, post=6)
    return art


def _avalanche() -> Engraving:
    art = Engraving(126, 86)
    art.peak(60, 80, 54, seed=5)
    art.peak(44, 76, 40, seed=9)
    art.ground(0, 126, 80)
    art.billows((58, 34, 3), (55, 41, 4), (62, 44, 5), (54, 52, 6), (66, 54, 7), (44, 62, 6))
    art.billows((58, 64, 8), (34, 72, 6), (70, 68, 8), (47, 73, 7), (62, 74, 6))
    art.engine(94, 80)
    rotor = art.shape(art.ellipse(112, 70, 9))
    blades = np.arctan2(art.y - 69.5, art.x - 111.5) + np.hypot(art.y - 69.5, art.x - 111.5) / 9
    art.fill(rotor & (np.sin(6 * blades) > 0), 1)
    art.billows((114, 55, 2), (112, 48, 3), (107, 40, 4))
    art.sign("HUSH", 13, 60, post=13)
    return art


def _rack_railway() -> Engraving:
    art = Engraving(116, 100)
    art.crag("8,94 92,18 98,12 102,30 100,44 108,62 106,74 114,94", shade=12)
    art.strokes("98,12 92,32 94,40 88,52")
    art.peak(84, 99, 26, seed=3)
    art.peak(48, 99, 19, seed=6)
    along, up = art.axes(8, 93, -42)
    on_slope = (along > 0) & (along < 118)
    art.fill(on_slope & (up < 0) & (up > -5) & (along % 5 < 2.5), 1)
    art.fill(on_slope & (abs(up) < 1), 0)
    art.car(32, 70, -42)
    art.car(50, 54, -42)
    art.engine(70, 36, -42)
    art.billows((36, 10, 6), (48, 11, 5), (58, 14, 3))
    art.strokes("98,11 98,0")
    art.outlined("100,1 108,3 100,5", 3)
    art.stamp(figures.KEG, 8, 68)
    art.stamp(figures.VULTURE, 10, 34)
    art.billows((109, 52, 4), (92, 54, 3), (100, 52, 5))
    return art


def _infirmary() -> Engraving:
    art = Engraving(134, 74)
    art.ground(0, 128, 68)
    art.block(4, 38, 76, 30, shade=6)
    art.boards(art.outlined("1,37 8,29 76,29 83,37", 3), 2, 2)
    art.block(29, 24, 26, 44, shade=3)
    art.outlined("26,23 42,11 57,23", shade=6)
    for x in (8, 59):
        art.windows(x, 42, 5, 4)
    badge = art.box(39, 27, 5, 15) | art.box(34, 32, 15, 5)
    art.fill(badge, 1)
    art.fill(art.box(37, 56, 9, 12) | art.ellipse(41.5, 56, 4.5), 1)
    art.sign("FULL", 42, 44)
    art.strokes("42,10 42,1")
    art.outlined("44,2 52,3 44,6")
    art.engine(106, 68, scale=1.5)
    for bandage in ("103,53 107,61", "109,53 106,61", "113,50 120,47", "113,46 120,43"):
        art.shape(art.line(*points(bandage), width=2))
    art.stamp("00...00\n0700070\n.07770.\n..000..", 113, 37)
    art.shape(art.line((122, 57), (130, 53), width=2))
    art.billows((104, 28, 4), (113, 31, 2))
    return art


def _cliff_and_port() -> Engraving:
    art, rng = Engraving(216, 118), random.Random(20)
    art.crag("2,104 10,84 8,70 18,52 16,38 26,20 93,20 94,26 86,38 88,52 80,66 84,82 80,104", 16)
    art.strokes("26,21 93,21", "62,24 58,44 62,56 54,78 56,98", "30,70 36,82 32,100")
    art.billows((4, 103, 3), (14, 104, 4), (26, 105, 3), (50, 105, 3), (62, 104, 4), (74, 105, 3))
    art.car(80, 17)
    art.car(105, 22, 28)
    art.engine(122, 41, 56)
    art.stamp(figures.VILLAIN_ALOFT, 130, 0)
    for x, y in ((170, 36), (196, 32), (184, 44)):
        art.stamp(figures.HAT, x, y)
    for foot, left, right in ((84, 92, 160), (92, 86, 172), (99, 84, 166)):
        for x in range(left, right, 11):
            house = land_symbols.building(rng, rng.choice((5, 6, 8, 11)))
            art.paste(house, x, foot - house.height)
    art.masonry(art.block(80, 99, 118, 5))
    tower = art.outlined("183,98 186,68 192,68 195,98", shade=3)
    art.fill(tower & (art.y // 6 % 2 == 0), 2)
    art.block(186, 61, 7, 5)
    art.block(184, 66, 11, 1, 2)
    art.outlined("185,59 189,55 193,59", 2)
    art.strokes("197,61 210,56", "197,63 213,63", "197,65 210,70", "181,62 170,59", tone=2)
    return art


PAGE = Geography(
    line=points(
        "10,216 50,222 120,228 170,228 208,228 290,230 344,226 366,202 352,172 322,156 310,134"
        " 322,119 346,114 388,98 416,94 480,94 548,92 580,104 566,126 506,132 440,130 404,142"
        " 410,166 446,172 470,172 498,172 526,184 544,206 552,232"
    ),
    stations=points("50,222 208,228 346,114 420,94 452,172"),
    reel=Reel("Four", "The End of", "the Line"),
    vignettes={
        _dam: (64, 124),
        _avalanche: (220, 138),
        _rack_railway: (208, 14),
        _infirmary: (434, 14),
        _cliff_and_port: (406, 155),
    },
    names={
        "Adequate Dam": (124, 246),
        "Mount Hush": (282, 246),
        "Upper Limit": (264, 124),
        "Much Mending": (496, 110),
        "Last Resort": (500, 147),
        "Port Felicity": (536, 268),
        "Lost Hat Bay": (594, 176),
    },
    waters=[
        points(
            "360,300 392,266 440,254 480,256 540,250 572,236 562,204 556,170 580,150 612,132"
            " 650,120 690,170 690,340 360,340"
        )
    ],
    rivers=[points("126,214 150,226 172,246 176,268 190,292")],
    ranges=((380, 50, 44, 24), (596, 60, 30, 26), (36, 150, 24, 36)),
    forests=((120, 270, 50, 10), (290, 268, 90, 12), (196, 150, 26, 44), (382, 220, 22, 40)),
    hills=[(110, 110, 90, 10)],
    seed=14,
)
