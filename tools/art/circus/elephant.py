"""The elephant, a look of the springboard. She faces the heroes; the origin is her trunk's tip."""

from collections.abc import Sequence

from tools.art.drawing.canvas import Canvas, Point
from tools.art.drawing.curves import spline
from tools.art.drawing.masks import Mask, shifted, shrunk
from tools.art.drawing.shapes import fill_outlined, star
from tools.art.figures.rig.figure_canvas import FigureCanvas

_SIZE, ORIGIN = (164, 128), (24, 124)
_HIDE, _FAR_HIDE = (2, 3, 4), (1, 2, 2)  # shadow, body, light
# The trunk, from under her eye to its tip.
_OFFERED = ((22, 30), (17, 11), (5, 4), (-8, 4), (-14, 9))
_TOSS = (
    ((19, 34), (11, 21), (0, 19), (-10, 23), (-13, 30)),
    ((16, 46), (4, 52), (-1, 66), (0, 80), (6, 88)),
    ((17, 54), (11, 70), (14, 88), (25, 100), (37, 102)),
    ((17, 54), (9, 68), (9, 86), (15, 100), (11, 110)),
    ((17, 52), (7, 62), (5, 80), (10, 94), (5, 104)),
    ((17, 42), (6, 38), (-4, 44), (-8, 56), (-5, 64)),
    ((20, 32), (13, 16), (2, 11), (-9, 13), (-14, 19)),
)


def _part(frame: FigureCanvas, shape: Mask, tones: Sequence[int], seam: Mask | None = None) -> None:
    layer = frame.blank()
    layer.fill(shape, tones[0])
    layer.fill(shape & shifted(shape, -1, -3), tones[1])
    layer.fill(shape & ~shifted(shape, 1, 3), tones[2])
    frame.add_layer(layer, seamless=seam)


def _leg(c: FigureCanvas, x: int, is_near: bool) -> None:
    shape = c.stroke([(x, 40), (x + 1, 18), (x, 2)], (11, 7.5, 8.5))
    _part(c, shape, _HIDE if is_near else _FAR_HIDE, (c.up > 34) & is_near)
    for toe in (-6, -1, 4):
        c.fill(c.disc((x + toe, 1), 2.2), 6 if is_near else 4)
    for up in (16, 19) if is_near else ():
        c.fill(c.span(x - 3, x + 4, up, up), 2)


def _blanket(c: FigureCanvas, body: Mask) -> None:
    cloth = (body | shifted(body, 0, -2)) & c.span(68, 104, 36, 90)
    fill_outlined(c, cloth, 6)
    field = shrunk(shrunk(shrunk(cloth)))
    c.fill(field, 1)
    c.fill(cloth & ~field & shrunk(cloth) & ((c.x + c.y) % 4 < 2), 4)
    c.fill(star(c, (ORIGIN[0] + 86.5, ORIGIN[1] - 55), [(90 + 72 * n, 10) for n in range(5)], 4), 6)
    fill_outlined(c, c.span(68, 104, 31, 34) & (c.ahead % 4 == 2), 5)


def _elephant(trunk: Sequence[Point], nod: int = 0, flap: int = 0, arrow: int = 0) -> Canvas:
    c = FigureCanvas(_SIZE, ORIGIN)
    _part(c, c.stroke([(122, 56), (130, 44), (131 + flap, 28)], (2, 1.4, 2.4)), _FAR_HIDE)
    for x in (54, 98):
        _leg(c, x, is_near=False)
    body = c.stroke([(66, 50), (84, 48), (100, 48)], (24, 26, 25))
    _part(c, body, _HIDE)
    for x in (66, 111):
        _leg(c, x, is_near=True)
    _blanket(c, body)
    head = c.stroke([(42, 62 + nod), (36, 50 + nod)], (18, 14))
    path = spline([(30, 52 + nod), *trunk])[::3]
    radii = [3 + 6.5 * (1 - n / len(path)) ** 1.6 for n in range(len(path))]
    nose = c.stroke(path, radii)
    _part(c, head | nose, _HIDE)
    for point, radius in list(zip(path, radii, strict=True))[4::2]:
        c.fill(c.disc(point, radius - 1) & ~c.disc((point[0], point[1] + 1), radius - 0.9), 2)
    _part(c, c.stroke([(34, 42 + nod), (26, 33 + nod), (13, 33 + nod)], (3, 2.6, 0.8)), (5, 6, 6))
    ear = c.stroke([(56 + flap, 64 + nod), (55 + flap, 48 + nod), (52, 38 + nod)], (12, 10, 3))
    _part(c, ear, _HIDE, c.ahead < 46)
    c.fill(shrunk(shrunk(shrunk(ear))) & shifted(ear, 5, 5), 2)
    cap = head & (c.up - nod > 66 + (c.ahead - 26) * 0.45) & ~ear
    fill_outlined(c, cap, 6)
    c.fill(shrunk(cap) & (c.x % 4 < 2) & (c.y % 4 < 2), 2)
    _part(
        c, c.stroke([(38, 81 + nod), (39, 91 + nod), (47 + flap, 96 + nod)], (1, 4, 2)), (5, 6, 6)
    )
    fill_outlined(c, c.disc((34, 58 + nod), 2.6))
    c.fill(c.disc((33, 58 + nod), 1.3), 0)
    c.outline(0)
    if trunk is _OFFERED:
        c.fill(nose & ~shifted(nose, 0, 1) & (c.ahead < 12), 7)
    if arrow:
        fill_outlined(c, (abs(c.ahead) < 4) & (abs(c.up - 14 - 2 * arrow + abs(c.ahead)) < 1.5))
    return c.clipped_to_floor()


def rows() -> dict[str, list[Canvas]]:
    idle = zip((0, 1, 2, 3, 2, 1), (0, 1, 2, 3, 4, 0), strict=True)
    nods = (1, 4, 6, 6, 5, 3, 1)
    return {
        "unused": [_elephant(_OFFERED, 0, flap, arrow) for flap, arrow in idle],
        "sprung": [_elephant(trunk, nod, nod) for trunk, nod in zip(_TOSS, nods, strict=True)],
    }
