"""Player two: a flat hat, a long braid and a fringed poncho."""

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.heroes.shared_parts import SHARED_PARTS
from tools.art.figures.loose_hats import held_hat
from tools.art.figures.rig.cloth import ribbon, skirt, wave_path
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig

_PARTS = {
    "hat_in_hand": held_hat("partner"),
    "hat": SpritePart.from_text(9, 11, """
        .....56777777......
        .....56777777......
        .....22222333......
        5666777777777777777
    """),
    "hat_low": SpritePart.from_text(9, 9, """
        .....56777777......
        .....56777777......
        .....22222333......
        5666777777777777777
    """),
    "face": SpritePart.from_text(5, 7, """
        .123322662..
        12322677776.
        12230077007.
        12167077077.
        116677777777
        .1156777777.
        .11.577337..
        .....6777...
    """),
    "face_blink": SpritePart.from_text(5, 7, """
        .123322662..
        12322677776.
        12267777777.
        12160077007.
        116677777777
        .1156777777.
        .11.577337..
        .....6777...
    """),
    "face_grit": SpritePart.from_text(5, 7, """
        .123322662..
        12322677776.
        12200077007.
        12167077077.
        116677777777
        .1156777777.
        .11.573333..
        .....6777...
    """),
    "face_up": SpritePart.from_text(5, 8, """
        ......2677.
        ...22700707
        .1232770707
        12227777777
        12167777777
        1166777337.
        111677777..
        .11.5677...
        ....566....
    """),
    "face_down": SpritePart.from_text(5, 7, """
        .123322662..
        12322677776.
        12227777777.
        12160077007.
        11667077077.
        .11567777777
        .11.577777..
        .....6337...
    """),
    "face_glad": SpritePart.from_text(5, 9, """
        ...122332..
        ..12332232.
        .122221722.
        .122177772.
        1221007700.
        1217707707.
        11677777777
        1115700007.
        .1.567007..
        .....677...
    """),
    "face_ouch": SpritePart.from_text(5, 9, """
        ...122332.2
        2.12332232.
        .122221722.
        .122077770.
        1221707707.
        1217077770.
        11677700777
        1115770007.
        .1.567007..
        .....677...
    """),
    "face_back": SpritePart.from_text(5, 7, """
        .122222221.
        .123333321.
        .123333321.
        .112333211.
        ..1123211..
        ...12421...
        ....121....
    """),
    "torso": SpritePart.from_text(7, 8, """
        ....5666666....
        ..66775557777..
        .6677777777777.
        .1177777777722.
        511227777722226
        561222272222276
        .567122222277..
        ...67722277....
        ....567776.....
        ......66.......
    """),
    "torso_bent": SpritePart.from_text(7, 5, """
        ....6677777....
        ..66777777777..
        511277777772226
        561222777222276
        .567122222277..
        ...56722276....
    """),
    "torso_back": SpritePart.from_text(7, 8, """
        ....5666666....
        ..66777777777..
        .6677777777777.
        .1177777777722.
        511227777722226
        561222272222276
        .567122222277..
        ...67722277....
        ....567776.....
        ......66.......
    """),
    "hat_back": SpritePart.from_text(9, 12, """
        ......777.....777
        ...677777..7777..
        ..5677773377....
        ..5677337777.....
        ...223777........
        ..66777..........
        5666.............
    """),
    "torso_ducked": SpritePart.from_text(6, 8, """
        .....67777.........
        ...66777777........
        ..6777777777.......
        .66777777777.......
        51127777777722.....
        5612227772222......
        .56712222227700444.
        ...567222776000233.
        2330056776034402334
        2222044550023302222
    """),
}  # fmt: skip


def _poncho_and_braid(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    frame.add_layer(skirt((neck[0] - 4, neck[1] - 2), 6, 10, pose, (7, 5)))
    path = wave_path(
        (neck[0] + pose.head_offset[0] - 5, neck[1] + pose.head_offset[1] + 2), 13, 2, pose
    )
    braid = ribbon(path, (1.2, 1.2, 1.2), (2, 1))
    for ahead, up in path[2::3]:
        braid.fill(braid.drawn & braid.disc((ahead, up + 0.5), 1), 4)
    frame.add_layer(braid)


PARTNER = Rig(
    parts=SHARED_PARTS | _PARTS,
    arm=LimbStyle(8, (1.5, 1.4, 1.3), near=(7, 6), far=(7, 5)),
    leg=LimbStyle(8.5, (2, 1.7, 1.4), near=(6, 5), far=(5, 4)),
    shoulders=(3, 3),
    hips=1,
    cloth=_poncho_and_braid,
    caped=True,
    shaded=True,
)
