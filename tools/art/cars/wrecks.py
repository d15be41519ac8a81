"""The burnt-out boxcar and coach, and a bare truck. Their broken walls have no collision."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.flames import flames
from tools.art.cars.parts.furniture import SEAT
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, sill, truck, underframe
from tools.art.cars.parts.woodwork import DECK, vertical_boards, window_opening
from tools.art.cars.piece import CarPiece, car
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import Mask, grown
from tools.art.drawing.text import ROMAN

_ROOF = 80


def _burn_down(side: CarCanvas, *skyline: tuple[int, int]) -> None:
    """Takes away the boards above a ragged line, and chars those just below it."""
    left = side.shape((skyline[0][0], DECK), *skyline, (skyline[-1][0], DECK))
    gone = ~left
    for x in range(0, side.width, 4):
        board = left & (side.x == x + 2)
        top = int(side.up[board].max(initial=DECK)) + side.rng.randint(-5, 5)
        splinter = abs(side.x % 4 - side.rng.randrange(4)) * side.rng.randrange(3)
        gone[:, x : x + 4] = (side.up + splinter > top + 2)[:, x : x + 4]
    side.fill(gone, CLEAR)
    scorch = gone
    for depth in range(7):
        scorch = grown(scorch)
        if depth in (0, 2, 6):
            side.shade(scorch & side.dither(1 - depth / 12), -1)


def _embers(side: CarCanvas, timber: Mask) -> None:
    side.fill(timber & ((side.x * 5 + side.up * 3) % 23 == 0), 4)


def _rib(side: CarCanvas, x: int, top: int, lean: int = 0) -> None:
    rib = side.path((x, DECK), (x, 52), (x + lean, top), width=3)
    side.emboss(rib, 1)
    _embers(side, rib)


def _roof_remnant(side: CarCanvas, x: int, width: int) -> None:
    side.fill_rows(x, _ROOF, width, "11320")
    for left in range(x, x + width, 4):
        hang = side.rng.choice((0, 0, 1, 2, 4))
        side.fill_area(left, _ROOF - 5 - hang, 3, hang + 1, 0)
    side.fill(side.area(x, _ROOF - 4, width, 2) & (side.x * 7 % 32 < 6), 0)


def _wrecked_boxcar(side: CarCanvas) -> None:
    vertical_boards(side, 0, DECK, 224, 46, 2)
    paint_text(side, "G&W", 20, 50, 5, ROMAN)
    paint_text(side, "409", 204, 44, 5)
    _burn_down(
        side,
        (0, 76),
        (26, 72),
        (48, 42),
        (80, 42),
        (100, 60),
        (124, 64),
        (144, 40),
        (176, 40),
        (223, 72),
    )
    for x in (2, 40, 98, 125, 182, 221):
        _rib(side, x, 76)
    for x, top, lean in ((62, 60, 5), (86, 66, -3), (158, 55, -4)):
        _rib(side, x, top, lean)
    side.emboss(side.path((100, 74), (138, 34), width=3), 1)
    flames(side, side.disc(112, 48, 11, 18) & (side.up >= 48))
    side.emboss(side.path((99, 48), (126, 47), width=3), 1)
    for x, width in ((0, 48), (96, 32), (176, 48)):
        _roof_remnant(side, x, width)
    underframe(side, belly=0, tank=100)
    side.fill(side.path((82, 17), (96, 7), (108, 4), width=2), 0)


def _wrecked_coach(side: CarCanvas) -> None:
    vertical_boards(side, 32, DECK, 224, 46, 2)
    side.fill_rows(32, 48, 224, "051")
    for x in range(32, 256, 32):
        glass = window_opening(side, x + 8, 53, 16, 16, 3)
        side.fill(glass & side.shape((x + 8, 53), (x + 8, 62), (x + 12, 55), (x + 17, 53)), 5)
    paint_text(side, "ROSA", 128, 36, 6, ROMAN)
    _burn_down(
        side,
        (32, 82),
        (56, 82),
        (64, 40),
        (96, 40),
        (113, 84),
        (162, 84),
        (188, 42),
        (224, 42),
        (236, 80),
        (255, 84),
    )
    for x in (64, 192):
        side.place(SEAT, x + 6, DECK)
        side.shade(side.area(x + 6, DECK, 20, 18), -1)
    for x, top, lean in (
        (3, 76, 0),
        (33, 76, 0),
        (100, 62, -2),
        (113, 76, 0),
        (173, 76, 0),
        (254, 76, 0),
    ):
        _rib(side, x, top, lean)
    side.fill(
        side.path((4, 47), (20, 46), (31, 38)) | side.path((257, 47), (274, 44), (284, 52)), 0
    )
    for x in (10, 16, 262, 268, 274):
        side.fill_area(x, DECK, 1, 14, 0)
    for x, width in ((0, 64), (112, 64), (224, 48)):
        _roof_remnant(side, x, width)
    underframe(side, belly=96, inset=16)


def _bogie(side: CarCanvas) -> None:
    truck(side, 8)
    sill(side)
    for x, lean in ((7, -3), (20, 1), (52, 4)):
        side.emboss(side.shape((x, DECK), (x + 2, DECK), (x + 1 + lean, 37 + abs(lean))), 2)
    side.fill(side.path((3, 22), (1, 14), (4, 10)) | side.path((60, 22), (62, 16)), 0)


WRECKED_BOXCAR = car(
    "wrecked_boxcar", _wrecked_boxcar, "===...==...=== .............. ..............", 3, 9
)
WRECKED_COACH = car(
    "wrecked_coach",
    _wrecked_coach,
    """
    ====...====...===.
    ..................
    ..................
    """,
    *(4, 12),
)
BOGIE = CarPiece("bogie", _bogie, ".... #### ....", frames=WHEEL_FRAMES)
