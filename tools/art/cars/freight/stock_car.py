"""The stock car: slatted sides with cattle behind them."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import brake_wheel, grab_irons
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK, post, roof
from tools.art.cars.piece import CarPiece
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.text import ROMAN

_STEER = Canvas.from_text("""
    6....................6
    56..................65
    .566....222222....665.
    ..556662334433266655..
    ....55233455433255....
    ...3322334554332233...
    ..343326035530623343..
    ...22.2003553002.22...
    ......2333553332......
    .......23455432.......
    .......23555532.......
    .......24555542.......
    .......45555554.......
    .......40544504.......
    .......34444443.......
    ........333333........
""")


def _stock_car(side: CarCanvas) -> None:
    underframe(side, belly=64)
    side.fill_area(0, DECK, 224, 42, 0)
    legs = side.area(16, DECK, 192, 18) & (side.x % 32 // 4 % 3 == 1)
    side.fill(legs, 1)
    for low in (32, 40, 48, 56, 64):
        side.fill_rows(0, low + 4, 224, "3220")
        side.shade(side.area(0, low + 2, 224, 1) & ((side.x + low * 3) % 32 < 9), 1)
    for _ in range(70):
        x = side.rng.randrange(224)
        side.fill(side.path((x, 32), (x + side.rng.randint(-2, 2), 34)), 4)
    for x in (0, 14, 46, 78, 142, 174, 206, 219):
        post(side, x, DECK, 42)
    roof(side, 0, 80, 224)
    for x, low in ((22, 52), (54, 50), (150, 53), (182, 49)):
        side.fill_area(x - 3, 52, 27, 17, 0)
        side.fill(side.disc(x + 11, 52, 11, 9) & (side.up >= 52), 1)
        side.place(_STEER, x, low)
    _stock_gate(side, 84)
    grab_irons(side, 211, 38, 4)
    brake_wheel(side, 217, 80, 7)


def _stock_gate(side: CarCanvas, x: int) -> None:
    for bar in range(x + 3, x + 54, 6):
        side.fill_columns(bar, 34, 36, "0320")
    side.emboss(side.area(x, 33, 57, 38) & ~side.area(x + 3, 36, 51, 32), 2)
    side.panel(x + 2, 45, 53, 19, 1)
    paint_text(side, "CATTLE", x + 28, 54, 5, ROMAN)
    paint_text(side, "G&W 356", x + 28, 47, 4)


STOCK_CAR = CarPiece(
    "stock_car",
    _stock_car,
    """
    ..............
    ##############
    ##############
    ##############
    ##############
    ..............
    """,
    middles=(3, 9),
    frames=WHEEL_FRAMES,
)
