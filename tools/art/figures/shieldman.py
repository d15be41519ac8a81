"""The shieldman: the door of a safe in front, and the spotted seat of his long johns behind."""

from tools.art.canvas import shifted
from tools.art.figures.frame import INK, RIM, Frame
from tools.art.figures.hands import HANDS
from tools.art.figures.part import Part
from tools.art.figures.rig import Outfit, Sleeve

_DOOR_HEIGHT = 34
_SLIT = 26  # up

_PARTS = HANDS | {
    "hat": Part.typed(5, 11, """
        ..12223....
        .112262....
        .112222....
        .344444....
        1111122333.
    """),
    "face": Part.typed(5, 6, """
        .112333344.
        .113300040.
        .14437707..
        .134344455.
        2333344455.
        2333320002.
        .233222222.
    """),
    "face_scared": Part.typed(5, 8, """
        ...34444...
        .13344554..
        .137773777.
        .137073707.
        1437773777.
        13333444555
        2333300045.
        2333300033.
        .23322222..
    """),
    "torso": Part.typed(9, 11, """
        ......112222...
        ....111222222..
        ...11412222222.
        ...11412222222.
        ...11412222222.
        ...11141222222.
        ...11141222222.
        ..0000000005502
        ..5636661112222
        .53666361111222
        .5663666111122.
        .5666636111122.
        .453666........
        ..4555.........
    """),
    "boot": Part.typed(2, 0, """
        1122...
        1122233
        1111122
    """),
}  # fmt: skip
_DIAL = Part.typed(3, 3, """
    ..000..
    .06760.
    0650560
    0700070
    0550550
    .04540.
    ..000..
""")  # fmt: skip
_GLARE = Part.typed(3, 0, """
    77...77
    777.777
""")  # fmt: skip


def door(reach: int, tones: tuple[int, int, int] = (1, 2, 4), glare: bool = True) -> Part:
    """Hung by its middle. `reach` is half its width, which grows as it swings round."""
    shadow, face, edge = tones
    plate = Frame()
    slab = plate.span((-reach, reach), (1, _DOOR_HEIGHT))
    slab &= abs(plate.ahead) - reach + plate.up - _DOOR_HEIGHT < -1
    plate.fill(slab, shadow)
    plate.fill(slab & (plate.ahead > 1 - reach), face)
    plate.fill(slab & ~(shifted(slab, -1, 0) & shifted(slab, 0, 1)), edge)
    for band in (4, 20):
        plate.fill(plate.span((-reach, reach - 1), (band - 1, band + 1)), face + 1)
        plate.fill(plate.span((-reach, reach - 1), (band - 2, band - 2)), INK)
    for rivets in (4, 20, 31):
        plate.fill(plate.span((2 - reach, reach - 2), (rivets, rivets)) & (plate.ahead % 3 == 0), 6)
    plate.fill(plate.span((2 - reach, reach - 1), (_SLIT - 2, _SLIT + 1)), INK)
    plate.fill(plate.span((2 - reach, reach - 1), (_SLIT - 3, _SLIT - 3)), edge)
    if glare:
        plate.put(_GLARE, (1, _SLIT))
    plate.put(_DIAL, (1, 12))
    return Part(plate, plate.origin[0], plate.origin[1] - _DOOR_HEIGHT // 2)


SHIELDMAN = Outfit(
    parts=_PARTS,
    arm=Sleeve(10, (2.2, 1.8, 1.5), near=(2, 1), far=(1, 1)),
    leg=Sleeve(9, (2.3, 1.9, 1.5), near=(2, 1), far=(1, 1)),
    shoulders=(3, 3),
    hips=2,
    rim=RIM,
)
