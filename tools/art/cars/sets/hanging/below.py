"""What hangs from the rail. The top of each is level with the top of the rail."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import GAUGE, LANTERN, rivets
from tools.art.cars.parts.furniture import SEAT
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.hanging.fittings import hanger, hull, propeller, railing
from tools.art.cars.sets.monorail.body import polished_plates, porthole, walkway, wings
from tools.art.drawing.canvas import CLEAR

_FLOOR, _ROOF = 32, 96


def _hangers(side: CarCanvas, deck: int, spread: int = 26) -> None:
    for x in (32, side.width - 32):
        hanger(side, x, deck, spread)


def _boat(side: CarCanvas, name: str) -> None:
    side.fill_rows(6, 16, 30, "030")
    propeller(side, 6, 14, 12)
    hull(side, _FLOOR, 26, 44, 56)
    signboard(side, name, side.width // 2, 11)


def _promenade(side: CarCanvas) -> None:
    _hangers(side, _FLOOR)
    railing(side, _FLOOR)
    _boat(side, "SECOND")


def _saloon(side: CarCanvas) -> None:
    """Open at both ends, with windows that the sky shows through."""
    _hangers(side, _ROOF, 20)
    wall = side.area(16, _FLOOR, side.width - 32, _ROOF - _FLOOR - 8)
    side.fill(wall, 3)
    side.fill(wall & (side.up < _FLOOR + 16), 2)
    side.fill(wall & (side.up == _FLOOR + 16), 4)
    for x in range(32, side.width - 16, 32):
        window = side.area(x - 11, 54, 22, 16) | side.disc(x, 70, 11)
        side.emboss(window | side.area(x - 13, 52, 26, 2), 4)
        side.fill(window, CLEAR)
        side.place(SEAT, x - 10, _FLOOR)
    outline_inside(side, wall)
    for end, inward in ((0, 1), (side.width, -1)):
        side.fill(side.ring(end + 18 * inward, 62, 17, 2) & ~wall & (side.up > 62), 1)
        side.place(LANTERN, end + 8 * inward - 3, 66)
    roof = side.area(8, 85, side.width - 16, 11)
    roof |= (side.disc(8, _ROOF, 8, 11) | side.disc(side.width - 8, _ROOF, 8, 11)) & (
        side.up < _ROOF
    )
    polished_plates(side, roof, 85, _ROOF + 2)
    walkway(side, 0, _ROOF, side.width)
    _boat(side, "CUMULUS")


def _ballast(side: CarCanvas) -> None:
    """A tank with fins, which weeps."""
    _hangers(side, 48, 14)
    for way in (-1, 1):
        side.emboss(side.shape((2, 26 + way * 17), (14, 26 + way * 17), (34, 26), (8, 26)), 3)
    tank = side.area(40, 8, 88, 40) | side.disc(40, 30, 38, 20) | side.disc(128, 28, 31, 20)
    lying_cylinder(side, tank & (side.up < 48), 8, 48, lift=2)
    for x in (29, side.width - 35):
        lying_cylinder(side, side.area(x, 8, 6, 40), 8, 48)
        rivets(side, x + 3, 10, 1, 36)
    signboard(side, "BALLAST", 80, 24)
    paint_text(side, "LOOK OUT BELOW", 80, 15, 6)
    side.place(GAUGE, 138, 24)
    side.emboss(side.area(77, 4, 6, 4), 4)
    side.fill_area(76 - 3 * side.frame, 2 - side.frame // 2, 2, 1, 6)
    walkway(side, 0, 48, side.width)


def _keel(side: CarCanvas) -> None:
    """The locomotive's: an engine nacelle on a fin, with nowhere to stand."""
    fin = side.shape((70, 95), (236, 95), (214, 66), (170, 40), (70, 40), (96, 70))
    polished_plates(side, fin, 20, 110)
    wings(side, 150, 68, 38)
    side.fill_rows(10, 28, 40, "0530")
    propeller(side, 12, 26, 21)
    nacelle = side.disc(150, 26, 124, 22)
    polished_plates(side, nacelle, 4, 48)
    for x in range(102, 222, 32):
        porthole(side, x, 27, 6)


def _plan(columns: int, *rows: str) -> str:
    return " ".join(mark * columns for mark in rows)


PIECES = (
    CarPiece("promenade", _promenade, _plan(16, *".......#."), (4, 10), WHEEL_FRAMES, is_load=True),
    CarPiece(
        "hanging_saloon", _saloon, _plan(16, *"...=...#."), (4, 10), WHEEL_FRAMES, is_load=True
    ),
    CarPiece("ballast_tank", _ballast, _plan(10, *".....##."), frames=WHEEL_FRAMES, is_load=True),
    CarPiece("engine_keel", _keel, block(18, 6, "."), frames=WHEEL_FRAMES, is_load=True),
)
