"""The gang's leader: tall and gaunt, with white hair, an eyepatch, a long coat and silver spurs.

His coat is in tatters by the second phase, and his hat is gone in the third.
"""

from dataclasses import replace
from functools import partial

from tools.art.canvas import CLEAR
from tools.art.figures.cloth import ribbon, skirt, streamline
from tools.art.figures.fire import FLARE, SPARK
from tools.art.figures.frame import Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

PARTS = {
    "hat": Part.typed(11, 13, """
        .......111222233.......
        .......111122223.......
        .......111122223.......
        .......111122223.......
        .......363637373.......
        11111111222222222333334
        .000000000000000000001.
    """),
    "face": Part.typed(5, 9, """
        ..5666677..
        .566667777.
        5660444555.
        5663000050.
        56630004070
        56634004455
        5.53445555.
        ...3666666.
        ...3640046.
        ....63446..
        .....566...
        ......6....
    """),
    "face_roar": Part.typed(5, 9, """
        ..5666677..
        .566667777.
        5660444500.
        56630000077
        56630004070
        56634004455
        5.53666666.
        ...3607776.
        ...3600006.
        ....607706.
        .....3444..
        ......66...
    """),
    "face_scared": Part.typed(5, 9, """
        .6.6.7.7.7.
        .566667777.
        56604447777
        56630007707
        56630007777
        56634004455
        5.53445555.
        ...3666666.
        ...6340046.
        ....34004..
        .....566...
        ......6....
    """),
    "torso": Part.typed(6, 13, """
        .12.......23.
        .1122.0.5223.
        1112222066223
        1111222362223
        1111122232223
        .11112223222.
        .11112226222.
        ..111122322..
        ..111122622..
        ..111122322..
        ..035353773..
        ..111122022..
        .1111122.122.
        .1111122.122.
    """),
    "torso_open": Part.typed(6, 13, """
        .12.......23.
        .1126.0.6723.
        1112667077723
        1112677077723
        1112677777723
        .11267777772.
        .11267777772.
        ..126777772..
        ..126677772..
        ..125667772..
        ..035353773..
        ..111122022..
        .1111122.122.
        .1111122.122.
    """),
    "torso_flat": Part.typed(3, 4, """
        .......2222222233.
        .2222222222222222.
        111111112222222222
        111111111111122222
        111111111111111111
        111111111111111111
        111111111111111111
    """),
    "hand": Part.typed(1, 1, """
        455
        445
        .4.
    """),
    "palm": Part.typed(2, 3, """
        .5.5.
        .4555
        4455.
        .344.
    """),
    "pistol": Part.typed(1, 3, """
        .6.........7
        .56676777777
        4455554.....
        445.4.......
        33..........
    """),
    "stick": Part.typed(4, 9, """
        ....5....
        ....5....
        67067067.
        67067067.
        11111111.
        67067067.
        67067067.
        56344556.
        ...4455..
        ....44...
    """),
    "boot": Part.typed(5, 0, """
        ....123....
        .7..122....
        767512223..
        .7..11.1236
    """),
    "boot_toe": Part.typed(3, 2, """
        .7...
        767..
        .5122
        .1122
        ..12.
        .623.
    """),
}  # fmt: skip

_FUSE = 11  # from the hand to the spark


def light_fuse(frame: Frame, pose: Pose) -> Frame:
    """Dynamite in the hand is the warning of a throw, so it spits as the dynamiter's does."""
    for hand in (pose.near_arm, pose.far_arm):
        if hand.end == "stick":
            spark = SPARK if round(pose.wind * 4) % 2 else FLARE
            frame.lay_part(spark, hand.moved(0, _FUSE + (spark is FLARE)).spot)
    return frame


def _coat_and_hair(frame: Frame, pose: Pose, neck: Spot, tattered: bool) -> None:
    tails = skirt((pose.hip[0] - 3, pose.hip[1] + 9), min(pose.hip[1] + 4, 24), 19, pose, (1, 4))
    if tattered:
        rips = ((tails.up - tails.ahead // 2) % 5 < 2) & (tails.ahead < pose.hip[0] - 9)
        tails.fill(rips, CLEAR)
    frame.lay(tails)
    mane, hanging = Frame(), replace(pose, updraught=pose.updraught - 0.7)
    for up, length, tone in ((1, 8, 4), (3, 12, 5), (5, 15, 6)):
        root = (neck[0] + pose.nod[0] - 4, neck[1] + pose.nod[1] + up)
        lock = ribbon(streamline(root, length, 1.6, hanging), (2, 1.6, 0.7), (tone, tone - 1))
        mane.paste(lock, 0, 0)
    frame.lay(mane)


LEADER = Outfit(
    parts=PARTS,
    arm=Sleeve(14, (2, 1.6, 1.6), near=(2, 1), far=(2, 1)),
    leg=Sleeve(16, (2.1, 1.7, 1.4), near=(2, 1), far=(1, 1)),
    shoulders=(4, 4),
    hips=2,
    cloth=partial(_coat_and_hair, tattered=False),
    rim=7,
)
RAGGED = replace(
    LEADER,
    arm=replace(LEADER.arm, near=(4, 3)),
    cloth=partial(_coat_and_hair, tattered=True),
)
