"""The explosion: a flash, a white ball as wide as its damage, then smoke."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, spike, star, towards
from tools.art.drawing.smoke import Shades, paint_ball
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 96
_CENTRE = (_SIZE / 2, _SIZE / 2)
_RADIUS = 40
_FIRE = (6, 7, 7)
# As it ages: how far out the billows are, their radius and shades, and the radius of the fire.
_STAGES: tuple[tuple[int, float, Shades, int], ...] = (
    (26, 14, (4, 6, 7), 26),
    (28, 14, (1, 3, 5), 21),
    (30, 12.5, (1, 2, 4), 12),
    (30, 11, (2, 3, 4), 0),
    (31, 9, (3, 4, 4), 0),
    (32, 5, (3, 4, 4), 0),
)


def _rays(short: float, long: float) -> list[tuple[float, float]]:
    return [(8 + 30 * n, short if n % 2 else long - n % 3 * 2) for n in range(12)]


def _flashes() -> list[Canvas]:
    pinch, flash, ball = frames = [Canvas(_SIZE, _SIZE) for _ in range(3)]
    fill_outlined(pinch, star(pinch, _CENTRE, _rays(19, 30), 12), 0, 7)
    pinch.fill(star(pinch, _CENTRE, _rays(11, 19), 8), 7)
    fill_outlined(flash, star(flash, _CENTRE, _rays(34, 46), 21))
    paint_ball(ball, _CENTRE, _RADIUS, (4, 6, 7), roll=0)
    paint_ball(ball, _CENTRE, 27, _FIRE, roll=30)
    ball.outline(0)
    return frames


def _smoke(age: int) -> Canvas:
    spread, radius, shades, fire = _STAGES[age]
    frame = Canvas(_SIZE, _SIZE)
    rng = Random(4)  # the same billows in every frame
    for reach, count in ((1, 13), (0.45, 5 if fire else 5 - age)):
        for n in range(count):
            degrees = 360 * n / count + rng.uniform(-12, 12)
            x, y = towards(_CENTRE, degrees, spread * reach * rng.uniform(0.82, 1.05))
            size = radius * rng.uniform(0.6, 1.1)
            paint_ball(frame, (x, y - age * 1.4), size, shades, roll=degrees + 25 * age)
    if fire:
        frame.outline(0)
        paint_ball(frame, (_CENTRE[0], _CENTRE[1] - age), fire, _FIRE, roll=40 * age)
        for degrees in range(20, 380, 52):
            ember = towards(_CENTRE, degrees, 38 + 2.5 * age)
            fill_outlined(frame, spike(frame, ember, degrees + 180, 9 - 3 * age, 1.7))
    return frame


def draw() -> None:
    boom = _flashes() + [_smoke(age) for age in range(len(_STAGES))]
    save_sheet("explosion", {"boom": boom}, (_SIZE // 2, _SIZE // 2))
