"""Every animation of the dynamiter, who throws with the far hand."""

from dataclasses import replace

from tools.art.figures.dynamiter import DYNAMITER
from tools.art.figures.fire import FLARE, SPARK
from tools.art.figures.frame import Frame
from tools.art.figures.fright import frights
from tools.art.figures.pose import Limb, Pose
from tools.art.figures.rig import dress_all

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
    """He strikes it with a hop and a click of the heels, which also serves as his turn."""
    striking = replace(
        _STAND,
        hip=(0, 15),
        lean=0,
        nod=(-1, 0),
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


def rows() -> dict[str, list[Frame]]:
    moves = {"idle": _idle(), "light": _light(), "throw": _throw(), "reload": _reload()}
    frames = dress_all(DYNAMITER, moves | frights(hip=12, ankle=3, shoulder=20))
    sparks = (SPARK, FLARE, SPARK, FLARE)
    for frame, pose, spark in zip(frames["light"], moves["light"], sparks, strict=True):
        frame.lay_part(spark, pose.far_arm.moved(1, _FUSE + (spark is FLARE)).spot)
    return frames
