"""The players holding a shotgun or a rifle, which replaces the revolver and takes both hands."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose
from tools.art.figures.rig.render import Rig, render_animations

# Each is anchored at the leading hand.
LONG_GUNS = {
    "shotgun": SpritePart.from_text(10, 3, """
        .......6............
        .......5777777777777
        ..333445222222222222
        33332245666666666666
        3222....24552222....
        22.......344........
    """),
    "rifle": SpritePart.from_text(10, 5, """
        ........6777776........
        ........3.3.3.3........
        ......................6
        ..333456777777777777777
        33332245333333332......
        3222.....455...........
        22.......344...........
    """),
}  # fmt: skip
_TRIGGER = 7  # behind the leading hand


def render_with_gun(
    rig: Rig, gun: SpritePart, animations: Mapping[str, Sequence[Pose]]
) -> dict[str, list[FigureCanvas]]:
    held = {"gun": gun, "gun_kicked": gun.sheared_y(0.14), "gun_up": gun.rotated(90)}
    return render_animations(
        replace(rig, parts={**rig.parts, **held}),
        {name: [_two_handed(pose) for pose in poses] for name, poses in animations.items()},
    )


def _two_handed(pose: Pose) -> Pose:
    hand = pose.far_arm
    if pose.near_hand_busy:
        return pose
    if hand.end == "gun_up":
        return replace(pose, far_arm=hand.moved(2, -2), far_arm_in_front=True)
    if hand.end not in ("gun", "gun_kicked") or pose.near_arm is HIDDEN:
        return pose
    trigger = Limb(hand.ahead - _TRIGGER, hand.up - 2, "fist")
    return replace(pose, near_arm=trigger, far_arm_in_front=True)
