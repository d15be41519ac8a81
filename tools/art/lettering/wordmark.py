"""MONORAIL in spurred Tuscan capitals, level on top and arched below like a viaduct."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt

from tools.art.canvas import Canvas, Mask, grown, shifted

Field = npt.NDArray[np.float64]

_TALL = 48  # the height that the letters are designed at, and have at the crown of the arch
_ARCH = 20  # how much taller they are at the ends
_SERIF = 11  # this much at the top and the foot keeps its shape when a letter is stretched
_THICK, _THIN = 13, 7
_GAP = 3


@dataclass(frozen=True)
class _Strokes:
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
        """A bracketed slab at the top or the foot, split like a fish's tail."""
        reach = width / 2 + 5
        inward = _SERIF + 1 if y == 0 else _TALL - _SERIF - 1
        slab = (abs(self.x - x) <= reach) & (abs(self.y - y) < _SERIF)
        brackets = self.oval(x - reach, inward, 5, 7) | self.oval(x + reach, inward, 5, 7)
        return slab & ~brackets

    def split(self, x: float, y: float) -> Mask:
        return self.oval(x, y, 5, 4.5, 0.9)

    def spurs(self, x: float, width: float) -> Mask:
        return self.oval(x, _TALL / 2, width / 2 + 5, width * 0.55 + 2, 0.9)

    def stem(self, x: float, width: float) -> Mask:
        serifs = self.serif(x, width, 0) | self.serif(x, width, _TALL)
        whole = self.slant(x, x, width) | serifs | self.spurs(x, width)
        return whole & ~self.split(x, _TALL)

    def jewel(self, x: float) -> Mask:
        return self.oval(x, _TALL / 2, 2.6, 4.2, 1)


def _m(pen: _Strokes) -> Mask:
    vee = (pen.slant(15, 29, 12) | pen.slant(46, 31, 6)) & (pen.y < _TALL - 3)
    return pen.stem(8.5, _THIN) | vee | pen.stem(50.5, _THICK) & ~pen.jewel(50.5)


def _o(pen: _Strokes) -> Mask:
    ring = pen.oval(20, 24, 17.5, 24.4, 2.8) | pen.spurs(9.5, 11) | pen.spurs(30.5, 11)
    return ring & ~pen.oval(20, 24, 5, 17, 3) & ~pen.jewel(8.5) & ~pen.jewel(31.5)


def _n(pen: _Strokes) -> Mask:
    right = pen.stem(35.5, _THIN) & ((pen.y < 36) | (pen.x < 39))
    return pen.stem(8.5, _THIN) | pen.slant(11, 32, 14) | right


def _r(pen: _Strokes) -> Mask:
    bowl = pen.oval(23, 13.5, 18, 13.9, 2.8) & (pen.x > 12) | pen.box(12, 0, 24, 6)
    counter = pen.oval(20, 13.5, 8, 7.5, 2.6) & (pen.x > 18)
    leg = pen.slant(21, 37, 12) & (pen.y > 24) | pen.serif(35.5, 9, _TALL) & (pen.x > 31)
    return (pen.stem(11.5, _THICK) | bowl | leg) & ~counter & ~pen.jewel(11.5)


def _a(pen: _Strokes) -> Mask:
    legs = pen.slant(19, 7.5, 7) | pen.slant(23, 35.5, _THICK) | pen.box(12, 29, 30, 35)
    feet = pen.serif(8.5, _THIN, _TALL) | pen.serif(34.5, _THICK, _TALL)
    whole = legs | feet | pen.serif(20.5, 12, 0) & (pen.x < 24)
    return whole & ~pen.split(8.5, _TALL) & ~pen.split(34.5, _TALL)


def _i(pen: _Strokes) -> Mask:
    return pen.stem(11.5, _THICK) & ~pen.jewel(11.5)


def _l(pen: _Strokes) -> Mask:
    arm = pen.box(14, 27, 42, _TALL) & ~pen.oval(22, 26, 15, 15, 2.4)
    return _i(pen) | arm & (pen.x > 17)


_LETTERS: tuple[tuple[Callable[[_Strokes], Mask], int], ...] = (
    (_m, 62),
    (_o, 40),
    (_n, 44),
    (_o, 40),
    (_r, 45),
    (_a, 46),
    (_i, 23),
    (_l, 42),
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
        pen = _Strokes(canvas.x + 0.5 - left, depth)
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
    sides = np.any([shifted(edged, -(step // 2), step) for step in range(7)], axis=0)
    canvas.fill(grown(grown(sides)), 0)
    canvas.fill(sides, 1)
    canvas.fill(sides & shifted(edged, -1, 3) & shifted(sides, 1, 0), 2)
    canvas.fill(edged, 0)


def _paint_faces(canvas: Canvas, faces: Mask, depth: Field) -> None:
    canvas.fill(faces, 7)
    canvas.fill(faces & canvas.dither((depth - 14) / 6), 6)
    canvas.fill(faces & canvas.dither((depth - 27) / 6), 5)
    for reach in (2, 1):
        canvas.fill(faces & ~shifted(faces, reach, 0) & (depth > 20), 5 + reach % 2)
        canvas.fill(faces & ~shifted(faces, -reach, 0), 3 + reach)
        canvas.fill(faces & ~shifted(faces, 0, -reach), 2 + reach)
    canvas.fill(faces & ~(shifted(faces, 1, 0) & shifted(faces, 0, 1)), 7)
