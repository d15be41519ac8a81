"""The outrider: a gunman on a black horse, who turns right round in the saddle to fire."""

from dataclasses import replace

from monorail.rules.gallop.outrider import MUZZLE
from monorail.rules.units import SUBPIXELS
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures import horse
from tools.art.figures.bad_guys.rider import RIDER, SADDLE, SEATED
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb, Pose
from tools.art.figures.rig.render import render_pose
from tools.art.figures.sparks import FLARE, SPARK

_BLACK_COAT = {2: 1, 3: 1, 4: 1, 5: 2, 6: 3}
_MUZZLE = -MUZZLE[0] // SUBPIXELS, MUZZLE[1] // SUBPIXELS


def _black(frame: FigureCanvas) -> FigureCanvas:
    frame.tones[:] = frame.recoloured(_BLACK_COAT).tones
    return frame


def _mounted(
    step: int, pose: Pose | None, backwards: bool = False, flash: SpritePart | None = None
) -> FigureCanvas:
    frame = _black(horse.horse(step))
    if pose:
        ahead, up = horse.seat(step)
        man = render_pose(RIDER, replace(pose, wind=2 * step / horse.STRIDE))
        if backwards:
            man.tones[:] = man.mirrored().tones
        frame.place(man.as_part(), (ahead, up - SADDLE))
    frame.add_rim()
    if flash:
        frame.add_part(flash, _MUZZLE)
    return frame.clipped_to_floor()


def _aiming(step: int, recoil: int = 0) -> Pose:
    """The muzzle holds still while the horse bounds under it."""
    up = _MUZZLE[1] - horse.seat(step)[1] + SADDLE - 2
    return replace(
        SEATED,
        hip=(0, SADDLE + 6),
        lean=1 - recoil,
        face="face" if recoil else "face_squint",
        hat_lift=recoil,
        slack=True,
        near_leg=SEATED.near_leg.moved(0, 2),
        near_arm=Limb(3 - recoil, up - 3, "hand"),
        far_arm=Limb(7 - recoil, up, "rifle"),
        far_arm_in_front=True,
    )


def rows() -> dict[str, list[FigureCanvas]]:
    steps = range(horse.STRIDE)
    balk = _black(horse.assemble(0, *horse.BALK, lands=True))
    balk.add_rim()
    kicks = (3, 2, 1, 0, 0, 0, 0, 0)
    return {
        "gallop": [_mounted(step, replace(SEATED, lean=4 + step // 4)) for step in steps],
        "aim": [_mounted(n, _aiming(n), True, SPARK if n % 4 < 2 else None) for n in steps],
        "fire": [_mounted(n, _aiming(n, kicks[n]), True, None if n else FLARE) for n in steps],
        "horse": [_mounted(step, None) for step in steps],
        "balk": [balk],
    }
