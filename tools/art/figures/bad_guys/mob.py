"""The mob: three convicts on the brawler's rig, in pillbox caps, with their tin mugs and plates."""

from collections.abc import Callable
from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.brawler import BRAWLER
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, somersault_poses
from tools.art.figures.rig.render import Rig, render_pose

_PARTS = {
    "hat": SpritePart.from_text(5, 10, """
        .1111122222.
        .5566667777.
        .1111111122.
        .4556666666.
    """),
    "torso": SpritePart.from_text(6, 14, """
        ...1111122...
        .11111111122.
        3445555555554
        3444555555544
        0000011111111
        0000011111111
        3444555555544
        3344444444444
        0000001111111
        0000001111111
        .33444444444.
        .33344444443.
        ..000000000..
        ..111111111..
    """),
    "fist": SpritePart.from_text(2, 2, """
        .455.
        45566
        45566
        .445.
    """),
    "mug": SpritePart.from_text(2, 6, """
        .67776..
        .5667655
        .56666.5
        .5666655
        .45555..
        45566...
        45566...
        .445....
    """),
    "plate": SpritePart.from_text(4, 4, """
        ..34444..
        .3455554.
        345333454
        345344454
        345344454
        345444554
        .3455554.
        ..33333..
    """),
}  # fmt: skip
_FACES = (
    BRAWLER.parts["face"],
    SpritePart.from_text(5, 6, """
        ..455555555.
        .4000000000.
        65557060006.
        655566600666
        .45566667776
        .4550000005.
        .4450707065.
        ..44555555..
    """),
    SpritePart.from_text(5, 6, """
        ..455555555.
        .4500055000.
        65557066706.
        652566677766
        .22256677762
        .2222000222.
        .1222222222.
        ..12222221..
    """),
)  # fmt: skip
_PLACES = (0, 9), (-8, -1), (8, -2)  # back to front: the first man is hoisted on the others
_IN_HAND = "mug", "fist", "plate"
_BEATS = 8
_STAR = SpritePart.from_text(1, 1, ".7.\n777\n.7.")

_STANDING = Pose(
    hip=(0, 9),
    head_offset=(1, -2),
    near_leg=Limb(-4, 3, "boot", bend=0.3),
    far_leg=Limb(3, 3, "boot"),
    near_arm=Limb(-4, 11, "fist"),
    far_arm=Limb(7, 13, "fist"),
)


def _rig(man: int) -> Rig:
    parts = {**BRAWLER.parts, **_PARTS, "face": _FACES[man]}
    arm = replace(BRAWLER.arm, length=14, radii=(2, 1.6, 1.6))
    return replace(BRAWLER, parts=parts, arm=arm, shoulders=(5, 4), rim=None)


def _jostling(man: int, beat: int) -> Pose:
    lift = (0, 1, 2, 2, 1, 0, 0, 0)[(beat + 3 * man) % _BEATS]
    hand = Limb(3, 13 + lift, "plate") if man == 2 else Limb(-8, 26 + 3 * lift, _IN_HAND[man])
    face = "face_roar" if lift == 2 else "face"
    return replace(_STANDING, hip=(0, 9 + (lift > 0)), face=face, near_arm=hand)


def _reaching(man: int, beat: int) -> Pose:
    grab = (0, 2, 3, 1)[(beat + man) % 4]
    return replace(
        _STANDING,
        hip=(0, 10),
        face="face_roar",
        head_offset=(0, -1),
        near_arm=Limb(-7, 31 + grab, "palm", bend=-1),
        far_arm=Limb(7, 34 - grab, "palm"),
    )


def _dazed(man: int, beat: int) -> Pose:
    """Their heads go down into their collars, and their caps stay where they were."""
    sink = (5, 4, 3, 3, 3, 3, 2, 1)[beat]
    return replace(
        _STANDING,
        hip=(0, 10 - sink // 2),
        face="face_scared",
        head_offset=((beat + man) % 3 - 1, -1 - sink),
        hat_lift=(6, 12, 15, 15, 12, 7, 2, 2)[beat] - 2 * (man == 1),
        hat_tip=0.3 * ((beat + man) % 3 - 1),
    )


def _panicking(man: int, beat: int) -> Pose:
    return replace(_reaching(man, beat), face="face_scared", hat_lift=5 + (beat + man) % 2)


def _crowd(pose_of: Callable[[int, int], Pose], beat: int, sunk: int = 0) -> FigureCanvas:
    frame = FigureCanvas((64, 68), (32, 64))
    for man, (ahead, up) in enumerate(_PLACES):
        figure = render_pose(_rig(man), pose_of(man, beat))
        frame.place(figure.as_part(), (ahead, up - sunk))
    if pose_of is _dazed:
        for star in range(3):
            frame.add_part(_STAR, ((star * 10 + beat * 3) % 30 - 15, 30 + (star + beat) % 3 * 2))
    frame.add_rim()
    return frame.clipped_to_floor()


def rows() -> dict[str, list[FigureCanvas]]:
    flung, thrown = _panicking(1, 0), []
    for pose in somersault_poses(flung, _panicking(1, 2)):
        thrown.append(frame := FigureCanvas((64, 68), (32, 64)))
        frame.place(render_pose(_rig(1), pose).as_part(), (0, 0))
        frame.add_rim()
    return {
        "idle": [_crowd(_jostling, beat) for beat in range(_BEATS)],
        "reach": [_crowd(_reaching, beat) for beat in range(4)],
        "dazed": [_crowd(_dazed, beat) for beat in range(_BEATS)],
        "toss": [_crowd(_reaching, beat, sunk) for beat, sunk in enumerate((-5, -8, -4))],
        "emerge": [_crowd(_reaching, n, sunk) for n, sunk in enumerate((30, 20, 8, -6, -9, -3))],
        "panic": [_crowd(_panicking, beat) for beat in range(4)],
        "dead": thrown,
    }
