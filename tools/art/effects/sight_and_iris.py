"""The ring at the end of a line of sight, and the iris that closes on a hero who is set down."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, spike, star, towards
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 96
_CENTRE = (_SIZE // 2, _SIZE // 2)


def _ring(frame: Canvas, radius: float, thickness: float) -> Canvas:
    ring = frame.ellipse(*_CENTRE, radius) & ~frame.ellipse(*_CENTRE, radius - thickness)
    frame.fill(ring, 0)
    return frame


def _sight(radius: float, thickness: float, pointers: float, turn: float = 0) -> Canvas:
    """Open in the middle, where the hero is. Its four pointers are that far from the centre."""
    frame = _ring(Canvas(_SIZE, _SIZE), radius, thickness)
    for way in (turn, turn + 90, turn + 180, turn + 270):
        start = towards(_CENTRE, way, pointers + 8)
        frame.fill(spike(frame, start, way + 180, 8, 1 + thickness), 0)
    frame.outline(7)
    return frame


def _fired() -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    fill_outlined(frame, star(frame, _CENTRE, [(a, 11) for a in range(15, 375, 60)], 4), 0, 7)
    return frame


def _iris(radius: float) -> Canvas:
    frame = _ring(Canvas(_SIZE, _SIZE), radius, radius / 10).recoloured({0: 7})
    frame.outline(0)
    return frame


def draw() -> None:
    rows = {
        "seeking": [_sight(17, 1.2, 13)],
        "locked": [_sight(18, 2.2, 13 + 3 * n, 9 * n) for n in range(6)],
        "fired": [_fired()],
    }
    save_sheet("sight", rows, _CENTRE)
    radii = (46, 39, 33, 28, 25, 23, 22, 22, 22)
    save_sheet("iris", {"closing": [_iris(radius) for radius in radii]}, _CENTRE)
