"""What a tornado has taken from a farm. None of it has wheels, and all of it can be stood on."""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, lit_window, post, vertical_boards
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.funeral.trimmings import masonry, shingles
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d

_FRAMES = 4
_TEAPOT = Canvas.from_text("""
    ......00.......
    .....0660......
    00..066650..00.
    060066666500.50
    .06666666550.50
    ..066464655050.
    ...066665500...
    ....000000.....
""")
_COW_HEAD = Canvas.from_text("""
    .00.......00..
    0650.....0560.
    .0650000056000
    00016666660330
    03311666666000
    .0011606660...
    ..016606660...
    ..0666666660..
    ..06666444440.
    ...0664404040.
    ....064444440.
    .....0400000..
    .....04440....
    ......000.....
""")


def _torn_floor(side: CarCanvas) -> None:
    """Boards, over the sod and the roots that came up with them."""
    ragged = 11 + noise_1d(side.rng, side.width, (9, 3), (40, 4))[side.x]
    sod = (side.up > ragged + (abs(side.x / side.width * 2 - 1) ** 6) * 12) & (side.up < 26)
    for x in range(14, side.width - 8, 17):
        bend = side.rng.randint(3, 8)
        side.fill(side.path((x, 16), (x - 2, 7), (x - bend, 3), (x - bend - 4, 1)), 0)
    side.emboss(sod, 1)
    for x in range(8, side.width - 8, 11):
        side.fill(side.disc(x, side.rng.randint(14, 22), 3, 1.6) & sod, side.rng.choice((2, 2, 3)))
    horizontal_boards(side, 0, 24, side.width, 8, 2, pitch=8)


def _farmhouse(side: CarCanvas) -> None:
    _torn_floor(side)
    side.fill(side.area(2, DECK, 62, 12) & ((side.x % 6 == 0) | (side.up == 43)), 1)
    for x in (1, 32):
        post(side, x, DECK, 40, 3)
    shingles(side, side.area(1, 73, 63, 7), 2)
    horizontal_boards(side, 64, DECK, 160, 56, 3, pitch=4)
    for x in (78, 106, 168, 196):
        lit_window(side, x, 50, 14, 22)
        for shutter in (x - 6, x + 16):
            side.panel(shutter, 48, 5, 26, 1)
    side.panel(134, DECK, 20, 36, 1)
    side.panel(138, 52, 12, 11, 5, edge=0)
    side.fill_area(150, 46, 2, 2, 6)
    side.panel(128, 71, 32, 9, 5)
    paint_text(side, "TO LET", 144, 73, 0)
    for x in (64, 219):
        post(side, x, DECK, 56, 3)
    side.shade(side.area(64, 83, 160, 4), -1)
    shingles(side, side.area(65, 87, 158, 25), 2)
    side.fill(side.shape((96, 104), (118, 106), (122, 96), (108, 93), (99, 96)), 0)
    side.fill(side.area(100, 95, 18, 10) & (side.x % 8 < 2), 3)
    side.emboss(side.area(177, 112, 30, 16), 3)
    masonry(side, side.area(177, 112, 30, 14), 3)


def _parlour(side: CarCanvas) -> None:
    """A floor, a corner of the wall, and tea for one."""
    _torn_floor(side)
    edge = (112, 32), (116, 58), (110, 64), (122, 80), (120, 92), (150, 100), (164, 94), (190, 108)
    wall = side.shape(*edge, (222, 104), (222, 32))
    side.emboss(wall, 4)
    side.fill(wall & (side.x % 12 < 2), 3)
    side.fill(wall & (side.x % 12 == 6) & (side.up % 8 == 0), 3)
    side.fill(wall & (side.up < 38), 2)
    side.panel(132, 72, 42, 19, 5, edge=1)
    paint_text(side, "NO PLACE", 153, 83, 1)
    paint_text(side, "LIKE HOME", 153, 75, 1)
    side.panel(198, DECK, 16, 46, 2)
    side.panel(202, 40, 8, 32, 0, edge=3)
    side.fill(side.path((205, 70), (205, 48)) | side.disc(205.5, 46, 2.5), 5)
    side.emboss(side.disc(206, 85, 9), 2)
    side.fill(side.disc(206, 85, 6.5), 6)
    side.fill(side.path((205, 90), (205, 85), (208, 82)), 0)
    side.emboss(side.area(138, DECK, 2, 12) | side.area(133, DECK, 12, 1), 2)
    side.emboss(side.shape((127, 41), (129, 46), (148, 46), (150, 41)), 5)
    side.place(_TEAPOT, 131, 48)
    chair = side.area(166, DECK, 2, 26) | side.area(154, DECK, 2, 8) | side.area(154, 39, 14, 2)
    side.emboss(chair, 2)
    side.emboss(side.area(183, DECK, 1, 30) | side.area(180, DECK, 7, 1), 2)
    side.emboss(side.shape((176, 60), (180, 70), (187, 70), (191, 60)), 6)
    side.fill(side.area(96, 25, 96, 6), 3)
    side.fill(side.area(96, 24, 96, 6) & ((side.x + side.up) % 4 == 0), 5)


