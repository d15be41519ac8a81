"""A player with a gun that was picked up: it takes the revolver's place, and both hands."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tools.art.figures.frame import Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import TUCKED, Limb, Pose
from tools.art.figures.rig import Outfit, dress_all

# Each hangs by the leading hand.
LONG_GUNS = {
    "shotgun": Part.typed(10, 3, """
        .......6............
        .......5777777777777
        ..333445222222222222
        33332245666666666666
        3222....24552222....
        22.......344........
    """),
    "rifle": Part.typed(10, 5, """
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


def armed(outfit: Outfit, gun: Part, moves: Mapping[str, Sequence[Pose]]) -> dict[str, list[Frame]]:
    held = {"gun": gun, "gun_kicked": gun.tipped(0.14), "gun_up": gun.turned(90)}
    return dress_all(
        replace(outfit, parts={**outfit.parts, **held}),
        {move: [_shouldered(pose) for pose in poses] for move, poses in moves.items()},
    )


def _shouldered(pose: Pose) -> Pose:
    hand = pose.far_arm
    if hand.end == "gun_up":
        return replace(pose, far_arm=hand.moved(2, -2), far_arm_in_front=True)
    if hand.end not in ("gun", "gun_kicked") or pose.near_arm is TUCKED:
        return pose
    trigger = Limb(hand.ahead - _TRIGGER, hand.up - 2, "fist")
    return replace(pose, near_arm=trigger, far_arm_in_front=True)
