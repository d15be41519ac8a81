"""The floors of a stampede: the backs of prize steers, and a shop that they have been through."""

from functools import cache, partial

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text, signboard
from tools.art.cars.parts.woodwork import horizontal_boards, post, roof
from tools.art.cars.piece import CarPiece, block
from tools.art.cars.sets.ranch.fittings import STEER, horns
from tools.art.drawing.canvas import Canvas
from tools.art.figures.longhorn import BACK, Hide, longhorn
from tools.art.figures.rig.figure_canvas import FigureCanvas

_FRAMES = 4
_BACK = 64
_SCALE = (_BACK - 1) / BACK
_APART = 64
_HIDES = Hide(4, 4, 6, 0, patch=2), Hide(2, 3, 6, 0, patch=4), Hide(5, 5, 6, 0, patch=3)
_TEAPOT = Canvas.from_text("""
    ......6......
    ....66666...6
    66.6666666.66
    6.66633366666
    6.666666666..
    .666666666...
    ....66666....
""")


@cache
def _steer(step: int, hide: Hide) -> Canvas:
    frame = FigureCanvas((160, 80), (72, 79))
    longhorn(frame, 0, step / _FRAMES, _SCALE, hide)
    return frame


def _steers(count: int, side: CarCanvas) -> None:
    """Nose to tail, so that their backs make one floor."""
    for number in range(count):
        steer = _steer((side.frame + number) % _FRAMES, _HIDES[(number + count) % 3])
        side.place(steer, number * _APART, 0)
    _blanket(side, 32, _BACK, count * _APART + 32)


def _blanket(side: CarCanvas, x: int, top: int, width: int) -> None:
    """It shows where the floor begins and ends."""
    side.fill_area(x - 1, top, width + 2, 1, 0)
    side.fill_rows(x, top, width, "6600000")
    side.fill(side.area(x, top - 5, width, 1) & (side.x % 4 < 2), 5)
    side.fill(side.area(x, top - 9, width, 2) & (side.x % 2 == 0), 0)


def _china_shop(side: CarCanvas) -> None:
    _steers(3, side)
    horizontal_boards(side, 64, _BACK, 64, 42, 2, pitch=7)
    horizontal_boards(side, 112, _BACK, 112, 90, 2, pitch=7)
    side.panel(72, 72, 36, 24, 0, edge=5)
    for place, x in enumerate((75, 91)):  # nothing is broken yet
        side.place(_TEAPOT, x, 74 + (side.frame + 2 * place) % 4 * 3)
    side.panel(140, 70, 56, 26, 0, edge=5)
    for line, words in enumerate(("BREAKAGES", "MUST BE", "PAID FOR")):
        paint_text(side, words, 168, 87 - 7 * line, 6)
    signboard(side, "CHINA SHOP", 168, 101)
    side.panel(150, 120, 36, 26, 0, edge=5)
    side.place(STEER, 160, 121)
    horns(side, 168, 132, 34)
    side.place(_TEAPOT, 162, 135 + side.frame % 2)
    for x, height in ((64, 42), (112, 90), (219, 90)):
        post(side, x, _BACK, height)
    roof(side, 64, 112, 48)
    roof(side, 112, 160, 112)


def _girth(side: CarCanvas) -> None:
    _blanket(side, 0, side.height, side.width)


def _backs(name: str, count: int) -> CarPiece:
    columns = 4 * count + 6
    plan = f"{block(columns, 1, '.')} ..{'=' * (columns - 4)}.. {block(columns, 3, '.')}"
    paint = partial(_steers, count)
    return CarPiece(name, paint, plan, frames=_FRAMES, on_wheels=False, is_load=True)


_SHOP_PLAN = f"""
    .......=======....
    {block(18, 2, ".")}
    ....===...........
    {block(18, 2, ".")}
    ..==============..
    {block(18, 3, ".")}
"""
BEASTS = (
    _backs("one_steer", 1),
    _backs("two_steers", 2),
    _backs("three_steers", 3),
    CarPiece("china_shop", _china_shop, _SHOP_PLAN, frames=_FRAMES, on_wheels=False, is_load=True),
    CarPiece("bulls_back", _girth, "===="),
)
