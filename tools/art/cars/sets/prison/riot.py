"""What the riot is fought over: a wing of open cells, terraces, a keep and the main gate."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import ladder
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import DECK
from tools.art.cars.piece import CarPiece, block, car
from tools.art.cars.sets.prison import ironwork
from tools.art.drawing.masks import grown_by

_KEEP_TOP = 224


def _wing(side: CarCanvas) -> None:
    """Every cell's door stands open, with the key still in it."""
    ironwork.chassis(side)
    walls = side.area(0, DECK, side.width, 48)
    ironwork.masonry(side, walls, 2)
    outline_inside(side, walls)
    ironwork.battlements(side, 0, side.width, 80)
    for x in range(0, side.width, 32):
        cell = side.area(x + 5, DECK + 1, 16, 20) | side.disc(x + 13, DECK + 21, 8, 7)
        side.emboss(grown_by(cell, 1) & (side.up > DECK), 3)
        side.fill(cell, 1)
        door = side.area(x + 21, DECK + 1, 8, 24)
        side.fill(door, 0)
        side.fill(door & ((side.x % 3 == 0) | (side.up % 11 == 1)), 3)
        side.fill(side.ring(x + 30, DECK + 13, 2.2, 1), 6)


def _keep(side: CarCanvas) -> None:
    ironwork.chassis(side)
    tower = side.area(80, DECK, 96, _KEEP_TOP - DECK)
    ironwork.masonry(side, tower)
    outline_inside(side, tower)
    ironwork.battlements(side, 80, 96, _KEEP_TOP)
    ladder(side, 64, DECK, _KEEP_TOP - DECK)
    side.fill_rows(64, _KEEP_TOP, 16, "110")
    for low, eyes in ((56, 0), (104, 1)):
        ironwork.barred(side, 119, low, 18, 22, eyes)
    signboard(side, "LOOKOUT", 128, 180)
    side.emboss(side.area(109, 165, 38, 9), 6)
    paint_text(side, "AT LUNCH", 128, 167, 0)
    side.emboss(side.path((176, 186), (190, 186), (190, 192), width=2), 2)
    lying_cylinder(side, side.shape((180, 196), (180, 206), (202, 209), (202, 192)), 192, 210)
    side.emboss(side.disc(203, 201, 3, 9), 6)


def _terrace(side: CarCanvas) -> None:
    """Dark and nearly plain: a wall of masonry this large would flash as the camera climbs."""
    wall = side.up >= 0
    side.fill(wall, 2)
    side.fill(wall & (side.up % 16 == 0), 1)
    side.fill(wall & ((side.x + side.up // 16 * 16) % 32 == 0), 1)
    side.fill_rows(0, side.height, side.width, "0033")


def _gatehouse(side: CarCanvas) -> None:
    walls = side.up >= 0
    ironwork.masonry(side, walls, 2)
    outline_inside(side, walls)
    ironwork.battlements(side, 0, side.width, side.height)
    side.fill_area(1, 0, side.width - 2, 64, 1)
    side.fill_rows(0, 68, side.width, "0330")
    signboard(side, "GATE", 32, 156)
    side.emboss(side.area(15, 135, 34, 16), 6)
    paint_text(side, "PLEASE", 32, 144, 0)
    paint_text(side, "WAIT", 32, 137, 0)


def _portcullis(side: CarCanvas) -> None:
    for x in range(0, side.width, 9):
        side.fill_columns(x, 3, side.height - 3, "04530")
        side.emboss(side.shape((x, 5), (x + 2, 0), (x + 4, 5)), 5)
    for up in range(16, side.height + 1, 16):
        side.fill_rows(0, up, side.width, "0430")


def _hounds_notice(side: CarCanvas) -> None:
    for x in (14, side.width - 17):
        side.fill_columns(x, 0, 50, "031")
    signboard(side, "BLOODHOUNDS", side.width // 2, 48)
    side.emboss(side.area(side.width // 2 - 31, 38, 62, 9), 6)
    paint_text(side, "PLEASE LET LIE", side.width // 2, 40, 0)


PIECES = (
    car("cell_wing", _wing, block(12, 3), 6),
    car("keep_car", _keep, " ".join(["....H######..."] * 12)),
    CarPiece("hounds_notice", _hounds_notice, block(8, 4, ".")),
    CarPiece("prison_terrace", _terrace, block(4, 2), (1,)),
    CarPiece("gatehouse", _gatehouse, f"{block(4, 8)} {block(4, 4, '.')}"),
    CarPiece("portcullis", _portcullis, block(2, 4)),
)
