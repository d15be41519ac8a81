"""The parts of every ramshackle car: odd boards, tin, patches, rope and buckled wheels."""

from math import cos, sin, tau

from tools.art.cars.car_canvas import CarCanvas
from tools.art.cars.parts.signs import paint_text
from tools.art.cars.parts.wheels import WHEEL_FRAMES, spokes
from tools.art.cars.parts.woodwork import DECK
from tools.art.drawing.canvas import CLEAR, Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.text import ROMAN, STENCIL, text_mask


def plank(side: CarCanvas, start: Point, end: Point, tone: int = 4, width: int = 5) -> None:
    """One board at any angle, with a nail at each end."""
    board = side.path(start, end, width=width)
    side.shade(shifted(board, 1, 3), -1)
    side.emboss(board, tone)
    for share in (0.1, 0.9):
        x, up = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        side.fill_area(x, up, 1, 1, 0)


def odd_boards(side: CarCanvas, wall: Mask) -> None:
    """Upright boards of every width and shade. They lean, and a few are broken.

    They keep to the dark tones, because light ones flash at speed.
    """
    rng, x = side.rng, -8
    side.fill(wall, 0)
    while x < side.width:
        width, lean = rng.randint(6, 13), rng.choice((0, 0, 0.04, -0.04, 0.07))
        along = side.x - x - (side.up - 56) * lean
        board = wall & (along >= 0) & (along < width)
        if rng.random() < 0.07:
            side.fill(board & (side.up > 42 + along % 3 * 3) & (along > 2), CLEAR)
            side.fill(board & (side.up <= 42 + along % 3 * 3) & (along >= 1), 2)
        else:
            side.fill(board, rng.choice((1, 1, 2, 2, 2)))
            side.fill(board & (along < 1), 0)
            side.shade(board & (along >= 1) & (along < 2), 1)
            side.shade(board & side.area(x + 4, rng.randint(30, 70), 1, 14), -1)
            side.shade(board & side.disc(x + 5, rng.randint(34, 110), 1.5, 2), -2)
        x += width


def tin(side: CarCanvas, sheet: Mask, tone: int = 2) -> None:
    """Corrugated iron, laid on its side so that the ribs stand still at speed."""
    side.emboss(sheet, tone)
    side.shade(sheet & (side.up % 4 == 0), -1)
    side.shade(sheet & (side.up % 4 == 2), 1)


def patch(side: CarCanvas, x: int, low: int, width: int = 14, height: int = 11) -> None:
    """A square of cloth, sewn on."""
    cloth = side.shape(
        (x, low + 1), (x + width, low), (x + width + 1, low + height), (x + 1, low + height + 1)
    )
    side.emboss(cloth, 5)
    side.fill(cloth & ((side.x % 4 == 0) | (side.up % 4 == 0)), 4)
    hem = cloth & grown(grown(~cloth))
    side.fill(hem & ((side.x + side.up) % 4 == 0), 1)


def rope(side: CarCanvas, *points: Point) -> None:
    cord = side.path(*points, width=2)
    side.emboss(cord, 5)
    side.fill(cord & ((side.x + side.up) % 3 == 0), 3)


def notice(side: CarCanvas, x: int, low: int, title: str, remark: str = "") -> None:
    """A board nailed on askew. It is dark: a pale one flashes as its car bucks."""
    lines = (title, ROMAN), (remark, STENCIL)
    half = max(sum(font[letter].width + 1 for letter in text) for text, font in lines) // 2 + 4
    board = CarCanvas(2 * half, 21 if remark else 13)
    board.panel(0, 0, board.width, board.height, 0, edge=3)
    board.fill(text_mask(board, title, half, 3, alphabet=ROMAN), 5)
    if remark:
        paint_text(board, remark, half, 3, 4)
    way = side.rng.choice((-1, 1))
    for number, strip in enumerate(board.sliced(21)):
        side.place(strip, x - half + 21 * number, low + way * (number - half // 21))


def buckled_wheel(side: CarCanvas, x: int, radius: int, count: int) -> None:
    """Its hub is off centre, so it seems to wobble."""
    angle = -tau * (side.frame % WHEEL_FRAMES) / WHEEL_FRAMES
    hub = x + round(cos(angle)), radius + round(sin(angle))
    side.fill(side.disc(x, radius, radius + 0.4), 0)
    side.fill(side.ring(x, radius, radius - 0.8, 1.6), 4)
    spokes(side, *hub, radius - 3, count, 3)
    side.emboss(side.disc(*hub, 2), 5)


def square_wheel(side: CarCanvas, x: int) -> None:
    """The lid of a crate. It turns a quarter in one round of frames."""
    turn = -(side.frame % WHEEL_FRAMES) / WHEEL_FRAMES
    corners = [(11 * cos(tau * (n + turn) / 4), 11 * sin(tau * (n + turn) / 4)) for n in range(4)]
    rise = 1 - min(up for _, up in corners)
    placed = [(x + across, rise + up) for across, up in corners]
    side.emboss(side.shape(*placed), 4)
    side.fill(side.path(placed[0], placed[2]) | side.path(placed[1], placed[3]), 1)


def chassis(side: CarCanvas) -> None:
    """A deck of lashed planks. No two wheels on it are alike."""
    rng = side.rng
    side.fill_rows(2, 23, side.width - 4, "01110")
    for way, end in ((1, 0), (-1, side.width)):
        if side.width > 64:
            buckled_wheel(side, end + way * 42, rng.choice((7, 8, 10)), 4)
        if way < 0 and rng.random() < 0.5:
            square_wheel(side, end + way * 16)
        else:
            buckled_wheel(side, end + way * 17, rng.choice((11, 13, 14)), rng.choice((5, 7)))
    side.fill_rows(0, DECK, side.width, "003222022110")
    side.fill(side.area(0, 26, side.width, 4) & (side.x % 32 == 27), 0)
    side.fill(side.area(0, 21, side.width, 4) & (side.x % 32 == 9), 0)
    for x in (5, side.width - 10):
        side.fill_columns(x, 20, 10, "053530")


def trailing_bucket(side: CarCanvas, x: int) -> None:
    swing = x - (0, 2, 3, 1)[side.frame % WHEEL_FRAMES]
    side.fill(side.path((x + 6, 20), (swing + 4, 14)), 0)
    side.emboss(side.shape((swing, 13), (swing + 8, 13), (swing + 6, 5), (swing + 1, 6)), 4)


def roof(side: CarCanvas, left: int, width: int, top: int) -> None:
    """Level on top, where it is stood on, and ragged below."""
    x = left
    while x < left + width:
        length = min(side.rng.randint(14, 34), left + width - x)
        drop, tilt = side.rng.randint(6, 9), side.rng.randint(-2, 3)
        last = x + length - 1
        sheet = side.shape(
            (x, top - 2), (last, top - 2), (last, top - drop - tilt), (x, top - drop)
        )
        tin(side, sheet, side.rng.choice((1, 2, 3)))
        x += length
    side.fill_rows(left, top, width, "00")


def shed(side: CarCanvas, top: int) -> None:
    odd_boards(side, side.area(0, DECK, side.width, top - DECK))
    for x, lean in ((3, 2), (side.width - 4, -1)):
        plank(side, (x, DECK), (x + lean, top - 4), 2)
    roof(side, 0, side.width, top)
    chassis(side)
