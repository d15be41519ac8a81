"""The second page: a fairground, the big trees, a prairie with weather, and two high places."""

import math

import numpy as np

from tools.art.drawing.curves import polar
from tools.art.ui.route_map.campaign import figures
from tools.art.ui.route_map.campaign.engraving import Engraving, points
from tools.art.ui.route_map.geography import Geography, Reel


def _big_top() -> Engraving:
    art = Engraving(124, 82)
    art.ground(0, 124, 76)
    wall = art.block(10, 52, 82, 24, shade=10)
    art.fill(wall & (art.x % 8 < 3), 3)
    art.outlined("51,56 61,75 41,75", 0)
    art.outlined("51,55 45,68 39,75 40,55")
    art.outlined("51,55 57,68 63,75 62,55")
    spread = (art.x - 51) / (3 + 43 * np.clip((art.y - 13) / 37, 0, 1) ** 1.9)
    scallops = art.y < 52 + 3 * abs(np.sin((art.x - 5) * math.pi / 9.2))
    roof = art.shape((abs(spread) < 1) & (art.y > 13) & scallops)
    art.fill(roof & ((spread + 1) * 4.5 % 2 < 1), 2)
    art.fill(roof & (art.y == 50), 0)
    art.strokes("51,13 51,1", "5,52 0,75", "97,52 101,75")
    art.outlined("53,2 66,4 53,8", 3)
    art.fill(art.curve("50,14 32,28 10,26") | art.curve("52,14 76,26 108,20"), 1)
    for x, y in ((14, 28), (22, 29), (30, 29), (38, 25), (66, 24), (76, 27), (86, 27)):
        art.stamp("00000\n.020.\n..0..", x, y)
    art.strokes("9,22 9,46", "109,16 109,66", "103,16 122,16", "118,17 120,30", "116,30 123,30")
    art.stamp(figures.HANGER_ON, 115, 31)
    art.stamp(figures.LION, 102, 65)
    return art


def _redwoods() -> Engraving:
    art = Engraving(108, 104)
    art.ground(0, 108, 98)
    for x, top in ((34, 16), (14, 1)):
        trunk = art.outlined(
            f"{x - 2},40 {x - 3},90 {x - 6},97 {x + 6},97 {x + 3},90 {x + 2},40", 4
        )
        art.fill(trunk & (art.x % 2 == 0) & (art.x >= x), 1)
        for tier in reversed(range(6)):
            y, reach = top + 9 * tier, 4 + 1.7 * tier
            boughs = (abs(art.x - x) < (art.y - y) * reach / 15) & (art.y < y + 14 + art.x % 3)
            art.shape(boughs, 2)
            art.fill(boughs & (art.x < x) & ((art.x + art.y) % 3 == 0), 6)
    for log in points("58,93 67,93 76,93 85,93 62.5,85 71.5,85 80.5,85 67,77 76,77 100,93"):
        art.shape(art.ellipse(*log, 4.2))
        art.fill(art.ellipse(*log, 2.6) & ~art.ellipse(*log, 1.4), 4)
    art.strokes("64,36 73,55", "90,36 81,55", "77,44 77,55")
    bag = art.shape(art.ellipse(77.5, 21, 19) | art.polygon(points("62,32 73,46 81,46 92,32")))
    girth = np.sqrt(np.maximum(1 - ((art.y - 23) / 25) ** 2, 0.05)) * 20
    art.fill(bag & (((art.x - 77) / girth + 1) * 3.5 % 2 < 1), 3)
    art.fill(bag & ~art.ellipse(72, 19, 20, 24) & ((art.x + art.y) % 2 == 0), 1)
    art.fill(bag & (abs(art.y - 24) < 2), 0)
    art.fill(bag & (art.y == 24) & (art.x % 3 == 0), 7)
    art.stamp(figures.HAT, 74, 50)
    art.boards(art.block(71, 56, 13, 7, 6), 2, 3)
    return art


def _tornado() -> Engraving:
    art = Engraving(124, 102)
    art.ground(0, 124, 96)
    art.boards(art.block(96, 82, 20, 14, shade=5))
    art.outlined("94,81 99,75 113,75 118,81", 3)
    art.block(88, 74, 8, 22, shade=2)
    art.outlined("88,72 96,58 98,73", 3)
    art.windows(100, 86, 3)
    art.windows(91, 78, 1)
    for x, grave in ((8, figures.CROSS), (17, figures.HEADSTONE), (28, figures.CROSS)):
        art.stamp(grave, x, 90)
    art.stamp(figures.HEADSTONE, 76, 90)
    depth = np.clip((art.y - 14) / 80, 0, 1)
    across = (art.x - 60 - 11 * np.sin(depth * 6) * depth) / (2.5 + 30 * (1 - depth) ** 1.7)
    funnel = art.shape((abs(across) < 1) & (art.y > 14) & (art.y < 94), 6)
    art.fill(funnel & (across > 0.3), 4)
    art.fill(funnel & (across < -0.5), 7)
    art.fill(funnel & ((art.y + 3 * across**2 + 2 * across) % 4 < 1.2 + across), 1)
    art.billows((46, 92, 4), (66, 92, 4), (56, 91, 5))
    art.billows((18, 15, 7), (102, 14, 7), (32, 12, 10), (88, 12, 10), tone=3)
    art.billows((48, 11, 9), (74, 11, 9), (61, 14, 9), tone=3)
    art.fill(art.curve("34,54 48,64 80,60 94,50") & ~funnel, 3)
    art.car(24, 52, 28)
    art.car(100, 50, -32)
    art.stamp(figures.COW, 22, 66)
    art.stamp(figures.VILLAIN_ALOFT, 0, 28)
    return art


