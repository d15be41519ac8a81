"""The saboteur: a long nose under a big cap, a cape, a coil of fuse and a torch."""

from tools.art.figures.cloth import ribbon, skirt, streamline
from tools.art.figures.frame import RIM, Frame
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = HANDS | {
    "hat": Part.typed(7, 9, """
        ....112223......
        ..1121212223....
        .11212121222....
        ..1113333322333.
    """),
    "face": Part.typed(4, 5, """
        110000000.....
        110770007.....
        4300770774....
        33333344445555
        .3070334444...
        .33077770.....
        ...33334......
    """),
    "face_scared": Part.typed(4, 7, """
        ..11222.......
        .1122222......
        1107770777....
        1107070707....
        4307770777....
        33333344445555
        .3330004444...
        .3330003......
        ...3333.......
    """),
    "torso": Part.typed(4, 6, """
        ..11222.
        .1122222
        11122222
        11112222
        11111222
        .111122.
        .111112.
    """),
    "coil": Part.typed(3, 1, """
        ..344..
        .53445.
        .52525.
        5252525
        5252525
        .42424.
        ...4...
    """),
    "torch": Part.typed(1, 5, """
        455
        233
        .3.
        .3.
        344
        344
        .2.
    """),
    "boot": Part.typed(1, 0, """
        12...3
        112223
    """),
}  # fmt: skip


def _cape(frame: Frame, pose: Pose, neck: Spot) -> None:
    collar = (neck[0] - 2, neck[1] - 1)
    frame.lay(skirt(collar, 9, 8, pose, (1, 3)))
    frame.lay(ribbon(streamline(collar, 16, 2.2, pose), (2, 2.2, 0.7), (3, 1)), frame.drawn)


SABOTEUR = Outfit(
    parts=_PARTS,
    arm=Sleeve(8, (1.3, 1.1, 1.1), near=(2, 1), far=(2, 1)),
    leg=Sleeve(9, (1.5, 1.1, 1.1), near=(2, 1), far=(1, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_cape,
    rim=RIM,
)
