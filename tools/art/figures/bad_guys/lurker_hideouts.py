"""The round hatch and the shuttered window that a lurker pops out of."""

from tools.art.drawing.canvas import CLEAR
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import INK, FigureCanvas

SILL = 7  # up
_LINTEL = 28
_JAMB = 11

_COLLAR = SpritePart.from_text(10, 3, """
    344444444444555556654
    .1262226222622363362.
    112222222222223333322
""")  # fmt: skip


def in_hatch(man: FigureCanvas) -> FigureCanvas:
    frame = FigureCanvas()
    frame.paste(man, 0, 0)
    frame.add_part(_COLLAR, (0, 0))
    return frame.clipped_to_floor()


def in_coffin(man: FigureCanvas) -> FigureCanvas:
    """The coffin itself is the floor that he is placed on. This is its lining."""
    frame, lining = FigureCanvas(), FigureCanvas()
    frame.paste(man, 0, 0)
    lining.fill(lining.span(-17, 17, 1, 2), 4)
    lining.fill(lining.span(-17, 17, 2, 2) & (lining.ahead % 3 > 0), 6)
    frame.add_layer(lining)
    return frame.clipped_to_floor()


def _shutter(frame: FigureCanvas, left: int, right: int, tone: int = 4) -> None:
    leaf = frame.blank()
    leaf.fill(leaf.span(left, right, SILL + 1, _LINTEL - 1), tone)
    louvres = leaf.span(left + 1, right - 1, SILL + 3, _LINTEL - 3)
    for row in range(3):
        leaf.fill(louvres & (leaf.up % 3 == row), tone - 3 + row)
    frame.add_layer(leaf)


def in_window(man: FigureCanvas, gap: int = _JAMB) -> FigureCanvas:
    """The shutters leave `gap` clear on each side of the middle. Wide open, he can lean out."""
    frame, casing = FigureCanvas(), FigureCanvas()
    casing.fill(casing.span(-12, 12, 1, _LINTEL + 1), 3)
    casing.fill(casing.span(-10, 10, 2, SILL - 2), 2)
    casing.fill(casing.span(-10, 10, 2, SILL - 2) & (casing.ahead % 4 == 0), 1)
    casing.fill(casing.span(-13, 13, _LINTEL + 1, _LINTEL + 2), 5)
    casing.fill(casing.span(-_JAMB, _JAMB, SILL, _LINTEL), INK)
    frame.add_layer(casing)
    inside = man.copy()
    inside.fill(frame.up <= SILL, CLEAR)
    if gap < _JAMB:
        inside.fill(~frame.span(-_JAMB, _JAMB, SILL, _LINTEL), CLEAR)
        frame.paste(inside, 0, 0)
        _shutter(frame, -_JAMB, -gap - 1)
        _shutter(frame, gap + 1, _JAMB)
    else:
        _shutter(frame, -_JAMB - 4, -_JAMB - 1, tone=3)
        _shutter(frame, _JAMB + 1, _JAMB + 4, tone=3)
        frame.paste(inside, 0, 0)
    sill = frame.blank()
    sill.fill(sill.span(-13, 13, SILL - 1, SILL), 5)
    frame.add_layer(sill)
    return frame.clipped_to_floor()
