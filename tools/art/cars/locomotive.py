"""Old Grey: a ten-wheeler, with its cab cut away or with an open footplate."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.driving_wheels import DRIVE_FRAMES, running_gear
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.metalwork import BRASS, dome, lying_cylinder, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import canopy, post, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_FLOOR = 48
_BOILER_TOP = 96
_STACK = 232

_BELL = Canvas.from_text("""
    ......00......
    ..0000000000..
    .0....00....0.
    .0...0650...0.
    0...065440...0
    0...065430...0
    0...065430...0
    0...065430...0
    0..06554330..0
    0.0655443330.0
    0.0000000000.0
    .0....00....0.
    .0..........0.
    000........000
""")

_WHISTLE = Canvas.from_text("""
    .0.
    060
    050
    050
    040
    000
    .0.
    050
    .0.
    .0.
    .0.
    .0.
    .0.
""")


def _engine(side: CarCanvas) -> None:
    running_gear(side)
    _boiler(side)
    _firebox(side)
    _stack(side)
    _headlamp(side, 242)
    dome(side, 112, 92, 32, 20, BRASS)
    dome(side, 176, 92, 16, 20)
    side.place(_BELL, 153, _BOILER_TOP)
    side.place(_WHISTLE, 101, _BOILER_TOP)


def _with_cab(side: CarCanvas) -> None:
    _engine(side)
    _cab(side)
    _footplate(side)


def _with_weatherboard(side: CarCanvas) -> None:
    _engine(side)
    _weatherboard(side)
    _footplate(side)


def _boiler(side: CarCanvas) -> None:
    nose = side.disc(262, 72, 10, 23)
    lying_cylinder(side, nose, _FLOOR, _BOILER_TOP)
    lying_cylinder(side, side.area(80, _FLOOR, 132, 48), _FLOOR, _BOILER_TOP)
    lying_cylinder(side, side.area(211, _FLOOR, 54, 48), _FLOOR, _BOILER_TOP, lift=-1)
    for x in (215, 260):
        rivets(side, x, 52, 1, 42)
    for x in (114, 146, 170, 206):
        lying_cylinder(side, side.area(x, _FLOOR, 5, 48), _FLOOR, _BOILER_TOP, lift=2)
    side.emboss(side.area(271, 67, 2, 10), 5)
    side.emboss(side.path((184, 91), (184, 70), (180, 60), (178, 52)), 2)
    side.emboss(side.path((112, 58), (190, 58), (196, 61), (197, 68)), 3)
    side.emboss(side.disc(197.5, 70, 2.5), 5)
    side.fill_rows(84, 80, 172, "50")
    for x in range(96, 260, 32):
        side.emboss(side.area(x, 78, 2, 3), 4)
    side.emboss(side.disc(238, 65, 9), 4)
    side.fill(side.disc(238, 65, 7.5), 1)
    paint_text(side, "9", 237, 62, 6, ROMAN)
    side.fill_rows(80, 53, 186, "04210")
    side.emboss(side.path((263, 58), (284, 32)), 3)


def _firebox(side: CarCanvas) -> None:
    """Cut away like the cab, to show the fire."""
    side.emboss(side.area(81, 53, 30, 22), 2)
    rivets(side, 81, 73, 30, 1)
    side.panel(84, 55, 24, 16, 1)
    side.fill_rows(85, 64, 22, "22233333")
    flames(side, side.area(85, 56, 22, 14))
    for bar in range(89, 106, 5):
        side.fill_columns(bar, 56, 14, "0")


def _stack(side: CarCanvas) -> None:
    upright_cylinder(side, side.area(_STACK - 7, 94, 14, 22))
    upright_cylinder(side, side.area(_STACK - 9, 91, 18, 6))
    flare = ((7, 113), (10, 119), (24, 131), (24, 136), (21, 142), (24, 143))
    front = [(_STACK - 1 + out, up) for out, up in flare]
    rear = [(_STACK - out, up) for out, up in flare]
    upright_cylinder(side, side.shape(*front, *reversed(rear)), "11233221111110001")
    side.fill(side.area(_STACK - 20, 136, 40, 6) & ((side.x + side.y) % 2 == 0), 0)
    upright_cylinder(side, side.area(_STACK - 24, 132, 48, 4), BRASS)
    upright_cylinder(side, side.area(_STACK - 8, 111, 16, 4), BRASS)


def _headlamp(side: CarCanvas, x: int) -> None:
    side.panel(x, 93, 26, 17, 1)
    side.panel(x + 3, 96, 19, 11, 2, edge=4)
    side.fill_columns(x + 4, 97, 9, "44555666666655544")
    paint_text(side, "9", x + 12, 99, 0)
    side.fill_rows(x - 2, 112, 32, "1140")
    side.fill_area(x + 25, 94, 5, 14, 0)
    side.fill_columns(x + 26, 95, 13, "4566")


def _cab(side: CarCanvas) -> None:
    vertical_boards(side, 6, _FLOOR, 74, 60, 2)
    side.fill_rows(6, 72, 74, "31")
    for x in (15, 40):
        window_opening(side, x, 78, 19, 21, 3)
    side.fill_columns(5, _FLOOR, 60, "031")
    # Firelight, falling on the wall from the firebox door.
    side.shade(side.disc(82, 56, 30, 20) & side.area(8, _FLOOR, 72, 40) & side.dither(0.5), 1)
    side.shade(side.disc(82, 56, 15, 12) & side.area(8, _FLOOR, 72, 40), 1)
    side.shade(side.area(6, 103, 74, 5), -1)
    side.fill(side.path((68, 92), (68, 76), (79, 76)) | side.path((72, 83), (79, 83)), 4)
    side.place(GAUGE, 64, 91)
    side.place(GAUGE, 69, 80)
    side.fill_columns(78, _FLOOR, 60, "10")
    side.fill_columns(77, 55, 15, "560")
    canopy(side, 0, 112, 80)
    side.place(LANTERN, 0, 94)


def _weatherboard(side: CarCanvas) -> None:
    """A low side sheet that sweeps up to the front wall, so that the footplate is open above."""
    sweep = [(78 - round(52 * (1 - n / 12) ** 2.6), 68 + 5 * n) for n in range(13)]
    sheet = side.shape((5, _FLOOR), (5, 64), (9, 68), *sweep, (79, 127), (79, _FLOOR))
    side.emboss(sheet, 2)
    side.fill(sheet & (side.x % 6 == 0) & (side.up < 64), 1)
    side.shade(side.disc(82, 56, 30, 20) & sheet & side.dither(0.5), 1)
    side.shade(side.disc(82, 56, 15, 12) & sheet, 1)
    side.emboss(side.path((5, 63), (9, 68), *sweep, width=2), 5)
    side.panel(80, _BOILER_TOP - 2, 16, 34, 2)
    rivets(side, 93, _BOILER_TOP, 1, 30)
    side.emboss(side.disc(86.5, 113, 4.5, 8), 5)
    side.fill(side.disc(86.5, 113, 2.5, 6), 3)
    side.fill(side.path((68, 84), (68, 72), (79, 72)), 4)
    side.place(GAUGE, 69, 80)
    side.fill_columns(78, _FLOOR, 48, "10")
    side.fill_columns(77, 55, 15, "560")


def _footplate(side: CarCanvas) -> None:
    side.panel(0, 32, 80, 16, 1)
    side.panel(5, 34, 72, 11, 1, edge=4)
    paint_text(side, "OLD GREY", 41, 36, 6, ROMAN)
    post(side, 0, 22, 25, 1)
    side.panel(4, 22, 26, 11, 2)
    for tread in (10, 16):
        side.emboss(side.area(8, tread, 14, 1), 3)
    for hanger in (7, 22):
        side.fill_columns(hanger, 9, 13, "0")


LOCOMOTIVE = CarPiece(
    "locomotive",
    _with_cab,
    """
    .............###....
    ..............#.....
    =====..##..#..###...
    .....############...
    .....############...
    .....############...
    #################...
    ##################..
    ....................
    """,
    frames=DRIVE_FRAMES,
    chimney=(14, 0),
)

# It has no roof to land on, and its front wall stops a jump from the tender at the brake.
OPEN_LOCOMOTIVE = CarPiece(
    "open_locomotive",
    _with_weatherboard,
    """
    .............###....
    .....#........#.....
    .....#.##..#..###...
    .....############...
    .....############...
    .....############...
    #################...
    ##################..
    ....................
    """,
    frames=DRIVE_FRAMES,
    chimney=(14, 0),
)
