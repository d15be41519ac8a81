"""Where on the canvas each thing beside the line is."""

from collections.abc import Iterator
from typing import TypeVar

from monorail.rules.gallop.lineside import Lineside, Stampede
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.view.draw_context import DrawContext

Kind = TypeVar("Kind", bound=Lineside)

OVERHANG = 80  # how far a picture may stick out of its length
MOST_DRAWN = 8  # of a kind: a level can stack hundreds


def in_view(ctx: DrawContext, kind: type[Kind]) -> Iterator[tuple[Kind, int, int, int]]:
    """Each with its left, its right and the row of its ground."""
    lag = 0 if kind is Stampede else LAND_SPEED * (1 - ctx.interpolation)
    drawn = 0
    for each in ctx.world.hazards:
        if isinstance(each, kind) and drawn < MOST_DRAWN:
            left = round((each.left + lag) / SUBPIXELS) - ctx.left
            right = left + each.length // SUBPIXELS
            if left < ctx.canvas.width + OVERHANG and right > -OVERHANG:
                drawn += 1
                yield each, left, right, each.y // SUBPIXELS - ctx.top


def places(ctx: DrawContext, left: int, right: int, apart: int) -> Iterator[tuple[int, int]]:
    """Those in view, of a row that starts at `left`: the number of each, and its x."""
    first = max((-OVERHANG - left) // apart, 0)
    last = min(right, ctx.canvas.width + OVERHANG)
    return enumerate(range(left + first * apart, last, apart), first)
