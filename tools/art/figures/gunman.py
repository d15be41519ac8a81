"""The gunman: two eyes between a wide hat and a bandana, a duster, a bandolier and a rifle."""

from dataclasses import replace

from tools.art.figures.cloth import lay_ribbon, streamline
from tools.art.figures.frame import Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import Limb, Pose, Spot, fluttering, tumbling
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = {
    "hat": Part.typed(9, 10, """
        .......12.23........
        ......1122223.......
        ......1112223.......
        ......3535353.......
        .111122222222233333.
        11................22
    """),
    "face": Part.typed(4, 5, """
        1100000000
        1107700070
        1100770770
        2333344444
        .233353444
        ..2333354.
        ....2334..
        ......3...
    """),
    "face_squint": Part.typed(4, 5, """
        1100000000
        1100000000
        1107770440
        2333344444
        .233353444
        ..2333354.
        ....2334..
        ......3...
    """),
    "face_scared": Part.typed(4, 8, """
        ..1.2.2...
        .1222222..
        1137773777
        1137073707
        1337773777
        1333333333
        2333344444
        .233353444
        ..2333354.
        ....2334..
    """),
    "torso": Part.typed(4, 8, """
        ..11222..
        112221263
        112212362
        11121632.
        .1116322.
        .1163122.
        .1631122.
        .0000550.
        .1111122.
    """),
    "hand": Part.typed(1, 1, """
        344
        344
        .3.
    """),
    "palm": Part.typed(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
    "rifle": Part.typed(10, 2, """
        ....45555555555556
        233344433333311...
        2332.3...445......
        22.......344......
    """),
    "boot": Part.typed(1, 0, """
        122...
        122...
        11223.
        11.112
    """),
    "boot_toe": Part.typed(3, 1, """
        1122
        1122
        .12.
        123.
    """),
}  # fmt: skip


def _duster(frame: Frame, pose: Pose, neck: Spot) -> None:
    waist = (pose.hip[0] - 2, pose.hip[1] + 1)
    lay_ribbon(frame, streamline(waist, 12, 1.6, pose, droop=0.7), (2, 2.8, 0.8), (2, 1))
    knot = (neck[0] + pose.nod[0] - 4, neck[1] + pose.nod[1] + 1)
    lay_ribbon(frame, streamline(knot, 6, 1.5, pose), (0.8, 1.1, 0.6), (4, 3))


GUNMAN = Outfit(
    parts=_PARTS,
    arm=Sleeve(9, (1.7, 1.4, 1.2), near=(2, 1), far=(2, 1)),
    leg=Sleeve(9.5, (1.8, 1.5, 1.3), near=(2, 1), far=(1, 1)),
    shoulders=(3, 2),
    hips=1,
    cloth=_duster,
    rim=7,
)

_STAND = Pose(
    hip=(-1, 13),
    near_leg=Limb(-4, 4, "boot", bend=0.3),
    far_leg=Limb(4, 4, "boot"),
    near_arm=Limb(-2, 15, "hand"),
    far_arm=Limb(5, 12, "rifle", turn=-18),
    far_arm_in_front=True,
)
_AIM_HIGH = replace(
    _STAND,
    lean=1,
    face="face_squint",
    nod=(0, 1),
    near_leg=Limb(-6, 4, "boot", bend=0),
    near_arm=Limb(3, 18, "hand"),
    far_arm=Limb(8, 19, "rifle"),
)
_AIM_LOW = replace(
    _AIM_HIGH,
    hip=(-2, 6),
    lean=2,
    nod=(1, 0),
    near_leg=Limb(-8, 3, "boot_toe"),
    near_arm=Limb(2, 6, "hand"),
    far_arm=Limb(8, 5, "rifle"),
)


def _holding(pose: Pose, ahead: int, up: int, turn: int) -> Pose:
    """The rifle's fore-end is at that spot, and the near hand follows its trigger."""
    trigger = Limb(ahead - 6 + abs(turn) // 20, up - round(turn / 10), "hand")
    return replace(pose, far_arm=Limb(ahead, up, "rifle", turn=turn), near_arm=trigger)


def _fire(aim: Pose) -> list[Pose]:
    ahead, up = aim.far_arm.spot
    kicked = replace(aim, lean=aim.lean - 3, face="face", hat_lift=1, hat_tip=0.12)
    settling = replace(aim, lean=aim.lean - 1)
    return fluttering(
        [_holding(kicked, ahead - 3, up + 2, 18), _holding(settling, ahead - 1, up + 1, 7)]
    )


def _panic() -> list[Pose]:
    waves = ((8, 29), (11, 25), (12, 21), (10, 26))
    return [
        Pose(
            hip=(0, 13 + n % 2),
            lean=(-1, 0, 1, 0)[n],
            face="face_scared",
            near_leg=Limb(-3, 8 if n == 1 else 4, "boot"),
            far_leg=Limb(4, 8 if n == 3 else 4, "boot"),
            near_arm=Limb(-waves[n - 2][0], waves[n - 2][1], "palm", bend=-1),
            far_arm=Limb(*waves[n], "palm"),
            hat_lift=4 + n % 2,
            hat_tip=(0.15, 0, -0.15, 0)[n],
        )
        for n in range(4)
    ]


def moves() -> dict[str, list[Pose]]:
    slouch = replace(_STAND, hip=(-1, 12))
    stooping = replace(_STAND, hip=(-1, 10), lean=1, hat_lift=1)
    hurt = replace(_STAND, lean=-4, face="face_scared", hat_lift=4, hat_tip=0.25)
    hurt = replace(hurt, near_arm=Limb(-13, 18, "palm"), far_arm=Limb(5, 20, "rifle", turn=45))
    flung = replace(hurt, far_arm=Limb(7, 23, "palm"), far_leg=Limb(8, 8, "boot", turn=90))
    levering = _holding(replace(_STAND, nod=(1, 0), hat_tip=-0.1), 7, 18, 45)
    rows = {
        "idle": [
            _holding(pose, 6, up, -18)
            for pose, up in (
                (_STAND, 12),
                (_STAND, 13),
                (_STAND, 13),
                (slouch, 13),
                (slouch, 12),
                (slouch, 12),
            )
        ],
        "aim_high": [_holding(slouch, 6, 15, 0), _holding(_AIM_HIGH, 7, 21, 18), _AIM_HIGH],
        "fire_high": _fire(_AIM_HIGH),
        "aim_low": [
            _holding(stooping, 7, 11, 0),
            _holding(replace(_AIM_LOW, hip=(-2, 5)), 8, 6, 7),
            _AIM_LOW,
        ],
        "fire_low": _fire(_AIM_LOW),
        "reload": [
            levering,
            replace(levering, hip=(-1, 12), near_arm=Limb(5, 10, "hand")),
            replace(levering, far_arm=levering.far_arm.moved(0, 1)),
            _holding(_STAND, 6, 15, 18),
        ],
        "hurt": [hurt],
        "panic": _panic(),
        "dead": tumbling(flung, replace(flung, lean=-1, near_arm=Limb(-11, 24, "palm"))),
    }
    return {name: fluttering(poses) for name, poses in rows.items()}
