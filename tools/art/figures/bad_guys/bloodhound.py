"""The bloodhound, who has the brawler's animations and bites where he would punch."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas

_HEADS = {
    "glum": SpritePart.from_text(4, 5, """
        ..344444.......
        .34444444......
        3444400044.....
        344447704444400
        344447344455500
        34444334455555.
        .3444445555555.
        .3344455555554.
        ..334455000540.
        ...3345544.44..
        .....4554......
    """),
    "baying": SpritePart.from_text(4, 5, """
        ..344444....400.
        .344400044445500
        344447704455555.
        344447344555554.
        3444443450707...
        34444445000.....
        .344444500......
        .3344455002270..
        ..334455550770..
        ...33455555554..
        .....44444444...
    """),
    "scared": SpritePart.from_text(4, 5, """
        ..3447777......
        .34477777......
        344477077......
        344477777444400
        344447774455500
        34444444455555.
        .3444445555555.
        .3344450000054.
        ..334455033000.
        ...3345503330..
        .........033...
    """),
}  # fmt: skip
_STRIDES = 8


@dataclass(frozen=True)
class HoundPose:
    """Points are (ahead, up). Paws are hind then fore, each far then near."""

    hip: Point = (-9, 13)
    shoulder: Point = (4, 13)
    head: tuple[int, int] = (9, 21)
    paws: tuple[Point, ...] = ((-7, 3), (-12, 3), (7, 3), (3, 3))
    face: str = "glum"
    ear: Point = (-2, -10)  # its tip, from its root
    tail: Point = (-5, 9)


def _limb(frame: FigureCanvas, path: list[Point], radii: list[float], tone: int) -> None:
    layer = frame.blank()
    layer.fill(layer.stroke(path, radii), tone)
    frame.add_layer(layer)


def _leg(frame: FigureCanvas, pose: HoundPose, leg: int) -> None:
    (x0, y0), (x1, y1) = pose.hip if leg < 2 else pose.shoulder, pose.paws[leg]
    knee = (x0 + x1) / 2 - 1, (y0 + y1) / 2 - 1
    _limb(frame, [(x0, y0 - 1), knee, (x1, y1), (x1 + 2, y1)], [2.6, 1.6, 1.4, 1.4], 3 + leg % 2)


def _render(pose: HoundPose) -> FigureCanvas:
    frame, (x, y) = FigureCanvas(), pose.hip
    _limb(frame, [(x - 2, y + 2), (x + pose.tail[0] - 2, y + pose.tail[1])], [1.6, 1], 2)
    _leg(frame, pose, 0)
    _leg(frame, pose, 2)
    body = frame.blank()
    trunk = body.stroke([pose.hip, pose.shoulder, pose.head], [4, 5.2, 3])
    body.fill(trunk, 3)
    body.fill(trunk & shifted(trunk, 0, -3) & (body.ahead < pose.shoulder[0]), 1)  # his saddle
    frame.add_layer(body)
    _leg(frame, pose, 1)
    _leg(frame, pose, 3)
    frame.add_part(_HEADS[pose.face], pose.head)
    x, y = pose.head[0] - 3, pose.head[1] + 3
    _limb(frame, [(x, y), (x + pose.ear[0], y + pose.ear[1])], [1.5, 2.8], 2)
    return frame


def _galloping(stride: int, face: str = "glum") -> HoundPose:
    turn = tau * stride / _STRIDES
    paws = tuple(
        (home + 7 * cos(turn + lag), 3 + max(0, -5 * sin(turn + lag)))
        for home, lag in ((-10, 0.6), (-11, 0), (7, 3.5), (6, 2.9))
    )
    rock = 2 * sin(turn)
    head = 11, 20 + round(rock)
    return HoundPose(
        (-9, 13 - rock), (4, 13 + rock), head, paws, face, (-10, 2 - 2 * rock), (-8, 5)
    )


def _finished(pose: HoundPose, turn: int = 0) -> FigureCanvas:
    frame = _render(pose)
    if turn:
        whole, frame = SpritePart(frame, frame.origin[0], frame.origin[1] - 14), frame.blank()
        frame.place(whole.rotated(turn), (0, 20))
    frame.add_rim()
    return frame.clipped_to_floor()


def rows() -> dict[str, list[FigureCanvas]]:
    standing = HoundPose()
    howling = replace(standing, hip=(-8, 8), shoulder=(3, 15), head=(6, 26), face="baying")
    crouching = replace(standing, hip=(-10, 15), shoulder=(2, 9), head=(8, 14), face="baying")
    stretched = (-19, 7), (-21, 9), (17, 12), (15, 9)
    leaping = HoundPose((-9, 12), (5, 16), (13, 20), stretched, "baying", (-10, 5), (-9, 2))
    startled = replace(howling, face="scared", ear=(-3, 10), tail=(-4, -3))
    poses = {
        "idle": [replace(standing, tail=(wag, 9)) for wag in (-6, -3, 0, -3)],
        "roar": [howling, replace(howling, head=(6, 27), ear=(-4, -9))],
        "run": [_galloping(stride) for stride in range(_STRIDES)],
        "windup": [crouching, replace(crouching, head=(7, 14), tail=(-2, 10))],
        "windup_run": [_galloping(stride, "baying") for stride in range(_STRIDES)],
        "punch": [leaping, replace(leaping, head=(16, 19)), replace(leaping, face="glum")],
        "recover": [replace(crouching, face="glum", head=(10, 9), ear=(4, -3)), standing],
        "jump": [leaping, replace(leaping, hip=(-9, 16), shoulder=(5, 13), ear=(-6, 9))],
        "emerge": [replace(crouching, face="scared", ear=(-3, 10)), startled, howling, howling],
        "hurt": [startled],
        "panic": [replace(startled, ear=(flap, 10)) for flap in (-6, -2, 2, -2)],
    }
    drawn = {name: [_finished(pose) for pose in row] for name, row in poses.items()}
    return drawn | {"dead": [_finished(startled, turn) for turn in (360, 90, 180, 270)]}
