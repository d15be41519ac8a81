"""The shape of the water's surface in one frame: a row of the canvas for each of its columns."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from monorail.rules import collision
from monorail.rules.entities import Car
from monorail.rules.entities.flood import WAVE_BACK, WAVE_FACE, Flood, Wave
from monorail.rules.level.terrain import Box
from monorail.rules.units import SUBPIXELS, px
from monorail.view.draw_context import DrawContext
from monorail.view.interpolation import Point

# Each is a height, the pixels to a radian, and its share of the land's speed.
SWELLS = ((1.5, 19, 0.45), (1.1, 47, 0.7), (0.6, 7, 0.3))
BOW_HEIGHT, BOW_WIDTH = 2, 12
RIPPLE_TICKS, RIPPLE_SPEED, RIPPLE_WIDTH = 60, 1.6, 26
WHEELS = px(32)

Rows = npt.NDArray[np.int32]


class Ripple(NamedTuple):
    x: float  # on the map
    height: float
    born: int  # by the view's clock


class Surface:
    def __init__(self, ctx: DrawContext, flood: Flood, ripples: Iterable[Ripple]) -> None:
        behind = 1 - ctx.interpolation
        level = flood.level - collision.sign(flood.goal - flood.level) * flood.speed * behind
        columns = np.arange(ctx.canvas.width, dtype=np.float32)
        rows = np.full_like(columns, level / SUBPIXELS - ctx.top)
        self.level = round(rows[0])
        self.crest: Point | None = None
        for height, length, pace in SWELLS:
            rows += height * np.sin(
                columns / length + (ctx.left + _flow(ctx) * pace) / length % 710
            )
        if wave := flood.wave:
            x = (wave.x - wave.speed * behind) / SUBPIXELS - ctx.left
            rows -= _wave_heights(wave, columns - x)
            self.crest = round(x), self.level - wave.height // SUBPIXELS
        self.bows = [
            (x, car) for car, left, _ in ctx.visible_carriers for x in _bows(ctx, car, left)
        ]
        for x, _ in self.bows:
            rows -= BOW_HEIGHT / (1 + ((columns - x) / BOW_WIDTH) ** 4)
        for x, height, born in ripples:
            age = ctx.clock - behind - born
            spread = (abs(columns - (x - ctx.left - age)) - age * RIPPLE_SPEED) / RIPPLE_WIDTH
            rows += height * (1 - age / RIPPLE_TICKS) * np.cos(4 * spread) / (1 + spread**4)
        self.rows: Rows = rows.round().astype(np.int32)

    def row_at(self, x: float) -> int:
        return int(self.rows[min(max(round(x), 0), len(self.rows) - 1)])


def _flow(ctx: DrawContext) -> float:
    """It goes on a little once the train has stopped."""
    return ctx.travelled + ctx.clock + ctx.interpolation


def _wave_heights(wave: Wave, ahead: npt.NDArray[np.floating]) -> npt.NDArray[np.floating]:
    """As `Wave.height_at`, in pixels."""
    side = np.where(ahead > 0, WAVE_FACE, WAVE_BACK) / SUBPIXELS
    return np.asarray(wave.height / SUBPIXELS * np.maximum(1 - abs(ahead) / side, 0) ** 2)


def _bows(ctx: DrawContext, car: Car, left: int) -> Iterator[int]:
    """The column of each front of it that is pushing through the surface."""
    assert ctx.world.flood
    y = ctx.world.flood.level
    if car.plan.floats or (not car.number and 0 < car.bottom - y < WHEELS):
        if car.top < y < car.bottom:
            yield left + car.width
        return
    for wall in car.terrain.solids:
        if wall.top < y - car.top <= wall.bottom:
            x = car.left + wall.right
            if not collision.is_in_wall(collision.Only([car]), Box(x, y - 1, x + 1, y)):
                yield left + wall.right // SUBPIXELS
