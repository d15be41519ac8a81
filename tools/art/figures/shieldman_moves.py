"""Every animation of the shieldman. The door is laid over the man, and one rim goes round both."""

from dataclasses import replace

from tools.art.figures.fire import FLARE
from tools.art.figures.frame import RIM, Frame
from tools.art.figures.fright import frights
from tools.art.figures.part import Part
from tools.art.figures.pose import Limb, Pose, Spot
from tools.art.figures.rig import add_rim, dress, dress_all
from tools.art.figures.shieldman import SHIELDMAN, door

_BRACED = Pose(
    hip=(-7, 11),
    lean=3,
    near_leg=Limb(-10, 3, "boot", bend=0.5),
    far_leg=Limb(-3, 3, "boot"),
    near_arm=Limb(-1, 18, "hand"),
    far_arm=Limb(2, 19, "hand"),
)
_STEPS = ((-3, 3), (-6, 3), (-9, 3), (-11, 4), (-8, 6), (-4, 6))
_DOOR = door(6)
_FLASHING = door(6, tones=(4, 5, 7))
_RESTING = 17  # the height of the door's middle when it stands on the floor


def _behind(pose: Pose, plate: Part, spot: Spot, slope: float = 0) -> Frame:
    """`spot` is how far ahead the door is, and how far off the floor."""
    frame = dress(replace(SHIELDMAN, rim=None), pose)
    frame.lay_part(plate.leaned(slope), (spot[0], _RESTING + spot[1]))
    add_rim(frame, RIM)
    return frame.standing()


def _march() -> list[Frame]:
    frames = []
    for n, bob in enumerate((0, 1, 1) * 2):
        legs = Limb(*_STEPS[n], "boot").moved(-1, 0), Limb(*_STEPS[n - 3], "boot").moved(2, 0)
        pose = replace(_BRACED, hip=(-7, 11 + bob), near_leg=legs[0], far_leg=legs[1])
        frames.append(_behind(pose, _DOOR, (4, n % 3)))
    return frames


def _turn() -> list[Frame]:
    heaving = replace(
        _BRACED,
        hip=(0, 10),
        lean=0,
        near_leg=Limb(-5, 3, "boot", bend=-1),
        far_leg=Limb(4, 3, "boot"),
    )
    lifting = Frame()
    old_facing = _behind(replace(_BRACED, lean=0, hip=(-6, 9)), _DOOR, (4, 3), -0.1)
    lifting.paste(old_facing.mirrored(), 1, 0)
    return [
        lifting,
        _behind(replace(heaving, hip=(3, 10)), door(9), (-3, 6), 0.1),
        _behind(replace(heaving, hip=(-3, 10)), door(9), (3, 6), -0.1),
        _behind(replace(_BRACED, hip=(-7, 9), hat_lift=2), _DOOR, (4, 0)),
    ]


def _windup() -> list[Frame]:
    rearing = replace(
        _BRACED,
        hip=(-10, 10),
        lean=-3,
        near_leg=Limb(-13, 3, "boot"),
        far_leg=Limb(-2, 4, "boot", turn=25),
        near_arm=Limb(-7, 19, "hand"),
    )
    return [_behind(rearing, _DOOR, (-2, 6), -0.25), _behind(rearing, _FLASHING, (-3, 8), -0.34)]


def _shoving(reach: int, plate: Part = _DOOR, slope: float = 0) -> Frame:
    pose = Pose(
        hip=(reach - 15, 10),
        lean=5,
        near_leg=Limb(reach - 25, 3, "boot"),
        far_leg=Limb(reach - 10, 3, "boot"),
        near_arm=Limb(reach - 7, 18, "hand"),
        far_arm=Limb(reach - 3, 20, "hand"),
        nod=(3, 0),
        hat_lift=1,
    )
    return _behind(pose, plate, (reach, 1), slope)


def _bash() -> list[Frame]:
    frames = [_shoving(14, _FLASHING, 0.12), _shoving(18), _shoving(17)]
    for frame, tail in zip(frames, (-1, 3), strict=False):
        for up, lag in ((31, 0), (25, -3), (19, -7)):
            frame.fill(frame.span((tail + lag - 15, tail + lag - 6), (up, up)), 7)
    return frames


def _dropped(degrees: int) -> Frame:
    """The door alone, cartwheeling, and catching the light twice in each turn."""
    frame = Frame()
    plate = door(6, (3, 4, 6), glare=False) if degrees % 180 == 45 else door(6, glare=False)
    frame.lay_part(plate.turned(-degrees), (0, _RESTING + 1))
    add_rim(frame, RIM)
    return frame


def rows() -> dict[str, list[Frame]]:
    jolted = _behind(replace(_BRACED, lean=1, hat_lift=3), _FLASHING, (3, 1), -0.1)
    jolted.lay_part(FLARE, (11, 18))
    return {
        "idle": [
            _behind(replace(_BRACED, hip=(-7, 11 - sink)), door(6, glare=n < 3), (4, 0))
            for n, sink in enumerate((0, 0, 1, 1))
        ],
        "march": _march(),
        "turn": _turn(),
        "windup": _windup(),
        "bash": _bash(),
        "recover": [_shoving(12, slope=0.2), _shoving(8, slope=0.08)],
        "block": [jolted],
        "door": [_dropped(degrees) for degrees in range(0, 360, 45)],
    } | dress_all(SHIELDMAN, frights(hip=11, ankle=3, shoulder=20))
