"""The saboteur: a long nose under a big cap, a pale scarf, a cape, a coil of fuse and a torch.

The torch is in the near hand.
"""

from dataclasses import replace
from math import cos, radians, sin

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.cloth import ribbon, skirt, wave_path
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose, Spot, with_flutter
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations
from tools.art.figures.sparks import FLAMES, FLARE, SPARK

_PARTS = HANDS | {
    "hat": SpritePart.from_text(7, 9, """
        ....223334......
        ..2242424334....
        .22424242333....
        ..1110000044555.
    """),
    "face": SpritePart.from_text(4, 5, """
        110000000.....
        110770007.....
        6500770776....
        55555566666666
        .5070556666...
        .55077770.....
        ...55556......
    """),
    "face_scared": SpritePart.from_text(4, 7, """
        ..11222.......
        .1122222......
        1107770777....
        1107070707....
        6507770777....
        55555566666666
        .5550006666...
        .5550005......
        ...5555.......
    """),
    "torso": SpritePart.from_text(4, 6, """
        ..56677.
        .1566672
        11122562
        11112252
        11111222
        .000660.
        .111112.
    """),
    "coil": SpritePart.from_text(3, 1, """
        ..366..
        .73667.
        .71717.
        7171717
        7171717
        .61616.
        ...6...
    """),
    "torch": SpritePart.from_text(1, 5, """
        455
        233
        .3.
        .3.
        344
        344
        .2.
    """),
    "boot": SpritePart.from_text(1, 0, """
        12...3
        112223
    """),
}  # fmt: skip


def _cape(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    collar = (neck[0] - 2, neck[1] - 1)
    frame.add_layer(skirt(collar, 9, 8, pose, (1, 4)))
    frame.add_layer(ribbon(wave_path(collar, 16, 2.2, pose), (2, 2.2, 0.7), (6, 4)), frame.drawn)


SABOTEUR = Rig(
    parts=_PARTS,
    arm=LimbStyle(8, (1.3, 1.1, 1.1), near=(4, 3), far=(3, 2)),
    leg=LimbStyle(9, (1.5, 1.1, 1.1), near=(3, 2), far=(2, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_cape,
    rim=RIM,
)


_SKULK = Pose(
    hip=(-2, 9),
    lean=3,
    head_offset=(1, 0),
    near_leg=Limb(-4, 2, "boot"),
    far_leg=Limb(2, 2, "boot"),
    near_arm=Limb(-8, 20, "torch", bend=-1),
    far_arm=Limb(8, 10, "coil"),
    cloth_slope=-0.5,
)
_KNEEL = replace(
    _SKULK,
    hip=(-5, 6),
    lean=4,
    near_leg=Limb(-9, 3, "boot", turn=-90),
    far_leg=Limb(1, 2, "boot"),
    far_arm=HIDDEN,
    hat_tip=-0.15,
    cloth_slope=0.3,
)
# An ankle's spot and turn.
_STRIDE = (
    (6, 3, 25),
    (1, 2, 0),
    (-5, 3, -45),
    (-10, 6, -90),
    (-9, 9, -90),
    (-4, 7, -90),
    (2, 6, 0),
    (7, 6, 25),
)
_TORCH = 6  # from the hand to the flame
_FUSE_END = 14  # ahead


def _run() -> list[Pose]:
    legs = [Limb(ahead, up, "boot", turn=turn) for ahead, up, turn in _STRIDE]
    return [
        replace(
            _SKULK,
            hip=(-2, 9 + bob),
            lean=5,
            head_offset=(1, -1),
            near_leg=legs[n].moved(-1, 0),
            far_leg=legs[n - 4],
            near_arm=Limb(-7, 20 + bob, "torch", bend=-1, turn=25),
            far_arm=Limb(11 - abs(n - 4) // 2, 11 + bob, "coil"),
            cloth_slope=0,
        )
        for n, bob in enumerate((0, -1, 0, 1) * 2)
    ]


def _light() -> list[Pose]:
    brandishing = replace(_KNEEL, hip=(-4, 7), near_arm=Limb(-8, 21, "torch", bend=-1))
    touching = [replace(_KNEEL, near_arm=Limb(x, 3, "torch", turn=-90)) for x in (4, 6, 7)]
    return [brandishing, *touching]


def _cower() -> list[Pose]:
    huddled = replace(_KNEEL, lean=2, face="face_scared", hat_lift=2, cloth_slope=-0.4)
    return [
        replace(
            huddled,
            head_offset=(1 + shiver, -2),
            near_arm=Limb(-7 + shiver, 17, "palm", bend=-1),
            far_arm=Limb(7 + shiver, 19, "palm"),
        )
        for shiver in (0, 1)
    ]


def _add_flame(frame: FigureCanvas, torch: Limb, flicker: int) -> None:
    angle = radians(torch.turn)
    tip = torch.moved(round(-_TORCH * sin(angle)), round(_TORCH * cos(angle)))
    frame.add_part(FLAMES[flicker % len(FLAMES)], tip.spot)


def rows() -> dict[str, list[FigureCanvas]]:
    run = _run()
    drop = replace(run[7], lean=2, hat_lift=2, cloth_slope=1, far_leg=Limb(0, 4, "boot"))
    animations = {
        "idle": [
            replace(_SKULK, hip=(-2, 9 - n // 2), head_offset=(1 + n % 3 // 2, 0)) for n in range(4)
        ],
        "run": run,
        "jump": [replace(run[3], cloth_slope=-0.4), drop],
        "light": _light(),
        "cower": _cower(),
    }
    animations = {name: with_flutter(poses) for name, poses in animations.items()}
    frames = render_animations(SABOTEUR, animations | hurt_animations(hip=9, ankle=2, shoulder=14))
    for name, poses in animations.items():
        for n, pose in enumerate(poses):
            if pose.near_arm.end == "torch":
                _add_flame(frames[name][n], pose.near_arm, n)
    for frame, spark in zip(frames["light"][2:], (SPARK, FLARE), strict=True):
        frame.add_part(spark, (_FUSE_END, spark.y + 2))
    return frames
