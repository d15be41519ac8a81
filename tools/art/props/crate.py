"""The crate that breaks: pale slats and a slanting brace, nothing like the cars' dark cargo."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 32
# What each hit adds: cracks, and the corners of a hole.
_DAMAGE = (
    (
        [[(20, 1), (18, 6), (22, 10), (19, 15), (23, 19)], [(1, 22), (6, 21), (9, 25), (14, 24)]],
        [(19, 9), (27, 8), (24, 10), (27, 13), (21, 13)],
    ),
    (
        [[(9, 1), (11, 6), (7, 10), (10, 15)], [(30, 20), (24, 22), (22, 27), (24, 30)]],
        [(4, 15), (20, 15), (16, 17), (25, 19), (15, 20), (18, 24), (5, 24), (9, 20)],
    ),
)


def _whole() -> Canvas:
    crate = Canvas(_SIZE, _SIZE, 1)
    for n, top in enumerate(range(2, 30, 6)):
        crate.rect(1, top, 30, 5, 4)
        crate.rect(1, top, 30, 1, 5)
        crate.rect(6 + n * 11 % 15, top + 2, 5, 1, 3)
    brace = (abs(crate.x + crate.y - 31) <= 3) & crate.box(4, 4, 24, 24)
    crate.fill(shifted(brace, 0, 2), 2)
    fill_outlined(crate, brace, 5, edge=1)
    crate.fill(brace & ~shifted(brace, 0, 1), 6)
    for x in (7, 15, 24):
        crate.rect(x, 31 - x, 1, 1, 2)
    battens = crate.box(1, 1, 30, 30) & ~crate.box(4, 4, 24, 24)
    fill_outlined(crate, battens, 5, edge=2)
    crate.fill(battens & ~shifted(battens, 1, -1), 4)
    for x in (2, 29):
        for y in (2, 10, 21, 29):
            crate.rect(x, y, 1, 1, 2)
    crate.fill(~crate.box(1, 1, 30, 30), 0)
    return crate


def draw() -> None:
    states = [_whole()]
    for cracks, corners in _DAMAGE:
        crate = states[-1].copy()
        hole = crate.polygon(corners)
        crate.fill(shifted(hole, 0, 1), 6)
        crate.fill(hole, 0)
        for crack in cracks:
            crate.fill(crate.line(*crack), 0)
        states.append(crate)
    for crate in states:
        crate.rect(0, 0, _SIZE, 1, 7)
        crate.rect(1, 1, _SIZE - 2, 1, 1)
    save_sheet("crate", {"whole": states[:1], "cracked": states[1:]}, (_SIZE // 2, _SIZE))
