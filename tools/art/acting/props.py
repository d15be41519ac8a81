"""Small things that are held, thrown or hidden in."""

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.heroes.hero import HERO
from tools.art.figures.rig.figure_canvas import FigureCanvas

PAPER = SpritePart.from_text(1, 8, """
    .7777777
    .7444447
    .7777777
    .7444477
    .7777777
    .7447447
    .7777777
    6677766.
    666.....
    .6......
""")  # fmt: skip
MONEY_BAG = SpritePart.from_text(5, 1, """
    ...6.7.7...
    ....677....
    ....222....
    ...56777...
    ..5677077..
    .567700077.
    55670707777
    55677000777
    55667707077
    55667000777
    .556670776.
    ..5556666..
""")  # fmt: skip
_BOTTLE = SpritePart.from_text(2, 13, """
    ..5..
    .376.
    .376.
    .376.
    .376.
    34763
    34773
    37777
    37447
    37777
    34763
    34763
    33333
""")  # fmt: skip


def _lying(part: SpritePart, spot: tuple[int, int]) -> FigureCanvas:
    frame = FigureCanvas()
    frame.add_part(part, spot)
    return frame


def _fluttering() -> list[FigureCanvas]:
    sheet = SpritePart(PAPER.picture.cut(1, 0, 7, 7), 3, 3)
    return [
        _lying(sheet.sheared_y(slope), (round(-8 * slope), 5 + round(4 * abs(slope))))
        for slope in (0, 0.25, 0.5, 0.25, 0, -0.25, -0.5, -0.25)
    ]


def _parcel(lift: int, stride: int) -> FigureCanvas:
    """The hero is inside. His hat is not, nor his boots when it is lifted."""
    frame = FigureCanvas()
    if lift:
        for ahead in (-2 - stride, 1 + stride):
            frame.add_part(HERO.parts["boot"], (ahead, 4))
    box, top = frame.blank(), lift + 23
    paper = box.span(-13, 12, lift + 2, top)
    box.fill(paper, 5)
    box.fill(paper & ((box.ahead < -10) | (box.up < lift + 4)), 4)
    box.fill(paper & (box.up == top), 6)
    box.fill(paper & ((box.ahead == -4) | (box.up == lift + 11)), 2)
    box.fill(box.span(1, 10, lift + 4, lift + 9), 7)
    box.fill(box.span(2, 9, lift + 5, lift + 8) & (box.up % 2 == lift % 2), 3)
    box.fill(box.span(0, 10, top - 8, top - 4), 0)
    for eye in (2, 7):
        box.fill(box.span(eye, eye + 1, top - 7, top - 5), 7)
    frame.add_layer(box)
    frame.add_part(HERO.parts["hat"], (0, top - 5))
    return frame.clipped_to_floor()


def rows() -> dict[str, list[FigureCanvas]]:
    return {
        "paper": _fluttering(),
        "money": [_lying(MONEY_BAG, (0, 12))],
        "bottle": [_lying(_BOTTLE, (0, 1))],
        "parcel": [_parcel(0, 0)],
        "parcel_walking": [_parcel(*step) for step in ((4, 4), (6, 0), (4, -4), (6, 0))],
    }
