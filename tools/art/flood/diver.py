"""The diver: a brass helmet with a bowler on top, lead boots, and a harpoon gun."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined, towards
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE, _X, _Y = (64, 60), 32, 56
_HELMET = Canvas.from_text("""
    .....000000.....
    ...0055665500...
    ..045566555440..
    .04555500000440.
    .04555077777040.
    0045507707700440
    0344507707700440
    0344507777770440
    0034440333333040.
    .033444000000430.
    ..0333444444330..
    .000333333333000.
    04545454545454540
    .000000000000000.
""")
_BOWLER = Canvas.from_text("""
    ...11122...
    ..1111232..
    ..1111122..
    ..4444555..
    11111112222
""")
_BOOT = Canvas.from_text("""
    .3444...
    .344455.
    33444455
    22222222
""")


def _diver(gun: float, sway: int = 0, crouch: int = 0, hat: int = 0) -> Canvas:
    """`gun` is in degrees above the level. His hat floats a little off his helmet."""
    c, top = Canvas(*_SIZE), _Y - 33 + crouch
    for side in (-1, 1):
        c.fill(c.line((_X + side * 3, top + 20), (_X + side * 5, _Y - 4), width=6), 1)
        c.paste(_BOOT, _X + side * 5 - 3, _Y - 4)
    suit = c.ellipse(_X, top + 18, 8, 8)
    c.fill(suit, 1)
    c.fill(suit & ~shifted(suit, -2, 0), 2)
    c.fill(suit & (c.y == top + 22), 4)
    c.paste(_BOWLER, _X - 6 + sway, top - 4 - hat)
    c.paste(_HELMET, _X - 8 + sway, top)
    grip = (_X + 9, top + 17)
    tip = towards(grip, gun, 20)
    fill_outlined(c, c.line(towards(grip, gun, -5), towards(grip, gun, 15), width=3), 3)
    barb = [towards(tip, gun, 3), towards(tip, gun + 140, 5), towards(tip, gun - 140, 5)]
    fill_outlined(c, c.polygon(barb), 6)
    fill_outlined(c, c.ellipse(*grip, 2.4), 5)
    c.outline(0)
    return c


def _rimmed(c: Canvas) -> Canvas:
    c.outline(7)
    return c


def _tumbling(turn: int) -> Canvas:
    c = Canvas(*_SIZE)
    SpritePart(_diver(-40), _X, _Y - 18).rotated(90 * turn + 45).paste_on(c, _X, _Y - 24)
    return c


def draw() -> None:
    rows = {
        "idle": [_diver(30, sway, hat=hat) for sway, hat in ((0, 0), (0, 1), (1, 2), (1, 1))],
        "aim": [_diver(gun, -1, 1) for gun in (55, 80, 96)],
        "fire": [_diver(96, -1, 4, 5), _diver(96, -1, 2, 3)],
        "hurt": [_diver(-20, -2, 2, 6)],
        "panic": [_diver(60 + n * 40, n, n, 4) for n in range(2)],
        "dead": list(map(_tumbling, range(4))),
    }
    save_sheet("diver", {name: list(map(_rimmed, row)) for name, row in rows.items()}, (_X, _Y))
