"""A boxcar with open ends and straw inside, which can be walked through."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import LANTERN, rivets
from tools.art.cars.parts.furniture import MAIL_SACK
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, brace, horizontal_boards, post, roof
from tools.art.cars.piece import block, car, outer_wall
from tools.art.drawing.canvas import CLEAR

_POSTS = (0, 46, 78, 142, 174, 219)


def _straw(side: CarCanvas, x: int, radius: int, height: int) -> None:
    heap = side.disc(x, DECK, radius, height) & (side.up >= DECK)
    side.fill(heap, 3)
    for across, up in zip(side.x[heap][::5], side.up[heap][::5], strict=True):
        tip = (across + side.rng.randint(-3, 3), up + side.rng.randint(1, 2))
        side.fill(side.path((across, up), tip), side.rng.choice((2, 3, 4, 4)))


def _open_boxcar(side: CarCanvas) -> None:
    horizontal_boards(side, 0, DECK, 224, 48, 2, pitch=6)
    for x, up, length in ((8, 62, 20), (54, 68, 14), (150, 56, 18), (186, 68, 24)):
        side.fill_area(x, up, length, 1, CLEAR)
    for x in _POSTS:
        post(side, x, DECK, 48, 1)
    side.fill_area(92, DECK, 26, 44, CLEAR)
    side.emboss(side.area(118, 33, 22, 42), 1)
    brace(side, (120, 35), (137, 72))
    side.fill_columns(89, DECK, 44, "031")
    side.fill_rows(86, 78, 56, "030")
    side.emboss(side.path((186, 36), (193, 60)), 3)
    side.fill(
        side.path((191, 67), (190, 61), (196, 59), (198, 65)) | side.path((193, 60), (195, 66)), 4
    )
    for x, radius, height in ((24, 17, 12), (64, 11, 4), (160, 11, 5), (198, 18, 9), (104, 16, 2)):
        _straw(side, x, radius, height)
    side.place(MAIL_SACK, 128, DECK)
    side.fill_area(32, 72, 1, 8, 0)
    side.place(LANTERN, 29, 61)
    paint_text(side, "JO WAS", 24, 54, 4)
    paint_text(side, "HERE", 26, 48, 4)
    underframe(side, belly=64)
    horizontal_boards(side, 0, 80, 224, 10, 2)
    side.fill_area(0, 80, 224, 1, 0)
    rivets(side, 0, 83, 224, 1)
    roof(side, 0, 96, 224)


def _open_boxcar_wall(side: CarCanvas) -> None:
    horizontal_boards(side, 0, DECK, 224, 48, 3, pitch=6)
    for foot, head in ((51, 75), (171, 147)):
        brace(side, (foot, 34), (head, 77))
    for x in _POSTS:
        post(side, x, DECK, 48)
    side.emboss(side.area(86, 33, 52, 46), 2)
    horizontal_boards(side, 89, 36, 46, 40, 2, pitch=4)
    signboard(side, "FEED", 112, 57)
    side.fill_area(92, 45, 40, 9, 1)
    paint_text(side, "HAY & OATS", 112, 47, 5)
    # A doorway at each end shows that, unlike other boxcars, this one can be entered.
    for x in (6, 196):
        side.emboss(side.area(x - 2, DECK + 1, 26, 42), 2)
        side.fill_area(x, DECK, 22, 40, 0)
        _straw(side, x + 11, 8, 3)


OPEN_BOXCAR = car("open_boxcar", _open_boxcar, f"{block(14, 1)} {block(14, 3, '.')}", 3, 9)
OPEN_BOXCAR_WALL = outer_wall(OPEN_BOXCAR, _open_boxcar_wall)
