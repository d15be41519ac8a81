"""The cooper's barrel: carried on its side, rolling, and bursting into staves."""

from math import cos, radians, sin

import numpy as np

from tools.art.drawing.masks import Mask
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import INK, FigureCanvas

_SIZE, _ORIGIN = (40, 40), (20, 32)
_CENTRE, _RADIUS = (-0.5, 9.5), 8.2
_FRAMES = 8
_FORESHORTENING, _STAVE_DEGREES = 0.42, 60
# How far ahead each cross section is, its radius, and whether it is an iron hoop.
_SECTIONS = (
    (-6, 6.4, False),
    (-4.2, 7.6, True),
    (-3.1, 8, False),
    (-0.8, 8.4, False),
    (2.4, 8, True),
    (3.5, 7.6, False),
    (5.8, 6.6, True),
)

SIDE = SpritePart.from_text(9, 7, """
    ......3333333......
    ...3633333333363...
    .63362222222226336.
    2632633333333362362
    2522522222222252252
    2511511111111151151
    2522522222222252252
    2522522222222252252
    2411411111111141141
    1422422222222242241
    1411411111111141141
    1300300000000030031
    .31131111111113113.
    ...1311111111131...
    ......1111111......
""")  # fmt: skip
_STAVE = SpritePart.from_text(7, 1, """
    ....3333333....
    .3632222222363.
    2251.......1522
""")  # fmt: skip


def rolling(degrees: float) -> SpritePart:
    """Turned clockwise, with its head half towards the viewer, and anchored at its middle."""
    layer = FigureCanvas(_SIZE, _ORIGIN)
    x, y = layer.ahead - _CENTRE[0], layer.up - _CENTRE[1]

    def section(ahead: float, radius: float) -> Mask:
        return np.asarray(np.hypot((x - ahead) / _FORESHORTENING, y) <= radius)

    round_it = np.degrees(np.arcsin((y / _RADIUS).clip(-1, 1))) - degrees
    # From the far end to the near one: each section hides all but an edge of the one before.
    for ahead, radius, is_hoop in _SECTIONS:
        shape = section(ahead, radius)
        layer.fill(shape, 4 if is_hoop else 2)
        layer.fill(shape & (y > 1), 6 if is_hoop else 3)
        if not is_hoop:
            layer.fill(shape & (round_it % _STAVE_DEGREES < 12), INK)
    head, angle = section(_SECTIONS[-1][0] + 0.3, 5), radians(degrees)
    head_x = (x - _SECTIONS[-1][0]) / _FORESHORTENING
    layer.fill(head, 1)
    layer.fill(head & (abs(head_x * cos(angle) - y * sin(angle)) < 1.5), 3)  # the batten across it
    return SpritePart(layer, _ORIGIN[0], _ORIGIN[1] - 9)


def _frame(*parts: tuple[SpritePart, tuple[int, int]]) -> FigureCanvas:
    frame = FigureCanvas(_SIZE, _ORIGIN)
    for part, spot in parts:
        frame.add_part(part, spot)
    frame.add_rim()
    return frame


def _bursting(reach: int) -> FigureCanvas:
    """The staves bow outward round its head."""
    staves = ((90, -reach, 9), (-90, reach, 9), (0, 0, 9 + reach))
    return _frame(
        (_lid(_RADIUS - 2), (0, 8)),
        *((_STAVE.rotated(degrees), (ahead, up)) for degrees, ahead, up in staves),
    )


def _lid(half_height: float) -> SpritePart:
    """Solid, since a loose hoop would look like a bad guy's shot."""
    lid = FigureCanvas(_SIZE, _ORIGIN)
    lid.fill(lid.ellipse(*_ORIGIN, _RADIUS - 2, half_height), 3)
    lid.fill(lid.drawn & (lid.ahead % 4 == 1), 1)
    return lid.as_part()


def rows() -> dict[str, list[FigureCanvas]]:
    turn = [360 * n / _FRAMES for n in range(_FRAMES)]
    return {
        "roll": [_frame((rolling(degrees / 2), (0, 9))).clipped_to_floor() for degrees in turn],
        "hurt": [_bursting(8), _bursting(12)],
        "dead": [_frame((_lid(height), (0, 9))) for height in (6, 4, 1.5, 4)],
        "stave": [_frame((_STAVE.rotated(degrees), (0, 9))) for degrees in turn],
    }
