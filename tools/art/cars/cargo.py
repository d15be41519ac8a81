"""Crates, barrels and other loads, to place on decks and roofs from a second tile layer."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, ladder, rivets
from tools.art.cars.parts.metalwork import outline_inside, upright_cylinder
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import spokes
from tools.art.cars.parts.woodwork import brace, horizontal_boards, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece, block
from tools.art.drawing.masks import shifted


def _crate(side: CarCanvas) -> None:
    width, height = side.width, side.height
    batten = 2 if height < 32 else 3
    vertical_boards(side, 0, 0, width, height, 2)
    if width == height:
        brace(side, (3, 3), (width - 4, height - 5), 3)
    else:
        side.fill_area(6, 9, width - 12, 15, 1)
        paint_text(side, "MINING", width // 2, 17, 5)
        paint_text(side, "TOOLS", width // 2, 11, 5)
    inner = side.area(batten + 1, batten + 1, width - 2 * batten - 2, height - 2 * batten - 3)
    side.emboss(side.area(1, 1, width - 2, height - 3) & ~inner, 3)
    for x in (2, width - 3):
        for up in (2, height - 4):
            side.fill_area(x, up, 1, 1, 1)
    outline_inside(side, side.drawn | side.area(0, 0, width, height))


def _barrel(side: CarCanvas) -> None:
    width, height = side.width, side.height
    body = side.disc(width / 2, height / 2, width / 2 + 0.4, height * 0.95)
    upright_cylinder(side, body, "2344333332222111")
    side.shade(body & (side.x % 4 == 3), -1)
    for share in (0.2, 0.7):
        hoop = body & side.area(0, round(height * share), width, 2)
        side.shade(hoop, -2)
        side.shade(shifted(hoop, 0, -1) & ~hoop, 1)
    if height > 16:
        paint_text(side, "XXX", width // 2, 12, 6)
    outline_inside(side, body)
    side.fill_rows(0, height, width, "00")


def _hay(side: CarCanvas) -> None:
    for low in range(0, side.height, 16):
        for x in range(0, side.width, 32):
            bale = side.area(x, low + 1, 32, 15) | side.area(x + 1, low, 30, 16)
            side.fill(bale, 3)
            for _ in range(46):
                across, up = x + side.rng.randrange(-2, 32), side.rng.randrange(16)
                straw = side.area(across, low + up, side.rng.randint(2, 5), 1)
                side.fill(bale & straw, side.rng.choice((4, 4, 5) if up > 7 else (2, 2, 4)))
            for twine in (x + 8, x + 22):
                side.fill_columns(twine, low, 16, "12")
            side.fill_area(x, low + 14, 32, 1, 1)
            outline_inside(side, bale)


def _logs(side: CarCanvas) -> None:
    for low, height in ((0, 11), (10, 11), (20, 12)):
        side.fill_rows(2, low + height, side.width - 6, "03322221110"[: height - 1] + "0")
        for _ in range(26):
            x, up = side.rng.randrange(3, side.width - 16), side.rng.randint(2, height - 3)
            side.shade(side.area(x, low + up, side.rng.randint(3, 9), 1), -1)
        side.emboss(side.disc(3, low + height / 2, 2, 4.5), 2)
        side.emboss(side.disc(side.width - 5, low + height / 2, 4, 4.6), 4)
        side.fill(side.ring(side.width - 5, low + height / 2, 2.4), 3)
    side.fill_rows(0, 32, side.width, "00")
    for x in range(14, side.width - 8, 32):
        side.fill_columns(x, 0, 31, "0430")
        side.fill(side.area(x + 1, 0, 2, 31) & (side.up % 3 == 0), 0)


def _tarpaulin(side: CarCanvas) -> None:
    horizontal_boards(side, 1, 0, side.width - 2, 8, 2, pitch=4)
    hem = 7 - (side.x % 32 - 16) ** 2 // 80
    cloth = side.area(0, 0, side.width, 32) & (side.up >= hem)
    side.fill(cloth, 3)
    side.fill_rows(0, 31, side.width, "144")
    side.shade(cloth & ~shifted(cloth, 0, -3), -1)
    for x in range(-16, side.width, 32):
        for fold in (side.ring(x + 16, 31, 14), side.path((x + 3, 10), (x + 9, 14))):
            side.shade(cloth & fold & (side.up < 28), -1)
            side.shade(cloth & shifted(fold, 0, 1) & ~fold & (side.up < 24), 1)
        side.fill_columns(x - 1, 0, 30, "151")
        side.emboss(side.disc(x + 0.5, 7, 1.6), 4)
    outline_inside(side, cloth | side.area(1, 0, side.width - 2, 8))


def _stagecoach(side: CarCanvas) -> None:
    body = side.area(16, 26, 64, 20) | (side.disc(48, 27, 32, 16) & (side.up < 27))
    side.emboss(side.shape((3, 18), (5, 29), (16, 30), (16, 16)), 1)
    side.emboss(side.shape((80, 30), (88, 30), (93, 21), (80, 17)), 1)
    side.emboss(side.path((14, 12), (48, 8), (82, 11), width=2), 1)
    side.fill(body, 2)
    side.fill(body & ~shifted(body, 0, -4), 1)
    outline_inside(side, body)
    side.panel(38, 14, 20, 30, 1, edge=4)
    for x in (22, 42, 62):
        glass = window_opening(side, x, 30, 12, 10, 3)
        side.fill(glass, 0)
        side.fill(glass & (side.up > 36), 4)
    paint_text(side, "G&W", 48, 19, 5)
    for x in (19, 60):
        side.fill_area(x, 25, 17, 1, 4)
    side.fill_rows(16, 48, 64, "1130")
    for x in (0, 80):
        side.fill_rows(x, 32, 16, "1130")
    side.place(LANTERN, 80, 34)
    for x, radius in ((20, 14), (77, 11)):
        side.fill(side.disc(x, radius, radius), 0)
        spokes(side, x, radius, radius - 2, 10, 3)
        side.fill(side.ring(x, radius, radius - 1, 1.5), 4)
        side.emboss(side.disc(x, radius, 2.5), 3)


def _trunk(side: CarCanvas) -> None:
    side.panel(0, 0, side.width, 16, 2)
    side.fill_rows(1, 15, side.width - 2, "13220")
    for strap in (3, side.width - 6):
        side.fill_columns(strap, 1, 13, "431")
    side.fill_area(1, 1, side.width - 2, 2, 1)
    rivets(side, 1, 2, side.width - 2, 1)
    side.emboss(side.area(side.width // 2 - 1, 8, 2, 3), 5)


def _scaffold(side: CarCanvas) -> None:
    top = side.height
    for x in range(0, side.width, 32):
        side.fill(side.path((x + 15, top - 17), (x + 4, top - 5)), 0)
        side.fill(side.path((x + 16, top - 17), (x + 27, top - 5)), 0)
        side.fill_columns(x + 15, 0, top - 4, "20")
        side.fill_area(x + 13, 0, 6, 1, 0)
    side.fill_rows(0, top, side.width, "11320")
    rivets(side, 0, top - 3, side.width, 1)


def _ladder(side: CarCanvas) -> None:
    ladder(side, 0, 0, side.height)
    side.fill_rows(0, side.height, side.width, "110")


CARGO = (
    CarPiece("stagecoach", _stagecoach, ".####. ###### ######"),
    CarPiece("scaffold", _scaffold, "====== ...... ......", middles=(2,)),
    CarPiece("ladder", _ladder, block(1, 3, "H")),
    CarPiece("logs", _logs, block(6, 2), middles=(2,)),
    CarPiece("tarpaulin", _tarpaulin, block(6, 2), middles=(2,)),
    CarPiece("crate_wide", _crate, block(3, 2)),
    CarPiece("crate", _crate, block(2, 2)),
    CarPiece("hogshead", _barrel, block(2, 2)),
    CarPiece("hay_stack", _hay, block(4, 2), middles=(2,)),
    CarPiece("crate_small", _crate, block(1, 1)),
    CarPiece("barrel", _barrel, block(1, 1)),
    CarPiece("hay_bale", _hay, block(2, 1)),
    CarPiece("trunk", _trunk, block(2, 1)),
    CarPiece("trunk_small", _trunk, block(1, 1)),
)
