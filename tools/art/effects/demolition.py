"""What a car explodes with: a fireball or a firework, and the fuse and spark that lead to it."""

from math import cos, pi, radians, sin
from random import Random

import numpy as np

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, spike, star, towards, twinkle
from tools.art.drawing.smoke import Shades, paint_ball, paint_lump
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 144
_CENTRE = (_SIZE / 2, _SIZE / 2)
_FIRE = (6, 7, 7)
# As it ages: how far out the billows are, their radius and shades, and the radius of the fire.
_STAGES: tuple[tuple[int, float, Shades, int], ...] = (
    (28, 20, (5, 6, 7), 30),
    (35, 22, (4, 6, 7), 34),
    (39, 23, (2, 4, 6), 34),
    (42, 23, (1, 2, 4), 31),
    (44, 23, (0, 1, 3), 25),
    (46, 22, (0, 1, 2), 18),
    (47, 21, (0, 1, 2), 10),
    (48, 19, (1, 2, 3), 0),
    (50, 16, (1, 2, 3), 0),
    (52, 12, (2, 3, 4), 0),
    (54, 8, (2, 3, 4), 0),
    (56, 5, (3, 4, 4), 0),
)
_SMALL = 48
_MIDDLE = (_SMALL / 2, _SMALL / 2)


def _flash() -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    rays = [(8 + 30 * n, 46 if n % 2 else 68 - n % 3 * 5) for n in range(12)]
    fill_outlined(frame, star(frame, _CENTRE, rays, 26))
    return frame


def _fireball(age: int) -> Canvas:
    spread, radius, shades, fire = _STAGES[age]
    frame, rng = Canvas(_SIZE, _SIZE), Random(5)  # the same billows in every frame
    for reach, count in ((1, 11), (0.45, 5)):
        for n in range(count):
            degrees = 360 * n / count + rng.uniform(-12, 12)
            centre = towards(_CENTRE, degrees, spread * reach * rng.uniform(0.8, 1.02))
            paint_ball(frame, centre, radius * rng.uniform(0.7, 1.05), shades, degrees + 14 * age)
    if fire:
        frame.outline(0)
        paint_ball(frame, _CENTRE, fire + 6, (3, 4, 5) if age > 2 else _FIRE, roll=25 * age + 40)
        paint_ball(frame, _CENTRE, fire, _FIRE, roll=25 * age)
    return frame


def _stars(age: int) -> Canvas:
    """Streaks that slow, droop and end in twinkles."""
    frame = Canvas(_SIZE, _SIZE)
    reach = 64 * (1 - 0.66 ** (age + 1))
    for ring, (share, count) in enumerate(((1, 18), (0.58, 10))):
        for n in range(count):
            degrees = 360 * (n + ring / 2) / count
            x, y = towards(_CENTRE, degrees, reach * share)
            y += age * age * 0.09 - 3
            if age < 6:
                tail = spike(frame, (x, y), degrees + 180, reach * (0.55 - age * 0.07), 2)
                fill_outlined(frame, tail, 7, 2)
            elif (n + age) % 3 and n % 10 > age - 8:
                fill_outlined(frame, twinkle(frame, round(x), round(y), 4 - age // 4), 7, 2)
    return frame


def _cord(is_lead: bool) -> Canvas:
    """Twisted, and hung in swags."""
    frame = Canvas(_SMALL, _SMALL)
    along, across = (frame.y, frame.x) if is_lead else (frame.x, frame.y)
    sag = np.round((1 if is_lead else 5) * abs(np.sin((along - _SMALL / 2) * pi / _SMALL)))
    offset = across - _SMALL / 2 - sag
    frame.fill(abs(offset) <= 2, 0)
    frame.fill(abs(offset) <= 1, 6)
    frame.fill((abs(offset) <= 1) & ((along + offset) % 4 == 0), 3)
    return frame


def _spark(number: int) -> Canvas:
    frame, rng = Canvas(_SMALL, _SMALL), Random(number)
    rays = [(number * 17 + 40 * n, rng.uniform(9, 14) + 7 * (n % 2)) for n in range(9)]
    fill_outlined(frame, star(frame, _MIDDLE, rays, 4.5))
    return frame


def _puff(age: int) -> Canvas:
    frame = Canvas(_SMALL, _SMALL)
    radius = (5, 7, 8, 7, 5.5, 3.5)[age]
    shades = ((5, 6, 7), (1, 2, 4), (1, 2, 3), (1, 2, 3), (2, 3, 4), (3, 4, 4))[age]
    for degrees in (20, 150, 260):
        turn = radians(degrees + 25 * age)
        centre = _MIDDLE[0] + 4 * cos(turn), _MIDDLE[1] + 3 * sin(turn)
        paint_lump(frame, centre, radius * 0.8, shades)
    return frame


def draw() -> None:
    large = {
        "fire": [_flash(), *map(_fireball, range(len(_STAGES)))],
        "stars": [_stars(age) for age in range(12)],
    }
    save_sheet("fireball", large, (_SIZE // 2, _SIZE // 2))
    small = {
        "cord": [_cord(is_lead=False)],
        "lead": [_cord(is_lead=True)],
        "spark": [_spark(number) for number in range(4)],
        "puff": [_puff(age) for age in range(6)],
    }
    save_sheet("fuse_cord", small, (_SMALL // 2, _SMALL // 2))
