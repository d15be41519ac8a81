"""The gang's leader: a plumed hat, white hair, an eyepatch, epaulettes, a cloak and silver spurs.

His cloak is in tatters by the second phase, and in ribbons in the third.
"""

from dataclasses import replace
from functools import partial

from tools.art.bosses.leader_cloak import paint_cloak_and_hair
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Pose
from tools.art.figures.rig.render import LimbStyle, Rig
from tools.art.figures.sparks import FLARE, SPARK

SIZE, ORIGIN = (80, 68), (49, 66)

PARTS = {
    "hat": SpritePart.from_text(18, 23, """
        .............22333..33344.............
        ............1122223322223.............
        ...........111122211222234............
        ...........111122212222223............
        ...........111122226776223............
        ...........111122267777623............
        ...........111122260770623............
        ..........1111122226776223............
        45........11111222226262223.........56
        145.......00000000000000000........563
        1134......46046057057057067......45623
        .11344....00000000000000000...4455222.
        ..1113344444444444445555555555522221..
        ....111111111111222222222222222211....
        .......000000000000000000000000.......
    """),
    "hat_flat": SpritePart.from_text(18, 12, """
        ...........1122223322234..............
        ..........46046057057067..............
        .344444444444444444455555555555555556.
        ...11111111111112222222222222222211...
    """),
    "face": SpritePart.from_text(6, 11, """
        ...56666777...
        .566667777777.
        5666045555555.
        5663000055500.
        5663000000077.
        5663000045070.
        56634004455555
        56634444555544
        5.53466677766.
        ..36666667776.
        ..366400004.6.
        ..66.344444.6.
        ..6...56666...
        .......566....
        ........6.....
    """),
    "face_roar": SpritePart.from_text(6, 11, """
        ...56666777...
        .566667777777.
        5666045555000.
        5663000050077.
        5663000000707.
        5663000045077.
        56634004455555
        56634666777766
        5.53660777706.
        ..36600000006.
        ..36600000006.
        ..66.077770.6.
        ..6..344444...
        ......56666...
        .......66.....
    """),
    "face_scared": SpritePart.from_text(6, 11, """
        ...56666777...
        .566667777777.
        5666045557777.
        5663000057707.
        5663000007777.
        5663000045775.
        56634004455555
        56634444555544
        5.53466677766.
        ..36666667776.
        ..366400004.6.
        ..66.400004.6.
        ..6...34444...
        .......566....
        ........6.....
    """),
    "torso": SpritePart.from_text(12, 13, """
        ..455566.........56667...
        .45556661122.0.2255666677
        4444555112222066224555566
        4.4.41111222236222235.5.6
        4.4.41141222223222235.5.6
        ......1146222222223......
        ......1111462226223......
        .......11114622223.......
        .......11112246223.......
        ........111222246........
        ........353567763........
        .......11111066022.......
        .......11111220122.......
        .......1111122.122.......
    """),
    "torso_open": SpritePart.from_text(12, 13, """
        ..455566.........56667...
        .45556661667.0.7755666677
        4444555126677077774555566
        4.4.41112667777777235.5.6
        4.4.41112667777777235.5.6
        ......1126677777772......
        ......1126677777772......
        .......12667777772.......
        .......12566777772.......
        ........125667772........
        ........353567763........
        .......11111066022.......
        .......11111220122.......
        .......1111122.122.......
    """),
    "torso_flat": SpritePart.from_text(3, 4, """
        .......2222222233.
        .2222222222222222.
        111111112222222222
        111111111111122222
        111111111111111111
        111111111111111111
        111111111111111111
    """),
    "hand": SpritePart.from_text(1, 1, """
        4556
        4455
        3445
        .34.
    """),
    "palm": SpritePart.from_text(2, 3, """
        .5.5.5
        .45556
        44555.
        .3445.
        ..34..
    """),
    "pistol": SpritePart.from_text(1, 3, """
        .6...........7
        .6777777777777
        44677766666666
        4456665.......
        445.4.........
        33............
    """),
    "stick": SpritePart.from_text(4, 9, """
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
    "boot": SpritePart.from_text(6, 3, """
        ...344555....
        ...112223....
        ....1122.....
        ....1123.....
        .7..11223....
        76751122234..
        .7..111.12367
    """),
    "boot_toe": SpritePart.from_text(3, 2, """
        .7...
        767..
        .5122
        .1122
        ..12.
        .623.
    """),
}  # fmt: skip

_FUSE = 11  # from the hand to the spark


def light_fuse(frame: FigureCanvas, pose: Pose) -> FigureCanvas:
    """Dynamite in the hand is the warning of a throw, so it sparks as the dynamiter's does."""
    for hand in (pose.near_arm, pose.far_arm):
        if hand.end == "stick":
            spark = SPARK if round(pose.wind * 4) % 2 else FLARE
            frame.add_part(spark, hand.moved(0, _FUSE + (spark is FLARE)).spot)
    return frame


LEADER = Rig(
    parts=PARTS,
    arm=LimbStyle(15, (2.8, 2.2, 2.2), near=(2, 1), far=(2, 1)),
    leg=LimbStyle(16, (3, 2.4, 1.8), near=(1, 0), far=(1, 0)),
    shoulders=(7, 7),
    hips=3,
    cloth=partial(paint_cloak_and_hair, wear=0),
    rim=RIM,
    blank=partial(FigureCanvas, SIZE, ORIGIN),
    pivot=(23, 29),
)
RAGGED = replace(LEADER, cloth=partial(paint_cloak_and_hair, wear=1))
WILD = replace(RAGGED, cloth=partial(paint_cloak_and_hair, wear=2))
