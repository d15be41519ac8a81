"""Every animation of the gunman, whose rifle hangs from the far hand."""

from dataclasses import replace

from tools.art.figures.fright import flailing
from tools.art.figures.pose import Limb, Pose, fluttering, tumbling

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


def _take_aim(swing: Pose, aim: Pose) -> list[Pose]:
    """He hops square, which also serves as his turn, levels, works the lever and leans into it."""
    ahead, up = aim.far_arm.spot
    hop = replace(
        _STAND,
        hip=(0, 15),
        face="face_square",
        hat_lift=1,
        updraught=1.2,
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
    return fluttering(
        [_holding(kicked, ahead - 3, up + 1, 18), _holding(settling, ahead - 1, up + 1, 7)]
    )


def _board() -> list[Pose]:
    spring = replace(
        _STAND,
        lean=3,
        hat_tip=0.1,
        updraught=-0.8,
        near_leg=Limb(-7, 5, "boot_toe"),
        far_leg=Limb(4, 9, "boot"),
        near_arm=Limb(-9, 15, "hand"),
        far_arm=Limb(12, 23, "rifle", turn=45),
    )
    drop = replace(
        spring,
        lean=1,
        hat_lift=2,
        updraught=1.2,
        near_leg=Limb(-2, 7, "boot"),
        far_leg=Limb(7, 7, "boot", turn=25),
        near_arm=Limb(-12, 22, "palm"),
        far_arm=Limb(11, 19, "rifle", turn=18),
    )
    return [spring, drop]


def moves() -> dict[str, list[Pose]]:
    slouch = replace(_STAND, hip=(-1, 12))
    stooping = replace(_STAND, hip=(-1, 8), lean=1, hat_lift=2)
    hurt = replace(_STAND, lean=-4, face="face_scared", hat_lift=7, hat_tip=0.25)
    hurt = replace(hurt, near_arm=Limb(-13, 18, "palm"), far_arm=Limb(9, 19, "rifle", turn=45))
    flung = replace(hurt, far_arm=Limb(9, 22, "palm"), far_leg=Limb(8, 8, "boot", turn=90))
    levering = _holding(replace(_STAND, nod=(1, 0), hat_tip=-0.1), 10, 15, 30)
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
        "panic": flailing(hip=13, ankle=4, shoulder=20),
        "dead": tumbling(flung, replace(flung, lean=-1, near_arm=Limb(-11, 24, "palm"))),
        "board": _board(),
    }
    return {name: fluttering(poses, waves=1 + len(poses) // 8) for name, poses in rows.items()}
