"""Pieces that stand beside the train: staging, and the rock, timber and wheel of a shaft."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import signboard
from tools.art.cars.parts.wheels import spokes
from tools.art.cars.parts.woodwork import brace, post
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.mine.chassis import slate
from tools.art.drawing.rock import paint_rock


def _staging(side: CarCanvas) -> None:
    for x in (6, side.width - 11):
        post(side, x, 0, 28)
    brace(side, (10, 4), (side.width - 10, 24))
    side.fill_rows(0, 32, side.width, "0543320")


def _bedrock(side: CarCanvas) -> None:
    paint_rock(side.rng, side, side.up >= 0, 1, 42, 26)


def _lining(side: CarCanvas) -> None:
    side.fill_columns(0, 0, side.height, "0332222022221110")
    side.panel(0, 24, 16, 12, 3)


def _roof_timber(side: CarCanvas) -> None:
    side.fill_rows(0, 16, side.width, "0332222022221110")
    side.panel(24, 0, 12, 16, 3)


def _turf(side: CarCanvas) -> None:
    grass = side.up < 3 + (side.x * 7 % 11 < 3) * (side.x * 5 % 7)
    side.fill(grass, 2)
    side.fill(grass & (side.up > 1), 3)


def _headframe(side: CarCanvas) -> None:
    for foot, head in ((10, 52), (120, 76), (186, 80)):
        side.emboss(side.path((foot, 0), (head, 140), width=6), 2)
    for up, left, right in ((46, 24, 150), (96, 38, 112), (136, 44, 88)):
        side.emboss(side.area(left, up, right - left, 5), 2)
    side.emboss(side.ring(64, 158, 30, 4), 2)
    spokes(side, 64, 158, 27, 8, 1)
    side.emboss(side.disc(64, 158, 5), 3)
    signboard(side, "WAY OUT", 76, 104)
    slate(side, 70, 22, "VISITORS LEAVE", "AT THEIR OWN SPEED")


PIECES = (
    CarPiece("mine_staging", _staging, "==== ...."),
    CarPiece("bedrock", _bedrock, block(8, 8, ".")),
    CarPiece("shaft_lining", _lining, block(1, 8, ".")),
    CarPiece("roof_timber", _roof_timber, block(8, 1, ".")),
    CarPiece("turf", _turf, block(8, 1, ".")),
    CarPiece("headframe", _headframe, block(12, 12, ".")),
)
