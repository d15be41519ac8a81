"""The signalman: a peaked cap, a walrus moustache, sleeve garters, and a lever as tall as he is."""

from dataclasses import replace

from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.bad_guys.saboteur import SABOTEUR
from tools.art.figures.bad_guys.shared_parts import HANDS
from tools.art.figures.rig.figure_canvas import ORIGIN, FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import LimbStyle, render_animations

_PARTS = HANDS | {
    "hat": SpritePart.from_text(6, 11, """
        11222223333...
        .112222663....
        .112222662....
        .555555555....
        .1100000011223
    """),
    "face": SpritePart.from_text(5, 6, """
        1105555555..
        1150770770..
        4550700700..
        45555556666.
        .5577777777.
        .57777777777
        ..77.555.777
    """),
    "face_scared": SpritePart.from_text(5, 7, """
        ..5556666...
        1577707770..
        1570707070..
        4577707770.7
        775555666677
        .7777777777.
        .555000055..
        ..5500055...
    """),
    "torso": SpritePart.from_text(5, 8, """
        ..116712...
        .11116122..
        1111161222.
        11111112622
        11115551222
        11111112622
        11111111222
        .000000000.
        .11111112..
    """),
    "boot": SpritePart.from_text(1, 0, """
        122...
        112233
    """),
}  # fmt: skip
_RIG = replace(
    SABOTEUR,
    parts=_PARTS,
    arm=LimbStyle(10, (1.7, 1.5, 1.2), near=(6, 5), far=(5, 4)),
    cloth=lambda frame, pose, neck: None,
)
_FULCRUM = 12  # ahead


def _at_the_lever(grip: int, lean: int, sink: int = 0) -> Pose:
    """`grip` is how far ahead its handle is."""
    return Pose(
        hip=(min(lean, 0) - 1, 9 - sink),
        lean=lean,
        near_leg=Limb(-5, 2, "boot"),
        far_leg=Limb(5, 2, "boot"),
        near_arm=Limb(grip - 1, 16 - sink, "hand"),
        far_arm=Limb(grip, 19 - sink, "hand"),
        hat_tip=-lean / 20,
    )


def _add_lever(frame: FigureCanvas, grip: int) -> None:
    (x, y), man = ORIGIN, frame.copy()
    top = x + grip + (grip - _FULCRUM) * 2 // 3, y - 30
    fill_outlined(frame, frame.line((x + _FULCRUM, y - 3), top, width=2) | frame.ellipse(*top, 2.5))
    fill_outlined(frame, frame.ellipse(x + _FULCRUM, y, 7, 6) & (frame.y < y), 2)
    frame.paste(man, 0, 0)


def draw() -> None:
    at_work = {
        "idle": [_at_the_lever(10, 1, sink) for sink in (0, 0, 1, 1)],
        "heave": [_at_the_lever(*each) for each in ((14, 5), (15, 6, 1), (11, 1, 1), (6, -3, 2))],
        "gloat": [replace(_at_the_lever(4, -4, 1), hat_lift=lift) for lift in (3, 5, 2, 0)],
    }
    hurt = hurt_animations(hip=9, ankle=2, shoulder=15)
    rows = render_animations(_RIG, at_work | hurt)
    for name, poses in at_work.items():
        for frame, pose in zip(rows[name], poses, strict=True):
            _add_lever(frame, pose.far_arm.ahead)
    save_sheet("signalman", rows, ORIGIN)
