"""The lurker: shifty eyes, a gappy grin and a revolver, under the iron lid of his hatch.

He has each animation twice: in a hatch and in a window.
"""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.lurker_hideouts import in_coffin, in_hatch, in_window
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations, render_pose

LID = SpritePart.from_text(9, 11, """
    .......34445.......
    .......3...5.......
    .....122223344.....
    ..112222222233454..
    .11112222222223344.
    2363363363363464464
""")  # fmt: skip

_COFFIN_LID = SpritePart.from_text(17, 11, """
    ...............6.6.6...............
    ................666................
    .........33333335533333333.........
    ...33333344444444444444444433333...
    .322222222222222222222222222222223.
    25222222522222225222222252222222522
""")  # fmt: skip

_PARTS = HANDS | {
    "hat": LID,
    "face": SpritePart.from_text(5, 5, """
        .0000000000
        .1777000777
        33077700770
        33333344444
        .3073334455
        .330707070.
        ..2333334..
    """),
    "face_squint": SpritePart.from_text(5, 5, """
        .0000000000
        .1000000770
        33077700777
        33333344444
        .3333334455
        .330777770.
        ..2333334..
    """),
    "face_laugh": SpritePart.from_text(5, 5, """
        .1007000070
        .1070700707
        33333344444
        33077777755
        .300000000.
        .330022000.
        ..3070707..
        ...233334..
    """),
    "face_scared": SpritePart.from_text(5, 8, """
        ....3444...
        ..3334554..
        .337773777.
        .337073707.
        3337773777.
        33333344455
        .333000044.
        .333000033.
        ..2333334..
    """),
    "torso": SpritePart.from_text(5, 8, """
        ..1122222..
        11122442222
        11112442222
        11112242222
        .111224222.
        .111224222.
        .111224222.
        .000055000.
        ..1111122..
    """),
    "revolver": SpritePart.from_text(1, 4, """
        5...........6
        .567776777777
        .453335......
        .356665......
        234.4........
        2344.........
        233..........
    """),
    "boot": SpritePart.from_text(1, 0, """
        122..
        12223
        11112
    """),
}  # fmt: skip

LURKER = Rig(
    parts=_PARTS,
    arm=LimbStyle(8, (1.6, 1.3, 1.2), near=(2, 1), far=(2, 1)),
    leg=LimbStyle(8, (1.7, 1.4, 1.2), near=(2, 1), far=(1, 1)),
    shoulders=(4, 2),
    hips=1,
    rim=RIM,
)


_BACK = 9  # from the hip to the neck
_HURT_ANIMATIONS = hurt_animations(hip=11, ankle=3, shoulder=18)


def _risen(neck: int, gun: Limb = HIDDEN, face: str = "face") -> Pose:
    return Pose(
        hip=(-1, neck - _BACK),
        lean=1,
        face=face,
        near_leg=HIDDEN,
        far_leg=HIDDEN,
        near_arm=Limb(-7, neck - 7, "hand"),
        far_arm=gun,
        far_arm_in_front=True,
    )


def _exposed_animations(neck: int, muzzle: int) -> dict[str, list[Pose]]:
    """The rows in which he is out in the open, his neck and his gun at these heights."""

    def gun(ahead: int, rise: int, turn: int) -> Limb:
        return Limb(ahead, muzzle - 2 + rise, "revolver", turn=turn)

    def lowered(pose: Pose) -> Pose:
        drop = neck - _BACK - 11
        return replace(
            pose,
            hip=(0, pose.hip[1] + drop),
            near_leg=HIDDEN,
            far_leg=HIDDEN,
            near_arm=pose.near_arm.moved(0, drop),
            far_arm=pose.far_arm.moved(0, drop),
        )

    aim = _risen(neck, gun(7, 0, 0), "face_squint")
    laugh = _risen(neck, Limb(15, neck - 3, "revolver", turn=90), "face_laugh")
    return {
        "aim": [_risen(neck - 3, gun(5, -2, 0)), _risen(neck + 1, gun(8, 1, 0)), aim],
        "fire": [
            replace(aim, lean=-1, face="face", hat_lift=2, hat_tip=0.15, far_arm=gun(13, 3, 90)),
            replace(aim, lean=0, far_arm=gun(6, 1, 0)),
        ],
        "gloat": [laugh, replace(laugh, head_offset=(0, 1), hat_lift=1, hat_tip=0.1)],
        "sink": [
            replace(_risen(neck - 3, gun(14, -2, 90)), hat_lift=2),
            replace(_risen(neck - 7), hat_lift=2),
            _risen(neck - 11),
        ],
        "hurt": [lowered(pose) for pose in _HURT_ANIMATIONS["hurt"]],
        "panic": [lowered(pose) for pose in _HURT_ANIMATIONS["panic"]],
    }


def _hatch_poses() -> dict[str, list[Pose]]:
    peeks = [replace(_risen(3), head_offset=(n, 0), hat_tip=0.1 * n) for n in (0, 1)]
    return _exposed_animations(neck=11, muzzle=8) | {"idle": [_risen(-2)], "peek": peeks}


def _hatch_rows() -> dict[str, list[FigureCanvas]]:
    men = render_animations(LURKER, _hatch_poses()) | {"empty": [FigureCanvas()]}
    return {name: [in_hatch(man) for man in row] for name, row in men.items()}


def coffin_rows() -> dict[str, list[FigureCanvas]]:
    """For a lurker who stands on a coffin: he lifts its lid with his head."""
    rig = replace(LURKER, parts=_PARTS | {"hat": _COFFIN_LID})
    dead = render_animations(LURKER, {"dead": _HURT_ANIMATIONS["dead"]})
    men = render_animations(rig, _hatch_poses()) | {"empty": [FigureCanvas()]}
    return {name: [in_coffin(man) for man in row] for name, row in men.items()} | dead


def _window_rows() -> dict[str, list[FigureCanvas]]:
    animations = _exposed_animations(neck=17, muzzle=21)
    men = render_animations(LURKER, animations) | {"empty": [FigureCanvas()]}
    frames = {name: [in_window(man) for man in row] for name, row in men.items()}
    frames["sink"][-1] = in_window(men["sink"][-1], gap=4)
    frames["idle"] = [in_window(FigureCanvas(), gap=0)]
    frames["peek"] = [in_window(render_pose(LURKER, _risen(14)), gap) for gap in (6, 7)]
    return {f"window_{name}": row for name, row in frames.items()}


def rows() -> dict[str, list[FigureCanvas]]:
    dead = render_animations(LURKER, {"dead": _HURT_ANIMATIONS["dead"]})
    return _hatch_rows() | _window_rows() | dead
