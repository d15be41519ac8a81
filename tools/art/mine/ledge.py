"""Raised track underground stands on solid rock. Its strata are level, so they never flicker."""

from random import Random

from monorail.view.track.trestle import BAY, STOREY
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import lens
from tools.art.trackside import trestle


def _strata() -> Canvas:
    rock, rng = Canvas(BAY, STOREY, 1), Random(14)
    for foot in range(9, STOREY + 1, 11):
        x, length = rng.randrange(BAY), rng.randint(60, 110)
        for left in (x, x - BAY):
            rock.paste(lens(length, 4, 0), left, foot - 4)
            rock.paste(lens(length - 24, 2, 2), left + 6, foot - 5)
    return rock


def rows() -> dict[str, list[Canvas]]:
    blank = [Canvas(BAY, STOREY)]
    return trestle.rows(iron=False) | {"bay": [_strata()], "far_side": blank, "footing": blank}
