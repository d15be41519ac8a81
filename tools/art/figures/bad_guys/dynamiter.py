"""The dynamiter: a mad eye, a white beard, a pinned-up brim and a crate of sticks on his back.

He throws with the far hand.
"""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations
from tools.art.figures.sparks import FLARE, SPARK

_BEARD = """
    ..0067777777...
    ...06700000776.
    ...0677000777..
    ....0677777776.
    ....066776776..
    .....6776.776..
    ......676.6.76.
    ......6.6......
"""
_CRATE = SpritePart.from_text(8, 9, """
    ...5.....
    5..5...5.
    .5.44.5..
    44.43.44.
    43043043.
    43043043.
    333333333
    211111112
    213111312
    211313112
    211131112
    211313112
    222222222
""")  # fmt: skip


def _bearded(brow: int, eyes: str) -> SpritePart:
    return SpritePart.from_text(5, brow, eyes.rstrip() + _BEARD.replace("\n", "\n    "))


_PARTS = HANDS | {
    "hat": SpritePart.from_text(9, 12, """
        .................3.
        .......1122.....23.
        ......1144222..223.
        ......1144222.1223.
        ......33333331123..
        ..111112222222222..
        1111...............
        11.................
    """),
    "face": _bearded(5, """
        ..11107770000..
        .541107070770..
        ..4330777070...
        .5433300033444.
        ..4333333334554
    """),
    "face_wince": _bearded(5, """
        ..11177000077..
        .541100770770..
        ..43377000077..
        .5433333333444.
        ..4333333334554
    """),
    "face_scared": _bearded(8, """
        .4...3444......
        ..4.334454..4..
        4.33333333.4...
        .43307770777...
        ..3307070707...
        .433077707774..
        ..3333333344554
        .34443333344554
    """),
    "torso": SpritePart.from_text(3, 8, """
        .11222.
        1412222
        1412222
        1412222
        1141222
        1141222
        .14122.
        .00550.
        .11112.
    """),
    "finger": SpritePart.from_text(2, 1, """
        455..
        45566
        .44..
    """),
    "stick": SpritePart.from_text(1, 8, """
        ..5.
        .5..
        677.
        677.
        111.
        677.
        677.
        3444
        3444
        .33.
        566.
    """),
    "boot": SpritePart.from_text(1, 0, """
        122...
        122233
        111122
    """),
}  # fmt: skip


def _crate(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    frame.add_part(_CRATE, (pose.hip[0] + pose.lean // 2 - 6, neck[1] - 8))


DYNAMITER = Rig(
    parts=_PARTS,
    arm=LimbStyle(11, (1.3, 1.1, 1.1), near=(3, 2), far=(2, 1)),
    leg=LimbStyle(10, (1.5, 1.2, 1.1), near=(2, 1), far=(1, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_crate,
    rim=RIM,
)


_STAND = Pose(
    hip=(-1, 12),
    lean=2,
    near_leg=Limb(-5, 3, "boot", bend=-0.7),
    far_leg=Limb(5, 3, "boot"),
    near_arm=Limb(-3, 11, "hand"),
    far_arm=Limb(14, 12, "stick", turn=-25),
)
_ALOFT = replace(
    _STAND,
    hip=(-1, 13),
    lean=-3,
    hat_tip=0.15,
    near_leg=Limb(-4, 3, "boot"),
    far_leg=Limb(7, 8, "boot", turn=25),
    near_arm=Limb(-3, 11, "hand"),
    far_arm=Limb(-14, 31, "stick", bend=-1),
)
_FUSE = 9  # from the hand to the spark


def _idle() -> list[Pose]:
    """He cackles, and waggles a stick."""
    return [
        replace(
            _STAND,
            hip=(-1, 12 - sink),
            hat_lift=sink,
            far_arm=Limb(14, 12 - sink, "stick", turn=turn),
        )
        for sink, turn in ((0, -25), (1, -45), (0, -25), (1, 0))
    ]


def _light() -> list[Pose]:
    """He lights the stick with a hop, which also hides his turning round."""
    striking = replace(
        _STAND,
        hip=(0, 15),
        lean=0,
        head_offset=(-1, 0),
        hat_lift=2,
        near_leg=Limb(-3, 8, "boot", bend=-1, turn=-45),
        far_leg=Limb(2, 7, "boot", turn=-25),
        near_arm=Limb(-9, 14, "palm"),
        far_arm=Limb(13, 21, "stick"),
    )
    raising = replace(_STAND, hip=(-1, 13), lean=-1, far_arm=Limb(14, 29, "stick"))
    overhead = replace(_ALOFT, lean=-2, far_leg=_STAND.far_leg, far_arm=Limb(-6, 36, "stick"))
    return [striking, raising, overhead, _ALOFT]


def _throw() -> list[Pose]:
    release = replace(
        _STAND,
        lean=0,
        near_leg=Limb(-7, 3, "boot"),
        far_leg=Limb(6, 3, "boot"),
        far_arm=Limb(9, 32, "palm"),
    )
    through = replace(
        release,
        hip=(1, 11),
        lean=4,
        hat_lift=2,
        near_leg=Limb(-8, 8, "boot", turn=-90),
        far_arm=Limb(18, 20, "palm", turn=-90),
    )
    return [release, through, replace(through, hat_lift=0, far_arm=Limb(14, 8, "hand"))]


def _reload() -> list[Pose]:
    """Elbows out, fingers in his ears, knees knocking."""
    return [
        replace(
            _STAND,
            hip=(-1 + shiver, 10),
            lean=1,
            face="face_wince",
            hat_lift=lift,
            near_arm=Limb(-7 + shiver, 22, "finger", bend=-2),
            far_arm=Limb(11 + shiver, 22, "finger", bend=3, turn=180),
        )
        for shiver, lift in ((0, 0), (1, 1), (0, 0), (-1, 1))
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    animations = {"idle": _idle(), "light": _light(), "throw": _throw(), "reload": _reload()}
    frames = render_animations(
        DYNAMITER, animations | hurt_animations(hip=12, ankle=3, shoulder=20)
    )
    sparks = (SPARK, FLARE, SPARK, FLARE)
    for frame, pose, spark in zip(frames["light"], animations["light"], sparks, strict=True):
        frame.add_part(spark, pose.far_arm.moved(1, _FUSE + (spark is FLARE)).spot)
    return frames