def _trestle() -> Engraving:
    """The line runs along its top edge."""
    art = Engraving(108, 72)
    gorge = art.polygon(points("8,2 100,2 88,34 72,62 40,62 22,36"))
    art.fill(gorge, 6)
    art.fill(gorge & (art.y % 2 == 0) & (art.y > 40), 4)
    timber = ((art.x - 12) % 12 == 0) | ((art.y - 4) % 12 == 0)
    timber |= ((art.x + art.y - 4) % 12 == 0) | ((art.x - art.y + 4) % 12 == 0)
    fallen = art.polygon(points("50,8 74,6 78,22 70,44 62,62 54,62 56,42 46,26"))
    art.fill(gorge & timber & ~fallen, 1)
    art.strokes("52,14 58,20", "70,12 66,19", "54,52 62,48", "68,44 71,52", width=2)
    for cliff in (
        "0,3 12,3 16,18 23,28 27,44 40,64 16,60 6,40",
        "107,3 96,3 93,20 86,30 84,46 72,64 98,58",
    ):
        rock = art.polygon(points(cliff))
        art.fill(rock, 5)
        art.fill(rock & (art.x % 2 == 0) & ((art.y + art.x * 5) % 17 < 12), 2)
    art.strokes("0,3 12,3 16,18 23,28 27,44 40,64", "107,3 96,3 93,20 86,30 84,46 72,64")
    art.car(57, 34, 62)
    art.rect(8, 3, 44, 2, 0)
    art.rect(74, 3, 26, 2, 0)
    return art


def _monorail() -> Engraving:
    art = Engraving(138, 74)
    for x in (22, 66, 110):
        tower = art.polygon([(x - 2, 24), (x + 2, 24), (x + 6, 62), (x - 6, 62)])
        art.shape(tower, 6)
        art.fill(tower & (((art.x - x + art.y) % 6 == 0) | ((art.x - x - art.y) % 6 == 0)), 1)
    art.fill(art.box(2, 22, 134, 3), 0)
    art.fill(art.box(2, 23, 134, 1) & (art.x % 3 > 0), 7)
    for x, y in ((44, 35), (88, 35), (52, 13), (92, 13)):
        art.strokes(f"{x - 9},{y} {x - 9},23", f"{x + 9},{y} {x + 9},23", width=2)
        hull = art.ellipse(x, y, 19, 6) | art.box(x - 13, y - 5, 26, 10)
        art.shape(hull)
        art.fill(hull & (art.y > y + 1) & (art.y % 2 == 0), 3)
        art.windows(x - 11, y - 3, 6)
    art.strokes("10,9 27,9", "4,13 28,13", "14,17 29,17", tone=3)
    bolt = [polar((120, 14), reach, way) for reach, way in ((6, 180), (3, 270), (3, 90), (9, 0))]
    art.fill(art.line(*bolt), 0)
    art.billows((10, 62, 5), (128, 61, 6), (22, 59, 8), (114, 59, 8), (38, 62, 7), (98, 63, 6))
    art.billows((52, 62, 6), (82, 63, 7), (67, 61, 9))
    return art


PAGE = Geography(
    line=points(
        "10,104 56,104 116,106 160,110 168,132 138,152 78,162 44,192 60,230 110,238 150,238"
        " 220,242 276,234 292,200 272,160 272,130 312,120 380,122 420,128 452,128 510,128 562,128"
        " 596,110 630,92"
    ),
    stations=points("56,104 150,238 312,120 442,128 596,110"),
    reel=Reel("Two", "An Act", "of God"),
    cartouche=(304, 196),
    vignettes={
        _big_top: (68, 16),
        _redwoods: (166, 132),
        _tornado: (322, 13),
        _trestle: (466, 127),
        _monorail: (478, 14),
    },
    names={
        "Lion's Share": (116, 122),
        "Tall Order": (212, 258),
        "Much Resting": (374, 140),
        "Temporary Bridge": (574, 204),
        "High Dudgeon": (524, 98),
        "Widow Prairie": (350, 180),
        "Lake Deductible": (254, 72),
    },
    waters=[points("218,36 246,24 284,30 292,48 268,60 232,58")],
    canyons=[points("522,176 516,204 526,232 514,262 524,300")],
    ships=[(244, 34)],
    ranges=((590, 252, 40, 24), (604, 176, 24, 16)),
    forests=((108, 196, 56, 36), (40, 256, 70, 24), (36, 150, 30, 22), (276, 266, 26, 12)),
    woods=((36, 50, 26, 34), (226, 104, 44, 18)),
    hills=[(430, 186, 30, 14)],
    prairies=((380, 160, 90, 34), (456, 70, 24, 44)),
    seed=12,
)
