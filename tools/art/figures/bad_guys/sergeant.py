"""The sergeant: a puffed-out tunic, jackboots, a white moustache and a spiked helmet.

The spike points up in every pose, because a hero can never land on him.
"""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas, tall_canvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import LimbStyle, Rig, render_pose
from tools.art.figures.sparks import GLEAM, SPARK

_HELMET = SpritePart.from_text(7, 25, """
    .......7.......
    .......7.......
    ......177......
    ......177......
    .....11777.....
    .....11777.....
    ....1117777....
    ....1117777....
    .......5.......
    .......5.......
    .......5.......
    .......5.......
    ...111222233...
    ..11112226633..
    .1111122677633.
    .1111122266223.
    .1111122222223.
    11144455556666.
    11.............
""")  # fmt: skip
_PARTS = HANDS | {
    "hat": _HELMET,
    "hat_lowered": _HELMET.sheared_x(0.35),
    "face": SpritePart.from_text(7, 7, """
        ...2200330033...
        ...2337003703...
        ..23333334455...
        .723333334455..7
        .773377770777777
        ..7777777077777.
        ...2777333377...
        ....2233333.....
    """),
    "face_roar": SpritePart.from_text(7, 7, """
        ...2200330033...
        .7.2337003703..7
        .773333334455.77
        .777777770777777
        ..2777777077777.
        ...23300000.....
        ...23300000.....
        ....2330220.....
        .....23333......
    """),
    "face_scared": SpritePart.from_text(6, 9, """
        ....34455.....
        ...3445565....
        ..347774777...
        ..347074707...
        .3447774777...
        .344444455556.
        ..3447770777..
        ..3377400477..
        ...3734004.7..
        ....7.444..7..
    """),
    "torso": SpritePart.from_text(6, 10, """
        ....13344.....
        5666112222666.
        4.4112222223..
        .111122226223.
        .111122222223.
        .111122226223.
        ..11122222223.
        ..1111222622..
        ...55556776...
        ...11112222...
        ..1111122222..
    """),
    "fist": SpritePart.from_text(1, 1, """
        5666
        5666
        4555
    """),
    "boot": SpritePart.from_text(2, 1, """
        1124...
        1124...
        1123...
        112234.
        11.1122
    """),
    "boot_trailing": SpritePart.from_text(4, 1, """
        112244
        112211
        122...
        124...
        12....
    """),
}  # fmt: skip

SERGEANT = Rig(
    parts=_PARTS,
    arm=LimbStyle(9, (1.8, 1.6, 1.4), near=(3, 2), far=(2, 1)),
    leg=LimbStyle(9.5, (2.4, 2, 1.5), near=(3, 2), far=(2, 1)),
    shoulders=(4, 3),
    hips=1,
    rim=RIM,
    blank=tall_canvas,
)

_ATTENTION = Pose(
    hip=(-1, 13),
    near_leg=Limb(-3, 4, "boot", bend=0),
    far_leg=Limb(2, 4, "boot", bend=0),
    near_arm=Limb(-7, 13, "fist", bend=0.5),
    far_arm=Limb(6, 13, "fist", bend=0),
)
# One leg through a goose step: three frames on the floor, and three in the air.
_GOOSE_STEP = (
    Limb(5, 4, "boot", bend=0),
    Limb(0, 4, "boot", bend=0),
    Limb(-4, 4, "boot", bend=0),
    Limb(-7, 5, "boot", bend=0, turn=-25),
    Limb(5, 7, "boot", bend=0, turn=45),
    Limb(10, 12, "boot", bend=0, turn=90),
)
_ARM_SWING = ((-11, 16), (-7, 13), (1, 14), (3, 16), (-5, 13), (-12, 18))
_GLEAMS = {3: GLEAM, 4: SPARK}  # by frame
_SPRINT = (
    Limb(6, 5, "boot", turn=25),
    Limb(-2, 4, "boot"),
    Limb(-10, 6, "boot_trailing"),
    Limb(-12, 10, "boot_trailing"),
    Limb(-4, 8, "boot_trailing"),
    Limb(5, 9, "boot"),
)


