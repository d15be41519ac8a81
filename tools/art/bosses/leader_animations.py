"""Every animation of the leader. His white shirt shows only while he can be hurt."""

from dataclasses import replace
from math import cos, sin, tau

from tools.art.bosses.leader import LEADER, RAGGED, WILD, light_fuse
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, with_flutter
from tools.art.figures.rig.render import Rig, render_pose

_STAND = Pose(
    hip=(-1, 20),
    near_leg=Limb(-8, 4, "boot", bend=0),
    far_leg=Limb(7, 4, "boot", bend=0.5),
    near_arm=Limb(-11, 17, "hand"),
    far_arm=Limb(13, 19, "pistol", turn=-50),
)
_AIM_HIGH = replace(
    _STAND,
    hip=(-2, 19),
    lean=-2,
    near_leg=Limb(-11, 4, "boot", bend=0),
    far_leg=Limb(8, 4, "boot"),
    near_arm=Limb(3, 25, "palm"),
    far_arm=Limb(10, 19, "pistol"),
    far_arm_in_front=True,
)
_AIM_LOW = replace(
    _AIM_HIGH,
    hip=(-3, 7),
    lean=5,
    head_offset=(1, -1),
    near_leg=Limb(-16, 4, "boot_toe", bend=0.4),
    far_leg=Limb(5, 4, "boot"),
    near_arm=Limb(3, 13, "palm"),
    far_arm=Limb(11, 5, "pistol"),
)
_CROUCH = replace(
    _STAND,
    hip=(-3, 10),
    lean=5,
    near_arm=Limb(-14, 22, "palm"),
    far_arm=Limb(11, 9, "pistol", turn=-30),
    cloth_slope=0.3,
)
_PRONE = Pose(
    hip=(-12, 3),
    torso="torso_flat",
    hat="hat_flat",
    head_offset=(16, -4),
    near_leg=Limb(-26, 4, "boot_toe", bend=0),
    far_leg=Limb(-23, 4, "boot_toe", bend=0),
    near_arm=Limb(8, 2, "hand", bend=0),
    far_arm=Limb(15, 2, "pistol"),
)
_REELING = replace(
    _STAND,
    hip=(0, 18),
    lean=-6,
    face="face_scared",
    hat_lift=2,
    hat_tip=0.2,
    near_arm=Limb(-19, 31, "palm", bend=-1),
    far_arm=Limb(15, 31, "palm"),
)


def _fanning(aim: Pose) -> list[Pose]:
    slap = replace(aim, face="face_roar", near_arm=aim.near_arm.moved(3, -3), lean=aim.lean - 1)
    kick = replace(slap, far_arm=replace(aim.far_arm.moved(-2, 1), turn=15))
    return [kick, replace(slap, near_arm=aim.near_arm.moved(-4, -2)), aim, slap]


def _taking_aim(aim: Pose) -> list[Pose]:
    """He snaps into his stance, overshoots and settles, and his thumb works at the hammer."""
    (ahead, up), hand = aim.hip, aim.near_arm
    snap = replace(
        aim, hat_lift=2, cloth_slope=0.7, far_arm=replace(aim.far_arm.moved(0, 4), turn=30)
    )
    over = replace(aim, hip=(ahead, up - 2), cloth_slope=0.4, far_arm=aim.far_arm.moved(3, 0))
    return [snap, over, *(replace(aim, near_arm=hand.moved(0, lift)) for lift in (0, 1, 2, 1))]


def _throw(lit: Pose) -> list[Pose]:
    """The arm goes over the top and on down, and takes his weight on to the front foot."""
    release = replace(lit, lean=3, face="face_roar", near_arm=Limb(17, 34, "palm"))
    through = replace(
        release,
        hip=(2, 16),
        lean=6,
        cloth_slope=0.7,
        near_leg=Limb(-11, 9, "boot_toe"),
        near_arm=Limb(23, 24, "palm", turn=-90),
        far_arm=Limb(-8, 24, "hand"),
    )
    spent = replace(through, lean=5, cloth_slope=0.4, near_arm=Limb(16, 13, "hand"))
    return [release, through, spent, replace(lit, lean=2, near_arm=Limb(6, 17, "hand"))]


def _landing() -> list[Pose]:
    """He is driven down on to one hand, his hat comes down after him, and he pants."""
    winded = replace(
        _CROUCH, torso="torso_open", lean=2, face="face_scared", near_arm=Limb(-12, 5, "palm")
    )
    return [
        replace(winded, hip=(-2, up), hat_lift=lift, cloth_slope=draught)
        for up, lift, draught in (
            (5, 7, 1.2),
            (6, 4, 0.8),
            (8, 0, 0.3),
            (10, 1, 0.2),
            (10, 2, 0.2),
            (8, 2, 0.3),
        )
    ]


def _stride(turn: float) -> Pose:
    def leg(turn: float) -> Limb:
        return Limb(round(9 * cos(tau * turn)), 4 + max(round(-4 * sin(tau * turn)), 0), "boot")

    hip = (0, 19 + round(abs(sin(tau * turn))))
    return replace(_STAND, hip=hip, lean=2, near_leg=leg(turn), far_leg=leg(turn + 0.5))


