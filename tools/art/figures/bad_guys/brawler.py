"""The brawler: a striped barrel chest, bare arms, huge fists, a moustache and a small bowler.

He punches with the near fist.
"""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, somersault_poses
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations

_PARTS = {
    "hat": SpritePart.from_text(7, 11, """
        .....12222.....
        ....1122552....
        ...111222452...
        ...111122222...
        33.555666666.44
        .2223333333344.
    """),
    "face": SpritePart.from_text(5, 6, """
        ..455555555.
        .4500055000.
        65557066706.
        655566677666
        .40560000606
        .45000660005
        .4455666665.
        ..44555555..
    """),
    "face_roar": SpritePart.from_text(5, 6, """
        ..450055500.
        .4557005007.
        655566677666
        .40500000005
        .45007777005
        .4550000005.
        .4450022005.
        ..450707075.
        ...4555555..
    """),
    "face_scared": SpritePart.from_text(5, 8, """
        ....56666...
        ..45566776..
        .4557775777.
        .4557075707.
        655577767776
        655566677666
        .45560000665
        .45000660005
        .4405600650.
        ..44555555..
    """),
    "torso": SpritePart.from_text(8, 14, """
        .....1111122.....
        ...11111111122...
        ..4566667777777..
        .455666666777776.
        .000000011111111.
        00000001111111111
        45566666677777777
        45556666666777776
        00000000111111111
        .000000011111111.
        .455566666677776.
        ..4455566666666..
        ...00000066600...
        ...11111161611...
        ....111111111....
    """),
    "fist": SpritePart.from_text(3, 3, """
        .24555..
        24455566
        24455222
        24445556
        22444222
        .2244455
        ..22244.
    """),
    "fist_huge": SpritePart.from_text(4, 4, """
        ...56677..
        .455666777
        2455664444
        2455666777
        2455564444
        2445566777
        2444552222
        .244455667
        ...24455..
    """),
    "palm": SpritePart.from_text(3, 4, """
        ..6.6.6
        ..5.6.6
        5.55666
        5455566
        .44555.
        ..244..
    """),
    "boot": SpritePart.from_text(2, 0, """
        1122...
        1122233
        1111122
    """),
    "boot_trailing": SpritePart.from_text(2, 1, """
        112
        112
        122
        123
        12.
    """),
}  # fmt: skip

BRAWLER = Rig(
    parts=_PARTS,
    arm=LimbStyle(11, (3, 2, 2.2), near=(5, 4), far=(4, 3)),
    leg=LimbStyle(7, (2.4, 2, 1.6), near=(2, 1), far=(1, 1)),
    shoulders=(6, 4),
    hips=2,
    rim=RIM,
)


_GUARD = Pose(
    hip=(-1, 9),
    lean=1,
    head_offset=(2, -2),
    near_leg=Limb(-5, 3, "boot", bend=0.3),
    far_leg=Limb(3, 3, "boot"),
    near_arm=Limb(-6, 11, "fist"),
    far_arm=Limb(9, 15, "fist"),
)
_STRIDE = (
    Limb(6, 4, "boot", turn=25),
    Limb(1, 3, "boot"),
    Limb(-4, 4, "boot_trailing"),
    Limb(-8, 7, "boot_trailing"),
    Limb(-7, 8, "boot_trailing"),
    Limb(-3, 6, "boot_trailing"),
    Limb(2, 6, "boot"),
    Limb(6, 7, "boot", turn=25),
)
_ARM_SWING = ((-11, 15), (-9, 12), (-6, 11), (-1, 12), (0, 13), (-4, 11), (-8, 13), (-11, 16))
_JAB = ((12, 16), (11, 14), (9, 12), (7, 11), (6, 11), (8, 12), (10, 14), (12, 17))


def _idle() -> list[Pose]:
    """He bounces at the knees and rolls his fists."""
    roll = ((0, 0), (1, -1), (0, -2), (-1, -1))
    return [
        replace(
            _GUARD,
            hip=(-1, 9 - sink),
            near_arm=_GUARD.near_arm.moved(*roll[n]),
            far_arm=_GUARD.far_arm.moved(*roll[n - 1]),
        )
        for n, sink in enumerate((0, 1, 1, 0))
    ]


def _roar() -> list[Pose]:
    return [
        replace(
            _GUARD,
            hip=(-1, 10),
            lean=-shake,
            face="face_roar",
            head_offset=(2, -1),
            hat_lift=1 + shake,
            near_arm=Limb(-12, 27 + shake, "fist", bend=-1, turn=90),
            far_arm=Limb(11, 27 + shake, "fist", turn=90),
        )
        for shake in (0, 1)
    ]


