"""The bold numerals of the points that rise from a fallen bad guy."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.sprite_sheet import save_sheet

_NUMERALS = """
    .6666. ..66.. .6666. 66666. ...66. 666666 .6666. 666666 .6666. .6666. ......
    666666 6666.. 666666 666666 ..666. 666666 66666. 666666 666666 666666 ..66..
    66..66 6666.. 66..66 ....66 .6666. 66.... 66.... ....66 66..66 66..66 ..66..
    66..66 ..66.. ....66 .6666. 66.66. 66666. 66666. ...666 .6666. 66..66 666666
    66..66 ..66.. ..666. .66666 66.66. 666666 666666 ...66. 666666 666666 666666
    66..66 ..66.. .666.. ....66 666666 ....66 66..66 ..666. 66..66 .66666 ..66..
    66..66 ..66.. 666... ....66 666666 ....66 66..66 ..66.. 66..66 ....66 ..66..
    666666 666666 666666 666666 ...66. 666666 666666 ..66.. 666666 .66666 ......
    .6666. 666666 666666 66666. ...66. 66666. .6666. ..66.. .6666. .6666. ......
"""


def _outlined(glyph: Canvas) -> Canvas:
    """With a shadow under it."""
    frame = glyph.cut(-1, -1, 8, 12)
    wide = frame.drawn | shifted(frame.drawn, 0, 1)
    frame.fill(grown(wide) & ~frame.drawn, 0)
    return frame


def draw() -> None:
    *digits, plus = [_outlined(glyph) for glyph in Canvas.from_text(_NUMERALS).sliced(7)]
    save_sheet("points", {"digits": digits, "plus": [plus]}, (0, 0))
