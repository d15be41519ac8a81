"""The first page: from the desert, by way of a jail and a city, up into the snow."""

from tools.art.drawing.curves import polar
from tools.art.ui.route_map import land_symbols
from tools.art.ui.route_map.campaign import figures
from tools.art.ui.route_map.campaign.engraving import Engraving, points
from tools.art.ui.route_map.geography import Geography, Reel


def _depot_at_noon() -> Engraving:
    art = Engraving(108, 84)
    for ray in range(0, 360, 20):
        reach = 17 if ray % 40 else 22
        art.fill(art.line(polar((22, 23), 12, ray), polar((22, 23), reach, ray)), 2)
    art.shape(art.ellipse(22.5, 23.5, 9))
    art.stamp("00...00\n.......\n.......\n.......\n.00000.", 19, 22)
    art.ground(0, 108, 78)
    art.strokes("86,56 83,77", "101,56 104,77", "86,58 102,68 84,77", "101,58 85,68 103,77")
    tank = art.block(84, 41, 20, 15, shade=6)
    art.fill(tank & (art.y % 5 == 3), 2)
    art.outlined("82,40 94,33 105,40", 3)
    art.boards(art.block(12, 58, 64, 20, shade=7))
    art.boards(art.outlined("7,58 16,48 72,48 81,58", 3), 2, 2)
    art.boards(art.block(43, 28, 19, 50, shade=4))
    art.outlined("40,27 52,14 64,27", 4, 8)
    art.shape(art.ellipse(52.5, 38.5, 6.6))
    art.stamp("...3...\n...0...\n...0...\n3..0..3\n.......\n.......\n...3...", 49, 35)
    art.fill(art.box(49, 67, 7, 11) | art.ellipse(52.5, 67, 3.5), 1)
    for x in (17, 30, 65):
        art.block(x, 64, 5, 7, 2)
    art.stamp(figures.VILLAIN_ALOFT, 76, 4)
    return art


def _jail() -> Engraving:
    art = Engraving(106, 72)
    art.ground(0, 106, 66)
    art.masonry(art.block(30, 18, 34, 20, shade=7))
    art.outlined("27,17 47,8 66,17", 4, 12)
    art.windows(35, 23, 6)
    crenels = (art.x % 6 < 3) | (art.y > 36)
    art.masonry(art.shape(art.box(14, 34, 66, 32) & crenels))
    for x in (4, 74):
        art.masonry(art.block(x, 24, 14, 42, shade=5))
        art.shape(art.box(x - 2, 16, 18, 8) & (((art.x - x + 2) % 5 < 3) | (art.y > 18)), shade=5)
        art.windows(x + 5, 30, 1, 3)
    gate = art.shape(art.box(38, 55, 17, 11) | art.ellipse(46.5, 56, 8.5, 7), 1)
    art.fill(gate & (art.y < 58) & ((art.x % 3 == 1) | (art.y == 56)), 6)
    art.sign("VACANCIES", 47, 40)
    art.strokes("47,7 47,0")
    art.outlined("49,1 56,2 49,4")
    sheets = art.curve("84,31 91,35 93,44 92,52", width=2)
    art.shape(sheets)
    art.fill(sheets & (art.y % 5 == 0), 0)
    art.stamp(figures.CONVICT, 96, 55)
    art.stamp(figures.CONVICT, 60, 57)
    return art


