"""Spinning sprites of what flies off a boss."""

from dataclasses import replace

from tools.art.bosses import gatling, gatling_gunner, leader
from tools.art.bosses.boss_canvas import BossCanvas
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.rig.figure_canvas import RIM
from tools.art.figures.rig.render import render_pose

SIZE = 68


def scraps() -> dict[str, list[Canvas]]:
    wheel = BossCanvas()
    gatling.wheel(wheel)
    bareheaded = replace(gatling_gunner.flailing(1), hat=None, torso="torso_undone")
    pictures = {
        "plate": gatling.plate(gatling.BATTERED),
        "wheel": wheel,
        "gunner": render_pose(gatling_gunner.GUNNER, bareheaded),
        "hat": leader.PARTS["hat"].picture,
    }
    return {name: _spin_frames(picture) for name, picture in pictures.items()}


def _spin_frames(picture: Canvas) -> list[Canvas]:
    xs, ys = picture.x[picture.drawn], picture.y[picture.drawn]
    trimmed = picture.cut(xs.min(), ys.min(), xs.max() - xs.min() + 1, ys.max() - ys.min() + 1)
    part = SpritePart(trimmed, trimmed.width // 2, trimmed.height // 2)
    return part.spin_frames(SIZE, RIM)
