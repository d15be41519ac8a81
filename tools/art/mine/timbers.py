"""What is built over a tramway and at its ends. Whatever hurts is striped, in a white rim."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.text import text_mask
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, ORIGIN = (56, 196), (28, 180)
_FITTING_SIZE, FITTING_ORIGIN = (112, 96), (56, 48)


def _timber(c: FigureCanvas, shape: Mask, tone: int = 2) -> None:
    fill_outlined(c, shape, tone)
    c.fill(shape & ~shifted(shape, 1, 1), tone + 1)


def _striped(c: FigureCanvas, shape: Mask) -> None:
    c.fill(grown(grown(shape)), 7)
    fill_outlined(c, shape, 0)
    c.fill(shape & ((c.ahead + c.up) % 10 < 5), 7)


def crossbar_rows() -> dict[str, list[Canvas]]:
    c = FigureCanvas(_SIZE, ORIGIN)
    for side in (-1, 1):
        _timber(c, c.stroke([(side * 13, -8), (side * 6, 28)], (2.2, 2.2)), 3)
    _striped(c, c.span(-15, 15, 26, 35))
    return {"unused": [c]}


def lintel_rows() -> dict[str, list[Canvas]]:
    c = FigureCanvas(_SIZE, ORIGIN)
    for side in (-1, 1):
        c.fill((abs(c.ahead - 9 * side) <= c.up // 5 % 2) & (c.up > 112), 1)
    baulk = c.span(-15, 15, 38, 112)
    c.fill(grown(grown(baulk)), 7)
    fill_outlined(c, baulk, 1)
    c.fill(baulk & (c.ahead % 8 == 3) & ((c.up + 11 * c.ahead) % 37 > 9), 0)
    for low in (58, 100):
        c.fill(c.span(-15, 15, low, low + 4), 3)
        c.fill(c.span(-15, 15, low + 2, low + 2) & (c.ahead % 6 == 0), 6)
    for number, word in enumerate(("MIND", "YOUR", "HAT")):
        c.fill(text_mask(c, word, ORIGIN[0] + 1, ORIGIN[1] - 92 + 8 * number), 6)
    _striped(c, c.span(-15, 15, 38, 50))
    return {"unused": [c]}


def _buffer() -> FigureCanvas:
    c = FigureCanvas(_FITTING_SIZE, FITTING_ORIGIN)
    _timber(c, c.span(-4, 50, -13, -2))
    _timber(c, c.stroke([(46, -2), (28, 24)], (3, 3)))
    _timber(c, c.span(22, 30, -12, 32))
    fill_outlined(c, c.span(16, 21, 11, 23), 5)
    c.fill(c.span(16, 17, 11, 23), 7)
    return c


def _broken() -> FigureCanvas:
    """The rail hangs in a curl."""
    c = FigureCanvas(_FITTING_SIZE, FITTING_ORIGIN)
    fill_outlined(c, c.stroke([(-2, -10), (6, -18), (9, -36)], (2.6, 2.4, 0.9)), 3)
    fill_outlined(c, c.stroke([(0, -1), (9, -4), (15, -14), (13, -24)], (1.4, 1.4, 1.4, 1.2)), 6)
    _striped(c, c.span(-44, -4, -12, -6))
    return c


def _boost() -> FigureCanvas:
    c = FigureCanvas(_FITTING_SIZE, FITTING_ORIGIN)
    for ahead, up in ((-30, 0), (-10, 0), (10, 0), (30, 0), (-20, 22), (0, 22), (20, 22)):
        keg = c.span(ahead - 9, ahead + 8, up + 1, up + 21)
        keg &= c.disc((ahead - 0.5, up + 11), 12.4)
        _timber(c, keg, 1)
        c.fill(keg & (abs(abs(c.up - up - 11) - 6.5) < 1), 4)
        c.fill(text_mask(c, "XXX", FITTING_ORIGIN[0] + ahead, FITTING_ORIGIN[1] - up - 13), 6)
    return c


def fitting_rows() -> dict[str, list[Canvas]]:
    return {"buffer": [_buffer()], "broken": [_broken()], "boost": [_boost()]}