def _city_at_night() -> Engraving:
    art = Engraving(116, 86)
    night = art.ellipse(58, 56, 56, 54) & (art.y < 78)
    art.fill(night & (art.y % 2 == 0), 2)
    art.fill(art.ellipse(58, 56, 51, 49) & night, 1)
    art.fill(art.ellipse(34, 25, 8) & ~art.ellipse(38, 23, 7), 7)
    for x, y in points("52,13 76,17 88,29 20,42 46,30 97,42 70,27"):
        art.fill(art.ellipse(x + 0.5, y + 0.5, 1.1 if x % 4 else 0.6), 7)
    towers = ((20, 46, 3), (40, 38, 3), (72, 34, 3), (55, 24, 3), (86, 48, 3), (8, 58, 4))
    for x, top, bays in (*towers, (30, 56, 4), (64, 54, 4), (96, 60, 3)):
        art.block(x, top, 4 * bays + 4, 78 - top, 7 if top > 50 else 6, shade=3)
        art.windows(x + 2, top + 4, bays, (74 - top) // 6)
        art.block(x - 1, top - 1, 4 * bays + 6, 1)
    art.shape(art.ellipse(63, 22, 6, 8) & (art.y < 22), shade=4)
    art.strokes("62,13 62,8", tone=7)
    art.outlined("74,32 80,22 85,32", shade=4)
    art.ground(0, 116, 78)
    return art


def _mail_hook() -> Engraving:
    art = Engraving(124, 92)
    art.peak(92, 84, 30, seed=4)
    art.peak(30, 86, 26, seed=7)
    art.peak(60, 90, 50, seed=2)
    art.strokes("100,58 100,10 70,10", "100,24 86,11", width=2)
    art.strokes("71,11 50,17")
    art.fill(art.curve("34,44 42,47 50,46") & (art.x % 4 < 2) & ~art.drawn, 2)
    art.shape(art.rounded("49,18 47,26 40,31 33,27 34,19 41,16"), shade=4)
    art.outlined("48,17 53,12 55,19")
    art.stamp("00.00\n0.0.0\n0...0", 37, 21)
    art.man((24, 28), "23,31 26,34 19,41 16,38", "25,33 33,28", "17,40 9,41", "18,41 13,48")
    art.stamp(figures.HAT, 10, 22)
    for x, y in ((16, 10), (30, 5), (2, 28), (46, 2), (60, 24)):
        art.stamp(figures.LETTER, x, y)
    art.sign("MAIL", 111, 28)
    return art


def _powder_works() -> Engraving:
    art = Engraving(116, 88)
    art.ground(0, 116, 82)
    flash = [polar((48, 58), (42, 22, 34, 20)[n % 4], 170 + n * 200 / 20) for n in range(21)]
    art.billows((24, 32, 9), (72, 28, 10), (36, 19, 11), (60, 15, 11), (48, 26, 13), tone=4)
    art.shape(art.polygon([(30, 80), *flash, (66, 80)]))
    for ray in range(190, 360, 20):
        art.fill(art.line(polar((48, 66), 9, ray), polar((48, 62), 19, ray)), 3)
    art.boards(art.outlined("26,81 26,64 32,70 36,63 43,72 52,66 57,72 64,62 68,68 68,81", 4))
    art.block(42, 74, 8, 8, 0)
    art.boards(art.outlined("74,12 92,2 104,20", 3), 2, 2)
    art.car(13, 26, -35)
    for x, y in ((2, 44), (94, 32), (80, 74), (18, 0)):
        art.stamp(figures.KEG, x, y)
    art.sign("NO", 97, 56)
    art.sign("SMOKING", 97, 64, post=11)
    art.stamp(land_symbols.PINES[0], 8, 72)
    return art


PAGE = Geography(
    line=points(
        "10,230 52,232 120,233 164,236 196,230 213,202 204,160 216,126 262,114 330,114 380,120"
        " 394,150 374,190 376,226 416,240 480,242 540,238 568,212 556,166 560,130 592,112 630,104"
    ),
    stations=points("52,232 196,230 262,114 416,240 592,112"),
    reel=Reel("One", "The Late", "Mr. Tarry"),
    vignettes={
        _depot_at_noon: (68, 142),
        _jail: (232, 186),
        _city_at_night: (274, 22),
        _mail_hook: (426, 142),
        _powder_works: (458, 16),
    },
    names={
        "Noon Sharp": (120, 250),
        "Fort Remand": (282, 266),
        "Little Sleep": (326, 130),
        "Mount Postage Due": (490, 258),
        "Smithereens": (508, 114),
        "The Dry Flats": (60, 116),
        "Lake (discontinued)": (290, 174),
    },
    dry_lakes=[points("250,158 272,149 300,148 338,146 346,158 310,165 270,164")],
    rivers=[points("430,20 420,48 432,74 416,104 420,128 400,160 396,186 360,206 350,250 356,292")],
    ranges=((606, 200, 26, 70), (600, 56, 30, 30), (470, 150, 50, 16)),
    forests=((420, 80, 30, 60), (590, 256, 44, 24), (420, 170, 24, 30), (530, 150, 24, 24)),
    hills=((236, 50, 36, 26), (356, 236, 14, 30)),
    woods=((240, 88, 30, 14), (360, 180, 16, 20)),
    deserts=((104, 150, 116, 70), (60, 266, 160, 14)),
    seed=11,
)
