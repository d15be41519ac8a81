"""The thief: a mask, a striped jersey, and a ledger nearly as big as he is."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.saboteur import SABOTEUR
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot
from tools.art.figures.rig.render import render_animations, render_pose

_LEDGER = SpritePart.from_text(7, 9, """
    43666666666666.
    436777777777765
    216777707777765
    216777000077765
    436770707777765
    216770707777765
    216777000777765
    216777707077765
    216777707077765
    436770000777765
    216777707777765
    216777777777765
    436733333337765
    436777777777765
    216666666666665
    .15555555555555
    ....11.........
    ....1..........
""")  # fmt: skip
_PARTS = {
    **SABOTEUR.parts,
    "hat": SpritePart.from_text(6, 10, """
        .....22.....
        ...112223...
        ..11112223..
        .1111112223.
        .3434343434.
    """),
    "face": SpritePart.from_text(5, 5, """
        00000000000
        .0007700770
        00.07000700
        ..555556666
        ..507777706
        ...5000006.
        ....55556..
    """),
    "torso": SpritePart.from_text(4, 6, """
        ..11122.
        .5566666
        11111222
        55566666
        11111222
        .556666.
        .111112.
    """),
}  # fmt: skip
THIEF = replace(SABOTEUR, parts=_PARTS, cloth=None)

_HIDING = Pose(
    hip=(-4, 9),
    lean=1,
    near_leg=Limb(-7, 2, "boot"),
    far_leg=Limb(1, 2, "boot"),
    near_arm=Limb(3, 11, "hand"),
    far_arm=Limb(6, 15, "hand"),
)
_REACHING = replace(
    _HIDING, hip=(0, 9), near_arm=Limb(-7, 25, "palm", bend=-1), far_arm=Limb(7, 25, "palm")
)
_LEAPING = replace(
    _REACHING, lean=3, near_leg=Limb(-10, 6, "boot", turn=-90), far_leg=Limb(9, 6, "boot", turn=25)
)


def _with_ledger(pose: Pose, spot: Spot) -> FigureCanvas:
    frame = render_pose(replace(THIEF, rim=None), pose)
    frame.add_part(_LEDGER, spot)
    frame.add_rim()
    return frame


def _alone(turn: float) -> FigureCanvas:
    frame = FigureCanvas()
    frame.add_part(_LEDGER.rotated(turn), (0, 16))
    frame.add_rim()
    return frame


def rows() -> dict[str, list[FigureCanvas]]:
    steps = [replace(_HIDING, hip=(-4, 9 + n % 2), head_offset=(0, n // 2)) for n in range(4)]
    steps[1] = replace(steps[1], near_leg=Limb(-7, 6, "boot"))
    steps[3] = replace(steps[3], far_leg=Limb(1, 6, "boot"))
    scared = [replace(_HIDING, hip=(-4 + n, 6), face="face_scared", hat_lift=3) for n in (0, 1)]
    hurt = render_animations(THIEF, hurt_animations(hip=9, ankle=2, shoulder=14))
    return {
        "taunt": [_with_ledger(pose, (10, 14 + n % 2)) for n, pose in enumerate(steps)],
        "idle": [render_pose(THIEF, _REACHING)],
        "catch": [_with_ledger(_REACHING, (0, up)) for up in (41, 37, 33, 35, 36)],
        "jump": [_with_ledger(replace(_LEAPING, lean=n), (n, 35)) for n in (3, 0)],
        "cornered": [_with_ledger(pose, (10, 11)) for pose in scared],
        "cower": hurt["panic"],
        **hurt,
        "ledger": [_alone(-90 * turn) for turn in range(4)],
        "won": [_alone(0)] * 6,
    }
