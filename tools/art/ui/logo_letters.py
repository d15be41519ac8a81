"""MONORAIL in spurred Tuscan capitals, level on top and arched below like a viaduct."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.noise import Field

_TALL = 48  # the height that the letters are designed at, and have at the crown of the arch
_ARCH = 16  # how much taller they are at the ends
_SERIF = 11  # this much at the top and the foot keeps its shape when a letter is stretched
_THICK, _THIN = 13, 7
_GAP = 2


@dataclass(frozen=True)
class _LetterShapes:
    """Shapes in one letter's own coordinates, so that they bend with the arch."""

    x: Field
    y: Field

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        return (self.x >= left) & (self.x < right) & (self.y >= top) & (self.y < bottom)

    def oval(self, x: float, y: float, across: float, down: float, power: float = 2) -> Mask:
        """A diamond at power 1, an ellipse at 2, and squarer beyond."""
        distance = abs((self.x - x) / across) ** power + abs((self.y - y) / down) ** power
        return np.less_equal(distance, 1)

    def slant(self, top: float, foot: float, width: float) -> Mask:
        return np.less_equal(abs(self.x - top - (foot - top) * self.y / _TALL), width / 2)

    def serif(self, x: float, width: float, y: float) -> Mask:
        """A bracketed slab at the top or the foot."""
        reach = width / 2 + 5
        inward = _SERIF + 1 if y == 0 else _TALL - _SERIF - 1
        slab = (abs(self.x - x) <= reach) & (abs(self.y - y) < _SERIF)
        brackets = self.oval(x - reach, inward, 5, 7) | self.oval(x + reach, inward, 5, 7)
        return slab & ~brackets

    def split(self, x: float) -> Mask:
        """The notches that make a fish's tail of each serif."""
        return self.oval(x, 0, 4, 3.2, 1) | self.oval(x, _TALL, 4, 3.2, 1)

    def spurs(self, x: float, width: float) -> Mask:
        flare = self.oval(x - width / 2, _TALL / 2, 4.5, 4.5, 0.9)
        return flare | self.oval(x + width / 2, _TALL / 2, 4.5, 4.5, 0.9)

    def stem(self, x: float, width: float) -> Mask:
        serifs = self.serif(x, width, 0) | self.serif(x, width, _TALL)
        whole = self.slant(x, x, width) | serifs | self.spurs(x, width)
        return whole & ~self.split(x)

    def jewel(self, x: float) -> Mask:
        return self.oval(x, _TALL / 2, 2.6, 4.2, 1)


def _m(pen: _LetterShapes) -> Mask:
    vee = (pen.slant(14, 31, 12) | pen.slant(48, 30, 6)) & (pen.y < _TALL - 2)
    vee &= abs(pen.x - 30.5) < 2 + (_TALL - pen.y) * 0.4
    stems = pen.stem(8.5, _THIN) | pen.stem(52.5, _THICK) & ~pen.jewel(52.5)
    inner_spurs = pen.box(12, _SERIF, 46, _TALL - _SERIF)
    return (stems & ~inner_spurs | vee) & ~pen.split(8.5) & ~pen.box(22, 0, 44, 6)


def _o(pen: _LetterShapes) -> Mask:
    ring = pen.oval(20, 24, 17, 24.4, 2.8) | pen.spurs(20, 31)
    return ring & ~pen.oval(20, 24, 5, 17, 3) & ~pen.jewel(8.5) & ~pen.jewel(31.5)


def _n(pen: _LetterShapes) -> Mask:
    right = pen.stem(36.5, _THIN) & ((pen.y < _TALL - _SERIF) | (pen.x < 40))
    inner_spurs = pen.box(12, _SERIF, 33, _TALL - _SERIF)
    strokes = (pen.stem(8.5, _THIN) | right) & ~inner_spurs | pen.slant(11, 34, 12)
    return strokes & ~pen.split(8.5)


