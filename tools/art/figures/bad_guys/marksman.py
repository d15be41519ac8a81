"""The marksman: a gaunt man in a stovepipe hat, who kneels behind a long rifle with a telescope."""

from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.cloth import ribbon, wave_path
from tools.art.figures.rig.figure_canvas import RIM, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose, Spot, with_flutter
from tools.art.figures.rig.render import LimbStyle, Rig, render_animations

_RIFLE = SpritePart.from_text(10, 6, """
    .................56667..........
    ............56666166667.........
    ........566155555155557.........
    ........34414444414444..........
    ..........1......13333..........
    ..........1......1.............3
    ...23333333333333333333333333334
    223332222222211.................
    2222..2..344....................
    22.......344....................
""")  # fmt: skip
_PARTS = HANDS | {
    "hat": SpritePart.from_text(6, 17, """
        ..11122233...
        ..11122233...
        ...112223....
        ...112223....
        ...112223....
        ...112223....
        ...112223....
        ...455566....
        1..112223..3.
        .1111222233..
    """),
    "face": SpritePart.from_text(4, 6, """
        11400400..
        114704704.
        1445555555
        .4455555556
        .344500.556
        ..34555...
        ...345....
    """),
    "face_squint": SpritePart.from_text(4, 6, """
        114455555.
        114005577.
        144555577.
        .44555555.
        .3445005..
        ..34555...
        ...345....
    """),
    "face_scared": SpritePart.from_text(4, 8, """
        ..14555...
        .1455565..
        147775777.
        147075707.
        1477757775
        .4455555556
        .344500.556
        ..34500...
        ...345....
    """),
    "torso": SpritePart.from_text(4, 7, """
        ..11266.
        .1122262
        11122232
        11122222
        .111232.
        .111222.
        .111222.
        .111122.
    """),
    "rifle": _RIFLE,
    "rifle_low": _RIFLE.sheared_y(-0.2),
    "rifle_high": _RIFLE.sheared_y(0.15),
    "rifle_kicked": _RIFLE.sheared_y(0.45),
    "cartridge": SpritePart.from_text(1, 5, """
        .7.
        677
        677
        566
        344
        344
    """),
    "boot": SpritePart.from_text(1, 0, """
        455...
        45523.
        11.122
    """),
    "boot_toe": SpritePart.from_text(3, 1, """
        1154
        1254
        .12.
        123.
    """),
}  # fmt: skip


def _coat_tails(frame: FigureCanvas, pose: Pose, _neck: Spot) -> None:
    path = wave_path((pose.hip[0] - 3, pose.hip[1] + 3), 11, 1.6, pose)
    frame.add_layer(ribbon(path, (2, 1.6, 0.7), (2, 1)))


MARKSMAN = Rig(
    parts=_PARTS,
    arm=LimbStyle(10, (1.5, 1.3, 1.2), near=(2, 1), far=(2, 1)),
    leg=LimbStyle(11, (1.8, 1.5, 1.2), near=(2, 1), far=(2, 1)),
    shoulders=(2, 2),
    hips=1,
    cloth=_coat_tails,
    rim=RIM,
)

# The telescope is 18 pixels up, where the rules start his line of sight.
_AIM = Pose(
    hip=(-3, 7),
    lean=1,
    face="face_squint",
    head_offset=(-1, -1),
    near_leg=Limb(-10, 3, "boot_toe"),
    far_leg=Limb(4, 3, "boot"),
    near_arm=Limb(2, 11, "hand"),
    far_arm=Limb(7, 14, "rifle"),
    far_arm_in_front=True,
)
_WAIT = replace(
    _AIM,
    lean=0,
    face="face",
    head_offset=(0, 1),
    near_arm=Limb(0, 10, "hand"),
    far_arm=Limb(7, 9, "rifle_low"),
)


def _fire() -> list[Pose]:
    """The kick all but knocks him flat."""
    return [
        replace(
            _AIM,
            hip=(-3 - kick // 2, 7),
            lean=-kick,
            face="face_scared" if kick > 1 else "face",
            hat_lift=lift,
            hat_tip=0.06 * kick,
            far_leg=Limb(4, 3 + kick, "boot", turn=25 * (kick > 1)),
            near_arm=Limb(1 - kick, 12, "hand"),
            far_arm=Limb(6 - kick, 14 + kick // 2, rifle),
        )
        for kick, lift, rifle in (
            (3, 3, "rifle_high"),
            (4, 6, "rifle_kicked"),
            (1, 3, "rifle_high"),
        )
    ]


def _reload() -> list[Pose]:
    """He keeps his cartridges under his hat."""
    grounded = replace(_WAIT, far_arm=Limb(10, 10, "rifle", turn=45), head_offset=(-1, 0))
    tipped = replace(grounded, hat_lift=4, hat_tip=-0.25)
    return [
        replace(grounded, near_arm=Limb(4, 7, "hand")),
        replace(tipped, hat_lift=2, near_arm=Limb(-10, 22, "hand", bend=-1)),
        replace(tipped, near_arm=Limb(-7, 23, "hand", bend=-1)),
        replace(grounded, hat_lift=1, near_arm=Limb(-14, 17, "cartridge", bend=-1)),
        replace(grounded, lean=1, near_arm=Limb(4, 7, "cartridge")),
        _WAIT,
    ]


def rows() -> dict[str, list[FigureCanvas]]:
    peering = [replace(_WAIT, head_offset=(n, 1), hat_tip=-0.1 * n) for n in (0, 0, 0, 1, 1, 1)]
    raising = replace(_WAIT, head_offset=(0, 0), far_arm=Limb(7, 12, "rifle_high"))
    animations = {
        "idle": with_flutter(peering, waves=2),
        "aim": [raising, *with_flutter([_AIM] * 4)],
        "fire": with_flutter(_fire()),
        "reload": with_flutter(_reload(), waves=2),
        **hurt_animations(hip=12, ankle=3, shoulder=18),
    }
    return render_animations(MARKSMAN, animations)
