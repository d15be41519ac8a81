"""The ore tub, pale for the heroes and black for the gang, and the tubman who stands in one."""

from math import cos, radians, sin

import numpy as np

from tools.art.drawing.shapes import fill_outlined
from tools.art.figures.bad_guys import gunman
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, ORIGIN = (64, 64), (32, 52)
_RIM, _BOTTOM, _MIDDLE = 25, 7, 14  # heights
_SEAT = 16


def _tub(turn: int = 0, degrees: float = 0, is_gangs: bool = False) -> FigureCanvas:
    """`turn` is the frame of its wheels, and it is tipped by `degrees` about its middle."""
    c, angle = FigureCanvas(_SIZE, ORIGIN), radians(degrees)
    x, y = c.ahead + 0.5, c.up - 0.5 - _MIDDLE
    ahead, up = x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle) + _MIDDLE
    half, plate = 16 + (up - _BOTTOM) / 5, 1 if is_gangs else 4
    body = (abs(ahead) < half) & (up > _BOTTOM) & (up < _RIM)
    c.fill(body, plate)
    c.fill(body & (ahead < 5 - half), plate + 1)
    c.fill(body & ((up < _BOTTOM + 4) | (ahead > half - 4) | (up > _RIM - 6)), plate - 1)
    strap = body & (abs(abs(ahead) - half * 0.62) < 1.6)
    c.fill(strap, 2)
    c.fill(strap & (abs(abs(ahead) - half * 0.62) < 0.6) & (up % 4 < 1), plate + 2)
    pick = (abs(abs(ahead) - abs(up - 15)) < 0.7) & (abs(ahead) < 4)
    c.fill(pick, 5 if is_gangs else 1)
    rim = (abs(ahead) < 21) & (abs(up - _RIM + 1.5) < 1.6)
    fill_outlined(c, rim, plate + 1)
    c.fill(rim & (up > _RIM - 1), plate + 3)
    if not is_gangs:
        fill_outlined(c, (abs(ahead - 22) < 3) & (abs(up - 16) < 3 + (ahead - 22) / 3), 2)
        c.fill((abs(ahead - 24.5) < 1.1) & (abs(up - 16) < 3), 7)
    for axle in (-11, 11):
        radius, bearing = np.hypot(ahead - axle, up - 6), np.arctan2(up - 6, ahead - axle)
        fill_outlined(c, radius < 5.2, 3 if is_gangs else 5)
        c.fill(radius < 3.8, 0)
        c.fill((radius < 3.8) & (np.cos(3 * bearing + turn * np.pi / 2) > 0.3), 4)
        c.fill(radius < 1.2, 6)
    c.outline(0)
    if is_gangs:
        c.outline(7)
    return c


def _waiting(bob: int) -> FigureCanvas:
    c = _tub()
    depth = c.up - 32 - bob
    head = (depth >= 0) & (depth < 7) & (abs(c.ahead + 0.5) <= depth + 0.5)
    fill_outlined(c, head | ((depth >= 7) & (depth < 13) & (abs(c.ahead + 0.5) < 3)))
    return c


def rows() -> dict[str, list[FigureCanvas]]:
    return {
        "unused": [_waiting(bob) for bob in (0, 2, 4, 5, 4, 2)],
        "roll": [_tub(turn) for turn in range(4)],
        "gang": [_tub(turn, is_gangs=True) for turn in range(4)],
        "tumble": [_tub(0, -45 * n) for n in range(8)],
    }


def tubman_rows() -> dict[str, list[FigureCanvas]]:
    """The game stands him in a tub. The top row, which has one, is for Tiled."""
    man = gunman.rows()
    whole = man["idle"][0].blank()
    whole.paste(man["idle"][0], 0, -_SEAT)
    whole.paste(_tub(is_gangs=True), 0, 0)
    renamed = {"aim": "aim_high", "fire": "fire_high"}
    names = "idle", "aim", "fire", "panic", "hurt", "dead"
    return {"whole": [whole]} | {name: man[renamed.get(name, name)] for name in names}
