"""The signal department's own: flats, the wagons that slip away, a signal box, and its masts."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, lit_window, roof
from tools.art.cars.piece import CarPiece, block, car
from tools.art.drawing.text import ROMAN


def _chevrons(side: CarCanvas, x: int, width: int) -> None:
    sill = side.area(x, 23, width, 7)
    side.fill(sill, 0)
    side.fill(sill & ((side.x + abs(side.up - 26)) % 8 < 4), 5)


def _flat(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=56)
    for x in (0, side.width - 16):
        _chevrons(side, x, 16)
    side.fill_rows(48, 18, side.width - 96, "30")  # the rod that works the points


def _railed_wagon(side: CarCanvas, name: str) -> None:
    """Its railing is on the far side, and pale, so that it does not look like a floor."""
    rail = side.area(4, DECK, side.width - 8, 13)
    side.fill(rail & ((side.up == DECK + 12) | (side.x % 16 == 4) | (side.x == side.width - 5)), 3)
    underframe(side, belly=0, tank=side.width // 2)
    side.panel(50, 12, side.width - 100, 18, 1, edge=5)
    paint_text(side, name, side.width // 2, 18, 6, ROMAN)
    for x in (0, side.width - 40):
        _chevrons(side, x, 40)


def _slip_wagons(side: CarCanvas) -> None:
    for number, name in enumerate(("THIS HALF", "GOES ON")):
        wagon = CarCanvas(side.width // 2, side.height, name, side.frame)
        _railed_wagon(wagon, name)
        side.place(wagon, number * wagon.width, 0)


def _trolley(side: CarCanvas) -> None:
    _railed_wagon(side, "INSPECTOR")
    side.fill_columns(6, DECK, 22, "0")
    side.place(LANTERN, 3, DECK + 20)


def _signal_box(side: CarCanvas) -> None:
    underframe(side, belly=0, tank=80)
    side.panel(0, DECK, 160, 56, 2)
    wall = side.area(1, DECK + 1, 158, 54)
    side.fill(wall & ((side.up % 5 == 0) | ((side.x + side.up // 5 * 6) % 12 == 0)), 1)
    horizontal_boards(side, 0, 88, 160, 50, 3)
    for x in range(10, 150, 29):
        lit_window(side, x, 102, 24, 26)
        for lever in (4, 9, 16, 20):
            side.fill(side.path((x + lever, 102), (x + lever + side.rng.randint(-3, 3), 113)), 1)
    roof(side, 0, 144, 160)
    signboard(side, "GRAND JUNCTION", 80, 82)
    side.panel(42, 44, 76, 24, 5)
    paint_text(side, "DO NOT SHOOT", 80, 58, 0)
    paint_text(side, "THE SIGNALS", 80, 50, 0)
    for x, up in ((49, 62), (110, 51), (106, 63), (52, 48), (80, 66)):
        side.fill(side.disc(x, up, 1.6), 0)
    for x in (0, 159):
        side.fill_area(x, DECK, 1, 108, 0)


def _mast(side: CarCanvas) -> None:
    side.fill_columns(13, 0, side.height, "134321")
    side.fill_rows(12, 2, 8, "31")


def _lamp_stage(side: CarCanvas) -> None:
    _mast(side)
    side.fill(side.path((2, 12), (15, 2), (29, 12), width=2), 1)
    side.fill_rows(0, 16, 32, "11430")


def _end_stop(side: CarCanvas) -> None:
    side.panel(0, 0, 16, 16, 5)
    side.fill(side.area(1, 1, 14, 13) & ((side.x + side.up) % 8 < 4), 0)


SIGNAL_FLAT = car("signal_flat", _flat, block(10, 1, "."), 4)
SLIP_WAGONS = car("slip_wagons", _slip_wagons, block(24, 1, "."))
INSPECTION_TROLLEY = car("inspection_trolley", _trolley, block(14, 2, "."))
SIGNAL_BOX = CarPiece(
    "signal_box", _signal_box, f"{block(10, 8)} {block(10, 1, '.')}", frames=WHEEL_FRAMES
)
SIGNAL_MAST = CarPiece("signal_mast", _mast, "..", on_wheels=False)
END_STOP = CarPiece("end_stop", _end_stop, "#", on_wheels=False)
LAMP_STAGE = CarPiece("lamp_stage", _lamp_stage, "==", on_wheels=False)
