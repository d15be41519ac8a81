"""These cars are large, so each body is painted once, and only the wheels for every frame."""

from collections.abc import Callable
from functools import cache

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, car

Paint = Callable[[CarCanvas], None]


@cache
def painted_once(paint: Paint, width: int, height: int) -> CarCanvas:
    side = CarCanvas(width, height, f"{width}x{height}")
    paint(side)
    return side


def powder_car(name: str, body: Paint, plan: str, *middles: int) -> CarPiece:
    def paint(side: CarCanvas) -> None:
        wheels = CarCanvas(side.width, DECK, name, side.frame)
        underframe(wheels, belly=64)
        side.place(wheels, 0, 0)
        side.place(painted_once(body, side.width, side.height), 0, 0)

    return car(name, paint, plan, *middles)