def _run() -> list[Pose]:
    poses = []
    for n, leg in enumerate(_STRIDE):
        bob = (0, -1, 0, 1)[n % 4]
        poses.append(
            Pose(
                hip=(-2, 9 + bob),
                lean=3,
                head_offset=(3, -3),
                near_leg=leg.moved(-2, 0),
                far_leg=_STRIDE[n - 4],
                near_arm=Limb(*_ARM_SWING[n], "fist").moved(0, bob),
                far_arm=Limb(*_JAB[n], "fist").moved(0, bob),
            )
        )
    return poses


def _wound_up(pose: Pose, tremble: int) -> Pose:
    return replace(
        pose,
        lean=-2,
        face="face_roar",
        head_offset=(3, -2),
        near_arm=Limb(-18 - tremble, pose.hip[1] + 17, "fist_huge", bend=-1),
        far_arm=Limb(9, pose.hip[1] + 9, "fist"),
    )


def _lunge(lean: int, fist: Limb, smear: int = 0) -> Pose:
    return Pose(
        hip=(2, 8),
        lean=lean,
        head_offset=(1, 0),
        near_leg=Limb(-6, 4, "boot_trailing"),
        far_leg=Limb(7, 3, "boot"),
        near_arm=fist,
        far_arm=Limb(-7, 14, "fist"),
        smear=smear,
    )


def _jump() -> list[Pose]:
    leap = replace(
        _run()[3],
        near_arm=Limb(-11, 15, "fist"),
        far_arm=Limb(13, 24, "fist", turn=90),
    )
    drop = replace(_roar()[1], near_leg=Limb(-3, 5, "boot"), far_leg=_STRIDE[0])
    return [leap, drop]


def _emerge() -> list[Pose]:
    """Climbing out of a hatch. Rendering clips whatever is below the floor."""

    def heaving(hip: int, hands: int, knee: int) -> Pose:
        return replace(
            _GUARD,
            hip=(-1, hip),
            near_leg=Limb(-3, hip - 7, "boot"),
            far_leg=Limb(4, knee, "boot"),
            near_arm=Limb(-10, hands, "fist", turn=-90),
            far_arm=Limb(10, hands, "fist", bend=-1, turn=-90),
        )

    return [heaving(-11, 2, -18), heaving(-4, 4, -11), heaving(2, 4, -4), heaving(7, 8, 3)]


def _panic() -> list[Pose]:
    waves = ((11, 30), (14, 25), (15, 20), (13, 26))
    return [
        Pose(
            hip=(0, 9 + n % 2),
            lean=(-1, 0, 1, 0)[n],
            face="face_scared",
            head_offset=(1, -2),
            near_leg=Limb(-4, 6 if n == 1 else 3, "boot"),
            far_leg=Limb(4, 6 if n == 3 else 3, "boot"),
            near_arm=Limb(-waves[n - 2][0], waves[n - 2][1], "palm", bend=-1),
            far_arm=Limb(*waves[n], "palm"),
            hat_lift=6 + n % 2,
        )
        for n in range(4)
    ]


def _animations() -> dict[str, list[Pose]]:
    hurt = replace(
        _GUARD,
        lean=-3,
        face="face_scared",
        hat_lift=6,
        hat_tip=0.3,
        far_leg=_STRIDE[0],
        near_arm=Limb(-13, 14, "palm"),
        far_arm=Limb(10, 21, "palm"),
    )
    braced = replace(_GUARD, hip=(-2, 8), far_leg=Limb(5, 3, "boot"))
    return {
        "idle": _idle(),
        "roar": _roar(),
        "run": _run(),
        "windup": [_wound_up(braced, tremble) for tremble in (0, 1)],
        "windup_run": [_wound_up(pose, n % 2) for n, pose in enumerate(_run())],
        "punch": [
            _lunge(4, Limb(15, 18, "fist_huge"), smear=16),
            _lunge(6, Limb(17, 18, "fist_huge"), smear=7),
            _lunge(5, Limb(17, 17, "fist")),
        ],
        "recover": [
            replace(_lunge(5, Limb(11, 8, "fist")), head_offset=(3, -2), hat_tip=-0.2),
            replace(_GUARD, hip=(0, 8), lean=3, near_arm=Limb(2, 9, "fist")),
        ],
        "jump": _jump(),
        "emerge": _emerge(),
        "hurt": [hurt],
        "panic": _panic(),
        "dead": somersault_poses(hurt, replace(hurt, lean=-1, near_arm=Limb(-13, 24, "palm"))),
    }


def rows(rig: Rig = BRAWLER) -> dict[str, list[FigureCanvas]]:
    return render_animations(rig, _animations())
