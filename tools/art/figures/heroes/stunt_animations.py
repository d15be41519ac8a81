"""A player's down-shot and bounce, and his poses on a hook, at a mounted gun and on a horse."""

from dataclasses import replace

from monorail.rules.entities.horse import SADDLE_HEIGHT
from monorail.rules.units import SUBPIXELS
from tools.art.figures import horse
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose, with_flutter

_HOOK = (0, 28)  # the top centre of his hitbox


def _down_shot() -> list[Pose]:
    """The first frame is the shot. The kick then drives his arm up and lifts his hat."""
    return with_flutter(
        [
            Pose(
                hip=(-6, 17 + rise),
                lean=6,
                torso="torso_bent",
                face="face_down",
                head_offset=(2, -1),
                near_leg=Limb(-11, boots - 1, "boot_trailing"),
                far_leg=Limb(8, boots, "boot_heel"),
                near_arm=hand,
                far_arm=Limb(12, 20 + rise, "gun_kicked"),
                near_hand_busy=True,
                hat_lift=hat_lift,
                hat_tip=hat_tip,
                cloth_slope=slope,
                on_floor=False,
            )
            for hand, rise, boots, hat_lift, hat_tip, slope in (
                (Limb(-1, 9, "second_gun_firing", bend=0), -1, 13, 0, -0.15, 0.7),
                (Limb(1, 12, "second_gun", turn=25), 1, 16, 3, 0.1, -0.1),
                (Limb(0, 10, "second_gun", bend=0), 0, 14, 2, 0, -0.3),
                (Limb(-1, 9, "second_gun", bend=0), -2, 11, 1, -0.1, -0.2),
            )
        ]
    )


def _bounce() -> list[Pose]:
    """One forward turn in a ball, which opens with his arms flung wide."""
    ball = Pose(
        hip=(-4, 10),
        lean=2,
        torso="torso_bent",
        face="face_glad",
        head_offset=(1, 0),
        near_leg=Limb(2, 7, "boot_toe"),
        far_leg=HIDDEN,
        near_arm=Limb(4, 11, "fist"),
        far_arm=HIDDEN,
        cloth_slope=-1.2,
        slack=True,
    )
    flourish = Pose(
        hip=(-1, 13),
        lean=-1,
        face="face_glad",
        near_leg=Limb(-8, 7, "boot_trailing"),
        far_leg=Limb(7, 8, "boot_heel"),
        near_arm=Limb(-13, 23, "palm", bend=-1),
        far_arm=Limb(9, 21, "gun_kicked"),
        hat_lift=2,
        hat_tip=0.15,
        cloth_slope=-0.4,
    )
    return [*(replace(ball, somersault=-n / 2) for n in range(1, 8)), flourish]


def _swing() -> list[Pose]:
    """From legs back to legs forward. The near hand stays on the hook."""
    return [
        Pose(
            hip=hip,
            lean=lean,
            face="face_glad" if lean < 0 else "face",
            torso="torso_bent",
            head_offset=(4, 0),
            near_leg=near_leg,
            far_leg=far_leg,
            near_arm=Limb(*_HOOK, "fist", bend=0),
            far_arm=Limb(hip[0] + lean + 10, 9 + n // 2, "gun" if lean >= 0 else "gun_kicked"),
            near_hand_busy=True,
            hat_tip=0.05 * (n - 2),
            wind=n / 3,
            cloth_slope=0.5 - 0.2 * n,
            on_floor=False,
        )
        for n, (hip, lean, near_leg, far_leg) in enumerate(
            (
                ((-3, 9), 5, Limb(-13, 7, "boot_trailing"), Limb(-8, 2, "boot_trailing")),
                ((-1, 8), 3, Limb(-9, 3, "boot_trailing"), Limb(-3, 2, "boot_trailing")),
                ((2, 8), 0, Limb(-1, 2, "boot_trailing"), Limb(5, 3, "boot_toe")),
                ((5, 8), -3, Limb(7, 2, "boot"), Limb(13, 3, "boot_heel")),
                ((7, 8), -5, Limb(13, 2, "boot_heel"), Limb(17, 6, "boot_heel")),
            )
        )
    ]


def _man_gun() -> dict[str, list[Pose]]:
    """Both hands are on the grips. The second frame of each row is the gun's kick."""
    level = Pose(
        hip=(-4, 9),
        lean=3,
        face="face_grit",
        near_leg=Limb(-10, 4, "boot_toe"),
        far_leg=Limb(2, 4, "boot"),
        near_arm=Limb(5, 14, "fist"),
        far_arm=Limb(7, 17, "fist"),
    )
    raised = replace(
        level,
        hip=(-1, 6),
        lean=-2,
        face="face_up",
        head_offset=(-1, 0),
        hat="hat_back",
        near_leg=Limb(-7, 4, "boot_toe"),
        far_leg=Limb(6, 4, "boot_heel"),
        near_arm=Limb(6, 9, "fist"),
        far_arm=Limb(8, 12, "fist"),
    )

    def with_kick(pose: Pose) -> list[Pose]:
        near, far = pose.near_arm.moved(-1, 0), pose.far_arm.moved(-1, 0)
        kicked = replace(pose, lean=pose.lean - 1, hat_lift=1, near_arm=near, far_arm=far)
        return with_flutter([pose, kicked])

    return {"man_gun": with_kick(level), "man_gun_up": with_kick(raised)}


def _saddle(firing: bool) -> list[Pose]:
    """A frame for each of the horse's, with the rise of the saddle drawn in."""
    poses = []
    for step in range(horse.STRIDE):
        # His hands follow the saddle a frame late.
        seat, late = (horse.seat(n)[1] - SADDLE_HEIGHT // SUBPIXELS for n in (step, step - 1))
        poses.append(
            Pose(
                hip=(-3, seat + 4),
                lean=1 if firing else 3,
                face="face_grit" if firing else "face",
                near_leg=Limb(0, seat - 3, "boot"),
                far_leg=HIDDEN,
                near_arm=Limb(4, late + 5, "fist"),
                far_arm=Limb(7, seat + 10, "gun_kicked") if firing else Limb(9, late + 9, "gun"),
                hat_lift=int(late > seat),
                cloth_slope=0.2,
                on_floor=False,
            )
        )
    return with_flutter(poses, waves=2)


def _saddle_up() -> list[Pose]:
    return [
        replace(
            pose,
            lean=0,
            face="face_up",
            head_offset=(-3, 0),
            hat="hat_back",
            far_arm=Limb(2, pose.hip[1] + 18, "gun_up", bend=0),
        )
        for pose in _saddle(firing=False)
    ]


def animations() -> dict[str, list[Pose]]:
    return {
        "down_shot": _down_shot(),
        "bounce": _bounce(),
        "swing": _swing(),
        **_man_gun(),
        "saddle": _saddle(firing=False),
        "saddle_shoot": _saddle(firing=True),
        "saddle_up": _saddle_up(),
    }