def _r(pen: _LetterShapes) -> Mask:
    bowl = pen.oval(23, 13.5, 18, 13.9, 2.8) | pen.box(17, 0, 24, 6)
    counter = pen.oval(20, 13.5, 8, 7.5, 2.6) & (pen.x > 18)
    leg = pen.slant(21, 37, 12) & (pen.y > 24) | pen.serif(35.5, 9, _TALL) & (pen.x > 31)
    stem = _i(pen) & ~pen.box(18, _SERIF, 24, _TALL - _SERIF)
    return (stem | (bowl | leg) & (pen.x > 17)) & ~counter


def _a(pen: _LetterShapes) -> Mask:
    legs = pen.slant(18, 7, 7) | pen.slant(23.5, 35.5, _THICK) | pen.box(12, 30, 30, 35)
    feet = pen.serif(8.5, _THIN, _TALL) | pen.serif(34.5, _THICK, _TALL)
    whole = legs | feet | pen.serif(20.5, 12, 0) & (pen.x < 24)
    return whole & ~pen.split(8.5) & ~pen.split(34.5)


def _i(pen: _LetterShapes) -> Mask:
    return pen.stem(11.5, _THICK) & ~pen.jewel(11.5)


def _l(pen: _LetterShapes) -> Mask:
    arm = pen.box(17, 29, 39, _TALL) & ~pen.oval(22.5, 28, 11.5, 12.5, 2.2)
    return _i(pen) | arm


_LETTERS: tuple[tuple[Callable[[_LetterShapes], Mask], int], ...] = (
    (_m, 64),
    (_o, 40),
    (_n, 45),
    (_o, 40),
    (_r, 45),
    (_a, 46),
    (_i, 23),
    (_l, 39),
)
WIDTH = sum(width + _GAP for _, width in _LETTERS) - _GAP


def foot(canvas: Canvas, top: int) -> Field:
    """The y of the arch that the letters stand on, at every pixel."""
    along = (canvas.x + 0.5 - canvas.width / 2) / (WIDTH / 2)
    return np.asarray(top + _TALL + _ARCH * along**2)


def paint(canvas: Canvas, top: int) -> Mask:
    """Paint the word across the middle of the canvas, and return the faces of its letters."""
    depth = _depth(canvas, top)
    faces = np.zeros_like(canvas.drawn)
    left = (canvas.width - WIDTH) // 2
    for letter, width in _LETTERS:
        pen = _LetterShapes(canvas.x + 0.5 - left, depth)
        faces |= letter(pen) & pen.box(0, 0, width, _TALL)
        left += width + _GAP
    _paint_sides(canvas, faces)
    _paint_faces(canvas, faces, depth)
    return faces


def _depth(canvas: Canvas, top: int) -> Field:
    """How far down a letter each pixel is, with all the stretching between the serifs."""
    down = canvas.y + 0.5 - top
    extra = foot(canvas, top) - top - _TALL
    share = np.clip((down - _SERIF) / (_TALL + extra - 2 * _SERIF), 0, 1)
    return np.asarray(down - extra * share)


def _paint_sides(canvas: Canvas, faces: Mask) -> None:
    edged = grown(faces)
    sides = np.any([shifted(faces, -(step // 2), step) for step in range(6)], axis=0)
    canvas.fill(grown(sides), 0)
    canvas.fill(sides, 1)
    canvas.fill(sides & shifted(faces, 0, 3), 2)
    canvas.fill(edged, 0)


def _paint_faces(canvas: Canvas, faces: Mask, depth: Field) -> None:
    """Polished steel, shaded with an engraver's lines and bevelled for a light at top left."""
    canvas.fill(faces, 7)
    row = np.floor(depth)
    for tone, start in ((6, 12), (5, 30)):
        canvas.fill(faces & (np.isin(row, (start, start + 3)) | (row > start + 4)), tone)
    for reach in (2, 1):
        canvas.fill(faces & ~shifted(faces, -reach, 0), 3 + reach)
        canvas.fill(faces & ~shifted(faces, 0, -reach), 2 + reach)
    canvas.fill(faces & ~(shifted(faces, 1, 0) & shifted(faces, 0, 1)), 7)
