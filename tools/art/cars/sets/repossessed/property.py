"""Real property: a house, a bridge and a statue, each taken whole."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import rivets
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import horizontal_boards, lit_window, post
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.repossessed.lots import placard, ticket
from tools.art.drawing.text import ROMAN

_STOREY = 48


def _house(side: CarCanvas) -> None:
    """Its front wall has been sold, and the wallpaper shows where everything else was."""
    side.fill_area(0, 0, side.width, 3 * _STOREY, 4)
    for storey in range(3):
        low = storey * _STOREY
        paper = side.area(0, low, side.width, _STOREY)
        side.fill(paper & ((side.x + side.up // 8 % 2 * 8) % 16 == 3) & (side.up % 8 == 4), 3)
        side.fill_area(0, low, side.width, 9, 3)
        for x in (34 + 22 * storey, 250 - 30 * storey):
            lit_window(side, x, low + 15, 20, 20)
        for x, width, height in ((96, 22, 14), (146 - 18 * storey, 26, 30), (300, 14, 18)):
            side.fill_area(x + 14 * storey, low + 38 - height, width, height, 5)
        side.fill_rows(0, low + _STOREY, side.width, "113210")
    placard(side, 200, 20, "HOME SWEET", "LOT 41")
    placard(side, 190, 68, "BLESS THIS", "MORTGAGE")
    for x in (0, side.width - 5):
        post(side, x, 0, 3 * _STOREY)
    horizontal_boards(side, 0, 3 * _STOREY - 4, side.width, 20, 2)
    side.fill(side.area(0, 140, side.width, 20) & ((side.x + side.up // 5 % 2 * 6) % 12 == 0), 1)
    side.fill_rows(0, 141, side.width, "00")
    side.fill_rows(0, 160, side.width, "113")


def _bridge(side: CarCanvas) -> None:
    middle = side.width // 2
    arch = side.ring(middle, -86, 226, 9) & (side.up < 148)
    for x in range(56, side.width - 40, 40):
        side.emboss(side.area(x - 1, 0, 3, 148) & ~side.disc(middle, -86, 220), 3)
    side.emboss(arch, 3)
    for x in (0, side.width - 32):
        side.panel(x, 0, 32, 148, 4, edge=2)
        joints = (side.up % 12 == 0) | ((side.x + side.up // 12 % 2 * 8) % 16 == 0)
        side.fill(side.area(x + 1, 1, 30, 146) & joints, 3)
    side.panel(0, 144, side.width, 16, 2)
    rivets(side, 4, 147, side.width - 8, 1)
    signboard(side, "BRIDGE FOR SALE", middle, 140)
    placard(side, middle, 127, "ONE OWNER. RIVER NOT INCLUDED")
    for x in (26, side.width - 6):
        ticket(side, x, 138)


def _statue(side: CarCanvas) -> None:
    """The general was a separate lot, but for his boots."""
    side.panel(0, 0, 160, 48, 3)
    side.fill_rows(0, 48, 160, "144310")
    side.fill_rows(0, 6, 160, "042220")
    side.panel(22, 12, 116, 24, 2, edge=1)
    paint_text(side, "GEN PROSPERITY", 80, 25, 5, ROMAN)
    paint_text(side, "RIDER SOLD SEPARATELY", 80, 16, 5)
    for leg in (
        ((46, 78), (40, 62), (42, 48)),
        ((56, 76), (58, 60), (54, 48)),
        ((102, 76), (104, 48)),
    ):
        side.emboss(side.path(*leg, width=6), 1)
    side.emboss(side.path((108, 80), (126, 74), (122, 60), width=6), 1)
    side.emboss(side.path((36, 90), (24, 84), (20, 62), width=6), 1)
    horse = side.area(48, 72, 56, 24) | side.disc(48, 83, 15, 13) | side.disc(104, 83, 14, 13)
    horse |= side.shape(
        (98, 94), (112, 122), (126, 122), (144, 104), (138, 98), (124, 106), (118, 80)
    )
    side.emboss(horse | side.shape((114, 120), (116, 127), (121, 120)), 2)
    side.shade(horse & (side.up < 78), -1)
    side.fill_area(126, 112, 2, 2, 6)
    side.panel(32, 89, 34, 7, 3)  # a bedroll
    side.panel(64, 80, 26, 16, 3)
    side.emboss(side.area(74, 68, 6, 18) | side.area(74, 68, 12, 4), 1)
    ticket(side, 140, 100)


_FLOOR, _ROOM = "=" * 22, "." * 22
PROPERTY = (
    CarPiece(
        "lot_house", _house, f"{_FLOOR} {_ROOM} {_ROOM} {_ROOM} " + f"{_FLOOR} {_ROOM} {_ROOM} " * 2
    ),
    CarPiece("lot_bridge", _bridge, f"{'=' * 26} {block(26, 9, '.')}"),
    CarPiece(
        "lot_statue", _statue, f"{block(10, 2, '.')} ..=====... {block(10, 2, '.')} {block(10, 3)}"
    ),
)
