"""The flatcar: a bare deck."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import brake_wheel
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece


def _flatcar(side: CarCanvas) -> None:
    underframe(side, belly=128, tank=152)
    side.fill(side.area(6, 29, 212, 2), 3)
    side.fill(side.area(6, 29, 212, 2) & (side.x % 4 == 0), 0)
    for x in range(13, 224, 32):
        side.panel(x, 21, 6, 8, 3)
        side.fill_area(x + 1, 25, 4, 1, 1)
    side.fill_area(52, 23, 24, 6, 1)
    paint_text(side, "G&W 7", 64, 23, 5)
    brake_wheel(side, 218, DECK, 13)


FLATCAR = CarPiece(
    "flatcar",
    _flatcar,
    """
    ..............
    ##############
    ..............
    """,
    middles=(6,),
    frames=WHEEL_FRAMES,
)
