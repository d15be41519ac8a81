"""The brake lever that wins a ride, and the pin that cuts cars loose."""

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import bar, fill_outlined, towards, twinkle
from tools.art.drawing.sprite_sheet import save_sheet

_WIDTH, _HEIGHT = 56, 40
_FOOT = (28, 40)
_PIVOT = (28, 37)

_BRACKET = """
    ...5666...
    ..455556..
    ..440056..
    3444444455
    3633333363
"""


def _rod(frame: Canvas, start: Point, end: Point, radius: float) -> None:
    shape = bar(frame, start, end, radius)
    fill_outlined(frame, shape, 5)
    frame.fill(shape & shifted(shape, 1, 0), 7)


def _bolted_down(frame: Canvas) -> Canvas:
    bracket = Canvas(_WIDTH, _HEIGHT)
    bracket.paste(Canvas.from_text(_BRACKET), _FOOT[0] - 5, _HEIGHT - 5)
    bracket.outline(0)
    frame.paste(bracket, 0, 0)
    return frame


def _brake(degrees: float, glint: int = 0) -> Canvas:
    frame = Canvas(_WIDTH, _HEIGHT)
    arc = frame.ellipse(*_FOOT, 10) & ~frame.ellipse(*_FOOT, 7)
    for notch in range(18, 180, 24):
        arc |= frame.ellipse(*towards(_FOOT, notch, 10.5), 1.2)
    fill_outlined(frame, arc, 6)
    frame.fill(arc & frame.ellipse(*_FOOT, 8.2), 4)

    def along(distance: float, aside: float = 0) -> Point:
        return towards(towards(_PIVOT, degrees, distance), degrees - 90, aside)

    fill_outlined(frame, bar(frame, along(17, 1), along(23, 5), 0.9), 6)  # the latch
    _rod(frame, _PIVOT, along(20), 1.3)
    _rod(frame, along(19), along(25), 1.9)
    for wrap in (20, 22.5):
        frame.fill(bar(frame, along(wrap, -1.5), along(wrap, 1.5), 0.6), 3)
    _rod(frame, along(26.5), along(26.5), 3.1)
    if glint:
        x, y = along(28, 2)
        fill_outlined(frame, twinkle(frame, round(x), round(y), glint))
    return _bolted_down(frame)


def _pin(degrees: float, face: float = 1, glint: int = 0) -> Canvas:
    """`face` is how much of the disc's width shows as it spins on its staff."""
    frame = Canvas(_WIDTH, _HEIGHT)
    _rod(frame, _PIVOT, towards(_PIVOT, degrees, 23), 1.2)
    disc = towards(_PIVOT, degrees, 15)
    for radius, tone in ((7.1, 0), (6.1, 7), (4.7, 3), (3.2, 7), (1.7, 0)):
        frame.fill(frame.ellipse(*disc, radius * face, radius), tone)
    if glint:
        fill_outlined(frame, twinkle(frame, round(disc[0]) + 4, round(disc[1]) - 6, glint))
    return _bolted_down(frame)


def draw() -> None:
    brake = {
        "ready": [_brake(78, glint) for glint in (0, 2, 5, 3)],
        "pulled": [_brake(degrees) for degrees in (86, 95, 110, 107)],
    }
    save_sheet("brake", brake, _FOOT)
    pin = {
        "ready": [_pin(90, glint=glint) for glint in (0, 2, 4, 2)],
        "tripped": [_pin(110, 0.8), _pin(158, 0.5), _pin(150, 0.7)],
    }
    save_sheet("pin", pin, _FOOT)
