"""Player two, Hattie Quill: dark hair in a bun, a quill in her cap, a white blouse, a dark skirt.

She has no brim and no trouser legs, and is dark above and below, where the hero is white.
"""

from math import sin, tau

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.heroes.shared_parts import SHARED_PARTS
from tools.art.figures.loose_hats import held_hat
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Pose
from tools.art.figures.rig.render import LimbStyle, Rig

_HEAD = """
    .......223333...
    .....2334555432.
    .233.22333333332
    2354212227777772
    2333212277777777
    1222112677777777
    .111.16677777777
    ......1567777777
    ........6777777.
    .........67777..
"""
_EYES = {
    "open": "..33..33.\n337073707\n.37073707\n..33..33.",
    "shut": "..33..33.\n337773777\n.30073007\n..33..33.",
    "narrow": ".000..000\n337073707\n.37073707\n..33..33.",
    "raised": "..30..30.\n337073707\n.37773777\n..33..33.",
    "askew": "......33.\n..33.3707\n337073777\n.3777.33.\n..33.....",
}
_MOUTHS = {"prim": "..33", "set": ".3333", "open": ".0000\n..00", "round": "..00\n..00"}


def _face(eyes: str, mouth: str, tilt: int = 0) -> SpritePart:
    """`tilt` is how many pixels her features move up."""
    head = Canvas.from_text(_HEAD)
    head.paste(Canvas.from_text(_EYES[eyes]), 7, 3 - tilt)
    head.paste(Canvas.from_text(_MOUTHS[mouth]), 10, 8 - max(tilt, 0))
    return SpritePart(head, 9, 9)


_PARTS = {
    "hat_in_hand": held_hat("partner"),
    "hat": SpritePart.from_text(11, 15, """
        7777.77.......
        .5577777......
        ..775577......
        ...77.57.2333.
        .......6722333
        ........666777
    """),
    "hat_low": SpritePart.from_text(14, 11, """
        ...77.777........
        77755555777.2333.
        ..77.7777.7666777
    """),
    "hat_back": SpritePart.from_text(15, 12, """
        ...........233.
        ...77.777.22337
        777555557722777
        ..77.777.666...
    """),
    "face": _face("open", "prim"),
    "face_blink": _face("shut", "prim"),
    "face_grit": _face("narrow", "set"),
    "face_up": _face("raised", "prim", tilt=1),
    "face_down": _face("open", "prim", tilt=-1),
    "face_glad": _face("open", "open"),
    "face_ouch": _face("askew", "round"),
    "face_back": SpritePart.from_text(5, 9, """
        ...22333...
        .223344332.
        22333333332
        22311111332
        22123443122
        61233443216
        61223332216
        ..1122211..
        ...51115...
        ....666....
    """),
    "torso": SpritePart.from_text(6, 8, """
        ...6677777...
        .66777707077.
        6777777707777
        6777777707777
        .66677777777.
        ...6677777...
        ....66777....
        ....00060....
        ...2233333...
    """),
    "torso_bent": SpritePart.from_text(6, 5, """
        ...66777777..
        .667777707077
        .677777770777
        ..666777777..
        ....00060....
        ...2233333...
    """),
    "torso_back": SpritePart.from_text(6, 8, """
        ...6677777...
        .66777477777.
        6777777777777
        6777774777777
        .66677777776.
        ...6674777...
        ....66777....
        ....00000....
        ...2233333...
    """),
    "torso_ducked": SpritePart.from_text(9, 8, """
        .........67777........
        .......66777777.......
        ....223306777777......
        ..22333306777777......
        .2233323067777777.....
        722332330367777773....
        72232233023677700777..
        6722223322336340067...
        26772222222203402.....
        2226677777776.........
    """),
}  # fmt: skip


def bell_skirt(frame: FigureCanvas, pose: Pose, tones: tuple[int, ...] = (2, 3, 1, 7)) -> None:
    """From waist to shin. It spreads with her stride, and the wind lifts its back."""
    shaded, lit, fold, petticoat = tones
    legs = [leg.spot for leg in (pose.near_leg, pose.far_leg) if leg is not HIDDEN]
    if not legs:
        return
    (hip, waist), (back, back_up), (front, front_up) = pose.hip, min(legs), max(legs)
    flap = sin(tau * pose.wind) * (0.5 if pose.slack else 1.2)
    lift = 2.5 * max(pose.cloth_slope, 0)  # it fills with air as she falls
    rear = min(back, hip - 4) - 4 - lift - flap, min(back_up + 1 + lift + flap / 2, waist - 4)
    fore = max(front, hip + 4) + 2 + lift, min(front_up + 1 + lift, waist - 5)
    dip = (rear[0] + fore[0]) / 2, min(rear[1], fore[1]) - 1
    bustle, lap = ((hip + rear[0]) / 2 - 2, waist - 1), ((hip + fore[0]) / 2 + 1, waist - 1)
    outline = [(hip - 2, waist + 1), bustle, rear, dip, fore, lap, (hip + 2, waist + 1)]
    layer, (x, y) = frame.blank(), frame.origin
    cloth = layer.polygon([(x + ahead, y - up) for ahead, up in outline])
    layer.fill(cloth, shaded)
    layer.fill(cloth & (layer.ahead > hip - (waist - layer.up) / 3), lit)
    for hem in (dip[0] - 3, dip[0] + 2):
        layer.fill(cloth & layer.line((x + hip, y - waist), (x + hem, y - dip[1])), fold)
    layer.fill(cloth & ~shifted(cloth, 0, -2), petticoat)  # which shows in a dark car
    frame.add_layer(layer)


PARTNER = Rig(
    parts=SHARED_PARTS | _PARTS,
    arm=LimbStyle(8, (2.3, 1.4, 1.2), near=(7, 6), far=(7, 6)),
    leg=LimbStyle(8.5, (1.6, 1.4, 1.2), near=(7, 6), far=(6, 5)),
    shoulders=(3, 3),
    hips=1,
    skirt=bell_skirt,
    shaded=True,
)
