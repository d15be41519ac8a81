"""A station's clock on its post, with a crank for the use of the management."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, towards
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _DIAL, _CRANK = (48, 96), (24, 20), (24, 70)


def _clock(hours: float) -> Canvas:
    c = Canvas(*_SIZE)
    fill_outlined(c, c.box(22, 30, 4, 60) | c.box(18, 88, 12, 7), 2)
    fill_outlined(c, c.ellipse(*_DIAL, 18), 2)
    fill_outlined(c, c.ellipse(*_DIAL, 15), 7)
    for hour in range(12):
        c.fill(c.ellipse(*towards(_DIAL, hour * 30, 13), 0.9), 2)
    for turns, length in ((hours / 12, 8), (hours, 12)):
        c.fill(c.line((23, 19), towards((23, 19), 90 - 360 * turns, length), width=2), 0)
    handle = towards(_CRANK, -720 * hours, 7)
    fill_outlined(c, c.line(_CRANK, handle, width=2) | c.ellipse(*handle, 2), 5)
    return c


def draw() -> None:
    rows = {"eight": [_clock(8)], "wound": [_clock(8 + step / 12) for step in range(1, 13)]}
    save_sheet("station_clock", rows, (24, 95))
