"""The rider: a gunman on a horse. His poses are measured from a floor some way below the saddle."""

from collections.abc import Callable
from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.bad_guys.gunman import GUNMAN
from tools.art.figures.bad_guys.hurt_animations import hurt_animations
from tools.art.figures.horse import ORIGIN, SIZE, STRIDE, horse, seat
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import HIDDEN, Limb, Pose
from tools.art.figures.rig.render import render_pose
from tools.art.figures.sparks import FLARE, SPARK

Mount = Callable[[int], FigureCanvas]  # draws one step of a gallop

SADDLE = 12  # the seat's height in a pose
_MUZZLE = (4, 68)
_BARREL = 22  # from the hand to the muzzle
_LONG_RIFLE = SpritePart.from_text(6, 2, """
    ...........................6.
    .....566666666666666666666667
    4555565566645554544..........
    4554.455.5...................
    44.....55....................
""")  # fmt: skip
# Paler than on foot, because black does not show against the side of a car.
_PALE_GUNMAN = replace(
    GUNMAN,
    parts={**GUNMAN.parts, "long_rifle": _LONG_RIFLE}
    | {name: GUNMAN.parts[name].paler() for name in ("hat", "torso")},
    arm=replace(GUNMAN.arm, near=(5, 4), far=(4, 3)),
)
RIDER = replace(_PALE_GUNMAN, rim=None)
SEATED = Pose(
    hip=(0, SADDLE + 2),
    lean=4,
    near_leg=Limb(2, SADDLE - 6, "boot"),
    far_leg=HIDDEN,
    near_arm=Limb(7, SADDLE + 4, "hand"),
    far_arm=Limb(12, SADDLE + 7, "hand"),
    cloth_slope=0.9,
)
_HURT_ANIMATIONS = hurt_animations(hip=SADDLE + 2, ankle=5, shoulder=SADDLE + 9)


def _mounted(mount: Mount, step: int, pose: Pose | None) -> FigureCanvas:
    frame = mount(step)
    if pose:
        ahead, up = seat(step)
        man = render_pose(RIDER, replace(pose, wind=2 * step / STRIDE))
        frame.place(man.as_part(), (ahead, up - SADDLE))
    frame.add_rim()
    return frame.clipped_to_floor()


def _aiming(step: int, recoil: int = 0) -> Pose:
    """The muzzle holds still while the horse bounds under it."""
    ahead, up = seat(step)
    grip = (_MUZZLE[0] - ahead + 1, _MUZZLE[1] - _BARREL - up + SADDLE - recoil)
    return replace(
        SEATED,
        head_offset=(-2, 0),
        lean=-3 - recoil // 3,
        face="face" if recoil else "face_squint",
        hat_tip=0.25,
        hat_lift=recoil // 2,
        near_arm=Limb(grip[0] - 1, SADDLE + 5, "hand"),
        far_arm=Limb(*grip, "long_rifle", turn=90),
    )


def _crouching(step: int) -> Pose:
    return replace(
        SEATED,
        hip=(-2, SADDLE + 11),
        lean=4,
        near_leg=Limb(-4, SADDLE + 4, "boot"),
        far_leg=Limb(3, SADDLE + 4, "boot"),
        near_arm=Limb(-13, SADDLE + 21 + step // 4, "palm"),
        far_arm=Limb(15, SADDLE + 16 - step // 4, "rifle", turn=18),
    )


def _unhorsed(pose: Pose) -> FigureCanvas:
    frame = FigureCanvas(SIZE, ORIGIN)
    frame.place(render_pose(_PALE_GUNMAN, pose).as_part(), (0, 0))
    return frame


def rows(mount: Mount = horse) -> dict[str, list[FigureCanvas]]:
    steps = range(STRIDE)
    kicks = (4, 3, 2, 1, 0, 0, 0, 0)
    fire = [_mounted(mount, step, _aiming(step, kick)) for step, kick in enumerate(kicks)]
    aim = [_mounted(mount, step, _aiming(step)) for step in steps]
    for glinting in aim[0:2] + aim[4:6]:  # a thin barrel alone is lost against a busy car
        glinting.add_part(SPARK, _MUZZLE)
    fire[0].add_part(FLARE, _MUZZLE)

    def astride(pose: Pose) -> Pose:
        return replace(pose, near_leg=SEATED.near_leg, far_leg=HIDDEN)

    return {
        "gallop": [_mounted(mount, step, replace(SEATED, lean=3 + step // 4)) for step in steps],
        "aim": aim,
        "fire": fire,
        "crouch": [_mounted(mount, step, _crouching(step)) for step in steps],
        "horse": [_mounted(mount, step, None) for step in steps],
        "hurt": [_mounted(mount, 0, astride(pose)) for pose in _HURT_ANIMATIONS["hurt"]],
        "panic": [
            _mounted(mount, 2 * n, astride(pose))
            for n, pose in enumerate(_HURT_ANIMATIONS["panic"])
        ],
        "dead": [_unhorsed(pose) for pose in _HURT_ANIMATIONS["dead"]],
    }
