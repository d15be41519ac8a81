"""The shieldman: the door of a safe in front, and the spotted seat of his long johns behind.

The door is drawn over the man, and one rim goes round both.
"""

from dataclasses import replace

from tools.art.drawing.masks import shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import INK, RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations, render_pose
from tools.art.figures.sparks import FLARE

_DOOR_HEIGHT = 34
_SLIT = 26  # up

_PARTS = HANDS | {
    "hat": SpritePart.from_text(5, 11, """
        ..12223....
        .112262....
        .112222....
        .344444....
        1111122333.
    """),
    "face": SpritePart.from_text(5, 6, """
        .112333344.
        .113300040.
        .14437707..
        .134344455.
        2333344455.
        2333320002.
        .233222222.
    """),
    "face_scared": SpritePart.from_text(5, 8, """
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
    "torso": SpritePart.from_text(9, 11, """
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
    "boot": SpritePart.from_text(2, 0, """
        1122...
        1122233
        1111122
    """),
}  # fmt: skip
_DIAL = SpritePart.from_text(3, 3, """
    ..000..
    .06760.
    0650560
    0700070
    0550550
    .04540.
    ..000..
""")  # fmt: skip
_GLARE = SpritePart.from_text(3, 0, """
    77...77
    777.777
""")  # fmt: skip


def door(reach: int, tones: tuple[int, int, int] = (1, 2, 4), glare: bool = True) -> SpritePart:
    """Anchored at its middle. `reach` is half its width, which grows as it swings round."""
    shadow, face, edge = tones
    plate = FigureCanvas()
    slab = plate.span(-reach, reach, 1, _DOOR_HEIGHT)
    slab &= abs(plate.ahead) - reach + plate.up - _DOOR_HEIGHT < -1
    plate.fill(slab, shadow)
    plate.fill(slab & (plate.ahead > 1 - reach), face)
    plate.fill(slab & ~(shifted(slab, -1, 0) & shifted(slab, 0, 1)), edge)
    for band in (4, 20):
        plate.fill(plate.span(-reach, reach - 1, band - 1, band + 1), face + 1)
        plate.fill(plate.span(-reach, reach - 1, band - 2, band - 2), INK)
    for rivets in (4, 20, 31):
        plate.fill(plate.span(2 - reach, reach - 2, rivets, rivets) & (plate.ahead % 3 == 0), 6)
    plate.fill(plate.span(2 - reach, reach - 1, _SLIT - 2, _SLIT + 1), INK)
    plate.fill(plate.span(2 - reach, reach - 1, _SLIT - 3, _SLIT - 3), edge)
    if glare:
        plate.place(_GLARE, (1, _SLIT))
    plate.place(_DIAL, (1, 12))
    return SpritePart(plate, plate.origin[0], plate.origin[1] - _DOOR_HEIGHT // 2)


SHIELDMAN = Rig(
    parts=_PARTS,
    arm=LimbStyle(10, (2.2, 1.8, 1.5), near=(2, 1), far=(1, 1)),
    leg=LimbStyle(9, (2.3, 1.9, 1.5), near=(2, 1), far=(1, 1)),
    shoulders=(3, 3),
    hips=2,
    rim=RIM,
)


_BRACED = Pose(
    hip=(-7, 11),
    lean=3,
    near_leg=Limb(-10, 3, "boot", bend=0.5),
    far_leg=Limb(-3, 3, "boot"),
    near_arm=Limb(-1, 18, "hand"),
    far_arm=Limb(2, 19, "hand"),
)
_STEPS = ((-3, 3), (-6, 3), (-9, 3), (-11, 4), (-8, 6), (-4, 6))
_DOOR = door(6)
_FLASHING = door(6, tones=(4, 5, 7))
_RESTING = 17  # the height of the door's middle when it stands on the floor


def _behind_door(pose: Pose, plate: SpritePart, spot: Spot, slope: float = 0) -> FigureCanvas:
    """`spot` is how far ahead the door is, and how far off the floor."""
    frame = render_pose(replace(SHIELDMAN, rim=None), pose)
    frame.add_part(plate.sheared_x(slope), (spot[0], _RESTING + spot[1]))
    frame.add_rim()
    return frame.clipped_to_floor()


def _march() -> list[FigureCanvas]:
    frames = []
    for n, bob in enumerate((0, 1, 1) * 2):
        legs = Limb(*_STEPS[n], "boot").moved(-1, 0), Limb(*_STEPS[n - 3], "boot").moved(2, 0)
        pose = replace(_BRACED, hip=(-7, 11 + bob), near_leg=legs[0], far_leg=legs[1])
        frames.append(_behind_door(pose, _DOOR, (4, n % 3)))
    return frames


def _turn() -> list[FigureCanvas]:
    heaving = replace(
        _BRACED,
        hip=(0, 10),
        lean=0,
        near_leg=Limb(-5, 3, "boot", bend=-1),
        far_leg=Limb(4, 3, "boot"),
    )
    lifting = FigureCanvas()
    old_facing = _behind_door(replace(_BRACED, lean=0, hip=(-6, 9)), _DOOR, (4, 3), -0.1)
    lifting.paste(old_facing.mirrored(), 1, 0)
    return [
        lifting,
        _behind_door(replace(heaving, hip=(3, 10)), door(9), (-3, 6), 0.1),
        _behind_door(replace(heaving, hip=(-3, 10)), door(9), (3, 6), -0.1),
        _behind_door(replace(_BRACED, hip=(-7, 9), hat_lift=2), _DOOR, (4, 0)),
    ]


def _windup() -> list[FigureCanvas]:
    rearing = replace(
        _BRACED,
        hip=(-10, 10),
        lean=-3,
        near_leg=Limb(-13, 3, "boot"),
        far_leg=Limb(-2, 4, "boot", turn=25),
        near_arm=Limb(-7, 19, "hand"),
    )
    return [
        _behind_door(rearing, _DOOR, (-2, 6), -0.25),
        _behind_door(rearing, _FLASHING, (-3, 8), -0.34),
    ]


def _shoving(reach: int, plate: SpritePart = _DOOR, slope: float = 0) -> FigureCanvas:
    pose = Pose(
        hip=(reach - 15, 10),
        lean=5,
        near_leg=Limb(reach - 25, 3, "boot"),
        far_leg=Limb(reach - 10, 3, "boot"),
        near_arm=Limb(reach - 7, 18, "hand"),
        far_arm=Limb(reach - 3, 20, "hand"),
        head_offset=(3, 0),
        hat_lift=1,
    )
    return _behind_door(pose, plate, (reach, 1), slope)


def _bash() -> list[FigureCanvas]:
    frames = [_shoving(14, _FLASHING, 0.12), _shoving(18), _shoving(17)]
    for frame, tail in zip(frames, (-1, 3), strict=False):
        for up, lag in ((31, 0), (25, -3), (19, -7)):
            frame.fill(frame.span(tail + lag - 15, tail + lag - 6, up, up), 7)
    return frames


def _dropped(degrees: int) -> FigureCanvas:
    """The door alone, cartwheeling, and catching the light twice in each turn."""
    frame = FigureCanvas()
    plate = door(6, (3, 4, 6), glare=False) if degrees % 180 == 45 else door(6, glare=False)
    frame.add_part(plate.rotated(-degrees), (0, _RESTING + 1))
    frame.add_rim()
    return frame


def rows() -> dict[str, list[FigureCanvas]]:
    jolted = _behind_door(replace(_BRACED, lean=1, hat_lift=3), _FLASHING, (3, 1), -0.1)
    jolted.add_part(FLARE, (11, 18))
    return {
        "idle": [
            _behind_door(replace(_BRACED, hip=(-7, 11 - sink)), door(6, glare=n < 3), (4, 0))
            for n, sink in enumerate((0, 0, 1, 1))
        ],
        "march": _march(),
        "turn": _turn(),
        "windup": _windup(),
        "bash": _bash(),
        "recover": [_shoving(12, slope=0.2), _shoving(8, slope=0.08)],
        "block": [jolted],
        "door": [_dropped(degrees) for degrees in range(0, 360, 45)],
    } | render_animations(SHIELDMAN, hurt_animations(hip=11, ankle=3, shoulder=20))
