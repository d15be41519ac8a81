"""Player one: a white stetson, a white shirt, a dark waistcoat and a long scarf."""

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.heroes.shared_parts import SHARED_PARTS
from tools.art.figures.loose_hats import held_hat
from tools.art.figures.rig.cloth import ribbon, wave_path
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Pose, Spot
from tools.art.figures.rig.render import LimbStyle, Rig

_PARTS = {
    "hat_in_hand": held_hat("hero"),
    "hat": SpritePart.from_text(8, 12, """
        ......77..77.....
        .....6776677.....
        .....67777777....
        76...22333333..77
        .677777777777777.
        ...55666666666...
    """),
    "hat_low": SpritePart.from_text(8, 9, """
        .....6776677.....
        .....67777777....
        76...22333333..77
        .677777777777777.
    """),
    "face": SpritePart.from_text(5, 6, """
        .222555555..
        22263077037.
        26567077077.
        255677777777
        .2567377777.
        ..56773337..
        ...566777...
    """),
    "face_blink": SpritePart.from_text(5, 6, """
        .222555555..
        22267777777.
        26560077007.
        255677777777
        .2567377777.
        ..56773337..
        ...566777...
    """),
    "face_grit": SpritePart.from_text(5, 6, """
        .222555555..
        22260077007.
        26567077077.
        255677777777
        .2567777777.
        ..56730007..
        ...566777...
    """),
    "face_up": SpritePart.from_text(5, 8, """
        ......6677.
        ...26770707
        .2226770707
        22267777777
        26567777777
        2556777337.
        .256777777.
        ..5667777..
        ....566....
    """),
    "face_down": SpritePart.from_text(5, 6, """
        .222555555..
        22266666666.
        26567777777.
        25560077007.
        .25670770777
        ..56777777..
        ...566337...
    """),
    "face_glad": SpritePart.from_text(5, 9, """
        ...2.332.3.
        ..23332333.
        .222322332.
        .22267727..
        2226707707.
        26567077077
        .2567777777
        ..25700007.
        ...5670077.
        ....56777..
    """),
    "face_ouch": SpritePart.from_text(5, 9, """
        .2..3..3...
        ..2332333.3
        2222322332.
        .222077770.
        2226707707.
        26560777707
        .2567700777
        ..25700007.
        ...5700007.
        ....56777..
    """),
    "face_back": SpritePart.from_text(5, 6, """
        ..2222222..
        .223333332.
        72233333327
        66223332266
        ..5622265..
        ...56666...
    """),
    "torso": SpritePart.from_text(5, 8, """
        ..3344444..
        .1123444432
        11122734212
        11122773272
        .112277722.
        .112277722.
        ..11267622.
        ..00000660.
        ..5666666..
    """),
    "torso_bent": SpritePart.from_text(5, 5, """
        ...2334444.
        .112273442.
        1112277322.
        .11226772..
        .00000660..
        ..566666...
    """),
    "torso_back": SpritePart.from_text(5, 8, """
        ..3444443..
        .612343227.
        66122322277
        56122222276
        .112222222.
        .112244222.
        ..1112222..
        ..0404040..
        ..5666666..
    """),
    "hat_back": SpritePart.from_text(9, 13, """
        ......77......77.
        ...77.777...777..
        ..67767773.7776..
        ..677777337776...
        ...677333776.....
        ...5233777.......
        76.27776.........
        .677765..........
    """),
    "torso_ducked": SpritePart.from_text(6, 8, """
        .....12222.........
        ...11222222........
        ..1122277222.......
        ..0122677722.......
        .50012677772333....
        .6770036777723.....
        .5677773677700055.
        ..3567773673440233..
        2330567773034402334.
        2222056660023302222
    """),
}  # fmt: skip


def _scarf(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
    path = wave_path((neck[0] - 3, neck[1] - 1), 18, 2.4, pose)
    frame.add_layer(ribbon(path, (0.9, 1.6, 0.8), (4, 3)))


HERO = Rig(
    parts=SHARED_PARTS | _PARTS,
    arm=LimbStyle(8, (1.7, 1.5, 1.3), near=(7, 6), far=(7, 5)),
    leg=LimbStyle(8.5, (2.2, 1.9, 1.7), near=(7, 5), far=(5, 4)),
    shoulders=(3, 3),
    hips=1,
    cloth=_scarf,
    shaded=True,
)
