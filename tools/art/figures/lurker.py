"""The lurker: shifty eyes, a gappy grin and a revolver, under the iron lid of his hatch."""

from tools.art.figures.frame import RIM
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.rig import Outfit, Sleeve

LID = Part.typed(9, 11, """
    .......34445.......
    .......3...5.......
    .....122223344.....
    ..112222222233454..
    .11112222222223344.
    2363363363363464464
""")  # fmt: skip

_PARTS = HANDS | {
    "hat": LID,
    "face": Part.typed(5, 5, """
        .0000000000
        .1777000777
        33077700770
        33333344444
        .3073334455
        .330707070.
        ..2333334..
    """),
    "face_squint": Part.typed(5, 5, """
        .0000000000
        .1000000770
        33077700777
        33333344444
        .3333334455
        .330777770.
        ..2333334..
    """),
    "face_laugh": Part.typed(5, 5, """
        .1007000070
        .1070700707
        33333344444
        33077777755
        .300000000.
        .330022000.
        ..3070707..
        ...233334..
    """),
    "face_scared": Part.typed(5, 8, """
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
    "torso": Part.typed(5, 8, """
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
    "revolver": Part.typed(1, 4, """
        5...........6
        .567776777777
        .453335......
        .356665......
        234.4........
        2344.........
        233..........
    """),
    "boot": Part.typed(1, 0, """
        122..
        12223
        11112
    """),
}  # fmt: skip

LURKER = Outfit(
    parts=_PARTS,
    arm=Sleeve(8, (1.6, 1.3, 1.2), near=(2, 1), far=(2, 1)),
    leg=Sleeve(8, (1.7, 1.4, 1.2), near=(2, 1), far=(1, 1)),
    shoulders=(4, 2),
    hips=1,
    rim=RIM,
)
