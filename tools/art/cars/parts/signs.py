"""Text painted on a car, and name boards."""

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.text import ROMAN, STENCIL, Alphabet, text_mask


def paint_text(
    side: CarCanvas, text: str, centre: int, low: int, tone: int, alphabet: Alphabet = STENCIL
) -> None:
    """Roman letters get a drop shadow."""
    top = side.height - low - alphabet["A"].height
    strokes = text_mask(side, text, centre, top, alphabet=alphabet)
    if alphabet is ROMAN:
        side.fill(shifted(strokes, 1, 1), 0)
    side.fill(strokes, tone)


def big_text(side: CarCanvas, text: str, x: int, low: int, tone: int, shadow: int) -> None:
    """Roman letters at twice their size."""
    small = text_mask(side, text, x // 2, (side.height - low) // 2 - 7, alphabet=ROMAN)
    letters = small[side.y // 2, side.x // 2]
    side.fill(shifted(letters, 1, 1) | shifted(letters, 2, 2), shadow)
    side.fill(letters, tone)


def signboard(side: CarCanvas, text: str, centre: int, low: int) -> None:
    """A name in Roman letters, on a bordered board that fits it."""
    half = sum(ROMAN[name].width + 1 for name in text) // 2 + 5
    side.fill_area(centre - half - 1, low - 1, 2 * half + 2, 15, 0)
    side.panel(centre - half, low, 2 * half, 13, 1, edge=4)
    paint_text(side, text, centre, low + 3, 6, ROMAN)
