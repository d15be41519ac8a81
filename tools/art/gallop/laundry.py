"""What hangs on a washing line, its post, and a bad guy who has been pegged out with the rest."""

from collections.abc import Sequence

import numpy as np

from monorail.rules.gallop.lineside import WASHING_BAND
from monorail.rules.units import SUBPIXELS
from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.figures.bad_guys import gunman

_SIZE, ORIGIN = (48, 96), (24, 94)
_LINE = ORIGIN[1] - WASHING_BAND[1] // SUBPIXELS
# The right half of each, from the middle of its top edge: across, and down.
_HALVES: dict[str, Sequence[Point]] = {
    "long_johns": ((0, 2), (3, 0), (9, 0), (13, 16), (10, 17), (7, 7), (8, 35), (3, 35), (0, 19)),
    "bloomers": ((0, 0), (8, 0), (13, 12), (12, 21), (9, 23), (12, 27), (2, 27), (4, 23), (0, 12)),
    "sheet": ((0, 1), (12, 0), (13, 33), (6, 31), (0, 33)),
    "shirt": ((0, 3), (3, 0), (9, 0), (14, 14), (10, 16), (8, 9), (8, 26), (0, 29)),
    "frock": ((0, 3), (3, 0), (6, 0), (4, 12), (13, 32), (6, 34), (0, 33)),
    "socks": ((0, 0), (11, 0), (11, 22), (14, 26), (13, 29), (5, 27), (4, 1), (0, 0)),
    "stripes": ((0, 0), (9, 0), (11, 34), (3, 34), (0, 10)),
}


def _pattern(c: Canvas, name: str) -> Mask:
    across, down = c.x - ORIGIN[0], c.y - _LINE
    patterns = {
        "long_johns": (across == 0) & (down % 3 == 1) & (down < 16) | (down == 32),
        "bloomers": ((across + down // 5 * 3) % 6 < 2) & (down % 5 < 2),
        "sheet": (abs(across - 4) < 4) & (abs(down - 20) < 4),
        "shirt": (across == 0) | (abs(across) + down == 6),
        "frock": (abs(down - 12) < 2) | (abs(down - 29) < 1),
        "socks": (down < 5) | (down > 23),
        "stripes": down // 4 % 2 == 1,
    }
    return np.asarray(patterns[name])


def _peg(c: Canvas, reach: int) -> Canvas:
    for x in (ORIGIN[0] - reach, ORIGIN[0] + reach - 1):
        fill_outlined(c, c.box(x, _LINE - 3, 2, 6), 5)
    return c


def _garment(name: str, step: int) -> Canvas:
    c, half = Canvas(*_SIZE), _HALVES[name]
    corners = [*half, *((-x, y) for x, y in reversed(half))]
    cloth = c.polygon([(ORIGIN[0] + x, _LINE + 1 + y) for x, y in corners])
    fill_outlined(c, cloth, 6)
    c.fill(cloth & ~shifted(cloth, 2, 0), 5)
    c.fill(cloth & _pattern(c, name), 3)
    for y in range(_LINE, c.height):  # it swings from the line
        c.tones[y] = np.roll(c.tones[y], -round((y - _LINE) ** 2 * (1 + step) / 450))
    return _peg(c, 7)


def _post() -> Canvas:
    c = Canvas(*_SIZE)
    fill_outlined(c, c.box(22, _LINE - 6, 4, 78) | c.box(17, _LINE - 2, 14, 3), 3)
    c.rect(25, _LINE + 1, 1, 70, 5)
    return c


def _pegged(man: Canvas) -> Canvas:
    c = Canvas(*_SIZE)
    c.paste(man, ORIGIN[0] - man.width // 2, _LINE - 22)
    return _peg(c, 11)


def rows() -> dict[str, list[Canvas]]:
    garments = {name: [_garment(name, step) for step in range(2)] for name in _HALVES}
    return garments | {"post": [_post()], "pegged": [*map(_pegged, gunman.rows()["panic"])]}
