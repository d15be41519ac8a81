"""The rider: a gunman on a horse. His poses are measured from a floor some way below the saddle."""

from dataclasses import replace

from tools.art.figures.fire import FLARE, SPARK
from tools.art.figures.frame import RIM, Frame
from tools.art.figures.fright import frights
from tools.art.figures.gunman import GUNMAN
from tools.art.figures.horse import ORIGIN, SIZE, STRIDE, horse, seat
from tools.art.figures.part import Part
from tools.art.figures.pose import TUCKED, Limb, Pose
from tools.art.figures.rig import add_rim, dress

_SADDLE = 12  # the seat's height in a pose
_MUZZLE = (4, 68)
_BARREL = 22  # from the hand to the muzzle
_LONG_RIFLE = Part.typed(6, 2, """
    ...........................6.
    .....566666666666666666666667
    4555565566645554544..........
    4554.455.5...................
    44.....55....................
""")  # fmt: skip
# Paler than on foot, for the gang's black is lost against the side of a car.
_ON_THE_TRAIL = replace(
    GUNMAN,
    parts={**GUNMAN.parts, "long_rifle": _LONG_RIFLE}
    | {name: GUNMAN.parts[name].dusty() for name in ("hat", "torso")},
    arm=replace(GUNMAN.arm, near=(5, 4), far=(4, 3)),
)
_RIDER = replace(_ON_THE_TRAIL, rim=None)
_SEATED = Pose(
    hip=(0, _SADDLE + 2),
    lean=4,
    near_leg=Limb(2, _SADDLE - 6, "boot"),
    far_leg=TUCKED,
    near_arm=Limb(7, _SADDLE + 4, "hand"),
    far_arm=Limb(12, _SADDLE + 7, "hand"),
    updraught=0.9,
)
_FRIGHTS = frights(hip=_SADDLE + 2, ankle=5, shoulder=_SADDLE + 9)


def _mounted(beat: int, pose: Pose | None) -> Frame:
    frame = horse(beat)
    if pose:
        ahead, up = seat(beat)
        man = dress(_RIDER, replace(pose, wind=2 * beat / STRIDE))
        frame.put(man.as_part(), (ahead, up - _SADDLE))
    add_rim(frame, RIM)
    return frame.standing()


def _aiming(beat: int, recoil: int = 0) -> Pose:
    """The muzzle holds still while the horse bounds under it."""
    ahead, up = seat(beat)
    grip = (_MUZZLE[0] - ahead + 1, _MUZZLE[1] - _BARREL - up + _SADDLE - recoil)
    return replace(
        _SEATED,
        nod=(-2, 0),
        lean=-3 - recoil // 3,
        face="face" if recoil else "face_squint",
        hat_tip=0.25,
        hat_lift=recoil // 2,
        near_arm=Limb(grip[0] - 1, _SADDLE + 5, "hand"),
        far_arm=Limb(*grip, "long_rifle", turn=90),
    )


def _crouching(beat: int) -> Pose:
    return replace(
        _SEATED,
        hip=(-2, _SADDLE + 11),
        lean=4,
        near_leg=Limb(-4, _SADDLE + 4, "boot"),
        far_leg=Limb(3, _SADDLE + 4, "boot"),
        near_arm=Limb(-13, _SADDLE + 21 + beat // 4, "palm"),
        far_arm=Limb(15, _SADDLE + 16 - beat // 4, "rifle", turn=18),
    )


def _unhorsed(pose: Pose) -> Frame:
    frame = Frame(SIZE, ORIGIN)
    frame.put(dress(_ON_THE_TRAIL, pose).as_part(), (0, 0))
    return frame


def rows() -> dict[str, list[Frame]]:
    beats = range(STRIDE)
    kicks = (4, 3, 2, 1, 0, 0, 0, 0)
    fire = [_mounted(beat, _aiming(beat, kick)) for beat, kick in enumerate(kicks)]
    aim = [_mounted(beat, _aiming(beat)) for beat in beats]
    for glinting in aim[0:2] + aim[4:6]:  # a thin barrel alone is lost against a busy car
        glinting.lay_part(SPARK, _MUZZLE)
    fire[0].lay_part(FLARE, _MUZZLE)

    def astride(pose: Pose) -> Pose:
        return replace(pose, near_leg=_SEATED.near_leg, far_leg=TUCKED)

    return {
        "gallop": [_mounted(beat, replace(_SEATED, lean=3 + beat // 4)) for beat in beats],
        "aim": aim,
        "fire": fire,
        "crouch": [_mounted(beat, _crouching(beat)) for beat in beats],
        "horse": [_mounted(beat, None) for beat in beats],
        "hurt": [_mounted(0, astride(pose)) for pose in _FRIGHTS["hurt"]],
        "panic": [_mounted(2 * n, astride(pose)) for n, pose in enumerate(_FRIGHTS["panic"])],
        "dead": [_unhorsed(pose) for pose in _FRIGHTS["dead"]],
    }
