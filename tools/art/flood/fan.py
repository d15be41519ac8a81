"""The ceiling fan, in the white rim of things that hurt."""

from math import cos, tau

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_sheet import save_sheet

_FRAMES, _BLADES = 6, 3


def _fan(turn: float) -> Canvas:
    c = Canvas(48, 28)
    c.fill(c.ellipse(24, 4, 6, 3) & (c.y >= 4) | c.box(23, 4, 2, 10) | c.ellipse(24, 14, 6, 4), 1)
    c.rect(20, 12, 5, 1, 5)
    for blade in range(_BLADES):
        reach = 19 * cos(tau * (blade + turn) / _BLADES)
        c.fill(c.polygon([(24, 18), (24 + reach, 16), (24 + reach, 21), (24, 19)]), blade % 2 * 2)
    c.fill(c.ellipse(24, 19, 2.5), 5)
    c.outline(0)
    c.outline(7)
    sweep = c.ellipse(24, 19, 23, 7) & ~c.ellipse(24, 18, 22, 6) & ~c.drawn
    c.fill(sweep & ((c.x + round(turn * 24)) % 24 < 14), 7)
    return c


def draw() -> None:
    save_sheet("fan", {"unused": [_fan(n / _FRAMES) for n in range(_FRAMES)]}, (24, 24))
