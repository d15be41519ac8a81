"""The pictures on a signal's boards. Each is drawn dull, and then lit."""

from collections.abc import Callable

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, inner_edge
from tools.art.drawing.shapes import fill_outlined, star, towards
from tools.art.drawing.sprite_sheet import save_sheet

_WIDTH, _HEIGHT = 58, 40
_PAPER = 6
_HAT = Canvas.from_text("""
    ..00000..
    ..00000..
    ..06660..
    000000000
""")


def _ahead(c: Canvas) -> None:
    c.fill(c.box(8, 16, 30, 8) | c.polygon([(36, 8), (50, 19), (50, 20), (36, 31)]), 0)


def _flyover(c: Canvas) -> None:
    hump = (
        c.ellipse(27, 30, 21, 23)
        & ~c.ellipse(27, 31, 15, 18)
        & (c.y < 32)
        & ((c.x < 30) | (c.y < 22))
    )
    c.fill(hump | c.polygon([(35, 22), (52, 19), (46, 33)]), 0)
    c.fill(c.box(17, 23, 16, 7) | c.ellipse(20, 31, 2) | c.ellipse(30, 31, 2), 2)


def _gang(c: Canvas) -> None:
    fill_outlined(c, c.ellipse(22, 24, 9, 10), 7)
    c.fill(c.box(14, 5, 16, 10) | c.ellipse(22, 15, 16, 2.5) | c.box(13, 19, 18, 5), 0)
    c.fill(c.box(16, 21, 4, 2) | c.box(24, 21, 4, 2) | c.box(14, 11, 16, 1), 7)
    c.fill(
        c.box(18, 29, 9, 1) | c.box(37, 22, 16, 3) | c.box(37, 22, 7, 6) | c.box(36, 26, 4, 8), 0
    )


def _buffers(c: Canvas) -> None:
    rays = [(degrees, 15 - degrees % 20 / 2) for degrees in range(-30, 200, 35)]
    fill_outlined(c, star(c, (40, 22), rays, 3), 7)
    hub = 23, 20
    c.fill(
        c.polygon(
            [
                towards(towards(hub, -25, on), 65, up)
                for on, up in ((-15, -4), (15, -4), (15, 8), (-15, 8))
            ]
        ),
        0,
    )
    for on in (-9, 9):
        fill_outlined(c, c.ellipse(*towards(towards(hub, -25, on), 65, -7), 2.6), 7)
    c.fill(c.box(42, 22, 4, 12) | c.line((45, 23), (52, 33), width=3) | c.box(5, 33, 49, 2), 0)
    c.paste(_HAT, 30, 4)
    c.paste(_HAT, 44, 6)


def _skull(c: Canvas) -> None:
    for x0, x1 in ((11, 46), (46, 11)):
        c.fill(c.line((x0, 9), (x1, 31), width=4), 0)
        for x, y in ((x0, 7), (x0, 11), (x1, 29), (x1, 33)):
            c.fill(c.ellipse(x, y, 3), 0)
    head = c.ellipse(29, 17, 12, 11) | c.box(22, 24, 14, 9)
    fill_outlined(c, head, 0, edge=_PAPER)
    c.fill(c.ellipse(24, 18, 3.4) | c.ellipse(34, 18, 3.4) | c.box(28, 23, 2, 3), 7)
    c.fill(c.box(24, 29, 11, 4) & (c.x % 3 == 1), 7)


def _hotel(c: Canvas) -> None:
    c.fill(c.ellipse(29, 20, 13), 0)
    c.fill(c.ellipse(29, 20, 11) & ~inner_edge(c.ellipse(29, 20, 7)), 7)
    c.fill(c.box(6, 7, 8, 9) & (c.x % 3 != 2) | c.box(6, 14, 8, 3) | c.box(9, 14, 3, 20), 0)
    c.fill(c.box(46, 7, 3, 27) | c.ellipse(47, 17, 5, 10) & (c.x > 46) & (c.y < 22), 0)


def _wash(c: Canvas) -> None:
    c.fill(c.ellipse(27, 21, 19, 12) & (c.y > 20) | c.box(6, 19, 42, 3), 0)
    c.fill(
        c.box(14, 30, 3, 5) | c.box(37, 30, 3, 5) | c.line((46, 20), (50, 8), (44, 6), width=2), 0
    )
    for x, y, radius in ((14, 15, 4), (22, 13, 5), (31, 15, 4), (37, 9, 2.5), (10, 7, 2)):
        fill_outlined(c, c.ellipse(x, y, radius), 7)


def _goods(c: Canvas) -> None:
    c.fill(c.line((29, 4), (29, 9), (17, 16)) | c.line((29, 9), (41, 16)), 0)
    c.rect(15, 16, 28, 19, 0)
    c.rect(18, 19, 22, 13, 7)
    c.fill(c.line((18, 19), (39, 31), width=2) | c.line((18, 31), (39, 19), width=2), 0)


def _dollar(c: Canvas) -> None:
    upper = c.ellipse(29, 15, 9, 7) & ~c.ellipse(30, 15, 5, 3.4) & ~c.box(30, 14, 12, 9)
    lower = c.ellipse(29, 25, 9, 7) & ~c.ellipse(28, 25, 5, 3.4) & ~c.box(16, 17, 12, 9)
    c.fill(upper | lower | c.box(28, 4, 2, 32), 0)


def _judge(c: Canvas) -> None:
    """The scales, with a coin in the lower pan."""
    c.fill(c.box(28, 6, 3, 27) | c.box(21, 32, 17, 3) | c.line((13, 7), (45, 13), width=2), 0)
    for x, y in ((13, 7), (45, 13)):
        c.fill(c.line((x - 7, y + 14), (x, y), (x + 7, y + 14)), 0)
        c.fill(c.ellipse(x + 0.5, y + 14, 8, 5) & (c.y >= y + 14), 0)
    fill_outlined(c, c.ellipse(45.5, 23, 3), 7)


_PICTURES = (_ahead, _flyover, _gang, _buffers, _skull, _hotel, _wash, _goods, _dollar, _judge)


def _frames(paint: Callable[[Canvas], None]) -> list[Canvas]:
    lit = Canvas(_WIDTH, _HEIGHT)
    face = lit.box(3, 3, _WIDTH - 6, _HEIGHT - 6)
    lit.fill(grown(grown(grown(face))), 0)
    lit.fill(grown(face), 7)
    lit.fill(face, _PAPER)
    paint(lit)
    return [lit.recoloured({0: 1, 2: 1, _PAPER: 3, 7: 3}), lit]


def draw() -> None:
    rows = {paint.__name__.removeprefix("_"): _frames(paint) for paint in _PICTURES}
    save_sheet("signal_boards", rows, (0, _HEIGHT))
