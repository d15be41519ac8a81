"""What the steamer's cars share: plans made of beams, fretwork, wallpaper and small fittings."""

from collections.abc import Callable, Iterable

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES
from tools.art.cars.parts.woodwork import horizontal_boards, post, vertical_boards
from tools.art.cars.piece import TILE, CarPiece
from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.masks import grown
from tools.art.drawing.text import ROMAN, Alphabet

Beam = tuple[int, int, int, int]  # in tiles: its column, the height of its foot, and its size


def plan_of(columns: int, rows: int, beams: Iterable[Beam]) -> str:
    solid = {(x + a, y + b) for x, y, wide, tall in beams for a in range(wide) for b in range(tall)}
    marks = (("#" if (x, y) in solid else "." for x in range(columns)) for y in range(rows))
    return " ".join(reversed(["".join(row) for row in marks]))


def beamed_car(
    name: str, paint: Callable[[CarCanvas], None], columns: int, rows: int, *beams: Beam
) -> CarPiece:
    """Its deck is solid, and so are the beams."""
    plan = plan_of(columns, rows, [(0, 1, columns, 1), *beams])
    return CarPiece(name, paint, plan, frames=WHEEL_FRAMES)


def paint_beams(side: CarCanvas, beams: Iterable[Beam]) -> None:
    """A deck has a carved edge, and a wall is a boarded post."""
    for beam in beams:
        x, low, width, height = (each * TILE for each in beam)
        if width > height:
            side.panel(x, low, width, height, 1)
            side.fill_rows(x, low + height - 1, width, "1320")
            face = side.area(x + 2, low + 3, width - 4, 7)
            side.fill(face & (abs(side.x % 8 - 4) + abs(side.up - low - 6) == 3), 3)
        else:
            vertical_boards(side, x, low, width, height, 1)
            post(side, x, low, height)
            post(side, x + width - 5, low, height)


def room(side: CarCanvas, x: int, low: int, width: int, height: int, tone: int = 4) -> None:
    """Sprigged paper, over a panelled dado."""
    wall = side.area(x, low, width, height)
    side.fill(wall, tone)
    across, up = (side.x + side.up // 12 % 2 * 8) % 16, side.up % 12
    side.fill(wall & (abs(across - 8) + abs(up - 6) == 1), tone + 1)
    side.fill_area(x, low, width, 18, tone - 1)
    side.fill_rows(x, low + 20, width, f"{tone - 2}{tone + 1}{tone - 2}")
    for left in range(x + 3, x + width - 12, 16):
        side.panel(left, low + 3, 11, 12, tone - 1, edge=tone - 2)
    side.shade(side.area(x, low + height - 3, width, 3), -1)


def fretwork(side: CarCanvas, x: int, top: int, width: int, span: int, tone: int = 5) -> None:
    """A row of lacy arches, which hang from a deck."""
    along = (side.x - x) % span - span / 2 + 0.5
    arch = (along / (span / 2 - 1)) ** 2 + ((side.up - top + 17) / 13) ** 2
    lace = side.area(x, top - 17, width, 17) & (arch > 1)
    side.fill(grown(lace) & (side.up < top), 3)
    side.fill(lace, tone)
    side.fill(lace & (arch > 1.35) & ((side.x + side.up) % 8 == 0) & (side.up % 4 == 0), 3)


def railing(side: CarCanvas, x: int, low: int, width: int, tone: int = 5) -> None:
    """Sparse, since a close one flickers as it passes."""
    rails = side.area(x, low + 13, width, 1)
    turned = (side.x % 24 == 3) | ((abs(side.x % 24 - 3) == 1) & (abs(side.up - low - 6) < 2))
    rails |= side.area(x, low, width, 13) & turned
    side.fill(grown(rails) & (side.up >= low), 3)
    side.fill(rails, tone)


def porthole(side: CarCanvas, x: int, up: int, radius: int = 8, glass: int = CLEAR) -> None:
    side.emboss(side.disc(x, up, radius + 2), 5)
    side.fill(side.disc(x, up, radius), 1)
    side.fill(side.disc(x, up, radius - 1), glass)


def lifebuoy(side: CarCanvas, x: int, up: int) -> None:
    ring = side.ring(x, up, 9, 4.5)
    side.emboss(ring, 6)
    side.fill(ring & ((abs(side.x + 0.5 - x) < 2) | (abs(side.up + 0.5 - up) < 2)), 2)


def notice(side: CarCanvas, text: str, centre: int, low: int, alphabet: Alphabet = ROMAN) -> None:
    """Dark letters on a pale card, which can be read under water. Lines part at a slash."""
    lines, pitch = text.split("/"), alphabet["A"].height + 3
    half = max(sum(alphabet[each].width + 1 for each in line) for line in lines) // 2 + 5
    card = CarCanvas(2 * half, pitch * len(lines) + 6)
    card.panel(0, 0, card.width, card.height, 6, edge=1)
    ink = CarCanvas(card.width, card.height)
    for number, line in enumerate(reversed(lines)):
        paint_text(ink, line, half, 4 + number * pitch, 1, alphabet)
    card.fill(ink.tones == 1, 0)
    side.place(card, centre - half, low)


def clapboard(side: CarCanvas, x: int, low: int, width: int, height: int, tone: int) -> None:
    side.fill_area(x, low, width, height, 0)
    horizontal_boards(side, x + 1, low, width - 2, height - 1, tone)


def sitter(side: CarCanvas, x: int, low: int, facing: int, tone: int) -> None:
    """A gentleman on a chair, in silhouette. He faces 1 for forward."""

    def part(ahead: int, up: int, width: int, height: int) -> None:
        side.fill_area(
            x + ahead if facing > 0 else x - ahead - width, low + up, width, height, tone
        )

    for each in ((-8, 0, 2, 26), (-8, 8, 12, 2), (-4, 11, 13, 4), (6, 0, 3, 12), (6, 0, 6, 2)):
        part(*each)
    for each in ((0, 19, 11, 2), (-6, 31, 13, 1), (-3, 31, 7, 8), (4, 28, 2, 2)):
        part(*each)
    side.fill(side.disc(x, low + 18, 5, 7) | side.disc(x, low + 28, 4), tone)
