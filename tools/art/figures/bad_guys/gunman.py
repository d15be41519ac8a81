"""The gunman: two eyes between a wide hat and a bandana, a duster, a bandolier and a rifle.

The rifle is in the far hand.
"""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import panic_poses
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.cloth import ribbon, skirt, wave_path
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot, somersault_poses, with_flutter
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations

_PARTS = HANDS | {
    "hat": SpritePart.from_text(9, 10, """
        .......12.23........
        ......1122223.......
        ......1112223.......
        ......3535353.......
        .111122222222233333.
        11................22
    """),
    "face": SpritePart.from_text(4, 5, """
        1100000000
        1107700070
        1100770770
        3444555555
        .344464555
        ..3444465.
        ....3445..
        ......3...
    """),
    "face_squint": SpritePart.from_text(4, 5, """
        1100000000
        1107000000
        1100770770
        3444555555
        .344464555
        ..3444465.
        ....3445..
        ......3...
    """),
    "face_square": SpritePart.from_text(4, 5, """
        1000000001
        1770000771
        1077007701
        3445555554
        .34565554.
        ..345564..
        ...3454...
        ....44....
    """),
    "face_scared": SpritePart.from_text(4, 8, """
        ...12222..
        .11222222.
        1137773777
        1137073707
        1337773777
        1333333333
        3444555555
        .344464555
        ..3444465.
        ....3445..
    """),
    "torso": SpritePart.from_text(4, 8, """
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
    "rifle": SpritePart.from_text(10, 2, """
        ....45666666666667
        233344433333311...
        2332.3...445......
        22.......344......
    """),
    "boot": SpritePart.from_text(1, 0, """
        122...
        122...
        11223.
        11.112
    """),
    "boot_toe": SpritePart.from_text(3, 1, """
        1122
        1122
        .12.
        123.
    """),
}  # fmt: skip
_CUP = SpritePart.from_text(5, 3, """
    777777..
    77777677
    677776.7
    .677667.
    ..66....
""")  # fmt: skip


def _duster(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    frame.add_layer(skirt((pose.hip[0] - 3, pose.hip[1] + 4), 11, 9, pose, (1, 3)))
    knot = (neck[0] + pose.head_offset[0] - 4, neck[1] + pose.head_offset[1] + 1)
    frame.add_layer(ribbon(wave_path(knot, 6, 1.5, pose), (0.8, 1, 0.7), (4, 3)))


GUNMAN = Rig(
    parts=_PARTS,
    arm=LimbStyle(9, (1.7, 1.4, 1.2), near=(2, 1), far=(2, 1)),
    leg=LimbStyle(9.5, (1.8, 1.5, 1.3), near=(2, 1), far=(1, 1)),
    shoulders=(3, 2),
    hips=1,
    cloth=_duster,
    rim=RIM,
)


_STAND = Pose(
    hip=(-1, 13),
    near_leg=Limb(-6, 4, "boot", bend=0),
    far_leg=Limb(4, 4, "boot", bend=0.6),
    near_arm=Limb(-2, 15, "hand"),
    far_arm=Limb(5, 12, "rifle", turn=-18),
    far_arm_in_front=True,
)
_AIM_HIGH = replace(
    _STAND,
    lean=1,
    face="face_squint",
    head_offset=(0, 1),
    near_leg=Limb(-6, 4, "boot", bend=0),
    near_arm=Limb(3, 18, "hand"),
    far_arm=Limb(8, 19, "rifle"),
)
_AIM_LOW = replace(
    _AIM_HIGH,
    hip=(-2, 6),
    lean=2,
    head_offset=(1, 0),
    near_leg=Limb(-8, 3, "boot_toe"),
    near_arm=Limb(2, 6, "hand"),
    far_arm=Limb(8, 5, "rifle"),
)


def _holding(pose: Pose, ahead: int, up: int, turn: int) -> Pose:
    """The rifle's fore-end is at that spot, and the near hand follows its trigger."""
    trigger = Limb(ahead - 6 + abs(turn) // 20, up - round(turn / 10), "hand")
    return replace(pose, far_arm=Limb(ahead, up, "rifle", turn=turn), near_arm=trigger)


def _take_aim(swing: Pose, aim: Pose) -> list[Pose]:
    """He hops to face the viewer, which hides his turn; then he levels the rifle and cocks it."""
    ahead, up = aim.far_arm.spot
    hop = replace(
        _STAND,
        hip=(0, 15),
        face="face_square",
        hat_lift=1,
        cloth_slope=1.2,
        near_leg=Limb(-4, 7, "boot", bend=-1, turn=-25),
        far_leg=Limb(3, 6, "boot"),
    )
    rocked = replace(aim, lean=aim.lean - 2, face="face", hat_tip=0.12)
    sighting = replace(aim, lean=aim.lean + 1, hat_tip=-0.1)
    braced = replace(sighting, hip=(aim.hip[0] + 1, aim.hip[1] - 1), hat_tip=-0.18)
    return [
        _holding(hop, 7, 17, 70),
        swing,
        _holding(sighting, ahead + 1, up, -7),
        replace(_holding(rocked, ahead - 1, up + 1, 12), near_arm=Limb(ahead - 3, up - 4, "hand")),
        _holding(rocked, ahead - 2, up + 1, 7),
        aim,
        _holding(sighting, ahead + 1, up, 0),
        _holding(braced, ahead + 2, up, 0),
        _holding(replace(braced, face="face", hat_tip=0, hat_lift=1), ahead + 2, up, 0),
    ]


def _fire(aim: Pose) -> list[Pose]:
    ahead, up = aim.far_arm.spot
    kicked = replace(aim, lean=aim.lean - 3, face="face", hat_lift=1, hat_tip=0.12)
    settling = replace(aim, lean=aim.lean - 1)
    return with_flutter(
        [_holding(kicked, ahead - 3, up + 1, 18), _holding(settling, ahead - 1, up + 1, 7)]
    )


def _board() -> list[Pose]:
    spring = replace(
        _STAND,
        lean=3,
        hat_tip=0.1,
        cloth_slope=-0.8,
        near_leg=Limb(-7, 5, "boot_toe"),
        far_leg=Limb(4, 9, "boot"),
        near_arm=Limb(-9, 15, "hand"),
        far_arm=Limb(12, 23, "rifle", turn=45),
    )
    drop = replace(
        spring,
        lean=1,
        hat_lift=2,
        cloth_slope=1.2,
        near_leg=Limb(-2, 7, "boot"),
        far_leg=Limb(7, 7, "boot", turn=25),
        near_arm=Limb(-12, 22, "palm"),
        far_arm=Limb(11, 19, "rifle", turn=18),
    )
    return [spring, drop]


def _animations() -> dict[str, list[Pose]]:
    slouch = replace(_STAND, hip=(-1, 12))
    stooping = replace(_STAND, hip=(-1, 8), lean=1, hat_lift=2)
    hurt = replace(_STAND, lean=-4, face="face_scared", hat_lift=7, hat_tip=0.25)
    hurt = replace(hurt, near_arm=Limb(-13, 18, "palm"), far_arm=Limb(9, 19, "rifle", turn=45))
    flung = replace(hurt, far_arm=Limb(9, 22, "palm"), far_leg=Limb(8, 8, "boot", turn=90))
    levering = _holding(replace(_STAND, head_offset=(1, 0), hat_tip=-0.1), 10, 15, 30)
    animations = {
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
        "aim_high": _take_aim(_holding(slouch, 8, 18, 25), _AIM_HIGH),
        "fire_high": _fire(_AIM_HIGH),
        "aim_low": _take_aim(_holding(stooping, 7, 10, 18), _AIM_LOW),
        "fire_low": _fire(_AIM_LOW),
        "reload": [
            levering,
            replace(levering, hip=(-1, 12), near_arm=Limb(7, 8, "hand")),
            replace(levering, far_arm=levering.far_arm.moved(0, 1)),
            _holding(_STAND, 6, 15, 18),
        ],
        "hurt": [hurt],
        "panic": panic_poses(hip=13, ankle=4, shoulder=20),
        "dead": somersault_poses(flung, replace(flung, lean=-1, near_arm=Limb(-11, 24, "palm"))),
        "board": _board(),
    }
    return {
        name: with_flutter(poses, waves=1 + len(poses) // 8) for name, poses in animations.items()
    }


def rows(rig: Rig = GUNMAN) -> dict[str, list[FigureCanvas]]:
    return render_animations(rig, _animations())


def tea_rows() -> dict[str, list[FigureCanvas]]:
    """Until he takes aim, he sits and sips."""
    seated = replace(
        _STAND,
        hip=(-2, 11),
        near_leg=Limb(5, 4, "boot"),
        far_leg=Limb(10, 8, "boot", turn=25),
        near_arm=Limb(4, 12, "hand"),
        far_arm=Limb(10, 14, "cup"),
        slack=True,
    )
    raised = replace(seated, far_arm=Limb(9, 18, "cup"))
    sipping = replace(seated, face="face_squint", hat_tip=0.15, far_arm=Limb(7, 21, "cup", turn=25))
    idle = [*[seated] * 4, raised, *[sipping] * 4, raised]
    rig = replace(GUNMAN, parts=_PARTS | {"cup": _CUP})
    return render_animations(rig, _animations() | {"idle": idle})
