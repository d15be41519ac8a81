"""The dynamiter: a mad eye, a white beard, a pinned-up brim and a crate of sticks on his back."""

from tools.art.figures.frame import RIM, Frame
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_BEARD = """
    ..0067777777...
    ...06700000776.
    ...0677000777..
    ....0677777776.
    ....066776776..
    .....6776.776..
    ......676.6.76.
    ......6.6......
"""
_CRATE = Part.typed(8, 9, """
    ...5.....
    5..5...5.
    .5.44.5..
    44.43.44.
    43043043.
    43043043.
    333333333
    211111112
    213111312
    211313112
    211131112
    211313112
    222222222
""")  # fmt: skip


def _bearded(brow: int, eyes: str) -> Part:
    return Part.typed(5, brow, eyes.rstrip() + _BEARD.replace("\n", "\n    "))


_PARTS = HANDS | {
    "hat": Part.typed(9, 12, """
        .................3.
        .......1122.....23.
        ......1144222..223.
        ......1144222.1223.
        ......33333331123..
        ..111112222222222..
        1111...............
        11.................
    """),
    "face": _bearded(5, """
        ..11107770000..
        .541107070770..
        ..4330777070...
        .5433300033444.
        ..4333333334554
    """),
    "face_wince": _bearded(5, """
        ..11177000077..
        .541100770770..
        ..43377000077..
        .5433333333444.
        ..4333333334554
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
    "torso": Part.typed(3, 8, """
        .11222.
        1412222
        1412222
        1412222
        1141222
        1141222
        .14122.
        .00550.
        .11112.
    """),
    "finger": Part.typed(2, 1, """
        455..
        45566
        .44..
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
    frame.lay_part(_CRATE, (pose.hip[0] + pose.lean // 2 - 6, neck[1] - 8))


DYNAMITER = Outfit(
    parts=_PARTS,
    arm=Sleeve(11, (1.3, 1.1, 1.1), near=(3, 2), far=(2, 1)),
    leg=Sleeve(10, (1.5, 1.2, 1.1), near=(2, 1), far=(1, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_crate,
    rim=RIM,
)
