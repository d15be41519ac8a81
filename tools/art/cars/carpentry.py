"""Boards, posts, roofs and windows. Patterns keep to a pitch that divides a repeating middle."""

from tools.art.canvas import CLEAR, Mask, Point, shifted
from tools.art.cars.elevation import Elevation

DECK = 32


def upright_boards(side: Elevation, x: int, low: int, width: int, height: int, tone: int) -> None:
    wall = side.area(x, low, width, height)
    side.fill(wall, tone)
    chance = side.chance
    for left in range(x - x % 4, x + width, 4):
        for _ in range(height // 22 + 1):
            across, up = left + chance.randint(1, 3), low + chance.randrange(height)
            grain = side.area(across, up, 1, chance.randint(2, 8))
            side.fill(wall & grain, tone + chance.choice((-1, 1, 1)))
        # Damp creeps up each board by a different amount.
        side.fill(wall & side.area(left, low, 3, chance.choice((1, 2, 3, 4, 7))), tone - 1)
    side.fill(wall & (side.x % 4 == 0), tone - 1)


def level_boards(
    side: Elevation, x: int, low: int, width: int, height: int, tone: int, pitch: int = 5
) -> None:
    wall = side.area(x, low, width, height)
    side.fill(wall, tone)
    chance = side.chance
    for bottom in range(low, low + height, pitch):
        for _ in range(width // 14 + 1):
            across, up = x + chance.randrange(width), bottom + chance.randint(1, pitch - 1)
            grain = side.area(across, up, chance.randint(3, 11), 1)
            side.fill(wall & grain, tone + (1 if up == bottom + pitch - 1 else -1))
        side.slab(x, bottom, width, 1, max(tone - 2, 0) if pitch > 5 else tone - 1)


def post(side: Elevation, x: int, low: int, height: int, tone: int = 2) -> None:
    """Five pixels wide with its ink, and bolted."""
    side.flutes(x, low, height, f"0{tone + 1}{tone}{tone}0")
    side.fill(side.area(x + 2, low + 2, 1, height - 3) & (side.up % 8 == 4), tone + 2)


def brace(side: Elevation, start: Point, end: Point, tone: int = 2) -> None:
    beam = side.rod(start, end, width=3)
    side.shade(shifted(beam, 3, 0) | shifted(beam, 2, 1), -1)
    side.part(beam, tone)


def roof(side: Elevation, x: int, top: int, width: int) -> None:
    """A running board on its saddles, over eaves that shade the wall below."""
    side.shade(side.area(x, top - 11, width, 3), -1)
    side.courses(x, top, width, "11032210")
    side.fill(side.area(x, top - 3, width, 1) & (side.x % 16 // 4 == 2), 3)
    side.fill(side.area(x, top - 7, width, 4) & (side.x % 16 == 1), 1)
    for end in (x, x + width - 1):
        side.slab(end, top - 8, 1, 7, 0)


def canopy(side: Elevation, x: int, top: int, width: int) -> None:
    """A roof thin enough to be seen as one that can be jumped through."""
    side.courses(x, top, width, "1130")
    side.fill(side.area(x, top - 5, width, 1) & (side.x % 4 != 0), 0)
    side.fill(side.area(x, top - 6, width, 1) & (side.x % 4 == 2), 0)


def opening(side: Elevation, x: int, low: int, width: int, height: int, trim: int) -> Mask:
    """Cuts a framed window with a shouldered top, and returns the hole."""
    side.panel(x - 2, low - 2, width + 4, height + 4, trim)
    side.courses(x - 3, low - 1, width + 6, f"{trim + 1}0")
    hole = side.area(x, low, width, height - 1) | side.area(x + 2, low, width - 4, height)
    side.fill(hole, CLEAR)
    return hole


def lit_window(side: Elevation, x: int, low: int, width: int, height: int) -> None:
    glass = opening(side, x, low, width, height, 3)
    side.fill(glass, 5)
    side.fill(glass & ((side.x - x - side.up + low) % 11 < 3), 6)
    side.fill(glass & ~shifted(glass, 0, 2), 4)
    side.slab(x + width // 2, low, 1, height, 1)
    if height > 8:
        side.slab(x, low + height // 2, width, 1, 1)
