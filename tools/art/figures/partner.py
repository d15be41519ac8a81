"""Player two: a flat hat, a long braid and a fringed poncho."""

from tools.art.figures.cloth import lay_ribbon, streamline
from tools.art.figures.frame import Frame
from tools.art.figures.hats import held_hat
from tools.art.figures.hero_gear import GEAR
from tools.art.figures.part import Part
from tools.art.figures.pose import Pose, Spot
from tools.art.figures.rig import Outfit, Sleeve

_PARTS = {
    "hat_in_hand": held_hat("partner"),
    "hat": Part.typed(9, 10, """
        .....56777777......
        .....56777777......
        .....12525252......
        5666777777777777777
    """),
    "hat_low": Part.typed(9, 9, """
        .....56777777......
        .....56777777......
        .....12525252......
        5666777777777777777
    """),
    "face": Part.typed(5, 6, """
        .122216612.
        1221007700.
        1217707707.
        11677777777
        1115677337.
        .1..5677...
    """),
    "face_blink": Part.typed(5, 6, """
        .122216612.
        1221777777.
        1217007700.
        11677777777
        1115677337.
        .1..5677...
    """),
    "face_grit": Part.typed(5, 6, """
        .122006602.
        1221700700.
        1217707707.
        11677777777
        1115670007.
        .1..5677...
    """),
    "face_up": Part.typed(5, 7, """
        ....216700.
        .1220077077
        12217077777
        1217777777.
        1167777337.
        111567777..
        .1..566....
    """),
    "face_glad": Part.typed(5, 9, """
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
    "face_ouch": Part.typed(5, 9, """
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
    "face_back": Part.typed(5, 6, """
        .122212221.
        .123212321.
        .122212221.
        .112222211.
        ..1122211..
        ....121....
    """),
    "torso": Part.typed(7, 8, """
        .....56666.....
        ...667555777...
        ..66777777777..
        .5677777777777.
        532723272327237
        567377737773777
        5.56777777776.6
        ...5.677776.6..
        .....5.66.6....
    """),
    "torso_bent": Part.typed(7, 5, """
        .....667777...
        ...6677777777.
        .532723272327.
        5673777377737.
        5.5677777776..
        ...5.6.66.6...
    """),
    "torso_back": Part.typed(7, 8, """
        .....66666.....
        ...667777777...
        ..66777777777..
        .5677777777777.
        532723272327237
        567377737773777
        5.56777777776.6
        ...5.677776.6..
        .....5.66.6....
    """),
}  # fmt: skip


def _poncho_and_braid(frame: Frame, pose: Pose, neck: Spot) -> None:
    hem = streamline((neck[0] - 3, neck[1] - 4), 11, 1.6, pose, droop=0.25)
    lay_ribbon(frame, hem, (3, 2.4, 0.7), (7, 6))
    braid = Frame()
    path = streamline((neck[0] + pose.nod[0] - 5, neck[1] + pose.nod[1] + 2), 14, 2, pose)
    braid.fill(braid.stroke(path, [1.1] * len(path)), 1)
    for plait in path[1:-3:3]:
        braid.fill(braid.disc(plait, 1.1), 3)
    braid.fill(braid.disc(path[-3], 1.3), 7)
    frame.lay(braid)


PARTNER = Outfit(
    parts=GEAR | _PARTS,
    arm=Sleeve(8, (1.5, 1.3, 1.2), near=(7, 6), far=(7, 5)),
    leg=Sleeve(8.5, (2, 1.7, 1.4), near=(6, 5), far=(5, 4)),
    shoulders=(3, 3),
    hips=1,
    cloth=_poncho_and_braid,
)
