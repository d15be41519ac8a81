"""Player one: a white stetson, a white shirt and a long dark scarf."""

from tools.art.figures.cloth import lay_ribbon, streamline
from tools.art.figures.frame import Frame
from tools.art.figures.hats import held_hat
from tools.art.figures.hero_gear import GEAR
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = {
    "hat_in_hand": held_hat("hero"),
    "hat": Part.typed(8, 12, """
        ......77..77.....
        .....6776677.....
        .....67777777....
        76...22333333..77
        .677777777777777.
        ...55666666666...
    """),
    "hat_low": Part.typed(8, 9, """
        .....6776677.....
        .....67777777....
        76...22333333..77
        .677777777777777.
    """),
    "face": Part.typed(5, 8, """
        ...........
        ..2222222..
        .22222222..
        .22566666..
        2226707707.
        26567077077
        .2567777777
        ..25677447.
        ....56777..
    """),
    "face_blink": Part.typed(5, 6, """
        .22566666..
        2226777777.
        26560070077
        .2567777777
        ..25677447.
        ....56777..
    """),
    "face_grit": Part.typed(5, 6, """
        .22500660..
        2226700700.
        26567077077
        .2567777777
        ..25670007.
        ....56777..
    """),
    "face_up": Part.typed(5, 7, """
        ....667707.
        .2267077077
        22267077777
        2656777777.
        .256777447.
        ..25677777.
        ....5666...
    """),
    "face_glad": Part.typed(5, 9, """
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
    "face_ouch": Part.typed(5, 9, """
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
    "face_back": Part.typed(5, 6, """
        ..2222222..
        .222232322.
        62222323226
        52222222225
        ..2222222..
        ...56666...
    """),
    "torso": Part.typed(5, 8, """
        ..2233333..
        .6223334437
        66772233277
        56777723777
        .567777277.
        .56777777..
        ..5667776..
        ..1111661..
        ..5666666..
    """),
    "torso_bent": Part.typed(5, 5, """
        ...6223333.
        .667722337.
        5677777277.
        .56777776..
        .11111661..
        ..566666...
    """),
    "torso_back": Part.typed(5, 8, """
        ..2333332..
        .672232277.
        66777277777
        56777777776
        .567767776.
        .567767776.
        ..5666666..
        ..1414141..
        ..5666666..
    """),
}  # fmt: skip


def _scarf(frame: Frame, pose: Pose, neck: Spot) -> None:
    knot = (neck[0] - 3, neck[1] - 0.5)
    lay_ribbon(frame, streamline(knot, 19, 2.4, pose), (1.1, 1.6, 0.7), (4, 3))


HERO = Outfit(
    parts=GEAR | _PARTS,
    arm=Sleeve(8, (1.7, 1.5, 1.3), near=(7, 6), far=(7, 5)),
    leg=Sleeve(8.5, (2.2, 1.9, 1.7), near=(7, 5), far=(5, 4)),
    shoulders=(3, 3),
    hips=1,
    cloth=_scarf,
)
