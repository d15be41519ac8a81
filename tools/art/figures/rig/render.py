"""Draws a rig in a pose: parts on the joints, and limbs bent by two-bone inverse kinematics."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import dist, sqrt

from tools.art.drawing.canvas import Point
from tools.art.drawing.masks import grown, shifted
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import INK, FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose, Spot

_rotated = cache(SpritePart.rotated)  # rotating is slow, and the same few hands recur


@dataclass(frozen=True)
class LimbStyle:
    """The length, thickness and tones of an arm or a leg."""

    length: float
    radii: tuple[float, float, float]  # at the root, the middle joint and the end
    near: tuple[int, int]  # tones: lit, shaded
    far: tuple[int, int]


@dataclass(frozen=True)
class Rig:
    """A figure's parts and proportions. Torsos are anchored at the hip, heads at the neck."""

    parts: Mapping[str, SpritePart]
    arm: LimbStyle
    leg: LimbStyle
    shoulders: Spot  # how far to each side of the neck, and how far below it
    hips: int  # how far to each side
    # Paints what trails behind the figure, given the neck's spot.
    cloth: Callable[[FigureCanvas, Pose, Spot], None] | None = None
    skirt: Callable[[FigureCanvas, Pose], None] | None = None  # paints what covers the legs
    pattern: Callable[[FigureCanvas], None] | None = None  # paints over each limb and the torso
    rim: int | None = None  # the tone of a second outline, round the black one
    shaded: bool = False  # a heavier outline behind and beneath, to show on a pale sky
    blank: Callable[[], FigureCanvas] = FigureCanvas
    pivot: tuple[int, int] = (16, 16)  # a somersault's height: in the pose, and in the frame


def render_pose(rig: Rig, pose: Pose) -> FigureCanvas:
    frame = _assemble(rig, pose)
    if pose.somersault is not None:
        body = SpritePart(frame, frame.origin[0], frame.origin[1] - rig.pivot[0])
        frame = frame.blank()
        frame.place(body.rotated(90 * pose.somersault), (0, rig.pivot[1]))
    if rig.shaded:
        body_and_line = frame.drawn
        shade = shifted(body_and_line, -1, 0) | shifted(body_and_line, 0, 1)
        frame.fill(shade & ~body_and_line, INK)
    if rig.rim is not None:
        frame.add_rim(rig.rim)
    if pose.smear:
        _smear(frame, pose.near_arm, pose.smear)
    return frame.clipped_to_floor() if pose.on_floor and pose.somersault is None else frame


def render_animations(
    rig: Rig, animations: Mapping[str, Sequence[Pose]]
) -> dict[str, list[FigureCanvas]]:
    return {name: [render_pose(rig, pose) for pose in poses] for name, poses in animations.items()}


def _assemble(rig: Rig, pose: Pose) -> FigureCanvas:
    """Adds the parts from back to front."""
    torso = rig.parts[pose.torso]
    hip_x, hip_up = pose.hip
    neck = (hip_x + pose.lean, hip_up + torso.y + 1)
    span, drop = rig.shoulders
    near_shoulder, far_shoulder = (neck[0] - span, neck[1] - drop), (neck[0] + span, neck[1] - drop)
    frame = rig.blank()

    def add_limb(style: LimbStyle, root: Spot, limb: Limb, near: bool) -> None:
        if limb is not HIDDEN:
            layer = _paint_limb(frame.blank(), style, root, limb, near, forwards=style is rig.leg)
            if rig.pattern:
                rig.pattern(layer)
            layer.place(_rotated(rig.parts[limb.end], limb.turn), limb.spot)
            socket = frame.disc(root, style.radii[0] + 1) & (frame.up >= root[1])
            frame.add_layer(layer, seamless=socket, soft=True)

    if rig.cloth:
        rig.cloth(frame, pose, neck)
    if not pose.far_arm_in_front:
        add_limb(rig.arm, far_shoulder, pose.far_arm, near=False)
    add_limb(rig.leg, (hip_x + rig.hips, hip_up - 1), pose.far_leg, near=False)
    add_limb(rig.leg, (hip_x - rig.hips, hip_up - 1), pose.near_leg, near=True)
    if rig.skirt:
        rig.skirt(frame, pose)
    trunk = frame.blank()
    trunk.place(torso.sheared_x(pose.lean / torso.y), pose.hip)
    if rig.pattern:
        rig.pattern(trunk)
    joins = (frame.up == hip_up - 1) | frame.disc(far_shoulder, 3)
    frame.add_layer(trunk, seamless=joins, soft=True)
    _add_head(frame, rig, pose, neck)
    if pose.far_arm_in_front:
        add_limb(rig.arm, far_shoulder, pose.far_arm, near=False)
    add_limb(rig.arm, near_shoulder, pose.near_arm, near=True)
    return frame


def _add_head(frame: FigureCanvas, rig: Rig, pose: Pose, neck: Spot) -> None:
    ahead, up = neck[0] + pose.head_offset[0], neck[1] + pose.head_offset[1]
    frame.add_part(rig.parts[pose.face], (ahead, up))
    if pose.hat:
        frame.add_part(rig.parts[pose.hat].sheared_y(pose.hat_tip), (ahead, up + pose.hat_lift))


def _paint_limb(
    layer: FigureCanvas, style: LimbStyle, root: Spot, limb: Limb, near: bool, forwards: bool
) -> FigureCanvas:
    """Knees bend forwards and elbows back."""
    joint = _middle_joint(root, limb.spot, style.length, limb.bend if forwards else -limb.bend)
    shape = layer.stroke([root, joint, limb.spot], style.radii)
    lit, shaded = style.near if near else style.far
    layer.fill(shape, shaded)
    layer.fill(shape & shifted(shape, 1, -1), lit)
    return layer


def _middle_joint(root: Spot, end: Spot, length: float, bend: float) -> Point:
    """Where two equal bones meet. A limb stretches if it has to."""
    gap = max(dist(root, end), 1)
    bulge = bend * sqrt(max(length**2 - gap**2, 0)) / 2 / gap
    ahead, up = end[0] - root[0], end[1] - root[1]
    return root[0] + ahead / 2 - up * bulge, root[1] + up / 2 + ahead * bulge


def _smear(frame: FigureCanvas, hand: Limb, length: int) -> None:
    """Streaks along the forearm, and the shock of air ahead of the knuckles."""
    for rise, share in ((2, 0.7), (0, 1), (-2, 0.5)):
        along = (frame.ahead < hand.ahead - 2) & (frame.ahead > hand.ahead - 2 - length * share)
        frame.fill(along & (frame.up == hand.up + rise), 6)
    bow = frame.disc((hand.ahead - 1, hand.up), 9.5) & ~frame.disc((hand.ahead - 5, hand.up), 11.5)
    frame.fill(grown(bow) & ~frame.drawn, INK)
    frame.fill(bow, 7)
