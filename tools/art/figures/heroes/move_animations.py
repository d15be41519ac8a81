"""A player's idle, run, jump, duck, climb and fire poses. The far hand holds the revolver."""

from dataclasses import replace

from tools.art.figures.rig.pose import HIDDEN, Limb, Pose, with_flutter

_STAND = Pose(
    hip=(-2, 12),
    near_leg=Limb(-6, 4, "boot", bend=0.3),
    far_leg=Limb(3, 4, "boot", bend=0.4),
    near_arm=Limb(-8, 12, "fist"),
    far_arm=Limb(7, 16, "gun"),
)

# One leg through a whole stride: strike, take the weight, push, kick up behind, drive through.
STRIDE = (
    Limb(7, 4, "boot_heel"),
    Limb(1, 4, "boot"),
    Limb(-4, 5, "boot_toe"),
    Limb(-8, 8, "boot_trailing"),
    Limb(-7, 10, "boot_trailing"),
    Limb(-3, 8, "boot_trailing"),
    Limb(3, 8, "boot_toe"),
    Limb(7, 8, "boot_heel"),
)
_ARM_SWING = ((-9, 14), (-7, 12), (-3, 13), (1, 15), (1, 14), (-3, 12), (-7, 13), (-10, 15))


def _idle() -> list[Pose]:
    """The hand sinks a frame after the chest does."""
    chest, hand = (0, 0, 0, 0, -1, -1, -1, -1), (-1, 0, 0, 0, 0, -1, -1, -1)
    poses = [
        replace(_STAND, hip=(-2, 12 + sink), near_arm=_STAND.near_arm.moved(0, lag))
        for sink, lag in zip(chest, hand, strict=True)
    ]
    return with_flutter(poses)


def _run() -> list[Pose]:
    poses = []
    for n, leg in enumerate(STRIDE):
        bob = (0, -1, 0, 1)[n % 4]
        poses.append(
            Pose(
                hip=(-2, 12 + bob),
                lean=2,
                near_leg=leg.moved(-2, 0),
                far_leg=STRIDE[n - 4].moved(-1, 0),
                near_arm=Limb(*_ARM_SWING[n], "fist").moved(0, bob),
                far_arm=Limb(8, 16 + min(bob, 0), "gun"),
                cloth_slope=0.1,
            )
        )
    return with_flutter(poses, waves=2)


def _airborne() -> dict[str, list[Pose]]:
    rise = replace(
        _STAND,
        hip=(-2, 13),
        lean=1,
        near_leg=Limb(-4, 5, "boot_trailing"),
        far_leg=Limb(4, 9, "boot_toe"),
        near_arm=Limb(-8, 13, "fist"),
        cloth_slope=-0.7,
    )
    apex = replace(
        rise,
        near_leg=Limb(-4, 9, "boot_trailing"),
        far_leg=Limb(4, 10, "boot"),
        near_arm=Limb(-11, 16, "fist"),
        cloth_slope=-0.1,
    )
    fall = replace(
        _STAND,
        near_leg=Limb(-7, 8, "boot_trailing"),
        far_leg=Limb(3, 5, "boot_toe", bend=0.6),
        near_arm=Limb(-12, 18, "palm"),
        hat_lift=1,
        cloth_slope=0.8,
    )
    return {
        "rise": with_flutter([rise, replace(rise, near_leg=rise.near_leg.moved(-1, 1))]),
        "apex": with_flutter([apex, replace(apex, cloth_slope=0.2)]),
        "fall": with_flutter([fall, replace(fall, near_arm=fall.near_arm.moved(0, 1))]),
    }


def _duck() -> list[Pose]:
    crouch = Pose(
        hip=(-6, 2),
        torso="torso_ducked",
        head_offset=(6, -5),
        hat="hat_low",
        near_leg=HIDDEN,
        far_leg=HIDDEN,
        near_arm=HIDDEN,
        far_arm=Limb(8, 7, "gun"),
    )
    return with_flutter([crouch] * 4)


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
        cloth_slope=0.4,
    )
    return with_flutter([skid, replace(skid, lean=-2, near_arm=skid.near_arm.moved(1, 2))])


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
        cloth_slope=0.6,
    )
    rising = replace(_STAND, hip=(-2, 10), lean=1, far_arm=Limb(7, 14, "gun"), cloth_slope=0.3)
    return with_flutter([squashed, replace(rising, near_arm=Limb(-7, 11, "fist"))])


def _climb() -> list[Pose]:
    return with_flutter(
        [
            Pose(
                hip=(0, 12 + (reach == 0)),
                torso="torso_back",
                face="face_back",
                near_leg=Limb(-3, 6 - reach, "boot_back", bend=-0.4),
                far_leg=Limb(3, 6 + reach, "boot_back", bend=0.4),
                near_arm=Limb(-8, 23 + reach, "fist", bend=-0.6),
                far_arm=Limb(8, 23 - reach, "fist", bend=0.6),
                cloth_slope=-0.2,
            )
            for reach in (2, 0, -2, 0)
        ]
    )


def _firing(pose: Pose) -> Pose:
    kicked = replace(pose.far_arm.moved(-2, 0), end="gun_kicked")
    return replace(pose, lean=pose.lean - 1, face="face_grit", far_arm=kicked)


def _aiming_up(pose: Pose) -> Pose:
    return replace(
        pose,
        lean=0,
        face="face_up",
        head_offset=(-3, 0),
        hat="hat_back",
        hat_lift=0,
        far_arm=Limb(3, 30, "gun_up", bend=0),
    )


def _firing_up(pose: Pose) -> Pose:
    """The kick drives his arm down and his knees with it, and jolts his hat."""
    aiming = _aiming_up(pose)
    sunk = (pose.hip[0], pose.hip[1] - 1)
    return replace(aiming, hip=sunk, hat_lift=1, far_arm=aiming.far_arm.moved(0, -3))


def animations() -> dict[str, list[Pose]]:
    free = {"idle": _idle(), "run": _run(), **_airborne()}
    armed = free | {"duck": _duck()}
    rows = {
        **armed,
        **{f"{name}_fire": [_firing(pose) for pose in poses] for name, poses in armed.items()},
        **{f"{name}_up": [_aiming_up(pose) for pose in poses] for name, poses in free.items()},
        **{f"{name}_up_fire": [_firing_up(pose) for pose in poses] for name, poses in free.items()},
        "skid": _skid(),
        "land": _land(),
        "climb": _climb(),
        "climb_fire": [replace(_climb()[0], face="face_grit", far_arm=Limb(8, 16, "gun"))],
    }
    still = [name for name in rows if name.startswith(("idle", "duck"))]
    return rows | {
        f"{name}_downwind": [replace(pose, slack=True) for pose in rows[name]] for name in still
    }
