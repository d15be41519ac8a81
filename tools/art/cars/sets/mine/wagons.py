"""The wagons that carry ore, timber, ponies and men."""

from functools import partial

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.metalwork import lying_cylinder, outline_inside, plating
from tools.art.cars.parts.rock_load import rock_load
from tools.art.cars.parts.signs import big_text, paint_text
from tools.art.cars.parts.woodwork import DECK, canopy, horizontal_boards, post, roof
from tools.art.cars.piece import block, car
from tools.art.cars.sets.mine.chassis import chassis, slate
from tools.art.drawing.canvas import Canvas

_PONY = Canvas.from_text("""
    ...00...00....
    ..0550.0550...
    ..055000550...
    .0111111110...
    01111661110...
    000000000000..
    .0000500000...
    .0003050030...
    .05005550050..
    ..055555550...
    ..055555550...
    ...0555550....
    ...0444440....
    ..044444440...
    ..040444040...
    ...0444440....
    ....00000.....
""")


def _skip(side: CarCanvas, word: str, note: str) -> None:
    last = side.width - 1
    for x, way in ((3, 1), (last - 3, -1)):
        side.emboss(side.path((x, DECK), (x + 4 * way, 52), (x + 18 * way, DECK), width=3), 2)
    body = side.shape((0, 57), (last, 57), (last - 16, DECK), (16, DECK))
    rock_load(side, side.area(1, 56, last - 1, 8), 3)
    plating(side, body, 2)
    side.fill(side.area(28, DECK + 1, last - 56, 22), 2)
    outline_inside(side, body)
    side.fill_rows(0, 58, side.width, "04310")
    big_text(side, word, side.width // 2, 38, 5, 0)
    chassis(side)
    paint_text(side, note, side.width // 2, 23, 5)


def _props(side: CarCanvas) -> None:
    for low, left, length in ((DECK, 0, 192), (40, 2, 187), (48, 32, 158), (56, 33, 128)):
        log = side.area(left, low, length, 8)
        lying_cylinder(side, log, low, low + 9)
        side.emboss(side.area(left + length - 3, low + 1, 2, 6), 4)
    side.fill_rows(0, 48, 32, "00")
    for x in (48, 140):
        side.fill_columns(x, DECK, 31, "0420")
    slate(side, 96, 36, "PIT PROPS", "NEEDED ELSEWHERE")
    chassis(side)


def _ponies(side: CarCanvas) -> None:
    """They have not been up for some years, and wear dark glasses in case."""
    horizontal_boards(side, 0, DECK, side.width, 46, 2)
    for x in range(14, side.width - 30, 42):
        side.panel(x, 50, 28, 22, 0, edge=3)
        side.place(_PONY, x + 8, 51 - x // 42 % 2 * 3)
    for x in (0, side.width - 5):
        post(side, x, DECK, 46)
    roof(side, 0, 80, side.width)
    slate(side, side.width // 2, 34, "FIVE HORSE POWER")
    chassis(side)


def _man_rider(side: CarCanvas) -> None:
    for x in range(22, side.width - 20, 36):
        side.emboss(side.area(x, DECK, 3, 20) | side.area(x, 40, 16, 2), 1)
    for x in (17, side.width // 2 - 2, side.width - 22):
        post(side, x, DECK, 44, 1)
    canopy(side, 16, 80, side.width - 32)
    chassis(side)
    paint_text(side, "LOWER CLASS", side.width // 2, 23, 6)


PIECES = (
    car("either_skip", partial(_skip, word="EITHER", note="THIS WAY UP"), block(10, 2)),
    car("ore_skip", partial(_skip, word="ORE", note="SO THEY SAY"), block(10, 2)),
    car("slag_skip", partial(_skip, word="FOOLS GOLD", note="FOR SHAREHOLDERS"), block(14, 2)),
    car("mine_flat", chassis, block(12, 1, "."), 4),
    car("prop_wagon", _props, f"..########.. {block(12, 1)}"),
    car("pony_wagon", _ponies, block(14, 3)),
    car("man_rider", _man_rider, f".{'=' * 14}. {block(16, 2, '.')}"),
)
