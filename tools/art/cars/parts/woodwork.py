"""Boards, posts, roofs and windows. Patterns repeat within two tiles, so that cars can stretch."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.canvas import CLEAR, Point
from tools.art.drawing.masks import Mask, shifted

DECK = 32


def vertical_boards(side: CarCanvas, x: int, low: int, width: int, height: int, tone: int) -> None:
    wall = side.area(x, low, width, height)
    side.fill(wall, tone)
    rng = side.rng
    for left in range(x - x % 4, x + width, 4):
        for _ in range(height // 22 + 1):
            across, up = left + rng.randint(1, 3), low + rng.randrange(height)
            grain = side.area(across, up, 1, rng.randint(2, 8))
            side.fill(wall & grain, tone + rng.choice((-1, 1, 1)))
        # Damp creeps up each board by a different amount.
        side.fill(wall & side.area(left, low, 3, rng.choice((1, 2, 3, 4, 7))), tone - 1)
    side.fill(wall & (side.x % 4 == 0), tone - 1)


def horizontal_boards(
    side: CarCanvas, x: int, low: int, width: int, height: int, tone: int, pitch: int = 5
) -> None:
    wall = side.area(x, low, width, height)
    side.fill(wall, tone)
    rng = side.rng
    for bottom in range(low, low + height, pitch):
        for _ in range(width // 14 + 1):
            across, up = x + rng.randrange(width), bottom + rng.randint(1, pitch - 1)
            grain = side.area(across, up, rng.randint(3, 11), 1)
            side.fill(wall & grain, tone + (1 if up == bottom + pitch - 1 else -1))
        side.fill_area(x, bottom, width, 1, max(tone - 2, 0) if pitch > 5 else tone - 1)


def post(side: CarCanvas, x: int, low: int, height: int, tone: int = 2) -> None:
    """Five pixels wide with its outline, and bolted."""
    side.fill_columns(x, low, height, f"0{tone + 1}{tone}{tone}0")
    side.fill(side.area(x + 2, low + 2, 1, height - 3) & (side.up % 8 == 4), tone + 2)


def brace(side: CarCanvas, start: Point, end: Point, tone: int = 2) -> None:
    beam = side.path(start, end, width=3)
    side.shade(shifted(beam, 3, 0) | shifted(beam, 2, 1), -1)
    side.emboss(beam, tone)


def roof(side: CarCanvas, x: int, top: int, width: int) -> None:
    """A running board on its saddles, over eaves that shade the wall below."""
    side.shade(side.area(x, top - 11, width, 3), -1)
    side.fill_rows(x, top, width, "11032210")
    side.fill(side.area(x, top - 3, width, 1) & (side.x % 16 // 4 == 2), 3)
    side.fill(side.area(x, top - 7, width, 4) & (side.x % 16 == 1), 1)
    for end in (x, x + width - 1):
        side.fill_area(end, top - 8, 1, 7, 0)


def canopy(side: CarCanvas, x: int, top: int, width: int) -> None:
    """A roof thin enough to be seen as one that can be jumped through."""
    side.fill_rows(x, top, width, "1130")
    side.fill(side.area(x, top - 5, width, 1) & (side.x % 4 != 0), 0)
    side.fill(side.area(x, top - 6, width, 1) & (side.x % 4 == 2), 0)


def window_opening(side: CarCanvas, x: int, low: int, width: int, height: int, trim: int) -> Mask:
    """Cuts a framed window with a shouldered top, and returns the hole."""
    side.panel(x - 2, low - 2, width + 4, height + 4, trim)
    side.fill_rows(x - 3, low - 1, width + 6, f"{trim + 1}0")
    hole = side.area(x, low, width, height - 1) | side.area(x + 2, low, width - 4, height)
    side.fill(hole, CLEAR)
    return hole


def lit_window(side: CarCanvas, x: int, low: int, width: int, height: int) -> None:
    glass = window_opening(side, x, low, width, height, 3)
    side.fill(glass, 5)
    side.fill(glass & ((side.x - x - side.up + low) % 11 < 3), 6)
    side.fill(glass & ~shifted(glass, 0, 2), 4)
    side.fill_area(x + width // 2, low, 1, height, 1)
    if height > 8:
        side.fill_area(x, low + height // 2, width, 1, 1)
