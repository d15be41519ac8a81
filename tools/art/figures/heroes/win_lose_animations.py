"""A player's hurt, dead, flail, brake and cheer poses."""

from dataclasses import replace

from tools.art.figures.heroes.move_animations import STRIDE
from tools.art.figures.rig.pose import Limb, Pose, somersault_poses, with_flutter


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
        cloth_slope=0.3,
    )
    doubled = replace(struck, hip=(-2, 12), lean=-1, near_arm=Limb(-1, 14, "fist"), hat_lift=2)
    return with_flutter([struck, replace(doubled, far_arm=Limb(7, 17, "gun_kicked"), hat_tip=0.15)])


def _dead() -> list[Pose]:
    flung = replace(_hurt()[0], far_arm=Limb(7, 23, "palm"), cloth_slope=-0.8)
    curled = replace(flung, lean=-1, near_leg=Limb(-6, 6, "boot_trailing"))
    return somersault_poses(flung, replace(curled, near_arm=Limb(-10, 23, "palm")))


def _brake() -> list[Pose]:
    """He takes hold, then throws his weight back with one boot braced."""
    return with_flutter(
        [
            Pose(
                hip=(hip, height),
                lean=lean,
                face="face_grit",
                near_leg=Limb(hip - 4, 4, "boot"),
                far_leg=Limb(1, 4, "boot_heel"),
                near_arm=Limb(grip + 1, 16, "fist"),
                far_arm=Limb(grip, 19, "fist"),
                cloth_slope=-0.6,
            )
            for hip, height, lean, grip in (
                (-2, 12, 1, 10),
                (-3, 11, -2, 8),
                (-5, 10, -6, 3),
                (-5, 10, -5, 4),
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
                far_arm=Limb(
                    11 - sweep, 25 + hop + sweep, "hat_in_hand", turn=(-45, 0, 0, 0, 45)[sweep]
                ),
            )
        )
    return with_flutter(poses)


def _flail() -> list[Pose]:
    hands = ((10, 25), (12, 20), (10, 15), (11, 21))
    return with_flutter(
        [
            Pose(
                hip=(0, 13),
                lean=-1,
                face="face_ouch",
                near_leg=STRIDE[2 * n].moved(-1, 1),
                far_leg=STRIDE[2 * n - 4].moved(0, 1),
                near_arm=Limb(-hands[n - 2][0] - 1, hands[n - 2][1], "palm"),
                far_arm=Limb(*hands[n], "palm"),
                hat_lift=4 + n % 2,
                hat_tip=(0.2, 0.1, -0.1, 0.1)[n],
                cloth_slope=1,
            )
            for n in range(4)
        ]
    )


def animations() -> dict[str, list[Pose]]:
    return {
        "hurt": _hurt(),
        "dead": _dead(),
        "brake": _brake(),
        "cheer": _cheer(),
        "flail": _flail(),
    }
