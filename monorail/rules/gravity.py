"""Falling and jumping, tuned by the height of a jump rather than by its impulse."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from monorail.rules.units import px, px_per_second, px_per_second_squared

GRAVITY = px_per_second_squared(1620)
TOP_FALL_SPEED = px_per_second(420)
# Slower than this, a held jump has half the gravity: the apex hang gives time to aim the landing.
APEX_SPEED = px_per_second(60)


def apply_gravity(vy: int, apex_hang: bool) -> int:
    """A vertical speed, one tick later."""
    if apex_hang and -APEX_SPEED < vy < APEX_SPEED:
        return vy + GRAVITY // 2
    return vy + GRAVITY if vy + GRAVITY < TOP_FALL_SPEED else TOP_FALL_SPEED


def jump_speeds(impulse: int) -> Iterator[int]:
    """The vertical speeds of a held jump, tick after tick, for ever."""
    vy = -impulse
    while True:
        yield vy
        vy = apply_gravity(vy, apex_hang=True)


@cache
def impulse_for(height_px: int) -> int:
    """The least take-off speed with which a held jump rises that far."""

    def peak(impulse: int) -> int:
        return -sum(takewhile(lambda vy: vy < 0, jump_speeds(impulse)))

    impulses = range(0, px(64), 4)
    return impulses[bisect_left(impulses, px(height_px), key=peak)]
