"""The mine's buildings, on wheels: the deputy's cabin, the assay office and the stamp mill."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.metalwork import plating, upright_cylinder
from tools.art.cars.parts.signs import big_text, signboard
from tools.art.cars.parts.wheels import spokes
from tools.art.cars.parts.woodwork import DECK, lit_window, post, roof, vertical_boards
from tools.art.cars.piece import block, car
from tools.art.cars.sets.mine.chassis import chassis, slate
from tools.art.drawing.canvas import Canvas

# With her bag packed.
_CANARY = Canvas.from_text("""
    ...000......
    ..00000.....
    ...6660.....
    ...606644...
    ...6666.....
    ..66666.....
    .665566..00.
    66655666.0.0
    ...6666.4444
    ....4.4.4444
""")


def _shed(side: CarCanvas, top: int) -> None:
    vertical_boards(side, 0, DECK, side.width, top - DECK - 2, 2)
    for x in (0, side.width - 5):
        post(side, x, DECK, top - DECK - 2)
    roof(side, 0, top, side.width)


def _cabin(side: CarCanvas) -> None:
    _shed(side, 80)
    lit_window(side, 14, 46, 20, 20)
    slate(side, 84, 43, "DAYS WITHOUT", "A CAVE IN")
    side.panel(117, 41, 20, 23, 0, edge=3)
    big_text(side, "O", 128, 46, 6, 0)
    cage = side.disc(164, 58, 11) | side.area(153, 42, 22, 16)
    side.emboss(cage, 0)
    side.fill(cage & (side.x % 4 == 1), 3)
    side.fill_rows(151, 43, 44, "0430")
    side.place(_CANARY, 178, 43)
    slate(side, 164, 33, "GONE")
    chassis(side)


def _assay_office(side: CarCanvas) -> None:
    """There is a thumb on the scales."""
    _shed(side, 80)
    signboard(side, "ASSAY OFFICE", 66, 56)
    slate(side, 66, 35, "ALL THAT GLITTERS", "IS COMPANY PROPERTY")
    side.panel(136, 37, 72, 32, 4)
    side.fill(side.path((168, 39), (168, 62), width=2) | side.path((150, 64), (186, 57)), 0)
    for x, top in ((150, 64), (186, 57)):
        side.fill(side.path((x - 7, top - 14), (x, top), (x + 7, top - 14)), 1)
        side.fill_rows(x - 8, top - 13, 17, "00")
    side.emboss(side.disc(150, 55, 5, 4), 6)
    side.emboss(side.path((206, 56), (196, 54), (188, 46), width=4), 6)
    side.fill_area(200, 51, 7, 9, 0)
    chassis(side)


def _stamp_mill(side: CarCanvas) -> None:
    for left, width, top in ((0, 64, 64), (64, 64, 96), (128, 128, 128)):
        plating(side, side.area(left, DECK, width, top - DECK), 2)
        side.fill_columns(left, DECK, top - DECK, "03")
        side.fill_rows(left, top, width, "00430")
    side.fill_columns(254, DECK, 96, "10")
    side.panel(140, 47, 104, 53, 0, edge=3)
    for number, x in enumerate(range(152, 240, 20)):
        lift = (0, 4, 7, 9)[(side.frame + number) % 4]
        side.fill_columns(x - 1, 58, 41, "243")
        upright_cylinder(side, side.area(x - 7, 53 + lift, 15, 15))
        side.fill_area(x - 7, 48, 15, 4, 2)
    rivets(side, 142, 88, 100, 1)
    signboard(side, "STAMP DUTY", 192, 105)
    side.emboss(side.disc(96, 68, 23), 3)
    side.fill(side.disc(96, 68, 19), 0)
    spokes(side, 96, 68, 19, 6, 3)
    side.emboss(side.disc(96, 68, 4), 4)
    slate(side, 32, 37, "BIG ROCKS", "MADE SMALL")
    chassis(side)


PIECES = (
    car("deputy_cabin", _cabin, block(13, 3)),
    car("assay_wagon", _assay_office, block(14, 3)),
    car(
        "stamp_mill",
        _stamp_mill,
        " ".join(["." * clear + "#" * (16 - clear) for clear in (8, 8, 4, 4, 0, 0)]),
    ),
)
