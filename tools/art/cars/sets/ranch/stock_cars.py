"""The cars with animals in them, and the one that they have left."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, horizontal_boards, post, roof, vertical_boards
from tools.art.cars.piece import block, car
from tools.art.cars.sets.ranch.fittings import STEER, brand, horns
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.masks import grown

_RACEHORSE = Canvas.from_text("""
    ....0000000.......
    ....0111220.......
    ....0111220.......
    ....0555550.......
    ..00111122200.....
    ...0333344000.....
    ..033344066600....
    ..0333440606400...
    .033334406664440..
    .0333344400044440.
    .03333444446445550
    033333400046455050
    03333340..06055550
    0333340....6.0000.
    0660660....6......
    0666660...........
    0660660...........
""")
_SHEEP = Canvas.from_text("""
    ...555.555.555......
    .555555555555550000.
    55555555555555011110
    55555555555550116160
    55555555555555011110
    45555555555555501110
    4455555555555554000.
    .44455555555444.....
    ..444.4444.444......
    ...22......22.......
    ...22......22.......
""")
_WOLF = Canvas.from_text("""
    ..............3.3.......
    ...555.555.5553333......
    .55555555555553363333330
    555555555555553333333333
    55555555555555333606060.
    45555555555555533333....
    4455555555555554........
    3344455555555444........
    3.444.4444.444..........
    ...33......33...........
    ...333.....333..........
""")


def _slatted(side: CarCanvas, belly: int = 64) -> None:
    underframe(side, belly)
    horizontal_boards(side, 0, DECK, side.width, 44, 2, pitch=9)
    side.fill_area(4, 55, side.width - 8, 15, 0)
    for x in (0, side.width - 5):
        post(side, x, DECK, 42)
    roof(side, 0, 80, side.width)


def _longhorn_car(side: CarCanvas) -> None:
    """It holds one."""
    _slatted(side)
    middle = side.width // 2
    horns(side, middle, 63, middle - 10)
    side.place(STEER, middle - 8, 54)
    signboard(side, "LONGHORN", middle, 36)
    paint_text(side, "CAPACITY 1", middle + 84, 40, 5)
    brand(side, middle - 84, 43)


def _shorthorn_car(side: CarCanvas) -> None:
    _slatted(side, belly=0)
    for x in range(17, side.width - 10, 19):
        for way in (-1, 1):
            side.emboss(side.area(x + way * 6, 67, 1, 2), 6)
        side.place(STEER, x - 8, 54)
    signboard(side, "SHORTHORNS", side.width // 2, 36)


def _burst_car(side: CarCanvas) -> None:
    """Each left by a hole of his own shape."""
    _slatted(side)
    horizontal_boards(side, 5, 54, side.width - 10, 17, 2, pitch=9)
    for x in (34, 190):
        hole = side.area(x - 20, 44, 34, 16) | side.disc(x + 18, 57, 7, 8)
        hole |= side.path((x + 4, 69), (x + 8, 64), (x + 27, 64), (x + 31, 69), width=2)
        hole |= side.path((x - 25, 62), (x - 19, 57), width=2)
        for leg in (-20, -13, 3, 10):
            hole |= side.area(x + leg, 34, 4, 11)
        side.fill(grown(hole), 4)
        side.fill(hole, CLEAR)
    signboard(side, "KEEP SHUT", side.width // 2 + 2, 52)
    paint_text(side, "DO NOT STARTLE", side.width // 2 + 2, 41, 5)


def _horsebox(side: CarCanvas) -> None:
    underframe(side, belly=64)
    vertical_boards(side, 0, DECK, side.width, 60, 1)
    side.fill_rows(0, 52, side.width, "040")
    for x in range(14, side.width - 30, 44):
        window = side.area(x, 56, 32, 18) | (side.disc(x + 16, 73, 16, 10) & (side.up > 72))
        side.emboss(grown(window), 4)
        side.fill(window, 2)
        side.fill(window & (abs(side.x - x - 15.5) > 11 + (76 - side.up) / 5), 4)
        side.place(_RACEHORSE, x + 7, 56)
    signboard(side, "FIRST CLASS", 62, 34)
    paint_text(side, "NO JOCKEYS", side.width - 56, 39, 5)
    for x in (0, side.width - 5):
        post(side, x, DECK, 58, 1)
    roof(side, 0, 96, side.width)


def _sheep_car(side: CarCanvas) -> None:
    """They are numbered, for the night watchman. One of them is not a sheep."""
    underframe(side, belly=64)
    horizontal_boards(side, 0, DECK, side.width, 124, 2, pitch=9)
    for deck, low in enumerate((132, 106, 80, 54)):
        side.fill_area(5, low, side.width - 10, 17, 0)
        for place in range(5):
            x, number = 12 + place * 38, 1 + place + 5 * deck
            side.place(_WOLF if number == 13 else _SHEEP, x, low)
            paint_text(side, str(number), x + 7, low + 4, 1)
    signboard(side, "SHEEP", 44, 37)
    paint_text(side, "DO NOT COUNT WHILE ON DUTY", 140, 41, 5)
    for x in (0, side.width - 5):
        post(side, x, DECK, 122)
    roof(side, 0, 160, side.width)


STOCK_CARS = (
    car("longhorn_car", _longhorn_car, block(22, 3)),
    car("shorthorn_car", _shorthorn_car, block(8, 3)),
    car("burst_stock_car", _burst_car, block(15, 3)),
    car("horsebox", _horsebox, block(15, 4)),
    car("sheep_car", _sheep_car, block(13, 8)),
)
