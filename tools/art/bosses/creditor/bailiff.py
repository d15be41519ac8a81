"""Bailiff Dunn: a bowler hat, a moustache, and very little else."""

from typing import NamedTuple

from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.drawing.canvas import Point
from tools.art.drawing.sprite_sheet import save_sheet

SIZE, ORIGIN = (64, 60), (30, 56)
COAT, SKIN, PAPER = (0, 1, 3), (5, 6, 6), (5, 7, 7)


class Pose(NamedTuple):
    near_hand: Point
    far_hand: Point = (-8, 10)
    hop: int = 0
    lean: int = 0
    hat: int = 0  # how far off his head
    shouts: bool = False
    writ: int = 0  # how much of it hangs from his near hand


_READING = [Pose((14, 22), writ=16), Pose((14, 23), hat=1, shouts=True, writ=18)]
_RAGING = [
    Pose((13, 32), (-11, 16), hop=4, hat=5, shouts=True),
    Pose((15, 22), (-11, 28), lean=2, hat=1, shouts=True),
]
_URGING = [
    Pose((19, 22), lean=3, shouts=True),
    Pose((17, 25), hop=2, lean=2, hat=2, shouts=True),
]
_REELING = [
    Pose((10, 30), (-17, 24), hop=3, lean=-4, hat=11, shouts=True),
    Pose((14, 20), (-14, 32), hop=1, lean=-3, hat=8, shouts=True),
]
ROWS = {
    "idle": _READING,
    "windup": [Pose((-13, 33), (9, 14), lean=-3, writ=9)],
    "serve": [Pose((19, 18), lean=4, hat=2, shouts=True), Pose((-11, 33), lean=-2, writ=9)],
    "gape": _URGING,
    "roar": _RAGING,
    "choke": _REELING,
    "gloat": [Pose((7, 10), hop=hop, lean=-3, hat=hop, shouts=True) for hop in (0, 2)],
}


def draw() -> None:
    rows = {name: [_figure(pose) for pose in poses] for name, poses in ROWS.items()}
    rows["flat"] = [_surrender(0), _surrender(1)]
    save_sheet("creditor", rows, ORIGIN)


def _figure(pose: Pose) -> BossCanvas:
    c, hop, lean = BossCanvas(SIZE, ORIGIN), pose.hop, pose.lean
    _arm(c, (lean - 3, 15 + hop), pose.far_hand)
    for x in (-4, 3):
        c.emboss(
            c.span(x - 1, x + 1, 2 + hop, 7 + hop) | c.span(x - 1, x + 4, 1 + hop, 2 + hop), COAT
        )
    coat = c.disc((lean / 2, 12 + hop), 8.5, 7.5)
    c.emboss(coat, COAT)
    c.fill(coat & c.path((-5, 18 + hop), (7, 7 + hop), width=3), 5)  # a sash of office
    _face(c, lean + 1, 24 + hop, pose.shouts)
    _bowler(c, lean, 29 + hop + pose.hat)
    x, up = map(round, pose.near_hand)
    if pose.writ:
        c.emboss(c.span(x, x + 8, up - pose.writ + 5, up + 5), PAPER)
        for line in range(up - pose.writ + 8, up + 4, 3):
            c.fill(c.span(x + 2, x + 6, line, line), 2)
    _arm(c, (lean + 2, 14 + hop), pose.near_hand)
    c.add_rim()
    return c


def _arm(c: BossCanvas, shoulder: Point, hand: Point) -> None:
    c.emboss(c.path(shoulder, hand, width=3), COAT)
    c.emboss(c.disc(hand, 2.4), SKIN)


def _face(c: BossCanvas, x: int, up: int, shouts: bool) -> None:
    c.emboss(c.disc((x, up), 7.5, 6.5), SKIN)
    if shouts:
        c.fill(c.disc((x + 3, up - 5), 3, 3.5), 0)
    c.fill(c.path((x - 2, up + 4), (x + 2, up + 2)) | c.path((x + 5, up + 2), (x + 7, up + 4)), 0)
    for eye in (1, 5):
        c.fill(c.span(x + eye, x + eye, up, up + 1), 0)
    for side in (-1, 1):
        tip = x + 3 + side * 10
        c.fill(c.path((x + 3, up - 2), (tip - side * 2, up - 3), (tip, up + 1), width=2), 0)


def _bowler(c: BossCanvas, x: int, up: int) -> None:
    c.emboss(c.disc((x, up + 1), 7, 8) & (c.up > up), COAT)
    c.emboss(c.span(x - 10, x + 10, up, up + 1), COAT)
    c.fill(c.span(x - 6, x + 6, up + 2, up + 2), 4)


def _surrender(beat: int) -> BossCanvas:
    """His head, through whatever has landed on him, and a writ for a white flag."""
    c, tip = BossCanvas(SIZE, ORIGIN), (-14 - 5 * beat, 30 - beat)
    c.emboss(c.path((-11, 1), tip), COAT)
    c.emboss(c.span(tip[0] - 9, tip[0], tip[1] - 9, tip[1]), PAPER)
    c.emboss(c.disc((-12, 5), 2.4), SKIN)
    _face(c, beat, 9, False)
    c.emboss(c.span(beat - 2, beat + 9, 1, 5), PAPER)
    for key in (0, 3, 6):
        c.fill(c.span(beat + key, beat + key, 3, 5), 0)
    c.emboss(c.span(beat - 11, beat + 11, 14, 16), COAT)
    c.add_rim()
    return c
