"""The hurt, panic and dead animations. A rig needs the parts `face_scared`, `palm` and `boot`."""

from dataclasses import replace

from tools.art.figures.rig.pose import Limb, Pose, somersault_poses, with_flutter

_WAVES = ((11, 8), (13, 4), (13, -2), (13, 5))  # a hand's reach, and its height over the shoulder


def panic_poses(hip: int, ankle: int, shoulder: int) -> list[Pose]:
    """Arms waving and feet stamping, for a man whose joints stand at these heights."""
    hands = [(reach, shoulder + rise) for reach, rise in _WAVES]
    return [
        Pose(
            hip=(0, hip + n % 2),
            lean=(-1, 0, 1, 0)[n],
            face="face_scared",
            near_leg=Limb(-3, ankle + 4 * (n == 1), "boot"),
            far_leg=Limb(4, ankle + 4 * (n == 3), "boot"),
            near_arm=Limb(-hands[n - 2][0], hands[n - 2][1], "palm", bend=-1),
            far_arm=Limb(*hands[n], "palm"),
            hat_lift=7 + n % 2,
            hat_tip=(0.15, 0, -0.15, 0)[n],
        )
        for n in range(4)
    ]


def hurt_animations(hip: int, ankle: int, shoulder: int) -> dict[str, list[Pose]]:
    """The rows `hurt`, `panic` and `dead`."""
    panic = panic_poses(hip, ankle, shoulder)
    hurt = replace(
        panic[0],
        lean=-3,
        hat_tip=0.25,
        far_leg=Limb(6, ankle + 1, "boot", turn=25),
        near_arm=Limb(-13, shoulder - 2, "palm"),
        far_arm=Limb(10, shoulder + 2, "palm"),
    )
    flung = replace(hurt, far_leg=Limb(8, ankle + 4, "boot", turn=90))
    curled = replace(flung, lean=-1, near_arm=Limb(-11, shoulder + 4, "palm"))
    return {"hurt": [hurt], "panic": with_flutter(panic), "dead": somersault_poses(flung, curled)}