def _vault() -> list[Pose]:
    tucked = replace(
        _CROUCH,
        hip=(-3, 11),
        lean=2,
        head_offset=(1, -2),
        near_leg=Limb(1, 6, "boot"),
        far_leg=Limb(5, 8, "boot"),
        near_arm=Limb(7, 15, "hand"),
    )
    return [replace(tucked, somersault=-n) for n in range(4)]


def _last_stick(face: str, up: int) -> Pose:
    """On one knee, with his last stick of dynamite held high."""
    return replace(
        _AIM_LOW,
        hip=(-3, 10),
        lean=0,
        head_offset=(0, 0),
        face=face,
        near_leg=Limb(-12, 4, "boot_toe"),
        near_arm=Limb(0, 18, "hand"),
        far_arm=Limb(21, up, "stick"),
    )


def rail_animations(gun_turn: int) -> dict[str, list[Pose]]:
    """Skating on his spurs. `gun_turn` points the gun at the far side of the rail."""
    skating = replace(
        _STAND,
        hip=(-2, 17),
        lean=5,
        cloth_slope=0.5,
        near_leg=Limb(-13, 4, "boot", bend=0.2),
        far_leg=Limb(8, 4, "boot"),
        near_arm=Limb(-15, 24, "palm"),
        far_arm=Limb(16, 18, "pistol", turn=-20),
    )
    gun = Limb(15, 22 + gun_turn // 7, "pistol", turn=gun_turn)
    aiming = replace(skating, lean=1, far_arm=gun, far_arm_in_front=True)
    kick = replace(aiming, face="face_roar", lean=-1, far_arm=gun.moved(-2, 1))
    downward = replace(kick, lean=6, far_arm=Limb(9, 15, "pistol", turn=-90))
    bared = replace(_STAND, torso="torso_open", near_arm=Limb(-12, 22, "hand"), hat_tip=-0.1)
    rows = {
        "skate": [skating] * 4,
        "sight": [aiming] * 4,
        "burst": [kick, aiming] * 2,
        "strafe": [downward, replace(downward, face="face", lean=7)] * 2,
        "reload": [
            replace(bared, head_offset=(1, -1), far_arm=Limb(15, 26, "pistol", turn=90 * n))
            for n in range(4)
        ],
    }
    return {name: _with_looping_flutter(poses) for name, poses in rows.items()}


def animations() -> dict[str, list[Pose]]:
    hauling = replace(_STAND, face="face_roar", lean=-4, cloth_slope=0.4, far_arm_in_front=True)
    lit = replace(_AIM_HIGH, lean=-4, far_arm=Limb(9, 24, "hand"), far_arm_in_front=False)
    doomed = _last_stick("face_roar", 27)
    rows = {
        "idle": [replace(_STAND, hip=(-1, 20 - n // 3)) for n in range(6)],
        "walk": [_stride(n / 6) for n in range(6)],
        "aim_high": _taking_aim(_AIM_HIGH),
        "fire_high": _fanning(_AIM_HIGH),
        "aim_low": _taking_aim(_AIM_LOW),
        "fire_low": _fanning(_AIM_LOW),
        "crouch": [replace(_CROUCH, hip=(-3, up)) for up in (15, 11, 8, 7, 8, 7)],
        "vault": _vault(),
        "duck": [_PRONE] * 2,
        "hop": [replace(_CROUCH, hip=(-2, 14), lean=2, cloth_slope=0.6)] * 2,
        "land": _landing(),
        "whistle": [
            replace(hauling, hip=(-1, hip), far_arm=Limb(20, up, "hand"))
            for hip, up in ((20, 38), (18, 33), (16, 26), (17, 30))
        ],
        "windup": [
            replace(lit, near_arm=Limb(-30, 25 + n % 2, "stick", bend=-1)) for n in range(4)
        ],
        "throw": _throw(lit),
        "hurt": [replace(_REELING, lean=lean) for lean in (-7, -5, -6, -4)],
        "kneel": [_last_stick("face_roar", 24 + n % 2) for n in range(4)],
        "doomed": [replace(doomed, lean=shiver, head_offset=(shiver, 0)) for shiver in (0, -1)],
    }
    return {
        name: with_flutter(poses) if name in ("idle", "walk") else _with_looping_flutter(poses)
        for name, poses in rows.items()
    } | rail_animations(gun_turn=-25)


def _with_looping_flutter(poses: list[Pose]) -> list[Pose]:
    """The last four frames are the ones that loop, so a wave of the cloak takes no more."""
    return [replace(pose, wind=n / min(len(poses), 4)) for n, pose in enumerate(poses)]


def sheets() -> dict[str, dict[str, list[FigureCanvas]]]:
    def draw(rig: Rig, pose: Pose) -> FigureCanvas:
        return light_fuse(render_pose(rig, pose), pose)

    return {
        name: {row: [draw(rig, pose) for pose in poses] for row, poses in animations().items()}
        for name, rig in (("leader", LEADER), ("leader_2", RAGGED), ("leader_3", WILD))
    }


# His defeat. The hat stays behind.
BAREHEADED = replace(_REELING, hat=None)
