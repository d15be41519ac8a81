"""The bathtub, with its shower and its duck: standing, and at each slope of the wave."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _X, _Y = (72, 72), 36, 48
_TILTS = (12, 0, -12, -24, -36)  # degrees, from nose up to nose down
DUCK = Canvas.from_text("""
    .....000...
    ....07770..
    ....0707000
    00..0777440
    0700077000.
    077777770..
    076667770..
    .0777770...
    ..00000....
""")
_CLAW = Canvas.from_text("""
    034430
    .0430.
    .030..
    04440.
""")


def _tub() -> Canvas:
    """Its floor is row 32."""
    c = Canvas(60, 42)
    fill_outlined(c, c.line((8, 20), (8, 4), (10, 2), (13, 2), (15, 4), width=1), 5)
    fill_outlined(c, c.polygon([(15, 4), (18, 6), (13, 8)]), 6)
    c.paste(DUCK, 45, 12)
    hull = c.ellipse(30, 21, 23, 15) | c.ellipse(30, 29, 19, 7)
    hull &= c.y >= 22
    for x, claw in ((12, _CLAW), (42, _CLAW.mirrored())):
        c.paste(claw, x, 35)
    fill_outlined(c, hull, 6)
    c.fill(hull & ~shifted(hull, 2, -3), 5)
    c.fill(hull & ~shifted(hull, 1, -1), 4)
    c.rect(34, 26, 11, 1, 7)
    c.rect(47, 26, 2, 1, 7)
    fill_outlined(c, c.box(5, 21, 50, 2), 7)
    return c


def _standing(frame: int) -> Canvas:
    """The suds heave, and a bubble leaves them."""
    c = Canvas(*_SIZE)
    suds = c.ellipse(_X + 2, _Y - 27 - frame * 3, 1.5 + frame % 2)
    for number, x in enumerate(range(_X - 14, _X + 13, 6)):
        suds |= c.ellipse(x, _Y - 18, 4, 4 + (number * 2 + frame) % 3)
    fill_outlined(c, suds, 7, 3)
    c.paste(_tub(), _X - 30, _Y - 39)
    return c


def _tilted(degrees: int) -> Canvas:
    c = Canvas(*_SIZE)
    SpritePart(_tub(), 30, 26).rotated(degrees).paste_on(c, _X, _Y - 6)
    return c


def draw() -> None:
    rows = {"unused": list(map(_standing, range(6))), "surf": list(map(_tilted, _TILTS))}
    save_sheet("bathtub", rows, (_X, _Y))