def _march() -> list[Pose]:
    return [
        Pose(
            hip=(-1, (12, 13, 14)[n % 3]),
            lean=(0, -1, -2)[n % 3],
            near_leg=leg.moved(-2, 0),
            far_leg=_GOOSE_STEP[n - 3],
            near_arm=Limb(*_ARM_SWING[n], "fist", bend=0),
            far_arm=Limb(*_ARM_SWING[n - 3], "fist", bend=0).moved(8, 0),
        )
        for n, leg in enumerate(_GOOSE_STEP)
    ]


def _windup() -> list[Pose]:
    """He rears back and roars, then paws the roof like a bull."""
    rearing = replace(
        _ATTENTION,
        lean=-3,
        face="face_roar",
        hat_lift=1,
        near_leg=Limb(-6, 4, "boot", bend=0),
        far_leg=Limb(5, 9, "boot"),
        near_arm=Limb(-13, 17, "fist"),
        far_arm=Limb(8, 20, "fist"),
    )
    crouched = Pose(
        hip=(-5, 11),
        lean=5,
        face="face_roar",
        hat="hat_lowered",
        head_offset=(2, -2),
        near_leg=_SPRINT[1],
        far_leg=Limb(3, 4, "boot"),
        near_arm=Limb(-12, 20, "fist"),
        far_arm=Limb(7, 11, "fist"),
    )
    pawing = (Limb(-4, 6, "boot"), Limb(-10, 4, "boot"), Limb(-15, 9, "boot_trailing"))
    return [rearing, replace(rearing, lean=-4), *(replace(crouched, near_leg=n) for n in pawing)]


def _charge() -> list[Pose]:
    return [
        Pose(
            hip=(-5, (12, 11, 13)[n % 3]),
            lean=7,
            face="face_roar",
            hat="hat_lowered",
            head_offset=(2, -2),
            near_leg=leg.moved(-4, 0),
            far_leg=_SPRINT[n - 3].moved(-2, 0),
            near_arm=Limb(-12, 19 + n % 3, "fist", bend=0),
            far_arm=Limb(-8, 22 + n % 3, "fist", bend=0),
        )
        for n, leg in enumerate(_SPRINT)
    ]


def _recover() -> list[Pose]:
    """He skids with his helmet over his eyes, gropes, and pushes it back up."""
    skid = replace(
        _ATTENTION,
        hip=(-1, 11),
        lean=-4,
        hat_lift=-3,
        near_leg=Limb(-2, 4, "boot"),
        far_leg=Limb(7, 5, "boot", turn=25),
        near_arm=Limb(-14, 20, "palm"),
        far_arm=Limb(8, 21, "palm"),
    )
    groping = replace(
        _ATTENTION,
        lean=3,
        hat_lift=-3,
        near_arm=Limb(-8, 14, "palm"),
        far_arm=Limb(14, 21, "palm"),
    )
    lifting = replace(_ATTENTION, hat_lift=-2, far_arm=Limb(9, 26, "fist"))
    return [
        skid,
        groping,
        replace(groping, lean=2, near_arm=Limb(-10, 17, "palm"), far_arm=Limb(14, 17, "palm")),
        replace(groping, lean=1),
        lifting,
        replace(lifting, hat_lift=1, hat_tip=0.15, far_arm=Limb(9, 30, "fist")),
    ]


def _gleaming(pose: Pose, step: int) -> FigureCanvas:
    """In most frames there is no star at the spike's tip, so its point shows."""
    frame = render_pose(SERGEANT, pose)
    if star := _GLEAMS.get(step):
        tip = frame.drawn & (frame.up == frame.up[frame.drawn].max())
        frame.add_part(star, (int(frame.ahead[tip][0]) + 1, int(frame.up[tip][0])))
    return frame


def rows() -> dict[str, list[FigureCanvas]]:
    breath = (0, 0, 0, -1, -1, -1)
    armed = {
        "idle": [replace(_ATTENTION, lean=lean) for lean in breath],
        "march": _march(),
        "windup": _windup(),
        "charge": _charge(),
        "recover": _recover(),
    }
    return {
        name: [_gleaming(pose, n) for n, pose in enumerate(poses)] for name, poses in armed.items()
    } | {
        name: [render_pose(SERGEANT, pose) for pose in poses]
        for name, poses in hurt_animations(hip=13, ankle=4, shoulder=21).items()
    }
