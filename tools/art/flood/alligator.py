"""The alligator: cruising with his eyes above the water, gaping, and leaping to snap."""

from math import sin, tau

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.masks import Mask, shifted
from tools.art.drawing.shapes import towards
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _SNOUT = (112, 96), (104, 56)
_JAW = 30


def _jaw(c: Canvas, hinge: Point, heading: float, side: int) -> tuple[Mask, Mask]:
    """Its shape and its teeth. `side` is 1 for the upper, and -1 for the lower."""

    def at(along: float, out: float) -> Point:
        return towards(towards(hinge, heading, along), heading + 90, out * side)

    bone = c.polygon([at(-4, 0), at(_JAW, 0), at(_JAW, 3), at(12, 4), at(-4, 7)])
    if side > 0:
        bone |= c.ellipse(*at(_JAW - 3, 4), 3) | c.ellipse(*at(3, 8), 4.5)
    teeth = c.box(0, 0, 0, 0)
    for along in range(9 + side, _JAW - 1, 5):
        teeth |= c.polygon([at(along - 1, 0), at(along + 1, 0), at(along, -3)])
    return bone, teeth


def alligator(c: Canvas, hinge: Point, heading: float, gape: float, swish: float) -> None:
    """`hinge` is that of his jaws. His body trails from it, and bends back to the level."""
    body, belly, point = c.box(0, 0, 0, 0), c.box(0, 0, 0, 0), hinge
    for step in range(34):
        girth = 7.5 if step < 15 else 7.5 * (34 - step) / 19 + 0.6
        turn = heading * (1 - step / 50) + 180 + sin(swish * tau - step / 4) * max(step - 14, 0)
        point = towards(point, turn, 2)
        body |= c.ellipse(*point, girth)
        if step % 3 == 1:
            body |= c.ellipse(*towards(point, turn - 90, girth), 1.8)
            belly |= c.ellipse(*towards(point, turn + 90, girth - 2), 2)
            belly |= c.ellipse(*towards(point, turn - 90, girth - 4), 1)
        if step in (4, 15):
            knee = towards(point, turn + 60 + 15 * sin(swish * tau + step), 12)
            body |= c.line(point, knee, towards(knee, turn, 5), width=4)
    upper, lower = _jaw(c, hinge, heading + gape, 1), _jaw(c, hinge, heading - gape / 3, -1)
    whole = body | upper[0] | lower[0]
    c.fill(whole, 1)
    c.fill(whole & (belly | ~shifted(whole, 0, 1)), 3)
    c.fill(c.line(hinge, towards(hinge, heading + gape, _JAW)), 0)
    c.fill(upper[1] | lower[1], 7)
    eye = towards(towards(hinge, heading + gape, 3), heading + gape + 90, 8)
    c.fill(c.ellipse(*eye, 2.6), 7)
    c.rect(round(eye[0]), round(eye[1]) - 2, 1, 4, 0)
    c.outline(0)


def _frame(hinge: Point, heading: float, gape: float, swish: float) -> Canvas:
    c = Canvas(*_SIZE)
    alligator(c, hinge, heading, gape, swish)
    c.outline(7)
    return c


def draw() -> None:
    x, y = _SNOUT[0] - _JAW, _SNOUT[1]
    leap = ((10, 60), (26, 50), (30, 0), (27, 4), (18, 0), (6, 0), (-10, 0))  # heights and gapes
    rows = {
        "cruise": [_frame((x, y - 1), 0, 0, n / 6) for n in range(6)],
        "gape": [_frame((x, y - 3), 6, 38 + n % 2 * 6, n / 4) for n in range(4)],
        "snap": [_frame((x + 14, y - up + 8), 48, gape, up / 30) for up, gape in leap],
    }
    save_sheet("alligator", rows, _SNOUT)
