"""The gunman: two eyes between a wide hat and a bandana, a duster, a bandolier and a rifle."""

from tools.art.figures.cloth import ribbon, skirt, streamline
from tools.art.figures.frame import Frame
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = HANDS | {
    "hat": Part.typed(9, 10, """
        .......12.23........
        ......1122223.......
        ......1112223.......
        ......3535353.......
        .111122222222233333.
        11................22
    """),
    "face": Part.typed(4, 5, """
        1100000000
        1107700070
        1100770770
        3444555555
        .344464555
        ..3444465.
        ....3445..
        ......3...
    """),
    "face_squint": Part.typed(4, 5, """
        1100000000
        1107000000
        1100770770
        3444555555
        .344464555
        ..3444465.
        ....3445..
        ......3...
    """),
    "face_square": Part.typed(4, 5, """
        1000000001
        1770000771
        1077007701
        3445555554
        .34565554.
        ..345564..
        ...3454...
        ....44....
    """),
    "face_scared": Part.typed(4, 8, """
        ...12222..
        .11222222.
        1137773777
        1137073707
        1337773777
        1333333333
        3444555555
        .344464555
        ..3444465.
        ....3445..
    """),
    "torso": Part.typed(4, 8, """
        ..11222..
        112221263
        112212362
        11121632.
        .1116322.
        .1163122.
        .1631122.
        .0000550.
        .1111122.
    """),
    "rifle": Part.typed(10, 2, """
        ....45666666666667
        233344433333311...
        2332.3...445......
        22.......344......
    """),
    "boot": Part.typed(1, 0, """
        122...
        122...
        11223.
        11.112
    """),
    "boot_toe": Part.typed(3, 1, """
        1122
        1122
        .12.
        123.
    """),
}  # fmt: skip


def _duster(frame: Frame, pose: Pose, neck: Spot) -> None:
    frame.lay(skirt((pose.hip[0] - 3, pose.hip[1] + 4), 11, 9, pose, (1, 3)))
    knot = (neck[0] + pose.nod[0] - 4, neck[1] + pose.nod[1] + 1)
    frame.lay(ribbon(streamline(knot, 6, 1.5, pose), (0.8, 1, 0.7), (4, 3)))


GUNMAN = Outfit(
    parts=_PARTS,
    arm=Sleeve(9, (1.7, 1.4, 1.2), near=(2, 1), far=(2, 1)),
    leg=Sleeve(9.5, (1.8, 1.5, 1.3), near=(2, 1), far=(1, 1)),
    shoulders=(3, 2),
    hips=1,
    cloth=_duster,
    rim=7,
)
