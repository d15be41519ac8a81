"""Fish, what floats by, and what stands on the drowned ground."""

from math import sin, tau

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import ROMAN, text_mask
from tools.art.flood.bathtub import DUCK

_FLOTSAM = (
    """
    ...3333333...
    ...3444443...
    ...3444543...
    ...3444543...
    ...3666663...
    33.3444443.33
    .33333333333.
    """,
    """
    ....33333....
    ...3444553...
    ...3444453...
    3..3666663..3
    .33333333333.
    """,
    """
    ........6.6....
    ....33333636...
    ...3666663.....
    ...3333333.....
    336666666666633
    .3333333333333.
    """,
    """
    .......33
    ......363
    .....3533
    ...33553.
    ..35653..
    .356653..
    .35553...
    """,
    """
    .......33.......
    ......3663......
    .33..366663..33.
    3..336666663363.
    3..36655566663..
    .333666666663...
    ...3333333333...
    """,
    """
    .........44...
    ........3663..
    .33.....36364.
    3663....3663..
    3666333366663.
    .366666666663.
    ..3655566663..
    ...33333333...
    33333333333333
    34545454545453
    33333333333333
    """,
)


def _fish(length: int, depth: float, phase: float, is_catfish: bool = False) -> Canvas:
    c, y = Canvas(48, 24), 12
    nose, root, flick = 24 + length / 2, 24 - length / 3, 2 * sin(phase * tau)
    body = c.ellipse((nose + root) / 2, y, (nose - root) / 2, depth)
    end = root - length / 5 - abs(flick) / 2
    fins = c.polygon([(root + 2, y), (end, y - depth + flick), (end, y + depth - 1 + flick)])
    fins |= c.polygon([(21, y - depth - 2), (28, y - depth), (21, y)])
    c.fill(fins, 5)
    c.fill(body, 7)
    c.fill(body & ~shifted(body, 0, round(depth * 0.7)), 5)
    c.outline(1)
    c.rect(round(nose) - 3 - is_catfish * 2, y - 1 - is_catfish, 1 + is_catfish, 1 + is_catfish, 0)
    if is_catfish:
        c.fill(c.line((nose - 5, y + 2), (nose - 1, y + 1)), 0)
        c.fill(c.line((nose - 4, y + 2), (nose - 6, y + 7), (nose - 10, y + 9 + flick / 2)), 0)
    return c


def _flotsam(picture: Canvas) -> Canvas:
    return picture.cut((picture.width - 48) // 2, picture.height - 14, 48, 24)


def _sunk(c: Canvas, number: int) -> Mask:
    """A silhouette, standing on the bottom edge."""
    match number:
        case 0:  # a street lamp
            lantern = c.polygon([(40, 12), (56, 12), (52, 28), (44, 28)])
            cap = c.polygon([(38, 12), (48, 4), (58, 12)]) | c.box(39, 34, 18, 2)
            return inner_edge(lantern) | cap | c.box(46, 28, 4, 68) | c.box(44, 80, 8, 16)
        case 1:  # a picket fence
            pickets = (c.x % 10 < 5) & (c.y > 58 + abs(c.x % 10 - 2))
            return pickets | c.box(0, 68, 96, 3) | c.box(0, 84, 96, 3)
        case 2:
            words = text_mask(c, "KEEP OFF", 48, 30, alphabet=ROMAN)
            words |= text_mask(c, "THE GRASS", 48, 41, alphabet=ROMAN)
            return (c.box(9, 25, 78, 28) | c.box(46, 50, 4, 46)) & ~words
        case 3:
            words = text_mask(c, "DRY", 48, 24, alphabet=ROMAN)
            words |= text_mask(c, "COUNTY", 48, 35, alphabet=ROMAN)
            return (c.box(19, 19, 58, 28) | c.box(25, 44, 3, 52) | c.box(68, 44, 3, 52)) & ~words
    weeds = c.box(0, 0, 0, 0)
    for x, height in ((24, 44), (36, 70), (47, 54), (60, 82), (72, 38)):
        stem = [(x - up / 5 + 3 * sin(up / 7 + x), 96 - up) for up in range(0, height, 3)]
        weeds |= c.line(*stem, width=3)
    return weeds


def _riverbed(number: int) -> Canvas:
    c = Canvas(96, 96)
    c.fill(_sunk(c, number), 4)
    return c


def draw() -> None:
    flotsam = [*map(Canvas.from_text, _FLOTSAM), DUCK.recoloured({0: 3, 7: 6, 6: 5})]
    rows = {
        "minnow": [_fish(12, 2.6, n / 4) for n in range(4)],
        "catfish": [_fish(32, 6, n / 6, is_catfish=True) for n in range(6)],
        "flotsam": list(map(_flotsam, flotsam)),
    }
    save_sheet("river_life", rows, (24, 12))
    save_sheet("riverbed", {"sunk": list(map(_riverbed, (0, 4, 1, 2, 4, 0, 3, 4)))}, (48, 96))
