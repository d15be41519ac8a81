"""Lucius Crake's further poses. Unlike his sheet for rides, these face right."""

from dataclasses import replace

from tools.art.acting.props import MONEY_BAG, PAPER
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import render_animations
from tools.art.figures.villain import RIG, STANDING, drifting, leaving, writing

_SMILING = replace(STANDING, face="face_smiling")
# One leg through a stride: a long reach, the weight, the push, and the knee drawn right up.
_STEPS = ((8, 3), (4, 3), (0, 3), (-4, 3), (-7, 4), (-3, 9), (4, 11), (9, 8))


def _tiptoe() -> list[Pose]:
    return [
        replace(
            _SMILING,
            hip=(0, (12, 13, 15, 14)[n % 4]),
            lean=(5, 4, 1, 2)[n % 4],
            near_leg=Limb(*step, "shoe", turn=-30),
            far_leg=Limb(*_STEPS[n - 4], "shoe", turn=-30),
            near_arm=Limb(-7, 19, "shut_ledger"),
            far_arm=Limb(13, 22 + n % 4 // 2, "hand"),
        )
        for n, step in enumerate(_STEPS)
    ]


def _stamping() -> list[Pose]:
    return [
        replace(
            STANDING,
            hip=(0, 13 + knee // 4),
            lean=3 - knee // 2,
            far_leg=Limb(3 + knee // 2, 2 + knee, "shoe"),
            far_arm=Limb(12, 22 + knee, "hand"),
            hat_lift=lift,
        )
        for knee, lift in ((4, 0), (8, 0), (0, 4), (0, 1))
    ]


def _lifting_hat() -> list[Pose]:
    return [
        replace(
            _SMILING,
            lean=lift // 2,
            near_arm=Limb(-9 + lift // 2, 36 + lift, "hand", bend=-1),
            far_arm=Limb(8, 16, "shut_ledger"),
            hat_lift=lift,
            hat_tip=lift / 14,
        )
        for lift in (0, 2, 4, 5)
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    poses = {
        "idle": [STANDING],
        "smile": [_SMILING],
        "tiptoe": _tiptoe(),
        "push": [
            replace(_SMILING, lean=n, far_arm=Limb(11 + 2 * n, 21, "hand")) for n in (0, 2, 4)
        ],
        "pay": [replace(_SMILING, lean=1, far_arm=Limb(15, 24, "money"))],
        "show": [replace(_SMILING, lean=1, far_arm=Limb(14, 21, "paper"))],
        "lift_hat": _lifting_hat(),
        "stamp": _stamping(),
    }
    rig = replace(RIG, parts={**RIG.parts, "paper": PAPER, "money": MONEY_BAG})
    return render_animations(rig, poses) | {
        "write": writing(),
        "open_umbrella": leaving(),
        "umbrella": drifting(),
    }
