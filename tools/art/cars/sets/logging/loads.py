"""Logs that are rolled or slung, and the timberwork that they wait on."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.woodwork import brace, post
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.logging.timber import billet, chain, log
from tools.art.props.log_and_saw import log_end


def _end_on(side: CarCanvas) -> None:
    """For a mover whose `repeat` is `roll`."""
    side.place(log_end(side.width), 0, 0)
    rim = side.ring(side.width / 2, side.width / 2, side.width / 2 - 1, 1.2)
    side.fill(rim & (side.up > side.height * 0.72), 7)


def _slung(side: CarCanvas) -> None:
    log(side, 0, side.width, 0, side.height)
    side.shade(side.tones > 0, 1)
    for x in (11, side.width - 14):
        chain(side, x, 0, side.height - 1)


def _log_rack(side: CarCanvas) -> None:
    """A crib of crossed logs."""
    side.fill_area(4, 0, side.width - 8, 30, 0)
    log(side, 0, side.width, 0, 10)
    for x in range(2, side.width, 16):
        billet(side, x, 10, 12)
    log(side, 0, side.width, 22, 32)


def _staging(side: CarCanvas) -> None:
    for x in (4, 39):
        post(side, x, 0, 44)
    brace(side, (9, 4), (38, 36), 1)
    log(side, 0, 48, 41, 48)


BIG_LOG = CarPiece("big_log", _end_on, block(3, 3), is_round=True)
GREAT_LOG = CarPiece("great_log", _end_on, block(4, 4), is_round=True)
SLUNG_LOG = CarPiece("slung_log", _slung, block(5, 1, "="), middles=(2,))
SLUNG_TRUNK = CarPiece("slung_trunk", _slung, f"{block(6, 1, '=')} {block(6, 1, '.')}", (2,))
LOG_RACK = CarPiece("log_rack", _log_rack, block(4, 2), middles=(1,))
STAGING = CarPiece("staging", _staging, "=== ... ...")
