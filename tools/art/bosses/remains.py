"""What is shot off a boss, blown away with him, or left behind."""

from dataclasses import replace
from math import sin, tau

from tools.art.bosses import gatling, gunner, leader, leader_moves
from tools.art.bosses.easel import RIM, Easel
from tools.art.canvas import Canvas
from tools.art.figures.part import Part
from tools.art.figures.rig import dress

SIZE = 68


def scraps() -> dict[str, list[Canvas]]:
    wheel = Easel()
    gatling.wheel(wheel)
    bareheaded = replace(gunner.flailing(1), hat=None, torso="torso_undone")
    pictures = {
        "plate": gatling.plate(gatling.BATTERED),
        "wheel": wheel,
        "gunner": dress(gunner.GUNNER, bareheaded),
        "hat": leader.PARTS["hat"].picture,
        "leader": dress(replace(leader.WILD, rim=None), leader_moves.BLOWN_AWAY),
    }
    return {name: _tumbling(picture) for name, picture in pictures.items()}


def _tumbling(picture: Canvas) -> list[Canvas]:
    xs, ys = picture.x[picture.drawn], picture.y[picture.drawn]
    trimmed = picture.cut(xs.min(), ys.min(), xs.max() - xs.min() + 1, ys.max() - ys.min() + 1)
    part = Part(trimmed, trimmed.width // 2, trimmed.height // 2)
    frames = [Canvas(SIZE, SIZE) for _ in range(8)]
    for n, frame in enumerate(frames):
        part.turned(45 * n).paste_on(frame, SIZE // 2, SIZE // 2)
        frame.outline(RIM)
    return frames


def boots() -> list[Canvas]:
    """The leader's, still smoking."""
    return [_boots(n / 6) for n in range(6)]


def _boots(turn: float) -> Canvas:
    easel = Easel()
    for ahead in (6, -7):
        easel.mould(easel.slab(ahead - 1, ahead + 2, 4, 10), (1, 2, 3))
        easel.put(leader.PARTS["boot"], (ahead, 4))
    easel.rim()
    for ahead, length in ((7, 22), (-6, 16)):
        wisp = [(ahead - n / 3 + n / 7 * sin(tau * (n / 13 - turn)), 13 + n) for n in range(length)]
        easel.fill(easel.cord(*wisp) | easel.cord(*wisp[:-6], width=2), 2)
    return easel
