"""The saboteur: a long nose under a big cap, a pale scarf, a cape, a coil of fuse and a torch."""

from tools.art.figures.cloth import ribbon, skirt, streamline
from tools.art.figures.frame import RIM, Frame
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = HANDS | {
    "hat": Part.typed(7, 9, """
        ....223334......
        ..2242424334....
        .22424242333....
        ..1110000044555.
    """),
    "face": Part.typed(4, 5, """
        110000000.....
        110770007.....
        6500770776....
        55555566666666
        .5070556666...
        .55077770.....
        ...55556......
    """),
    "face_scared": Part.typed(4, 7, """
        ..11222.......
        .1122222......
        1107770777....
        1107070707....
        6507770777....
        55555566666666
        .5550006666...
        .5550005......
        ...5555.......
    """),
    "torso": Part.typed(4, 6, """
        ..56677.
        .1566672
        11122562
        11112252
        11111222
        .000660.
        .111112.
    """),
    "coil": Part.typed(3, 1, """
        ..366..
        .73667.
        .71717.
        7171717
        7171717
        .61616.
        ...6...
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
    frame.lay(skirt(collar, 9, 8, pose, (1, 4)))
    frame.lay(ribbon(streamline(collar, 16, 2.2, pose), (2, 2.2, 0.7), (6, 4)), frame.drawn)


SABOTEUR = Outfit(
    parts=_PARTS,
    arm=Sleeve(8, (1.3, 1.1, 1.1), near=(4, 3), far=(3, 2)),
    leg=Sleeve(9, (1.5, 1.1, 1.1), near=(3, 2), far=(2, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_cape,
    rim=RIM,
)
