"""The gang's two acts, made from its usual men: the human pyramid and the trick rider."""

from dataclasses import replace
from math import sin, tau

from tools.art.drawing.sprite_part import SpritePart
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures import horse
from tools.art.figures.bad_guys import gunman, rider, shieldman
from tools.art.figures.bad_guys.hurt_animations import panic_poses
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import render_pose

_SIZE, _ORIGIN = (96, 112), (48, 108)
_WOBBLE = 8  # frames
_BALANCING = Pose(
    hip=(0, 12),
    near_leg=Limb(-6, 4, "boot", bend=-0.6),
    far_leg=Limb(6, 4, "boot", bend=0.6),
    near_arm=Limb(-12, 20, "palm"),
    far_arm=Limb(12, 20, "palm"),
)
_PLUME = SpritePart.from_text(9, 11, """
    ...67777...
    .667777777.
    66.6677777.
    6...566777.
    ......5677.
    .......567.
    .......567.
    ........56.
    ........56.
    ........33.
    ........33.
""")  # fmt: skip
_RUFF = SpritePart.from_text(6, 1, """
    .7.77.77.77.7
    7676676676677
    .6.55.55.55..
""")  # fmt: skip


def _tilted(pose: Pose, way: float) -> Pose:
    """Leaning, with his arms out against it."""
    tip = round(4 * way)
    near, far = pose.near_arm.moved(0, tip), pose.far_arm.moved(0, -tip)
    return replace(pose, lean=round(2 * way), near_arm=near, far_arm=far, wind=way % 1)


def _pyramid(base: FigureCanvas, poses: list[Pose], sway: float) -> FigureCanvas:
    frame = FigureCanvas(_SIZE, _ORIGIN)
    spots = (round(3 * sway), 56), (round(sway) - 12, 29), (round(sway) + 11, 29)
    for ahead in (-17, 0, 17):
        frame.place(base.as_part(), (ahead, 0))
    for pose, spot in reversed(list(zip(poses, spots, strict=True))):
        frame.place(render_pose(gunman.GUNMAN, pose).as_part(), spot)
    return frame


def _pyramid_rows() -> dict[str, list[FigureCanvas]]:
    bases, frightened = shieldman.rows(), panic_poses(hip=13, ankle=4, shoulder=20)
    idle = []
    for n in range(_WOBBLE):
        sway = sin(tau * n / _WOBBLE)
        on_one_leg = replace(_BALANCING, hip=(0, 13), near_leg=Limb(-11, 13, "boot_toe"))
        top = replace(on_one_leg, far_leg=Limb(1, 4, "boot"))
        poses = [_tilted(top, sway), _tilted(_BALANCING, -sway), _tilted(_BALANCING, sway / 2)]
        idle.append(_pyramid(bases["idle"][n // 2], poses, sway))
    dead = [FigureCanvas(_SIZE, _ORIGIN) for _ in range(4)]
    for frame, man in zip(dead, gunman.rows()["dead"], strict=True):
        frame.place(man.as_part(), (0, 56))
    panic = [
        _pyramid(bases["idle"][n], [frightened[n - each] for each in range(3)], sway)
        for n, sway in enumerate((2, 0, -2, 0))
    ]
    return {"idle": idle, "hurt": panic[:2], "panic": panic, "dead": dead}


def _plumed(step: int) -> FigureCanvas:
    """A white horse, in the ring's finery."""
    frame = horse.horse(step)
    saddle = frame.disc(horse.seat(step), 8)
    for old, new in ((5, 6), (4, 5), (3, 5), (2, 4)):
        frame.fill((frame.tones == old) & ~saddle & (frame.up > 18), new)
    ears = frame.drawn & (frame.ahead >= 19) & (frame.ahead <= 23)
    frame.add_part(_PLUME, (22, int(frame.up[ears].max()) - 3))
    return frame


def _arabesque(step: int) -> FigureCanvas:
    """He stands on the saddle, on one leg."""
    frame, (ahead, up) = _plumed(step), horse.seat(step)
    pose = replace(
        _BALANCING,
        hip=(0, 12),
        lean=3,
        near_leg=Limb(-12, 14 + step // 4, "boot_toe"),
        far_leg=Limb(1, 4, "boot"),
        near_arm=Limb(-10, 24 - step // 4, "palm"),
        far_arm=Limb(14, 21 + step // 4, "rifle", turn=25),
        wind=2 * step / horse.STRIDE,
        cloth_slope=0.9,
    )
    frame.place(render_pose(rider.RIDER, pose).as_part(), (ahead, up - 1))
    frame.add_part(_RUFF, (ahead + 3, up + 17))
    frame.add_rim()
    return frame.clipped_to_floor()


def draw() -> None:
    save_sheet("pyramid", _pyramid_rows(), _ORIGIN)
    gallop = [_arabesque(step) for step in range(horse.STRIDE)]
    save_sheet("trick_rider", rider.rows(_plumed) | {"gallop": gallop}, horse.ORIGIN)
