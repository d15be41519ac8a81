"""The passengers, in mid greys: each waves a white handkerchief, then leaves by umbrella."""

from dataclasses import dataclass, replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures import passenger_parts
from tools.art.figures.rig.figure_canvas import FigureCanvas, tall_canvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import LimbStyle, Rig, render_pose

_SHAFT = 13  # from the hand to the canopy's edge
_OPEN = (14, 9)  # the canopy's half width, and its height


@dataclass(frozen=True)
class _Look:
    rig: Rig
    hip: int
    shoulder: int  # its height over the hip
    reach: int  # how far from his middle a raised hand clears his hat


def _rig(parts: dict[str, SpritePart], arm: float, leg: LimbStyle, shoulders: int) -> Rig:
    return Rig(
        parts=passenger_parts.SHARED | parts,
        arm=LimbStyle(arm, (1.6, 1.3, 1.2), near=(5, 4), far=(5, 4)),
        leg=leg,
        shoulders=(shoulders, 2),
        hips=2,
        shaded=True,
        blank=tall_canvas,
    )


_STOCKINGS = LimbStyle(6, (1.3, 1.2, 1.1), near=(6, 5), far=(5, 4))
_TROUSERS = LimbStyle(6, (2.2, 1.9, 1.5), near=(4, 3), far=(3, 3))
# By the prefix of their rows.
_LOOKS = {
    "": _Look(_rig(passenger_parts.LADY, 8, _STOCKINGS, 2), hip=8, shoulder=10, reach=11),
    "gent_": _Look(_rig(passenger_parts.GENT, 8, _TROUSERS, 5), hip=8, shoulder=10, reach=11),
    "child_": _Look(_rig(passenger_parts.CHILD, 6, _STOCKINGS, 2), hip=8, shoulder=4, reach=9),
}


def _standing(look: _Look, hop: int, hand: Limb) -> Pose:
    """`hand` is measured from the shoulder's height, and from where it clears the hat."""
    feet, shoulder = 2 + max(hop, 0), look.hip + hop + look.shoulder
    return Pose(
        hip=(0, look.hip + hop),
        near_leg=Limb(-3, feet, "shoe", bend=0),
        far_leg=Limb(2, feet, "shoe", bend=0),
        near_arm=Limb(1 - look.reach, shoulder - 5, "luggage", bend=0.4),
        far_arm=hand.moved(look.reach, shoulder),
        on_floor=hop <= 0,
    )


def _waving(look: _Look) -> list[FigureCanvas]:
    hands = (
        Limb(1, 1, "handkerchief_rising"),
        Limb(1, 4, "handkerchief_rising"),
        Limb(-1, 6, "handkerchief_aloft"),
        Limb(-1, 8, "handkerchief_falling"),
        Limb(1, 5, "handkerchief_aloft"),
        Limb(1, 2, "handkerchief_aloft"),
    )
    poses = [
        replace(_standing(look, hop, hand), face="face_calling" if hop > 0 else "face")
        for hop, hand in zip((-1, 1, 3, 2, 0, 0), hands, strict=True)
    ]
    return [render_pose(look.rig, pose) for pose in poses]


def umbrella(
    half_width: int, height: int, shaft: int = _SHAFT, tones: tuple[int, ...] = (3, 5, 4, 6)
) -> SpritePart:
    """Anchored at the hand. `tones` are of its dark and pale panels, in shade and then lit."""
    layer = tall_canvas()
    across, rise = layer.ahead / (half_width + 0.5), (layer.up - shaft) / height
    dome = (across**2 + rise**2 <= 1) & (rise >= 0)
    panel = ((across / (1.01 - rise.clip(0, 1) ** 2) ** 0.5 + 1) * 2.5).astype(int)
    scallop = abs((across + 1) * 2.5 % 1 - 0.5) < 0.3
    dome &= ~(scallop & (rise == 0))
    layer.fill(layer.span(0, 0, 0, shaft + height + 2), 3)
    layer.fill(dome, tones[0])
    layer.fill(dome & (panel % 2 == 0), tones[1])
    layer.fill(dome & (across + rise > 0.75), tones[2])
    layer.fill(dome & (across + rise > 0.75) & (panel % 2 == 0), tones[3])
    return layer.as_part()


def _under_umbrella(look: _Look, pose: Pose, canopy: SpritePart) -> FigureCanvas:
    frame = tall_canvas()
    frame.add_part(canopy, pose.far_arm.spot)
    frame.paste(render_pose(look.rig, pose), 0, 0)
    return frame


def _jumping(look: _Look) -> list[FigureCanvas]:
    """The umbrella goes up furled, pops open too far, and settles."""
    return [
        _under_umbrella(
            look,
            replace(_standing(look, hop, Limb(-2, lift, "hand")), face=face),
            umbrella(*canopy),
        )
        for hop, lift, face, canopy in (
            (-2, -3, "face", (2, 13)),
            (1, 3, "face_calling", (3, 14)),
            (2, 6, "face_calling", (9, 12)),
            (3, 8, "face_calling", (17, 6)),
            (2, 7, "face_glad", (13, 10)),
        )
    ]


def _drifting(look: _Look) -> list[FigureCanvas]:
    """He swings under it, and his feet swing a frame behind."""
    swing = (0, 2, 3, 2, 0, -2, -3, -2)
    hanging = _standing(look, 1, Limb(-2, 7, "hand"))
    frames = []
    for n, sway in enumerate(swing):
        lag = swing[n - 1]
        pose = replace(
            hanging,
            hip=(sway, hanging.hip[1]),
            lean=round(-sway * 0.6),
            face="face_glad",
            near_leg=Limb(sway + lag - 3, 3 + n % 2, "shoe_hanging"),
            far_leg=Limb(sway + lag + 2, 4 - n % 2, "shoe_hanging"),
            near_arm=hanging.near_arm.moved(lag, 0),
        )
        frames.append(
            _under_umbrella(look, pose, umbrella(*_OPEN).sheared_x(-0.25).sheared_y(sway / 20))
        )
    return frames


def facing_left(frame: FigureCanvas) -> FigureCanvas:
    turned = frame.blank()
    turned.paste(frame.mirrored(), 0, 0)
    return turned


def rows() -> dict[str, list[FigureCanvas]]:
    """Facing left, which is where the heroes come from: the game never turns a prop round."""
    actions = {"unused": _waving, "jump": _jumping, "umbrella": _drifting}
    return {
        prefix + name: [facing_left(frame) for frame in action(look)]
        for prefix, look in _LOOKS.items()
        for name, action in actions.items()
    }
