"""Spinning sprites of what flies off a boss, and the boots that the leader leaves behind."""

from dataclasses import replace
from math import sin, tau

from tools.art.bosses import gatling, gatling_gunner, leader, leader_animations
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
        "leader": render_pose(replace(leader.WILD, rim=None), leader_animations.BLOWN_AWAY),
    }
    return {name: _spin_frames(picture) for name, picture in pictures.items()}


def _spin_frames(picture: Canvas) -> list[Canvas]:
    xs, ys = picture.x[picture.drawn], picture.y[picture.drawn]
    trimmed = picture.cut(xs.min(), ys.min(), xs.max() - xs.min() + 1, ys.max() - ys.min() + 1)
    part = SpritePart(trimmed, trimmed.width // 2, trimmed.height // 2)
    return part.spin_frames(SIZE, RIM)


def boots() -> list[Canvas]:
    """The leader's empty boots, smoking."""
    return [_boots(n / 6) for n in range(6)]


def _boots(turn: float) -> Canvas:
    canvas = BossCanvas()
    for ahead in (6, -7):
        canvas.emboss(canvas.span(ahead - 1, ahead + 2, 4, 10), (1, 2, 3))
        canvas.place(leader.PARTS["boot"], (ahead, 4))
    canvas.add_rim()
    for ahead, length in ((7, 22), (-6, 16)):
        wisp = [(ahead - n / 3 + n / 7 * sin(tau * (n / 13 - turn)), 13 + n) for n in range(length)]
        canvas.fill(canvas.path(*wisp) | canvas.path(*wisp[:-6], width=2), 2)
    return canvas
