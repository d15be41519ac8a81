"""The cars that will not explode: the fire brigade's van, and a wagon of damp rockets."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import outline_inside, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import DECK, post
from tools.art.cars.piece import block
from tools.art.cars.sets.powder.body import powder_car
from tools.art.cars.sets.powder.snow import snow_cap, snow_on
from tools.art.drawing.text import ROMAN


def _frozen_bucket(side: CarCanvas, x: int) -> None:
    side.fill(side.ring(x, 66, 9) & (side.up > 66), 5)
    side.emboss(side.disc(x, 66, 8, 4), 6)
    bucket = side.shape((x - 7, 44), (x - 11, 65), (x + 11, 65), (x + 7, 44))
    upright_cylinder(side, bucket, "34554332")
    outline_inside(side, bucket)
    paint_text(side, "ICE", x, 52, 0)


def _brigade_van(side: CarCanvas) -> None:
    middle = side.width // 2
    side.panel(0, DECK, side.width, 64, 2)
    side.fill_rows(2, 77, side.width - 4, "41")
    for x in (26, 58, 90, 122):
        _frozen_bucket(side, x)
        _frozen_bucket(side, side.width - x)
    side.panel(middle - 62, 42, 124, 36, 0, edge=4)
    paint_text(side, "FIRE BRIGADE", middle, 62, 6, ROMAN)
    paint_text(side, "CLOSED FOR THE WINTER", middle, 49, 5)
    snow_cap(side, 0, 96, side.width)


def _dud_wagon(side: CarCanvas) -> None:
    middle = side.width // 2
    side.panel(0, DECK, side.width, 32, 2)
    for left in (14, 58, 102, side.width - 138, side.width - 94, side.width - 50):
        side.fill(side.path((left + 6, 47), (left + 1, 44), (left, 37)), 5)
        side.emboss(side.shape((left + 27, 53), (left + 36, 42), (left + 26, 41)), 3)
        side.panel(left + 6, 43, 21, 9, 4)
        side.fill_area(left + 13, 44, 5, 7, 2)
    side.panel(middle - 56, 37, 112, 18, 0, edge=4)
    paint_text(side, "DAMP ROCKETS", middle, 42, 6, ROMAN)
    for x in (0, side.width - 5):
        post(side, x, DECK, 30)
    snow_on(side, side.area(0, 57, side.width, 2), 5)


PRECAUTIONS = (
    powder_car("brigade_van", _brigade_van, block(26, 4)),
    powder_car("dud_wagon", _dud_wagon, block(26, 2)),
)
