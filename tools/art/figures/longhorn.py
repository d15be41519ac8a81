"""A longhorn at a gallop, of any size and in any tones."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.figures.rig.figure_canvas import FigureCanvas

BACK = 36  # the height of a beast's back, at a scale of 1


class Hide(NamedTuple):
    coat: int
    light: int
    horn: int
    ink: int
    patch: int | None = None


def longhorn(
    frame: FigureCanvas, ahead: int, stride: float, scale: float, hide: Hide, kick: float = 0
) -> None:
    """`stride` runs from 0 to 1. A `kick` of 1 has the hind legs right up in the air."""

    def stroke(path: Sequence[Point], radii: Sequence[float]) -> Mask:
        """The rear is raised about the shoulder."""
        points = [(ahead + x * scale, (y + kick * max(10 - x, 0) * 0.5) * scale) for x, y in path]
        return frame.stroke(points, [max(radius * scale, 0.9) for radius in radii])

    def add(shape: Mask, tone: int, over: Mask | None = None) -> None:
        frame.fill(grown(shape) if over is None else grown(shape) & ~over, hide.ink)
        frame.fill(shape, tone)

    def leg(x: int, lag: float) -> Mask:
        turn = tau * (stride + lag)
        swing, lift = cos(turn), max(-sin(turn), 0)
        if kick and x < 0:
            return stroke([(x, 22), (x - 12, 18 + 6 * lag), (x - 21, 19 + 9 * lag)], (5, 2.4, 1.8))
        knee = x + 7 * swing + 3 * lift, 11 + 3 * lift
        return stroke([(x, 22), knee, (x + 12 * swing - 3 * lift, 2 + 6 * lift)], (5, 2.4, 1.8))

    nod = 1.5 * sin(tau * stride)
    add(leg(-15, 0.62) | leg(11, 0.12), max(hide.coat - 1, hide.ink))
    add(
        stroke([(-23, 32), (-29, 35 + nod), (-34, 33 - nod), (-37, 34 - nod)], (1, 1, 1, 2)),
        hide.coat,
    )
    body = stroke([(-17, 27), (-4, 25), (10, 25), (21, 26 + nod)], (9, 11, 11, 7))
    body |= stroke([(-19, 33), (12, 33)], (3, 3)) | leg(-17, 0.5) | leg(9, 0)
    add(body, hide.coat)
    frame.fill(body & ~shifted(body, -1, round(3 * scale)), hide.light)
    if hide.patch is not None:
        frame.fill(body & ~shifted(body, 2, -round(3 * scale)), hide.coat - 1)
        patches = stroke([(-19, 26), (-13, 29), (-11, 22)], (4, 4, 2))
        frame.fill(body & (patches | stroke([(1, 29), (5, 22), (-1, 19)], (3, 5, 3))), hide.patch)
    head = stroke([(25, 29 + nod), (28, 23 + nod), (30, 17 + nod)], (6, 5.4, 4))
    add(head | stroke([(21, 29 + nod), (16, 28 + nod)], (2, 1.6)), hide.coat)
    frame.fill(stroke([(29, 17 + nod), (32, 17 + nod)], (2.8, 2.6)) & head, hide.light)
    for x in (25, 30):
        frame.fill(stroke([(x, 26 + nod), (x + 0.1, 25.5 + nod)], (1.6, 1.6)), hide.horn)
        if scale > 1:
            frame.fill(stroke([(x + 0.7, 26 + nod), (x + 0.7, 25.5 + nod)], (0.7, 0.7)), 0)
            frame.fill(stroke([(x * 0.6 + 14, 17 + nod), (x * 0.6 + 14, 18 + nod)], (0.7, 0.7)), 0)
    for side in (-1, 1):
        curve = [(26 + side * x, y + nod) for x, y in ((4, 32), (11, 32), (17, 35), (19, 42))]
        add(stroke(curve, (2.1, 1.9, 1.4, 0.6)), hide.horn, over=head)
