"""What stands on a bier: coffins and monuments."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.funeral.trimmings import coffin, wreath
from tools.art.drawing.masks import shifted


def _stone(side: CarCanvas, x: int, width: int, height: int, *words: str) -> None:
    side.panel(x, 0, width, height, 3)
    side.fill_columns(x + width - 3, 1, height - 2, "44")
    side.fill_columns(x + 1, 1, height - 2, "2")
    side.fill_rows(x, height, width, "115430")
    side.fill_rows(x, 6, width, "043320")
    for line, word in enumerate(words):
        paint_text(side, word, x + width // 2, height - 14 - 8 * line, 0)
    crack = (x + 4, 6), (x + 6, 9), (x + 5, 11), (x + 8, 13)
    side.fill(side.path(*crack), 2)


def _angel(side: CarCanvas) -> None:
    """She prays, under wings that are taller than she is."""
    for way in (-1, 1):
        for reach, low in ((25, 56), (21, 48), (16, 42)):
            corners = (6, 58), (reach * 0.4 + 7, 73), (reach + 2, 78), (reach + 4, 70), (reach, low)
            side.emboss(side.shape(*((31.5 + way * x, up) for x, up in corners), (31.5, 52)), 3)
    robe = side.shape((21, 32), (26, 52), (25, 62), (38, 62), (37, 52), (42, 32))
    side.emboss(robe, 4)
    for x in (26, 30, 34, 38):
        side.fill(side.path((x, 33), (32 + (x - 32) // 3, 52)) & robe, 3)
    side.fill(robe & ~shifted(robe, -2, 0), 5)
    side.emboss(side.disc(32, 67, 5), 5)
    side.fill(side.disc(32, 67, 5) & ~side.disc(32, 65, 4), 3)
    side.fill(side.area(29, 66, 2, 1) | side.area(33, 66, 2, 1), 1)
    for way in (-1, 1):
        side.emboss(side.path((32 + way * 7, 59), (32 + way * 5, 54), (32 + way, 58), width=2), 5)
    side.emboss(side.disc(32, 76, 6, 2.2) & ~side.disc(32, 76, 4, 1), 6)
    _stone(side, 16, 32, 32, "GONE", "AHEAD")


def _tomb(side: CarCanvas) -> None:
    _stone(side, 0, 48, 48, "HE MISSED", "HIS STOP")
    wreath(side, 24, 15, 6)


def _flying_coffin(side: CarCanvas) -> None:
    """It is a small floor in a busy sky, so its lid is pale and its sides are black."""
    box = side.shape((0, 3), (30, 0), (52, 0), (63, 3), (63, 15), (0, 15))
    side.fill(box, 0)
    side.fill_rows(0, 16, 64, "666650")
    for x in (6, 19):
        side.fill(side.path((x, 8), (x, 6), (x + 7, 6), (x + 7, 8)), 5)
    side.fill(side.area(36, 5, 18, 2) | side.area(47, 3, 2, 6), 6)


COFFIN = CarPiece("coffin", lambda side: coffin(side, 0, 0), "###")
FLYING_COFFIN = CarPiece("flying_coffin", _flying_coffin, "====")
HEADSTONE = CarPiece("headstone", lambda side: _stone(side, 0, 32, 32, "BACK", "SOON"), block(2, 2))
TOMB = CarPiece("tomb", _tomb, block(3, 3))
ANGEL = CarPiece("stone_angel", _angel, f"{block(4, 3, '.')} .##. .##.")
