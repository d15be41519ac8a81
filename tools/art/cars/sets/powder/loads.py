"""What stands on the powder train, and what flies off it."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.woodwork import horizontal_boards, post
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.powder.snow import icicles, snow_cap
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN

_LABELS = ("TNT", "CAPS", "TNT", "FUSES", "TNT", "BANGS", "EGGS")


def _cases(side: CarCanvas) -> None:
    for tier, low in enumerate(range(0, side.height, 16)):
        for column, x in enumerate(range(0, side.width, 32)):
            horizontal_boards(side, x, low, 32, 16, 2 + (tier + column) % 2)
            for batten in (x + 1, x + 29):
                side.fill_columns(batten, low, 16, "32")
            outline_inside(side, side.area(x, low, 32, 17))
            paint_text(side, _LABELS[(2 * tier + 3 * column) % 7], x + 16, low + 4, 5)
    snow_cap(side, 0, side.height, side.width, thin=2)


def _sandbags(side: CarCanvas) -> None:
    for tier in range(4):
        for x in range(8 - tier % 2 * 8, side.width + 8, 16):
            side.emboss(side.disc(x, 4 + tier * 7.5, 8.5, 4), 3)
            side.shade(side.area(x - 5, 1 + tier * 15 // 2, 10, 2), -1)
    snow_cap(side, 0, side.height, side.width, thin=1)


def _fuse_reel(side: CarCanvas) -> None:
    side.emboss(side.disc(24, 23, 21), 5)
    for radius in range(20, 8, -3):
        side.fill(side.ring(24, 23, radius), 2)
    side.fill(side.disc(24, 23, 20) & ((side.x + side.up) % 4 == 0) & (side.tones == 5), 4)
    side.emboss(side.disc(24, 23, 8), 2)
    side.emboss(side.path((8, 1), (24, 23), (40, 1), width=3), 2)
    side.emboss(side.disc(24, 23, 3), 4)
    for x in (0, 43):
        post(side, x, 0, 46)
    snow_cap(side, 0, 48, 48, thin=1)


def _lookout(side: CarCanvas) -> None:
    top = side.height
    for low in range(0, top - 16, 16):
        side.fill(side.path((16, low), (31, low + 16)) | side.path((31, low), (16, low + 16)), 1)
    for x in (14, 31):
        side.fill_columns(x, 0, top - 4, "020")
    side.fill(side.path((14, top - 18), (3, top - 5)) | side.path((33, top - 18), (44, top - 5)), 0)
    side.fill_rows(0, top - 3, 48, "220")
    snow_cap(side, 0, top, 48, thin=1)


def _bathtub(side: CarCanvas) -> None:
    """Cut away, like a cab."""
    shell = (side.disc(22, 30, 22, 26) | side.disc(74, 30, 22, 26)) | side.area(22, 4, 52, 28)
    for x, way in ((20, -1), (76, 1)):
        side.emboss(side.path((x, 8), (x + 4 * way, 2), width=3) | side.disc(x + 5 * way, 2, 2), 4)
    side.fill(shell, 6)
    side.fill(shell & ~shifted(shell, 0, -4), 4)
    outline_inside(side, shell)
    side.fill_area(16, 14, 64, 18, 0)
    side.fill_area(17, 16, 62, 13, 2)
    side.fill(side.area(17, 16, 62, 7) | side.area(17, 23, 62, 1) & (side.x % 8 < 4), 3)
    side.fill_rows(16, 32, 64, "0430")
    for x in (0, 80):
        side.fill_rows(x, 32, 16, "11660")
    for x, radius in ((22, 3.5), (28, 2.5), (72, 3)):
        side.fill(side.ring(x, 25, radius), 5)
    paint_text(side, "G&W", 48, 8, 2)


def _sky_rocket(side: CarCanvas) -> None:
    side.emboss(side.shape((1, 1), (1, 13), (12, 10), (12, 4)), 2)
    tube = side.area(6, 0, 92, 15)
    lying_cylinder(side, tube, 0, 15, lift=3)
    side.shade(tube & ((side.x + side.up) % 16 < 7) & ~side.area(30, 0, 44, 16), -3)
    side.fill_area(32, 2, 40, 11, 1)
    side.fill(side.tones == 7, 6)  # white is for footholds
    paint_text(side, "WHIZZ", 52, 4, 6, ROMAN)
    side.fill_rows(0, 16, 96, "11")
    cone = side.shape((96, 0), (96, 31), (111, 31), (127, 16), (111, 0))
    side.fill(cone, 5)
    side.fill(cone & (side.up > 19), 6)
    side.fill(cone & (side.up < 8), 3)
    side.fill(cone & side.area(100, 0, 4, 32), 2)
    outline_inside(side, cone)
    side.fill_rows(96, 32, 16, "11")


def _rocket_rack(side: CarCanvas) -> None:
    """Two lattice masts, with an arm for each rocket."""
    for x in (24, 72):
        side.fill(side.area(x, 0, 12, 118) & (abs(side.up % 24 - 12) == side.x - x), 1)
        for leg in (x - 1, x + 11):
            side.fill_columns(leg, 0, 120, "020")
    for up in (16, 64, 112):
        side.fill_rows(12, up, 84, "03210")
        icicles(side, 12, up - 5, 84)


LOADS = (
    CarPiece("case_tower", _cases, block(4, 7)),
    CarPiece("case_stack", _cases, block(4, 3)),
    CarPiece("case_pile", _cases, block(2, 2)),
    CarPiece("sandbags", _sandbags, block(2, 2)),
    CarPiece("fuse_reel", _fuse_reel, block(3, 3)),
    CarPiece("lookout", _lookout, "=== " + block(3, 3, ".")),
    CarPiece("high_lookout", _lookout, "=== " + block(3, 8, ".")),
    CarPiece("bathtub", _bathtub, "#....# ######"),
    CarPiece("sky_rocket", _sky_rocket, "......#. ======#."),
    CarPiece("rocket_rack", _rocket_rack, block(7, 8, ".")),
)
