"""The steam crane with its spar, and the sawmill."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import GAUGE, ladder, rivets
from tools.art.cars.parts.metalwork import BRASS, upright_cylinder
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, brace, horizontal_boards, post
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.logging.timber import log

_SPAR, _SPAR_TOP = 96, 300


def _wheel(side: CarCanvas, x: int, up: int, radius: int) -> None:
    side.emboss(side.disc(x, up, radius), 3)
    side.fill(side.disc(x, up, radius - 2), 0)
    side.fill(side.disc(x, up, radius - 2) & (abs(abs(side.x - x) - abs(side.up - up)) < 2), 3)
    side.emboss(side.disc(x, up, 2), 5)


def _donkey(side: CarCanvas, x: int) -> None:
    """An upright boiler."""
    upright_cylinder(side, side.area(x + 9, 76, 6, 34) | side.area(x + 7, 106, 10, 4))
    upright_cylinder(side, side.shape((x, 70), (x + 23, 70), (x + 15, 82), (x + 8, 82)))
    upright_cylinder(side, side.area(x, DECK, 24, 40))
    for up in (46, 66):
        upright_cylinder(side, side.area(x - 1, up, 26, 3), BRASS)
    rivets(side, x + 2, 60, 20, 1)
    side.panel(x + 7, 35, 10, 8, 6)
    side.fill_columns(x + 10, 36, 6, "0660")
    side.place(GAUGE, x + 8, 51)


def _spar_crane(side: CarCanvas) -> None:
    """A load's rope goes to the sheave at the top: 19 tiles above the rails."""
    underframe(side, belly=0)
    for foot in (2, 189):
        side.fill(side.path((foot, DECK), (_SPAR, _SPAR_TOP - 44)), 1)
    left, right = _SPAR - 9, _SPAR + 8
    pole = side.shape((left, DECK), (right, DECK), (right - 3, _SPAR_TOP), (left + 3, _SPAR_TOP))
    upright_cylinder(side, pole, "2343322211")
    for _ in range(70):
        x, up = side.rng.randint(left, right), side.rng.randint(DECK, _SPAR_TOP)
        side.shade(pole & side.area(x, up, 1, side.rng.randint(6, 20)), -1)
    for up in range(140, _SPAR_TOP, 38):
        upright_cylinder(side, side.area(left + 1, up, 16, 4), "3554433")
    for x in (_SPAR - 26, _SPAR + 26):
        brace(side, (x, _SPAR_TOP - 4), (_SPAR, _SPAR_TOP - 36), 1)
    log(side, _SPAR - 32, _SPAR + 32, _SPAR_TOP - 6, _SPAR_TOP + 2)
    _wheel(side, _SPAR, _SPAR_TOP + 4, 11)
    _donkey(side, 30)
    side.fill(side.path((140, 58), (_SPAR + 10, _SPAR_TOP)), 0)
    side.emboss(side.shape((124, DECK), (156, DECK), (140, 52)), 1)
    _wheel(side, 140, 50, 13)
    ladder(side, _SPAR, DECK, 80)
    side.fill_rows(80, 112, 32, "113320")


def _bench(side: CarCanvas) -> None:
    """An iron bed on rollers, with sawdust under it."""
    underframe(side, belly=0, tank=56)
    side.fill_rows(0, DECK, side.width, "1322222210")
    side.fill(side.area(0, 24, side.width, 6) & ((side.x + side.up) % 16 < 8), 0)
    side.fill(side.area(0, 24, side.width, 6) & ((side.x + side.up) % 16 >= 8), 4)


def _sawmill(side: CarCanvas) -> None:
    """An open shed, tall enough for a great log and a jump on top of it."""
    for x in (8, 186, 371):
        post(side, x, DECK, 178, 3)
    for foot, head in ((12, 44), (186, 154), (190, 222), (372, 340)):
        brace(side, (foot, 178), (head, 208), 2)
    side.emboss(side.area(12, 199, 360, 2), 3)
    for x in (84, 292):
        side.fill(side.path((x - 11, 200), (x + 30, 194)) | side.path((x, 188), (x + 34, 194)), 0)
        _wheel(side, x, 200, 12)
        _wheel(side, x + 36, 200, 7)
    horizontal_boards(side, 0, 208, 384, 16, 2, pitch=4)
    side.fill(side.area(0, 209, 384, 14) & ((side.x + side.up // 4 * 5) % 10 == 0), 0)
    side.fill_area(0, 208, 384, 1, 0)
    signboard(side, "PATENT TRAVELLING SAWMILL", 192, 207)
    side.panel(146, 110, 86, 11, 1)
    paint_text(side, "0 DAYS SINCE MISHAP", 189, 113, 6)
    _bench(side)


def _saw_post(side: CarCanvas) -> None:
    side.fill_columns(5, 0, 16, "032210")
    side.fill_area(7, 7, 2, 2, 5)


_MAST = f"{block(12, 13, '.')} .....=H..... " + "......H..... " * 4
SPAR_CRANE = car("spar_crane", _spar_crane, _MAST)
SAWMILL = car("sawmill", _sawmill, f"{block(24, 1, '=')} {block(24, 11, '.')}")
SAW_BENCH = car("saw_bench", _bench, block(12, 1, "."), 5)
SAW_POST = CarPiece("saw_post", _saw_post, ".")
