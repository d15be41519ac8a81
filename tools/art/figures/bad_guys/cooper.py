"""The cooper: a round belly in a leather apron, a black beard, a stocking cap and a barrel."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys import barrel
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas, tall_canvas
from tools.art.figures.rig.pose import Limb, Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations, render_pose

_PARTS = {
    "hat": SpritePart.from_text(9, 12, """
        .....1122223...
        ...1111222223..
        .66.1111222223.
        5666.454545555.
        .55..343444444.
    """),
    "face": SpritePart.from_text(5, 6, """
        .1140054000..
        .1145705705..
        441455556666.
        4411115566666
        .11112222255.
        .111122002223
        .111112222223
        ..1111212122.
        ...11121212..
        .....11112...
    """),
    "face_straining": SpritePart.from_text(5, 6, """
        .1140555505..
        .1145005005..
        441455556666.
        4411115566666
        .11112222255.
        .111177777723
        .111170707023
        ..1111222222.
        ...11121212..
        .....11112...
    """),
    "face_scared": SpritePart.from_text(5, 9, """
        ....45566....
        ..14556676...
        .1147775777..
        .1147075707..
        441477757776.
        4411115566666
        .11112222255.
        .111120002223
        .111110002223
        ..1111000122.
        ...11121212..
        .....11112...
    """),
    "torso": SpritePart.from_text(8, 13, """
        .....111222.......
        ...1111122222.....
        ..111114222242....
        ..1111142222422...
        .11111133333333...
        .111111333333344..
        11111113333333444.
        111111233333334444
        000000055555556666
        111112233333333444
        111112233222233344
        .11112233233233344
        .1111222322223333.
        ..111122233333333.
        .....12222222333..
    """),
    "fist": SpritePart.from_text(2, 2, """
        .455.
        45566
        45556
        34455
        .344.
    """),
    "palm": SpritePart.from_text(3, 4, """
        ..6.6.
        ..5.6.6
        5.55666
        5455566
        .44555.
        ..344..
    """),
    "boot": SpritePart.from_text(2, 0, """
        1122...
        1122233
        1111122
    """),
}  # fmt: skip

COOPER = Rig(
    parts=_PARTS,
    arm=LimbStyle(11, (2.6, 2, 2), near=(5, 4), far=(4, 3)),
    leg=LimbStyle(6, (2.4, 2, 1.8), near=(2, 1), far=(1, 1)),
    shoulders=(5, 4),
    hips=3,
    rim=RIM,
    blank=tall_canvas,
)

_STAND = Pose(
    hip=(-1, 8),
    head_offset=(2, -1),
    near_leg=Limb(-6, 3, "boot", bend=0.3),
    far_leg=Limb(4, 3, "boot", bend=0.5),
    near_arm=Limb(-9, 10, "fist"),
    far_arm=Limb(10, 12, "fist", bend=-1),
)
_STOOP = replace(
    _STAND,
    hip=(-5, 7),
    lean=5,
    head_offset=(4, -3),
    near_leg=Limb(-10, 3, "boot", bend=0),
    far_leg=Limb(1, 3, "boot"),
)
_UPRIGHT, _TILTED = barrel.SIDE.rotated(90), barrel.SIDE.rotated(45)


def _with_barrel(pose: Pose, part: SpritePart, spot: Spot, in_front: bool = False) -> FigureCanvas:
    frame, man = tall_canvas(), render_pose(replace(COOPER, rim=None), pose)
    frame.paste(man, 0, 0)
    frame.add_part(part, spot)
    if not in_front:
        frame.paste(man, 0, 0)
    frame.add_rim()
    return frame.clipped_to_floor()


def _shouldered(sink: int) -> FigureCanvas:
    pose = replace(
        _STAND,
        hip=(-1, 8 - sink),
        lean=1,
        head_offset=(3, -1),
        near_arm=Limb(-15, 22 - sink, "fist", bend=-1),
    )
    return _with_barrel(pose, barrel.SIDE, (-10, 28 - sink))


def _overhead(lean: int, height: int, sink: int = 0) -> FigureCanvas:
    pose = replace(
        _STAND,
        hip=(-1, 8 - sink),
        lean=lean,
        face="face_straining",
        head_offset=(2, -2),
        near_arm=Limb(2 * lean - 9, height - 7, "fist", bend=-1),
        far_arm=Limb(2 * lean + 9, height - 7, "fist"),
    )
    return _with_barrel(pose, barrel.SIDE, (2 * lean, height))


def _lift() -> list[FigureCanvas]:
    """He presses it overhead and totters. It comes down where the rolling barrel appears."""
    swung = replace(
        _STOOP,
        lean=3,
        face="face_straining",
        head_offset=(2, -2),
        near_arm=Limb(5, 20, "fist"),
        far_arm=Limb(10, 26, "fist"),
    )
    down = replace(_STOOP, near_arm=Limb(2, 10, "fist"), far_arm=Limb(10, 17, "fist"))
    return [
        _overhead(-2, 33, sink=3),
        *(_overhead(lean, height) for lean, height in ((0, 42), (0, 40), (-1, 40), (-2, 40))),
        *(_overhead(lean, height) for lean, height in ((-1, 41), (-3, 39))),
        _with_barrel(swung, barrel.rolling(-45), (13, 27), in_front=True),
        _with_barrel(down, barrel.rolling(0), (10, 9), in_front=True),
    ]


def _roll() -> list[Pose]:
    shove = replace(_STOOP, lean=7, near_arm=Limb(10, 10, "palm"), far_arm=Limb(16, 13, "palm"))
    follow = replace(
        shove,
        near_leg=Limb(-13, 8, "boot", turn=-90),
        near_arm=Limb(11, 13, "palm"),
        far_arm=Limb(18, 18, "palm"),
        hat_lift=1,
    )
    return [shove, follow, replace(follow, lean=5, near_leg=Limb(-12, 5, "boot", turn=-45))]


def _reload() -> list[FigureCanvas]:
    """He dusts his hands, and hauls the next barrel out from behind his back."""
    dusting = [
        replace(_STAND, near_arm=Limb(5, 14 + n, "palm"), far_arm=Limb(11, 14 - n, "palm"))
        for n in (-2, 1)
    ]
    reaching = replace(_STAND, hip=(-1, 7), lean=-2, near_arm=Limb(-17, 18, "fist", bend=0.3))
    heaving = replace(reaching, lean=2, face="face_straining", near_arm=Limb(-15, 15, "fist"))
    return [
        *(render_pose(COOPER, pose) for pose in dusting),
        _with_barrel(reaching, _UPRIGHT, (-10, 10)),
        _with_barrel(reaching, _UPRIGHT, (-14, 12)),
        _with_barrel(heaving, _TILTED, (-14, 22)),
        _shouldered(2),
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    struck = hurt_animations(hip=8, ankle=3, shoulder=19)
    return {
        "idle": [_shouldered(sink) for sink in (0, 0, 1, 1)],
        "lift": _lift(),
        "roll": [render_pose(COOPER, pose) for pose in _roll()],
        "reload": _reload(),
        **render_animations(COOPER, struck),
        # He takes three hits, and his barrel must not blink out at each.
        "hurt": [_with_barrel(pose, _TILTED, (-16, 28)) for pose in struck["hurt"]],
    }
