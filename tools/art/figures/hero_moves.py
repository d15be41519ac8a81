"""Every animation of a player. The far hand holds the revolver; the near arm is free to act."""

from dataclasses import replace

from tools.art.figures.pose import Limb, Pose, fluttering, tumbling

_STAND = Pose(
    hip=(-1, 12),
    near_leg=Limb(-5, 4, "boot", bend=0.3),
    far_leg=Limb(3, 4, "boot"),
    near_arm=Limb(-6, 12, "fist"),
    far_arm=Limb(7, 16, "gun"),
)

# One leg through a whole stride: strike, take the weight, push, kick up behind, drive through.
_STRIDE = (
    Limb(7, 4, "boot_heel"),
    Limb(1, 4, "boot"),
    Limb(-4, 5, "boot_toe"),
    Limb(-8, 8, "boot_trailing"),
    Limb(-7, 10, "boot_trailing"),
    Limb(-3, 8, "boot_trailing"),
    Limb(3, 8, "boot_toe"),
    Limb(7, 8, "boot_heel"),
)
_ARM_SWING = ((-7, 15), (-5, 12), (-1, 13), (2, 16), (2, 15), (-1, 12), (-5, 13), (-8, 16))


def _idle() -> list[Pose]:
    """The hand sinks a frame after the chest does."""
    chest, hand = (0, 0, 0, 0, -1, -1, -1, -1), (-1, 0, 0, 0, 0, -1, -1, -1)
    poses = [
        replace(_STAND, hip=(-1, 12 + sink), near_arm=_STAND.near_arm.moved(0, lag))
        for sink, lag in zip(chest, hand, strict=True)
    ]
    return fluttering(poses)


def _run() -> list[Pose]:
    poses = []
    for n, leg in enumerate(_STRIDE):
        bob = (0, -1, 0, 1)[n % 4]
        poses.append(
            Pose(
                hip=(-1, 12 + bob),
                lean=2,
                near_leg=leg.moved(-1, 0),
                far_leg=_STRIDE[n - 4],
                near_arm=Limb(*_ARM_SWING[n], "fist").moved(0, bob),
                far_arm=Limb(8, 16 + min(bob, 0), "gun"),
                hat_tip=(0, 0, 0, 0.08)[n % 4],
                updraught=0.1,
            )
        )
    return fluttering(poses, waves=2)


def _airborne() -> dict[str, list[Pose]]:
    rise = replace(
        _STAND,
        hip=(-1, 13),
        lean=1,
        near_leg=Limb(-4, 5, "boot_trailing"),
        far_leg=Limb(4, 9, "boot_toe"),
        near_arm=Limb(-7, 13, "fist"),
        updraught=-0.7,
    )
    apex = replace(
        rise,
        near_leg=Limb(-4, 9, "boot_trailing"),
        far_leg=Limb(4, 10, "boot"),
        near_arm=Limb(-9, 17, "fist"),
        updraught=-0.1,
    )
    fall = replace(
        _STAND,
        near_leg=Limb(-5, 7, "boot_toe"),
        far_leg=Limb(4, 5, "boot_toe"),
        near_arm=Limb(-10, 20, "palm"),
        hat_lift=1,
        hat_tip=0.1,
        updraught=0.7,
    )
    return {
        "rise": fluttering([rise, replace(rise, near_leg=rise.near_leg.moved(-1, 1))]),
        "apex": fluttering([apex, replace(apex, updraught=0.2)]),
        "fall": fluttering([fall, replace(fall, near_arm=fall.near_arm.moved(0, 1))]),
    }


def _duck() -> list[Pose]:
    crouch = Pose(
        hip=(-5, 4),
        lean=3,
        torso="torso_bent",
        nod=(2, -3),
        hat="hat_low",
        near_leg=Limb(-11, 5, "boot_trailing"),
        far_leg=Limb(3, 4, "boot"),
        near_arm=Limb(-3, 2, "fist"),
        far_arm=Limb(8, 7, "gun"),
    )
    return fluttering([crouch] * 4)


def _skid() -> list[Pose]:
    skid = replace(
        _STAND,
        hip=(-1, 10),
        lean=-3,
        face="face_grit",
        near_leg=Limb(-2, 4, "boot"),
        far_leg=Limb(7, 4, "boot_heel"),
        near_arm=Limb(-12, 14, "palm"),
        far_arm=Limb(6, 16, "gun_kicked"),
        hat_tip=-0.1,
        updraught=0.4,
    )
    return fluttering([skid, replace(skid, lean=-2, near_arm=skid.near_arm.moved(1, 2))])


def _land() -> list[Pose]:
    squashed = Pose(
        hip=(-2, 8),
        lean=2,
        torso="torso_bent",
        face="face_blink",
        hat="hat_low",
        near_leg=Limb(-7, 4, "boot", bend=-0.6),
        far_leg=Limb(4, 4, "boot"),
        near_arm=Limb(-9, 9, "fist"),
        far_arm=Limb(8, 11, "gun"),
        updraught=0.6,
    )
    rising = replace(_STAND, hip=(-1, 10), lean=1, far_arm=Limb(7, 14, "gun"), updraught=0.3)
    return fluttering([squashed, replace(rising, near_arm=Limb(-7, 11, "fist"))])


