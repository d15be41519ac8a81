"""Every animation of the saboteur, whose torch is in the near hand."""

from dataclasses import replace
from math import cos, radians, sin

from tools.art.figures.fire import FLAMES, FLARE, SPARK
from tools.art.figures.frame import Frame
from tools.art.figures.fright import frights
from tools.art.figures.pose import TUCKED, Limb, Pose, fluttering
from tools.art.figures.rig import dress_all
from tools.art.figures.saboteur import SABOTEUR

_SKULK = Pose(
    hip=(-2, 9),
    lean=3,
    nod=(1, 0),
    near_leg=Limb(-4, 2, "boot"),
    far_leg=Limb(2, 2, "boot"),
    near_arm=Limb(-8, 20, "torch", bend=-1),
    far_arm=Limb(8, 10, "coil"),
    updraught=-0.5,
)
_KNEEL = replace(
    _SKULK,
    hip=(-5, 6),
    lean=4,
    near_leg=Limb(-9, 3, "boot", turn=-90),
    far_leg=Limb(1, 2, "boot"),
    far_arm=TUCKED,
    hat_tip=-0.15,
    updraught=0.3,
)
# An ankle's spot and turn.
_STRIDE = (
    (6, 3, 25),
    (1, 2, 0),
    (-5, 3, -45),
    (-10, 6, -90),
    (-9, 9, -90),
    (-4, 7, -90),
    (2, 6, 0),
    (7, 6, 25),
)
_TORCH = 6  # from the hand to the flame
_FUSE_END = 14  # ahead


def _run() -> list[Pose]:
    legs = [Limb(ahead, up, "boot", turn=turn) for ahead, up, turn in _STRIDE]
    return [
        replace(
            _SKULK,
            hip=(-2, 9 + bob),
            lean=5,
            nod=(1, -1),
            near_leg=legs[n].moved(-1, 0),
            far_leg=legs[n - 4],
            near_arm=Limb(-7, 20 + bob, "torch", bend=-1, turn=25),
            far_arm=Limb(11 - abs(n - 4) // 2, 11 + bob, "coil"),
            updraught=0,
        )
        for n, bob in enumerate((0, -1, 0, 1) * 2)
    ]


def _light() -> list[Pose]:
    brandishing = replace(_KNEEL, hip=(-4, 7), near_arm=Limb(-8, 21, "torch", bend=-1))
    touching = [replace(_KNEEL, near_arm=Limb(x, 3, "torch", turn=-90)) for x in (4, 6, 7)]
    return [brandishing, *touching]


def _cower() -> list[Pose]:
    huddled = replace(_KNEEL, lean=2, face="face_scared", hat_lift=2, updraught=-0.4)
    return [
        replace(
            huddled,
            nod=(1 + shiver, -2),
            near_arm=Limb(-7 + shiver, 17, "palm", bend=-1),
            far_arm=Limb(7 + shiver, 19, "palm"),
        )
        for shiver in (0, 1)
    ]


def _kindle(frame: Frame, torch: Limb, flicker: int) -> None:
    angle = radians(torch.turn)
    tip = torch.moved(round(-_TORCH * sin(angle)), round(_TORCH * cos(angle)))
    frame.lay_part(FLAMES[flicker % len(FLAMES)], tip.spot)


def rows() -> dict[str, list[Frame]]:
    run = _run()
    drop = replace(run[7], lean=2, hat_lift=2, updraught=1, far_leg=Limb(0, 4, "boot"))
    moves = {
        "idle": [replace(_SKULK, hip=(-2, 9 - n // 2), nod=(1 + n % 3 // 2, 0)) for n in range(4)],
        "run": run,
        "jump": [replace(run[3], updraught=-0.4), drop],
        "light": _light(),
        "cower": _cower(),
    }
    moves = {move: fluttering(poses) for move, poses in moves.items()}
    frames = dress_all(SABOTEUR, moves | frights(hip=9, ankle=2, shoulder=14))
    for move, poses in moves.items():
        for n, pose in enumerate(poses):
            if pose.near_arm.end == "torch":
                _kindle(frames[move][n], pose.near_arm, n)
    for frame, spark in zip(frames["light"][2:], (SPARK, FLARE), strict=True):
        frame.lay_part(spark, (_FUSE_END, spark.y + 2))
    return frames
