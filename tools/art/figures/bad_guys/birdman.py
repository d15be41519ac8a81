"""The birdman: goggles, striped socks, and patched wings of cane and canvas on his arms."""

from dataclasses import replace
from itertools import pairwise
from math import atan2, cos, radians, sin

from tools.art.drawing.canvas import Point
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot, somersault_poses
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations, render_pose

_PARTS = HANDS | {
    "hat": SpritePart.from_text(5, 11, """
        ...22233..
        ..1222243.
        .112222233
    """),
    "face": SpritePart.from_text(5, 7, """
        .1112222222.
        111107700770
        444470770707
        111107700770
        112344455555
        .12341111511
        .1.3444544..
        ....3444....
    """),
    "face_glaring": SpritePart.from_text(5, 7, """
        .1112222222.
        111107000070
        444477770777
        111107700770
        112344455555
        .12341111111
        .1.3407777..
        ....34444...
    """),
    "face_scared": SpritePart.from_text(5, 8, """
        ...34455....
        ..3445565...
        .3477747777.
        .3470747077.
        .3477747777.
        .3444445555.
        ..341111111.
        ..3440004...
        ...34004....
    """),
    "torso": SpritePart.from_text(4, 6, """
        ..11222..
        .1512225.
        111522522
        111255222
        .1152252.
        .0000660.
        ..11122..
    """),
    "torso_prone": SpritePart.from_text(4, 3, """
        11152....
        111252222
        111152222
        106111222
        ..111111.
    """),
    "boot": SpritePart.from_text(1, 2, """
        666..
        222..
        666..
        1223.
        11122
    """),
}  # fmt: skip
_RIBS = ((0, 13), (42, 13), (88, 11))  # from the wrist: degrees off the arm's line, and length


def _wing(
    frame: FigureCanvas, shoulder: Spot, hand: Limb, canvas: int, cane: int, striped: bool = False
) -> None:
    """The hand's `bend` is how far the wing is spread."""
    line = atan2(hand.up - shoulder[1], hand.ahead - shoulder[0])
    way = 1 if hand.ahead < shoulder[0] else -1
    tips: list[Point] = []
    for degrees, length in _RIBS:
        angle = line + way * radians(degrees * abs(hand.bend))
        tips.append((hand.ahead + length * cos(angle), hand.up + length * sin(angle)))
    edge = [*tips, (shoulder[0], shoulder[1] - 4)]
    scalloped = [edge[0]]
    for (x0, y0), (x1, y1) in pairwise(edge):
        scalloped += [
            (0.4 * (x0 + x1) + 0.2 * hand.ahead, 0.4 * (y0 + y1) + 0.2 * hand.up),
            (x1, y1),
        ]

    def on_canvas(*points: Point) -> list[Point]:
        return [(frame.origin[0] + ahead, frame.origin[1] - up) for ahead, up in points]

    layer = frame.blank()
    layer.fill(layer.polygon(on_canvas(shoulder, hand.spot, *scalloped)), canvas)
    patch = [round((hand.spot[n] + tips[1][n] + tips[2][n]) / 3) for n in (0, 1)]
    layer.fill(layer.drawn & layer.span(patch[0] - 1, patch[0] + 1, patch[1] - 1, patch[1] + 1), 3)
    if striped:
        for first, second in (edge[:2], edge[2:]):
            layer.fill(layer.drawn & layer.polygon(on_canvas(hand.spot, first, second)), 7)
    for tip in tips:
        layer.fill(layer.line(*on_canvas(hand.spot, tip)), cane)
    frame.add_layer(layer)


