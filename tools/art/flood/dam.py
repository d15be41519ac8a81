"""Crake's dam and its plug, for the scene in which he pulls it."""

from math import sin, tau

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.flood.splashes import foam

_SIZE, _FOOT = (340, 150), (170, 150)
_HOLE = (132, 126)


def _dam() -> Canvas:
    """From the side, with the lake behind it."""
    c = Canvas(*_SIZE)
    lake = c.box(0, 0, 70, 150) & (c.y > 26 + (c.x // 7 % 2))
    c.fill(lake, 3)
    c.fill(lake & (c.y < 30), 7)
    wall = c.polygon([(38, 16), (118, 16), (136, 149), (38, 149)])
    fill_outlined(c, wall, 4)
    c.fill(wall & ((c.y % 10 == 0) | ((c.x + c.y // 10 * 9) % 20 == 0)), 2)
    fill_outlined(c, c.box(34, 12, 88, 6), 5)
    fill_outlined(c, c.box(48, 70, 70, 38), 6)
    for number, line in enumerate(("DO NOT", "PULL", "THE PLUG")):
        c.fill(text_mask(c, line, 83, 75 + 10 * number, alphabet=ROMAN), 0)
    fill_outlined(c, c.ellipse(*_HOLE, 5, 11), 0, 5)
    return c


def _spouting(phase: float) -> Canvas:
    c, (x, y) = _dam(), _HOLE
    jet = c.box(0, 0, 0, 0)
    for number in range(24):
        along = (number + phase * 2) * 9
        jet |= c.ellipse(x + 4 + along, y + 3 * sin(number * tau / 2.3), 9, 8 + along / 12)
    foam(c, jet)
    c.fill(jet & (c.y % 5 == 0) & ((c.x + c.y * 7 - round(phase * 36)) % 36 < 15), 4)
    return c


def _plug() -> Canvas:
    c, (x, y) = Canvas(*_SIZE), _HOLE
    fill_outlined(c, c.ellipse(x + 14, y, 6) & ~c.ellipse(x + 14, y, 4), 6)
    fill_outlined(
        c, c.polygon([(x - 2, y - 9), (x + 8, y - 12), (x + 8, y + 12), (x - 2, y + 9)]), 2
    )
    return c


def draw() -> None:
    spouting = [_spouting(n / 3) for n in range(3)]
    save_sheet("dam", {"sound": [_dam()], "spouting": spouting, "plug": [_plug()]}, _FOOT)
