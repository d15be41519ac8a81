"""The last car, where every run begins."""

from tools.art.canvas import Canvas
from tools.art.cars.carpentry import DECK, canopy, level_boards, lit_window, post, roof
from tools.art.cars.elevation import Elevation
from tools.art.cars.fittings import BULLET_HOLE, LANTERN, brake_wheel, porches
from tools.art.cars.lettering import ROMAN, letter
from tools.art.cars.piece import Piece
from tools.art.cars.running_gear import WHEEL_FRAMES, underframe

_STOVEPIPE = Canvas.typed("""
    ..000..
    0032100
    ..0.0..
    ..020..
    ..020..
    ..020..
    ..000..
    ..020..
    ..020..
    ..020..
    ..020..
    .00000.
""")


def _caboose(side: Elevation) -> None:
    underframe(side, belly=0)
    _tool_cellar(side)
    porches(side, 80)
    level_boards(side, 32, DECK, 128, 42, 2, pitch=4)
    side.courses(32, 46, 128, "030" + "1" * 10 + "0")
    for x in (44, 68, 92, 122):
        lit_window(side, x, 52, 11, 14)
    letter(side, "G&W 99", 74, 35, 5, ROMAN)
    side.put(BULLET_HOLE, 147, 56)
    side.put(BULLET_HOLE, 150, 49)
    for x in (32, 155):
        post(side, x, DECK, 42)
    for x in (0, 160):
        canopy(side, x, 80, 32)
    roof(side, 32, 80, 128)
    _cupola(side, 48)
    side.put(_STOVEPIPE, 148, 80)
    side.slab(4, 66, 5, 1, 0)
    side.put(LANTERN, 5, 55)
    brake_wheel(side, 184, DECK, 20)


def _cupola(side: Elevation, x: int) -> None:
    side.slab(x, 76, 64, 18, 0)
    level_boards(side, x + 1, 77, 62, 16, 2, pitch=4)
    for window in (x + 7, x + 26, x + 45):
        lit_window(side, window, 82, 12, 7)
    side.courses(x, 96, 64, "11320")


def _tool_cellar(side: Elevation) -> None:
    side.slab(66, 7, 44, 14, 0)
    level_boards(side, 67, 8, 42, 12, 2, pitch=4)
    for strap in (72, 102):
        side.flutes(strap, 8, 12, "30")
    side.part(side.area(87, 13, 2, 3), 4)


CABOOSE = Piece(
    "caboose",
    _caboose,
    """
    ...####.....
    ==########==
    ..########..
    ..########..
    ############
    ............
    """,
    middles=(7,),
    frames=WHEEL_FRAMES,
)
