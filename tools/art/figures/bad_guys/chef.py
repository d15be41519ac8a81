"""The chef, in a tall toque and a black tunic, and his pie."""

from dataclasses import replace

from tools.art.drawing.shapes import spike
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.saboteur import SABOTEUR
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import render_animations

_PIE = SpritePart.from_text(9, 5, """
    .........77........
    ........777........
    ....77.7777777.7...
    ..677777777777777..
    .66777677777677777.
    .66667766777667776.
    3535353535353535353
    .11111111111111111.
    ..123333333444421..
    ...1222222222221...
""")  # fmt: skip
_PARTS = {
    **SABOTEUR.parts,
    "pie": replace(_PIE, y=10),
    "hat": SpritePart.from_text(6, 16, """
        ..556.666...
        .5566666666.
        555666666666
        555656665666
        .5565666566.
        ..56566656..
        ..56566656..
        ..56566656..
        ..56566656..
        ..44555555..
    """),
    "face": SpritePart.from_text(5, 6, """
        .110005000..
        .155770770..
        5555700700..
        455555566660
        .40005566600
        .4500000000.
        ..445556....
    """),
    "torso": SpritePart.from_text(6, 7, """
        ...566766...
        ..11166222..
        .1111212222.
        111116126222
        111111122222
        111116126222
        .1111112222.
        ..44555555..
    """),
}  # fmt: skip
CHEF = replace(SABOTEUR, parts=_PARTS, cloth=None, shoulders=(4, 2), hips=2)

_SERVING = Pose(
    hip=(0, 8),
    near_leg=Limb(-4, 2, "boot"),
    far_leg=Limb(4, 2, "boot"),
    near_arm=Limb(-8, 9, "hand"),
    far_arm=Limb(14, 16, "pie"),
)


def rows() -> dict[str, list[FigureCanvas]]:
    pointing = Limb(12, 16, "palm")
    windup = [
        replace(_SERVING, lean=-n, near_arm=Limb(-11 - n, 19, "pie", bend=-1), far_arm=pointing)
        for n in (1, 3, 4)
    ]
    thrown = replace(
        _SERVING,
        lean=4,
        near_leg=Limb(-9, 5, "boot", turn=-45),
        near_arm=Limb(14, 20, "palm"),
        far_arm=Limb(-6, 10, "hand"),
    )
    animations = {
        "idle": [replace(_SERVING, far_arm=Limb(14, 16 + n, "pie")) for n in (0, 1)],
        "windup": windup,
        "throw": [thrown],
        "reload": [replace(_SERVING, far_arm=Limb(7, 7, "hand")), _SERVING],
    }
    return render_animations(CHEF, animations | hurt_animations(hip=8, ankle=2, shoulder=14))


def _pie(degrees: int) -> FigureCanvas:
    frame = FigureCanvas()
    frame.add_part(_PIE.rotated(degrees), (0, 5))
    frame.outline(0)
    frame.outline(7)
    return frame


def _splat(reach: int) -> FigureCanvas:
    frame = FigureCanvas()
    centre = frame.origin[0], frame.origin[1] - 8
    for ray in range(9):
        frame.fill(spike(frame, centre, 40 * ray + 10, reach * (1 + ray % 3) / 3 + 4, 4), 7)
    frame.outline(2)
    return frame


def pie_rows() -> dict[str, list[FigureCanvas]]:
    return {
        "fly": [_pie(-45 * turn) for turn in range(8)],
        "hurt": [_splat(6)],
        "splat": [_splat(reach) for reach in (8, 14, 16)],
        "dead": [_pie(180)],
    }
