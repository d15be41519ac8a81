"""The charge: a pale mortar, sunk in the floor, with a lid to stand on. No keg looks like it."""

from math import cos, pi, sin

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import bar, fill_outlined, spike, twinkle
from tools.art.drawing.smoke import paint_ball
from tools.art.drawing.sprite_sheet import save_sheet

_FRAME = (72, 128)
_X, _FLOOR = 36, 106
_FIRED_FRAMES = 14  # at three ticks each, the lid is back as it reloads
_LID_FLIES = 78
_ARROW = Canvas.from_text("""
    .....00.....
    ....0000....
    ...000000...
    ..00000000..
    .0000000000.
    000000000000
    ....0000....
    ....0000....
    ....0000....
    ....0000....
""")


def _pot(frame: Canvas, arrow_rise: int = 0) -> None:
    body = frame.ellipse(_X, _FLOOR + 4, 17, 16) & (frame.y >= _FLOOR)
    fill_outlined(frame, body, 6)
    frame.fill(body & ~frame.ellipse(_X + 3, _FLOOR + 1, 17, 17), 4)
    frame.fill(body & ~frame.ellipse(_X - 3, _FLOOR + 4, 17, 18), 5)
    frame.paste(_ARROW, _X - 6, _FLOOR + 6 - arrow_rise)
    fill_outlined(frame, frame.box(_X - 19, _FLOOR + 1, 38, 2), 5)


def _lid(frame: Canvas, up: int = 0, tilt: float = 0) -> None:
    """Striped, with a lug at each end."""
    across, down, y = 19 * cos(tilt), 19 * sin(tilt), _FLOOR - 2 - up
    ends = (_X - across, y - down), (_X + across, y + down)
    plate = bar(frame, *ends, 2.5)
    for x, at in ends:
        plate |= frame.ellipse(x + 2 * sin(tilt), at - 2 * cos(tilt), 2.6, 3.4)
    fill_outlined(frame, plate)
    along = (frame.x - _X) * cos(tilt) + (frame.y - y) * (sin(tilt) + 0.9 * cos(tilt))
    frame.fill(bar(frame, *ends, 1.6) & (along % 8 < 3.5), 1)


def _ready(arrow_rise: int) -> Canvas:
    frame = Canvas(*_FRAME)
    _pot(frame, arrow_rise)
    _lid(frame)
    return frame


def _lit(side: int) -> Canvas:
    frame = Canvas(*_FRAME)
    _pot(frame)
    for way in (-1, 1):
        jet = spike(frame, (_X + 17 * way, _FLOOR - 1), 90 - 62 * way, 13 + 4 * way * side, 3)
        fill_outlined(frame, jet)
    _lid(frame, 3, 0.1 * side)
    fill_outlined(frame, twinkle(frame, _X, _FLOOR + 15, 5 + side))
    return frame


def _fired(number: int) -> Canvas:
    frame, share = Canvas(*_FRAME), (number + 1) / _FIRED_FRAMES
    if number < 3:
        for degrees, length in ((52, 34), (128, 34), (70, 56), (110, 56), (90, 88)):
            flame = spike(frame, (_X, _FLOOR - 4), degrees, length * (0.7 + 0.15 * number), 15)
            fill_outlined(frame, flame & (frame.y < _FLOOR))
    elif number < 11:
        age = number - 3
        shades = (5, 6, 7) if age < 2 else (1, 2, 4) if age < 5 else (2, 3, 4)
        for tier in range(5):
            centre = _X + (tier % 2 * 2 - 1) * 3 - age * tier * 0.6, _FLOOR - 10 - tier * 17 - age
            paint_ball(
                frame, centre, (9 + tier * 1.8) * (1 - age / 9), shades, 50 * tier + 20 * age
            )
    _pot(frame)
    _lid(frame, round(4 * _LID_FLIES * share * (1 - share)), 2 * pi * share)
    return frame


def draw() -> None:
    rows = {
        "unused": [_ready(rise) for rise in (0, 0, 1, 2, 1)],
        "lit": [_lit(side) for side in (-1, 1)],
        "fired": [_fired(number) for number in range(_FIRED_FRAMES)],
    }
    save_sheet("charge", rows, (_X, _FLOOR))