def _cow(side: CarCanvas) -> None:
    """She is still walking."""
    for number, x in enumerate((14, 50, 9, 45)):
        swing = 5 * sin((side.frame / _FRAMES + number * 0.3) * tau)
        hoof = x + swing * 1.3 - 2, 7 + abs(swing) / 2
        side.emboss(side.path((x, 26), (x + swing, 16), hoof, width=4), 4 + number // 2 * 2)
        side.fill(side.disc(hoof[0] + 0.5, hoof[1], 2.6, 2), 0)
    side.emboss(side.disc(22, 21, 6, 5) | side.area(19, 14, 1, 3) | side.area(24, 14, 1, 3), 4)
    body = side.area(4, 36, 58, 12) | side.disc(32, 34, 28, 13) | side.disc(11, 38, 8, 10)
    body |= side.shape((52, 47), (66, 46), (68, 36), (54, 26))
    side.emboss(body, 6)
    side.fill(body & ~shifted(body, 0, -4), 5)
    for patch in ((16, 41, 8, 7), (22, 36, 5, 4), (41, 44, 9, 6), (44, 29, 6, 5), (58, 42, 3, 5)):
        side.fill(side.disc(*patch) & body, 1)
    side.fill(side.path((4, 44), (1, 38), (1 + side.frame % 2, 28), width=2), 0)
    side.place(_COW_HEAD, 62, 33)
    side.emboss(side.shape((60, 25), (61, 30), (64, 30), (65, 25)), 5)


def _mill_wheel(side: CarCanvas) -> None:
    """A windmill's, lying flat and still turning, with its vane and what is left of its tower."""
    for foot in (45, 67):
        side.emboss(side.path((56, 26), (foot, 2), width=2), 2)
    side.emboss(side.path((50, 12), (62, 12), (47, 4)), 2)
    side.emboss(side.shape((54, 17), (34, 17), (12, 19), (17, 11), (12, 3), (34, 11), (54, 15)), 4)
    side.fill(side.disc(56, 32, 46, 12) & ~side.disc(56, 32, 44, 10.5), 0)
    for number in range(12):
        start = (number + side.frame / _FRAMES) * tau / 12
        corners = ((16, start), (54, start - 0.05), (54, start + 0.3), (16, start + 0.25))
        blade = side.shape(*((55.5 + r * cos(a), 31.5 + r * sin(a) / 3.8) for r, a in corners))
        side.emboss(blade, 2)
    side.emboss(side.disc(56, 32, 10, 3.5), 2)
    side.fill_rows(0, 33, 112, "06660")


def _privy(side: CarCanvas) -> None:
    side.fill_area(2, 0, 44, 60, 0)
    vertical_boards(side, 3, 1, 42, 58, 2)
    side.panel(11, 2, 26, 50, 2)
    vertical_boards(side, 12, 3, 24, 48, 3)
    side.fill(side.disc(24, 42, 5) & ~side.disc(27, 43, 4.5), 6)
    side.panel(8, 22, 33, 9, 5)
    paint_text(side, "ENGAGED", 24, 24, 0)
    shingles(side, side.area(1, 57, 46, 7), 2)


def _piano(side: CarCanvas) -> None:
    side.panel(1, 4, 62, 44, 1)
    for x, low, width, height in (
        (5, 29, 14, 13),
        (22, 29, 20, 13),
        (45, 29, 14, 13),
        (8, 7, 48, 10),
    ):
        side.panel(x, low, width, height, 1, edge=3)
    side.panel(26, 27, 12, 11, 6)
    side.fill(side.area(28, 29, 8, 7) & (side.up % 2 == 0), 3)
    side.fill_rows(0, 26, 64, "0666602")
    side.fill(side.area(1, 21, 62, 4) & (side.x % 3 == 0), 2)
    side.fill(side.area(1, 23, 62, 2) & (side.x % 3 == 0) & (side.x % 21 > 3), 0)
    for x in (2, 58):
        side.fill_columns(x, 0, 19, "0320")
    side.fill_rows(0, 48, 64, "1130")


def _bed(side: CarCanvas) -> None:
    """Its owner has slept through it all."""
    for x, top in ((2, 40), (75, 46)):
        side.emboss(side.area(x, 8, 2, top - 10) | side.disc(x + 1, top - 2, 2.5), 4)
    side.emboss(side.area(4, 18, 71, 3), 2)
    side.emboss(side.disc(67, 33, 7, 3.5), 6)
    side.emboss(side.disc(65, 38, 4) | side.disc(64, 42, 1.5), 4)
    side.emboss(side.shape((68, 41), (74, 37), (68, 35)), 2)
    side.emboss(side.disc(8, 35, 1.6, 4) | side.disc(12, 34, 1.6, 4), 4)
    quilt = side.area(5, 17, 69, 15) & (side.up > 18 + side.x // 4 % 2)
    side.emboss(quilt, 3)
    side.fill(quilt & ((side.x // 6 + side.up // 5) % 2 == 0), 2)


FARMHOUSE = CarPiece(
    "farmhouse",
    _farmhouse,
    """
    ...........##.
    ....##########
    ....##########
    ====##########
    ....##########
    ....##########
    ##############
    ..............
    """,
)
PARLOUR = CarPiece("parlour", _parlour, f"{block(14, 5, '.')} {block(14, 1)} {block(14, 1, '.')}")
COW = CarPiece("flying_cow", _cow, "====. ..... .....", frames=_FRAMES, on_wheels=False)
MILL_WHEEL = CarPiece(
    "mill_wheel", _mill_wheel, "....... ======= .......", frames=_FRAMES, on_wheels=False
)
PRIVY = CarPiece("privy", _privy, block(3, 4))
PIANO = CarPiece("flying_piano", _piano, block(4, 3))
BED = CarPiece("flying_bed", _bed, "..... ===== .....")
