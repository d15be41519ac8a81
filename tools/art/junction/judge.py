"""The judge at his bench, for a scene. He faces the viewer."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.drawing.masks import grown
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import ROMAN

_WIDTH, _HEIGHT = 128, 124
_MIDDLE, _DESK = 64, 62
_FACE = 84  # the height of his nose


def _head(c: CarCanvas, mood: str) -> None:
    x = _MIDDLE
    fill_outlined(c, c.disc(x, _DESK + 2, 18, 13), 1)
    fill_outlined(c, c.disc(x, _FACE + 7, 12, 8), 7)
    for up in range(_FACE + 4, _DESK + 4, -5):
        for side in (-1, 1):
            fill_outlined(c, c.disc(x + side * (11 + (_FACE - up) / 7), up, 4, 3), 7, 3)
    fill_outlined(c, c.area(x - 3, _DESK + 4, 6, 9), 7)
    fill_outlined(c, c.disc(x, _FACE - 1, 7.5, 9), 5, 2)
    for eye in (x - 5, x + 2):
        if mood == "asleep":
            c.fill_area(eye - 1, _FACE + 2, 4, 1, 0)
        else:
            fill_outlined(c, c.area(eye, _FACE + 1, 3, 3), 7)
            c.fill_area(eye + (2 if mood == "sly" else 0), _FACE + 1, 1, 2, 0)
    fill_outlined(c, c.disc(x - 2, _FACE - 2, 2.5, 2), 6, 3)
    corners = 2 if mood == "sly" else -1
    c.fill(
        c.path(
            (x - 5, _FACE - 6 + corners),
            (x - 2, _FACE - 7),
            (x + 1, _FACE - 7),
            (x + 4, _FACE - 6 + corners),
        ),
        0,
    )


def _bench(c: CarCanvas) -> None:
    c.panel(22, 0, 84, _DESK - 4, 2)
    c.panel(18, _DESK - 6, 92, 6, 3)
    c.panel(28, 8, 72, 42, 1, edge=4)
    paint_text(c, "JUSTICE", _MIDDLE, 35, 6, ROMAN)
    paint_text(c, "LIMITED", _MIDDLE, 24, 6, ROMAN)
    paint_text(c, "NO REFUNDS", _MIDDLE, 14, 5)


def _arm(c: CarCanvas, x: int, up: int) -> None:
    shoulder = _MIDDLE + (14 if x > _MIDDLE else -14), _DESK + 6
    fill_outlined(c, c.path(shoulder, (x, up), width=6), 1)
    fill_outlined(c, c.disc(x, up + 1, 3), 5)


def _frame(mood: str, holds: str = "", raised: bool = False) -> CarCanvas:
    c = CarCanvas(_WIDTH, _HEIGHT)
    _head(c, mood)
    _bench(c)
    if holds == "gavel":
        hand, head = ((38, 84), (34, 100)) if raised else ((38, 68), (24, 68))
        fill_outlined(c, c.path(hand, head, width=2) | grown(c.disc(*head, 5, 4)), 3)
        _arm(c, *hand)
    elif holds == "ledger":
        c.panel(42, _DESK, 44, 22, 2)
        c.fill_area(63, _DESK, 2, 22, 0)
        paint_text(c, "WRECKS", 64, _DESK + 9, 7)
    elif holds == "shares":
        _arm(c, 34, 84)
        c.panel(1, 86, 48, 30, 7)
        paint_text(c, "G&W RAILWAY", 25, 106, 0)
        paint_text(c, "400", 25, 97, 0)
        paint_text(c, "SHARES", 25, 90, 0)
    return c


def draw() -> None:
    rows = {
        "asleep": [_frame("asleep")],
        "read": [_frame("stern", "ledger")],
        "shares": [_frame("sly", "shares")],
        "gavel": [_frame("stern", "gavel", raised) for raised in (True, False)],
    }
    save_sheet("judge", rows, (_MIDDLE, _HEIGHT))
