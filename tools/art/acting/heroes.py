"""A player's poses with the revolver put away."""

from dataclasses import replace

from tools.art.acting.props import PAPER
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, with_flutter
from tools.art.figures.rig.render import Rig, render_animations

_STAND = Pose(
    hip=(0, 12),
    near_leg=Limb(-3, 4, "boot", bend=0),
    far_leg=Limb(2, 4, "boot", bend=0),
    near_arm=Limb(-6, 11, "fist", bend=0.4),
    far_arm=Limb(6, 11, "fist", bend=0.4),
    cloth_slope=-0.8,
)
_STEPS = (
    Limb(5, 4, "boot_heel", bend=0),
    Limb(1, 4, "boot", bend=0),
    Limb(-2, 4, "boot", bend=0),
    Limb(-5, 5, "boot_toe"),
    Limb(-2, 6, "boot_toe"),
    Limb(2, 6, "boot"),
)
_SOOT = {7: 3, 6: 2, 5: 2, 4: 1, 3: 1, 2: 1}


def _held(pose: Pose, blinks: bool = False) -> list[Pose]:
    last = replace(pose, face="face_blink") if blinks else pose
    return with_flutter([*[pose] * 11, last], waves=2)


def _walk() -> list[Pose]:
    poses = [
        replace(
            _STAND,
            hip=(0, 12 + (n % 3 == 1)),
            lean=1,
            near_leg=step.moved(-1, 0),
            far_leg=_STEPS[n - 3].moved(1, 0),
            near_arm=Limb(-4 - step.ahead, 12, "fist", bend=0.4),
            far_arm=Limb(4 + step.ahead, 12, "fist", bend=0.4),
        )
        for n, step in enumerate(_STEPS)
    ]
    return with_flutter(poses)


def _sleep() -> list[Pose]:
    """Sitting, with the hat pulled down."""
    sitting = replace(
        _STAND,
        hip=(-2, 4),
        lean=-4,
        face="face_blink",
        near_leg=Limb(6, 2, "boot_heel", bend=0),
        far_leg=Limb(9, 3, "boot_heel", bend=0),
        near_arm=Limb(-1, 7, "fist"),
        far_arm=Limb(1, 8, "fist"),
        cloth_slope=-0.2,
    )
    return with_flutter(
        [
            replace(sitting, head_offset=(0, min(breath - 1, 0)), hat_lift=breath - 2, hat_tip=-0.2)
            for breath in (0, 0, 0, 1, 2, 3, 1, 0)
        ]
    )


def _startled() -> list[Pose]:
    jolt = replace(
        _STAND,
        lean=-2,
        face="face_ouch",
        near_arm=Limb(-12, 19, "palm"),
        far_arm=Limb(10, 19, "palm"),
        cloth_slope=0.6,
    )
    return with_flutter(
        [replace(jolt, hat_lift=lift, hat_tip=lift / 30) for lift in (4, 9, 12, 12, 9, 4)]
        + [replace(_STAND, lean=-1)]
    )


def _sooty(frame: FigureCanvas) -> FigureCanvas:
    """Black all over, but for the eyes."""
    burnt = frame.blank()
    burnt.paste(frame.recoloured(_SOOT), 0, 0)
    for eye in (0, 3):
        burnt.fill(burnt.span(eye, eye + 1, 25, 26), 7)
    return burnt


def rows(rig: Rig) -> dict[str, list[FigureCanvas]]:
    on_hip = replace(_STAND, near_arm=Limb(-4, 13, "fist"))
    shrug = replace(
        _STAND,
        head_offset=(0, -1),
        near_arm=Limb(-11, 15, "palm", bend=-1),
        far_arm=Limb(10, 15, "palm"),
    )
    poses = {
        "idle": _held(_STAND, blinks=True),
        "walk": _walk(),
        "point": _held(replace(on_hip, lean=2, face="face_grit", far_arm=Limb(13, 19, "palm"))),
        "look_up": _held(replace(_STAND, lean=-1, face="face_up", hat="hat_back")),
        "point_up": _held(
            replace(on_hip, face="face_up", hat="hat_back", far_arm=Limb(11, 26, "palm"))
        ),
        "read": _held(replace(on_hip, face="face_down", far_arm=Limb(8, 15, "paper"))),
        "show": _held(replace(_STAND, lean=1, far_arm=Limb(12, 17, "paper")), blinks=True),
        "shrug": _held(shrug, blinks=True),
        "sleep": _sleep(),
        "startled": _startled(),
    }
    frames = render_animations(replace(rig, parts={**rig.parts, "paper": PAPER}), poses)
    return frames | {"sooty": [_sooty(frame) for frame in frames["idle"]]}
