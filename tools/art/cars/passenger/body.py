"""What the passenger cars share: porches, roof, windows and panelling."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.fittings import porches
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import underframe
from tools.art.cars.parts.woodwork import DECK, canopy, post, window_opening
from tools.art.cars.piece import block
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask

PORCH = 32
CEILING = 80
BAYS = range(32, 256, 32)


_VENT = Canvas.from_text("""
    .00000000000000.
    0444444444444440
    0566156666516650
    0555155555515550
    .00000000000000.
""")


def roof_and_frame(side: CarCanvas, belly: int, top: int = 96) -> None:
    """The frame, the porches and a clerestory roof; drawn after the furnishings, to shade them."""
    length, ceiling = side.width - 2 * PORCH, top - 16
    underframe(side, belly, inset=16)
    porches(side, top)
    side.shade(side.area(PORCH, ceiling - 3, length, 3), -1)
    for x in (PORCH, side.width - PORCH - 2):
        side.fill_columns(x, DECK, ceiling - DECK, "11")
    for x in (0, side.width - PORCH):
        canopy(side, x, top, PORCH)
    side.fill_rows(PORCH, top, length, "1130111111032210")
    for x in range(PORCH, side.width - PORCH, 32):
        side.place(_VENT, x + 8, ceiling + 6)
    for x in (PORCH, side.width - PORCH - 1):
        side.fill_area(x, ceiling, 1, 13, 0)


def curtained_window(side: CarCanvas, x: int) -> None:
    glass = window_opening(side, x, 53, 18, 18, 3)
    drapes = glass & ~side.disc(x + 9, 54, 7.5, 16)
    side.fill(drapes, 2)
    side.fill(drapes & (side.x % 2 == 0), 1)
    side.fill(drapes & (side.up == 58), 5)


def barred_window(side: CarCanvas, x: int) -> None:
    glass = window_opening(side, x, 55, 17, 13, 3)
    side.fill(glass & ((side.x - x) % 4 == 2), 0)


def porch_plan(columns: int) -> str:
    """The plan of a roof at 96, with a porch at each end."""
    return f"=={block(columns - 4, 1)}== {block(columns, 3, '.')}"


def between_porches(side: CarCanvas, low: int = DECK, top: int = CEILING) -> Mask:
    return side.area(PORCH, low, side.width - 2 * PORCH, top - low)


def wainscot(side: CarCanvas, floor: int, tone: int) -> None:
    """Raised panels up to a chair rail."""
    side.fill(between_porches(side, floor, floor + 14), tone)
    for x in range(PORCH, side.width - PORCH, 16):
        side.panel(x + 2, floor + 3, 12, 9, tone, edge=tone - 1)
        side.fill_area(x + 3, floor + 3, 11, 1, tone + 1)
    side.fill_rows(PORCH, floor + 16, side.width - 2 * PORCH, f"{tone + 1}{tone - 1}")


def letterboard(side: CarCanvas, text: str, top: int = CEILING) -> None:
    """The board over the windows, and the corner posts that finish a wall."""
    side.fill_rows(PORCH, top, side.width - 2 * PORCH, "01111111130")
    paint_text(side, text, side.width // 2, top - 7, 6)
    for x in (PORCH, side.width - PORCH - 5):
        post(side, x, DECK, top - DECK, 1)
