"""Plates and round things in iron and brass, lit from above and behind the train."""

import numpy as np

from tools.art.cars.car_canvas import CarCanvas
from tools.art.drawing.masks import Mask, shrunk

_LYING = "1233443333322222222221111111111000011"
_STANDING = "1234432222111101"
BRASS = "3566544443332223"


def lying_cylinder(side: CarCanvas, body: Mask, low: int, top: int, lift: int = 0) -> None:
    """Shades a cylinder on its side: flat bands, with a row of dither where two meet."""
    depth = top - 1 - side.up[body] + (side.x[body] + side.y[body]) % 2
    band = np.clip(depth * len(_LYING) // (top - low), 0, len(_LYING) - 1)
    side.tones[body] = np.maximum(np.array(list(map(int, _LYING)))[band] + lift, 0)
    outline_inside(side, body)


def upright_cylinder(side: CarCanvas, body: Mask, tones: str = _STANDING) -> None:
    """Shades a round, upright body: the bands are stretched over each row, whatever its width."""
    for row in np.flatnonzero(body.any(axis=1)):
        across = np.flatnonzero(body[row])
        side.tones[row, across] = [
            int(tones[n * len(tones) // len(across)]) for n in range(len(across))
        ]
    outline_inside(side, body)


def outline_inside(side: CarCanvas, body: Mask) -> None:
    """Blacken a shape's own outermost pixels, so that it grows no larger."""
    side.fill(body & ~shrunk(body), 0)


def dome(
    side: CarCanvas, x: int, low: int, width: int, height: int, tones: str = _STANDING
) -> None:
    """Flat-capped, to be stood on."""
    top = low + height
    waist = side.area(x + 1, low + 2, width - 2, height - 5)
    for edge in (x, x + width):
        waist &= ~side.disc(edge, low + height / 2, 2, height / 2 - 3)
    upright_cylinder(side, waist, tones)
    side.shade(waist & (side.up >= top - 7), -1)
    upright_cylinder(side, side.area(x, top - 5, width, 5), tones)
    side.fill_area(x, top - 2, width, 1, 1)
    upright_cylinder(
        side, side.disc(x + width / 2, low + 3, width / 2 + 2, 4) & (side.up < low + 4), tones
    )


def plating(side: CarCanvas, body: Mask, tone: int) -> None:
    """Riveted plates, laid like bricks."""
    along, rise = (side.x + side.up // 16 % 2 * 16) % 32, side.up % 16
    side.fill(body, tone)
    side.shade(body & ((rise == 15) | (along == 1)), 1)
    side.shade(body & ((rise == 0) | (along == 0)), -2)
    side.shade(body & (along % 4 == 2) & (rise == 13), 2)
    side.shade(body & (along % 4 == 2) & (rise == 12), -1)
    side.shade(body & (along == 30) & (rise % 4 == 1), 2)