def _climb() -> list[Pose]:
    return fluttering(
        [
            Pose(
                hip=(0, 12 + (reach == 0)),
                torso="torso_back",
                face="face_back",
                near_leg=Limb(-3, 6 - reach, "boot_back", bend=-0.4),
                far_leg=Limb(3, 6 + reach, "boot_back", bend=0.4),
                near_arm=Limb(-7, 23 + reach, "fist", bend=-1),
                far_arm=Limb(7, 23 - reach, "fist"),
                updraught=-0.2,
            )
            for reach in (2, 0, -2, 0)
        ]
    )


def _hurt() -> list[Pose]:
    struck = Pose(
        hip=(0, 13),
        lean=-4,
        face="face_ouch",
        near_leg=Limb(-1, 5, "boot_toe"),
        far_leg=Limb(7, 8, "boot_heel"),
        near_arm=Limb(-13, 17, "palm"),
        far_arm=Limb(6, 22, "gun_kicked"),
        hat_lift=4,
        hat_tip=0.3,
        updraught=0.3,
    )
    doubled = replace(struck, hip=(-2, 12), lean=-1, near_arm=Limb(-1, 14, "fist"), hat_lift=2)
    return fluttering([struck, replace(doubled, far_arm=Limb(7, 17, "gun_kicked"), hat_tip=0.15)])


def _dead() -> list[Pose]:
    flung = replace(_hurt()[0], far_arm=Limb(7, 23, "palm"), updraught=-0.8)
    curled = replace(flung, lean=-1, near_leg=Limb(-6, 6, "boot_trailing"))
    return tumbling(flung, replace(curled, near_arm=Limb(-10, 23, "palm")))


def _brake() -> list[Pose]:
    """He takes hold, then throws his weight back with one boot braced."""
    return fluttering(
        [
            Pose(
                hip=(hip, height),
                lean=lean,
                face="face_grit",
                near_leg=Limb(-4, 4, "boot"),
                far_leg=Limb(7, 4, "boot_heel"),
                near_arm=Limb(grip - 1, 18, "fist"),
                far_arm=Limb(grip, 20, "fist"),
                hat_tip=-lean / 25,
            )
            for hip, height, lean, grip in (
                (0, 12, 2, 10),
                (0, 11, 0, 9),
                (0, 10, -3, 7),
                (0, 10, -4, 6),
            )
        ]
    )


def _cheer() -> list[Pose]:
    poses = []
    for hop, sweep in ((-1, 0), (1, 1), (3, 3), (4, 4), (2, 3), (0, 1)):
        boot, lift = ("boot_toe", hop + 1) if hop > 0 else ("boot", 0)
        poses.append(
            Pose(
                hip=(-1, 12 + hop),
                face="face_glad",
                hat=None,
                near_leg=Limb(-4, 4 + lift, boot),
                far_leg=Limb(2, 4 + lift, boot),
                near_arm=Limb(-9, 15 + hop, "fist"),
                far_arm=Limb(10 - sweep, 25 + hop + sweep, "hat_in_hand", turn=10 * sweep - 20),
            )
        )
    return fluttering(poses)


def _flail() -> list[Pose]:
    hands = ((10, 25), (12, 20), (10, 15), (11, 21))
    return fluttering(
        [
            Pose(
                hip=(0, 13),
                lean=-1,
                face="face_ouch",
                near_leg=_STRIDE[2 * n].moved(-1, 1),
                far_leg=_STRIDE[2 * n - 4].moved(0, 1),
                near_arm=Limb(-hands[n - 2][0] - 1, hands[n - 2][1], "palm"),
                far_arm=Limb(*hands[n], "palm"),
                hat_lift=4 + n % 2,
                hat_tip=(0.2, 0.1, -0.1, 0.1)[n],
                updraught=1,
            )
            for n in range(4)
        ]
    )


def _firing(pose: Pose) -> Pose:
    kicked = replace(pose.far_arm.moved(-2, 0), end="gun_kicked")
    return replace(pose, lean=pose.lean - 1, face="face_grit", far_arm=kicked)


def _aiming_up(pose: Pose) -> Pose:
    return replace(
        pose,
        lean=-1,
        face="face_up",
        nod=(-2, 0),
        hat_tip=0.3,
        hat_lift=0,
        far_arm=Limb(4, 30, "gun_up"),
        far_arm_in_front=True,
    )


def moves() -> dict[str, list[Pose]]:
    free = {"idle": _idle(), "run": _run(), **_airborne()}
    armed = free | {"duck": _duck()}
    return {
        **armed,
        **{f"{name}_fire": [_firing(pose) for pose in poses] for name, poses in armed.items()},
        **{f"{name}_up": [_aiming_up(pose) for pose in poses] for name, poses in free.items()},
        "skid": _skid(),
        "land": _land(),
        "climb": _climb(),
        "climb_fire": [replace(_climb()[0], face="face_grit", far_arm=Limb(8, 16, "gun"))],
        "hurt": _hurt(),
        "dead": _dead(),
        "brake": _brake(),
        "cheer": _cheer(),
        "flail": _flail(),
    }
