"""Dresses a pose in an outfit: typed parts on the joints, limbs between them, the rim last."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import dist, sqrt

from tools.art.canvas import Point, grown, shifted
from tools.art.figures.frame import INK, Frame
from tools.art.figures.part import Part
from tools.art.figures.pose import TUCKED, Limb, Pose, Spot

_turned = cache(Part.turned)  # turning is slow, and the same few hands are turned again and again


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
    caped: bool = False  # the torso hangs over the near arm
    rim: int | None = None
    shaded: bool = False  # a heavier line behind and beneath, to hold a pale figure on a pale sky
    blank: Callable[[], Frame] = Frame
    pivot: tuple[int, int] = (16, 16)  # a somersault's height: in the pose, and in the frame


def dress(outfit: Outfit, pose: Pose) -> Frame:
    frame = _figure(outfit, pose)
    if pose.somersault is not None:
        body = Part(frame, frame.origin[0], frame.origin[1] - outfit.pivot[0])
        frame = frame.blank()
        frame.put(body.turned(90 * pose.somersault), (0, outfit.pivot[1]))
    if outfit.shaded:
        body_and_line = frame.drawn
        shade = shifted(body_and_line, -1, 0) | shifted(body_and_line, 0, 1)
        frame.fill(shade & ~body_and_line, INK)
    if outfit.rim is not None:
        add_rim(frame, outfit.rim)
    if pose.smear:
        _smear(frame, pose.near_arm, pose.smear)
    return frame.standing() if pose.somersault is None else frame


def dress_all(outfit: Outfit, moves: Mapping[str, Sequence[Pose]]) -> dict[str, list[Frame]]:
    return {move: [dress(outfit, pose) for pose in poses] for move, poses in moves.items()}


def add_rim(frame: Frame, tone: int) -> None:
    """Gaps too narrow for the rim to run through are inked in, or it would leave specks there."""
    rim = grown(frame.drawn) & ~frame.drawn
    frame.fill(rim, INK)
    frame.fill(rim & grown(~frame.drawn), tone)


def _figure(outfit: Outfit, pose: Pose) -> Frame:
    """Lays the pieces from back to front."""
    torso = outfit.parts[pose.torso]
    hip_x, hip_up = pose.hip
    neck = (hip_x + pose.lean, hip_up + torso.y + 1)
    span, drop = outfit.shoulders
    near_shoulder, far_shoulder = (neck[0] - span, neck[1] - drop), (neck[0] + span, neck[1] - drop)
    frame = outfit.blank()

    def lay_limb(sleeve: Sleeve, root: Spot, limb: Limb, near: bool) -> None:
        if limb is not TUCKED:
            layer = _sleeve(frame.blank(), sleeve, root, limb, near, forwards=sleeve is outfit.leg)
            layer.put(_turned(outfit.parts[limb.end], limb.turn), limb.spot)
            socket = frame.disc(root, sleeve.radii[0] + 1) & (frame.up >= root[1])
            frame.lay(layer, seamless=socket, soft=True)

    if outfit.cloth:
        outfit.cloth(frame, pose, neck)
    if not pose.far_arm_in_front:
        lay_limb(outfit.arm, far_shoulder, pose.far_arm, near=False)
    lay_limb(outfit.leg, (hip_x + outfit.hips, hip_up - 1), pose.far_leg, near=False)
    lay_limb(outfit.leg, (hip_x - outfit.hips, hip_up - 1), pose.near_leg, near=True)
    if outfit.caped:
        lay_limb(outfit.arm, near_shoulder, pose.near_arm, near=True)
    trunk = frame.blank()
    trunk.put(torso.leaned(pose.lean / torso.y), pose.hip)
    joins = (frame.up == hip_up - 1) | frame.disc(far_shoulder, 3)
    if outfit.caped:
        joins = (frame.ahead < near_shoulder[0]) & (frame.up > hip_up + 2) & (frame.tones > INK)
    frame.lay(trunk, seamless=joins, soft=True)
    _lay_head(frame, outfit, pose, neck)
    if pose.far_arm_in_front:
        lay_limb(outfit.arm, far_shoulder, pose.far_arm, near=False)
    if not outfit.caped:
        lay_limb(outfit.arm, near_shoulder, pose.near_arm, near=True)
    return frame


def _lay_head(frame: Frame, outfit: Outfit, pose: Pose, neck: Spot) -> None:
    ahead, up = neck[0] + pose.nod[0], neck[1] + pose.nod[1]
    frame.lay_part(outfit.parts[pose.face], (ahead, up))
    if pose.hat:
        frame.lay_part(outfit.parts[pose.hat].tipped(pose.hat_tip), (ahead, up + pose.hat_lift))


def _sleeve(
    layer: Frame, sleeve: Sleeve, root: Spot, limb: Limb, near: bool, forwards: bool
) -> Frame:
    """Knees bend forwards and elbows back."""
    joint = _joint(root, limb.spot, sleeve.length, limb.bend if forwards else -limb.bend)
    shape = layer.stroke([root, joint, limb.spot], sleeve.radii)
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
    """Streaks along the forearm, and the shock of air ahead of the knuckles."""
    for rise, share in ((2, 0.7), (0, 1), (-2, 0.5)):
        along = (frame.ahead < hand.ahead - 2) & (frame.ahead > hand.ahead - 2 - length * share)
        frame.fill(along & (frame.up == hand.up + rise), 6)
    bow = frame.disc((hand.ahead - 1, hand.up), 9.5) & ~frame.disc((hand.ahead - 5, hand.up), 11.5)
    frame.fill(grown(bow) & ~frame.drawn, INK)
    frame.fill(bow, 7)
