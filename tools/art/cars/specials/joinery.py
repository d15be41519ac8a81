"""What the passenger cars share, inside and out."""

from tools.art.canvas import Canvas, Mask
from tools.art.cars.carpentry import DECK, post
from tools.art.cars.elevation import Elevation
from tools.art.cars.lettering import letter
from tools.art.cars.piece import block
from tools.art.cars.walk_through import CEILING, PORCH

BOTTLES = (
    Canvas.typed(".4.\n.3.\n.3.\n433\n555\n555\n432"),
    Canvas.typed(".5.\n.4.\n544\n643\n543"),
    Canvas.typed(".5.\n.2.\n.2.\n.2.\n322\n444\n322\n322"),
)


def porched(columns: int) -> str:
    """The plan of a roof at 96, with a porch at each end."""
    return f"=={block(columns - 4, 1)}== {block(columns, 3, '.')}"


def between_porches(side: Elevation, low: int = DECK, top: int = CEILING) -> Mask:
    return side.area(PORCH, low, side.width - 2 * PORCH, top - low)


def wainscot(side: Elevation, floor: int, tone: int) -> None:
    """Raised panels up to a chair rail."""
    side.fill(between_porches(side, floor, floor + 14), tone)
    for x in range(PORCH, side.width - PORCH, 16):
        side.panel(x + 2, floor + 3, 12, 9, tone, edge=tone - 1)
        side.slab(x + 3, floor + 3, 11, 1, tone + 1)
    side.courses(PORCH, floor + 16, side.width - 2 * PORCH, f"{tone + 1}{tone - 1}")


def letterboard(side: Elevation, text: str, top: int = CEILING) -> None:
    """The board over the windows, and the corner posts that finish a wall."""
    side.courses(PORCH, top, side.width - 2 * PORCH, "01111111130")
    letter(side, text, side.width // 2, top - 7, 6)
    for x in (PORCH, side.width - PORCH - 5):
        post(side, x, DECK, top - DECK, 1)


def bottle_shelf(side: Elevation, x: int, low: int, width: int) -> None:
    for at in range(x + 1, x + width - 3, 4):
        side.put(side.chance.choice(BOTTLES), at, low)
    side.courses(x, low, width, "40")
