"""Dresses a pose in an outfit: typed parts on the joints, limbs between them, the rim last."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import dist, sqrt

import numpy as np

from tools.art.canvas import CLEAR, Point, grown, shifted
from tools.art.figures.frame import Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import Limb, Pose, Spot

_SOMERSAULT_CENTRE = 16  # up from the feet


@dataclass(frozen=True)
class Sleeve:
    """The cut of an arm or a trouser leg."""

    length: float
    radii: tuple[float, float, float]  # at the root, the middle joint and the end
    near: tuple[int, int]  # tones: lit, shaded
    far: tuple[int, int]


@dataclass(frozen=True)
class Outfit:
    """A torso hangs by the hip and has the neck just above it; a face and a hat by the neck."""

    parts: Mapping[str, Part]
    arm: Sleeve
    leg: Sleeve
    shoulders: Spot  # how far to each side of the neck, and how far below it
    hips: int  # how far to each side
    cloth: Callable[[Frame, Pose, Spot], None] | None = None  # what trails behind, given the neck
    rim: int | None = None


def dress(outfit: Outfit, pose: Pose) -> Frame:
    frame = _figure(outfit, pose)
    if pose.somersault is not None:
        body = Part(frame, frame.width // 2, int(np.argmax(frame.up[:, 0] == _SOMERSAULT_CENTRE)))
        frame = Frame()
        frame.put(body.turned(90 * pose.somersault), (0, _SOMERSAULT_CENTRE))
    if outfit.rim is not None:
        # Gaps too narrow for the rim to run through would leave it as specks.
        frame.fill(~grown(~grown(frame.drawn)) & ~frame.drawn, 0)
        frame.outline(outfit.rim)
    if pose.somersault is None:
        frame.fill(frame.up < 1, CLEAR)
    return frame


def _figure(outfit: Outfit, pose: Pose) -> Frame:
    torso = outfit.parts[pose.torso]
    hip_x, hip_up = pose.hip
    neck = (hip_x + pose.lean, hip_up + torso.y + 1)
    head = (neck[0] + pose.nod[0], neck[1] + pose.nod[1])
    span, drop = outfit.shoulders
    frame = Frame()

    def limb(sleeve: Sleeve, root: Spot, reach: Limb, near: bool) -> None:
        layer = _limb(sleeve, root, reach, near, forwards=sleeve is outfit.leg)
        end = outfit.parts[reach.end].turned(reach.turn)
        layer.put(end, reach.spot)
        frame.lay(layer, seamless=frame.disc(root, sleeve.radii[0] + 1) & (frame.up >= root[1]))

    far_arm = (outfit.arm, (neck[0] + span, neck[1] - drop), pose.far_arm, False)
    if outfit.cloth:
        outfit.cloth(frame, pose, neck)
    if not pose.far_arm_in_front:
        limb(*far_arm)
    limb(outfit.leg, (hip_x + outfit.hips, hip_up - 1), pose.far_leg, near=False)
    limb(outfit.leg, (hip_x - outfit.hips, hip_up - 1), pose.near_leg, near=True)
    trunk = Frame()
    trunk.put(torso.leaned(pose.lean / torso.y), pose.hip)
    frame.lay(trunk, seamless=frame.up == hip_up - 1)
    frame.lay_part(outfit.parts[pose.face], head)
    if pose.hat:
        hat = outfit.parts[pose.hat].tipped(pose.hat_tip)
        frame.lay_part(hat, (head[0], head[1] + pose.hat_lift))
    if pose.far_arm_in_front:
        limb(*far_arm)
    if pose.smear:
        _smear(frame, pose.near_arm, pose.smear)
    limb(outfit.arm, (neck[0] - span, neck[1] - drop), pose.near_arm, near=True)
    return frame


def _limb(sleeve: Sleeve, root: Spot, reach: Limb, near: bool, forwards: bool) -> Frame:
    """Knees bend forwards and elbows back."""
    joint = _joint(root, reach.spot, sleeve.length, reach.bend if forwards else -reach.bend)
    layer = Frame()
    shape = layer.stroke([root, joint, reach.spot], sleeve.radii)
    lit, shaded = sleeve.near if near else sleeve.far
    layer.fill(shape, shaded)
    layer.fill(shape & shifted(shape, 1, -1), lit)
    return layer


def _joint(root: Spot, end: Spot, length: float, bend: float) -> Point:
    """Where two equal bones meet. A limb stretches if it has to."""
    gap = max(dist(root, end), 1)
    bulge = bend * sqrt(max(length**2 - gap**2, 0)) / 2 / gap
    ahead, up = end[0] - root[0], end[1] - root[1]
    return root[0] + ahead / 2 - up * bulge, root[1] + up / 2 + ahead * bulge


def _smear(frame: Frame, hand: Limb, length: int) -> None:
    streaks = Frame()
    for side in (-1, 1):
        path = [(hand.ahead - length, hand.up + 6 * side), (hand.ahead, hand.up + 4 * side)]
        streaks.fill(streaks.stroke(path, [0.5, 1.4]), 7)
    frame.paste(streaks, 0, 0)