def _wings(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    _wing(frame, (neck[0] + 3, neck[1] - 2), pose.far_arm, canvas=1, cane=4)
    _wing(frame, (neck[0] - 3, neck[1] - 2), pose.near_arm, canvas=2, cane=5)


def _striped_undersides(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    for side, hand in ((3, pose.far_arm), (-3, pose.near_arm)):
        _wing(frame, (neck[0] + side, neck[1] - 2), hand, canvas=0, cane=0, striped=True)


BIRDMAN = Rig(
    parts=_PARTS,
    arm=LimbStyle(8, (1.5, 1.3, 1.2), near=(3, 2), far=(2, 1)),
    leg=LimbStyle(7, (1.7, 1.3, 1.1), near=(2, 1), far=(1, 1)),
    shoulders=(3, 2),
    hips=1,
    cloth=_wings,
    rim=RIM,
    blank=lambda: FigureCanvas((64, 64), (32, 48)),
    pivot=(12, 12),
)

# A wingbeat: the hands' reach and height, the wings' spread, and how far the body is lifted.
_BEAT = (
    (9, 18, 1, -1),
    (11, 15, 1, -1),
    (11, 9, 0.8, 0),
    (9, 7, 0.8, 1),
    (10, 10, 0.6, 1),
    (10, 15, 0.7, 0),
)
_PEDALS = ((4, 2), (2, 0), (-2, -1), (-4, 1), (-2, 2), (2, 3))


def _flapping(beat: tuple[int, int, float, int], step: int) -> Pose:
    reach, height, spread, lift = beat
    return Pose(
        hip=(-1, 6 + lift),
        lean=1,
        head_offset=(1, -1),
        near_leg=Limb(*_PEDALS[step], "boot").moved(-4, lift),
        far_leg=Limb(*_PEDALS[step - 3], "boot").moved(2, lift),
        near_arm=Limb(-reach, height + lift, "hand", bend=spread),
        far_arm=Limb(reach, height + lift, "hand", bend=spread),
        on_floor=False,
    )


def _windup() -> list[FigureCanvas]:
    """The wings snap up and quiver. They show their striped side, which no wingbeat does."""
    raised = [
        replace(
            _flapping((reach, height, 1.1, 2), 0),
            face="face_glaring",
            head_offset=(2, -3),
            near_leg=Limb(-1, 6, "boot"),
            far_leg=Limb(4, 7, "boot"),
        )
        for reach, height in ((7, 23), (8, 21))
    ]
    flashing = replace(BIRDMAN, cloth=_striped_undersides)
    return [render_pose(flashing, pose) for pose in raised]


def _swoop() -> list[Pose]:
    """Head first with his wings swept back, levelling out as he nears the hero."""
    return [
        Pose(
            hip=(-5, hip),
            lean=6,
            torso="torso_prone",
            face="face_glaring",
            head_offset=(5, head),
            near_leg=Limb(-15, feet, "boot", bend=0, turn=-90),
            far_leg=Limb(-13, feet + 3, "boot", bend=0, turn=-90),
            near_arm=Limb(-7, hand, "hand", bend=0.6),
            far_arm=Limb(2, hand + 4, "hand", bend=0.6),
            on_floor=False,
        )
        for hip, head, feet, hand in ((10, -10, 14, 22), (9, -8, 11, 20), (7, -6, 6, 17))
    ]


def _climb() -> list[Pose]:
    """Hard strokes, with his legs trailing clear of a hero who ducks."""
    return [
        replace(
            _flapping(_BEAT[step], step),
            hip=(-4, 7),
            lean=4,
            head_offset=(2, 0),
            near_leg=Limb(-14, 5 + step % 2, "boot", bend=0, turn=-90),
            far_leg=Limb(-10, 3 - step % 2, "boot", bend=0, turn=-45),
        )
        for step in (0, 1, 2, 3, 5)
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    hover = [_flapping(beat, step) for step, beat in enumerate(_BEAT)]
    hurt = replace(
        hover[1], lean=-1, head_offset=(1, 1), face="face_scared", hat_lift=5, hat_tip=0.25
    )
    crumpled = replace(hurt, near_arm=hover[3].near_arm, far_arm=hover[0].far_arm)
    animations = {
        "hover": hover,
        "swoop": _swoop(),
        "climb": _climb(),
        "hurt": [hurt],
        "dead": somersault_poses(hurt, crumpled),
    }
    return render_animations(BIRDMAN, animations) | {"windup": _windup()}
