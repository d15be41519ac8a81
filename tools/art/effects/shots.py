"""The players' shots are white dashes, and the bad guys' are spinning black burrs."""

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, quarter_turned
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 24
_DASHES = (
    """
    5566777777
    5566777777
    """,
    """
    ..66777777
    ..66777777
    """,
)
_PELLETS = ("6777\n6777", ".77.\n7777\n7777\n.77.")
_SLUGS = (
    """
    ........5566777777..
    44556677777777777777
    44556677777777777777
    ........5566777777..
    """,
    """
    ..........66777777..
    ...45566777777777777
    ...45566777777777777
    ..........66777777..
    """,
)
_SPINS = 4


def _dash(grid: str) -> Canvas:
    frame = Canvas.from_text(grid).centred_in(_SIZE)
    frame.outline(0)
    return frame


def _slanted() -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    frame.fill(frame.line((6, 17), (16, 7), width=3), 5)
    frame.fill(frame.drawn & (frame.y < 14), 7)
    frame.outline(0)
    return frame


def _burr(degrees: float) -> Canvas:
    """Three hooked blades on a black heart, which covers the hit box however it turns."""
    frame = Canvas(_SIZE, _SIZE)
    across, up = frame.x + 0.5 - _SIZE / 2, _SIZE / 2 - frame.y - 0.5
    along_blade = (np.degrees(np.arctan2(up, across)) + degrees) % 120 / 120
    shape = np.hypot(across, up) <= 3.5 + 3.8 * (1 - along_blade) ** 2
    fill_outlined(frame, shape, 0, 7)
    frame.fill(np.hypot(across, up) < 1, 7)  # or it is lost against a dark man or the lion
    frame.outline(7)  # a double rim, for a dark car
    return frame


def draw() -> None:
    dashes = [_dash(grid) for grid in _DASHES]
    slugs = [_dash(grid) for grid in _SLUGS]
    rows = {
        "dash": dashes,
        "dash_up": [quarter_turned(dash) for dash in dashes],
        "burr": [_burr(120 * n / _SPINS) for n in range(_SPINS)],
        "pellet": [_dash(grid) for grid in _PELLETS],
        "slug": slugs,
        "slug_up": [quarter_turned(slug) for slug in slugs],
        "slug_slanted": [_slanted()],
    }
    save_sheet("shots", rows, (_SIZE // 2, _SIZE // 2))
