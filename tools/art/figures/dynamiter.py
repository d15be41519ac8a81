"""The dynamiter: a mad eye, a wild beard, a pinned-up brim and a crate of sticks on his back."""

from tools.art.figures.frame import RIM, Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_BEARD = """
    .34556656665..4
    ..345607006555.
    .3434560066654.
    ....34555565555
    .....3454554...
    ......34.4554..
    ......3...4.44.
"""
_CRATE = Part.typed(8, 9, """
    ...4.....
    4..4...4.
    .4.66.4..
    66.65.66.
    65065065.
    65065065.
    333333333
    211111112
    216161612
    211616112
    216161612
    211111112
    222222222
""")  # fmt: skip


def _bearded(brow: int, eyes: str) -> Part:
    return Part.typed(5, brow, eyes.rstrip() + _BEARD.replace("\n", "\n    "))


_PARTS = {
    "hat": Part.typed(8, 12, """
        ............23..
        ......1122.2233.
        .....113322223..
        .....113322223..
        ....11111222....
        ..11333333222...
        111111222222....
        111.............
        1...............
    """),
    "face": _bearded(5, """
        ...2207770000..
        .432207707070..
        ..3330777044...
        .34333000344554
        ..3443333344554
    """),
    "face_wince": _bearded(5, """
        ...2260222206..
        .432226602660..
        ..3336022244...
        .34333333344554
        ..3443333344554
    """),
    "face_scared": _bearded(8, """
        .4...3444......
        ..4.334454..4..
        4.33333333.4...
        .43307770777...
        ..3307070707...
        .433077707774..
        ..3333333344554
        .34443333344554
    """),
    "torso": Part.typed(3, 7, """
        .11222.
        1412222
        1412222
        1141222
        1141222
        .14122.
        .00550.
        .11112.
    """),
    "hand": Part.typed(1, 1, """
        344
        344
        .3.
    """),
    "finger": Part.typed(2, 1, """
        344..
        34455
        .33..
    """),
    "palm": Part.typed(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
    "stick": Part.typed(1, 8, """
        ..5.
        .5..
        677.
        677.
        111.
        677.
        677.
        3444
        3444
        .33.
        566.
    """),
    "boot": Part.typed(1, 0, """
        122...
        122233
        111122
    """),
}  # fmt: skip


def _crate(frame: Frame, pose: Pose, neck: Spot) -> None:
    frame.lay_part(_CRATE, (pose.hip[0] + pose.lean // 2 - 5, neck[1] - 6))


DYNAMITER = Outfit(
    parts=_PARTS,
    arm=Sleeve(11, (1.3, 1.1, 1.1), near=(2, 1), far=(2, 1)),
    leg=Sleeve(11, (1.5, 1.2, 1.1), near=(2, 1), far=(1, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_crate,
    rim=RIM,
)
