"""Falling and jumping, tuned by the height of a jump rather than by its impulse."""

from collections.abc import Iterator
from itertools import count

from monorail.rules.units import px, px_per_second, px_per_second_squared

GRAVITY = px_per_second_squared(1620)
TOP_FALL_SPEED = px_per_second(420)
# Slower than this, a held jump has half the gravity: the apex hang gives time to aim the landing.
APEX_SPEED = px_per_second(60)


def apply_gravity(vy: int, apex_hang: bool) -> int:
    """A vertical speed, one tick later."""
    if apex_hang and -APEX_SPEED < vy < APEX_SPEED:
        return vy + GRAVITY // 2
    return min(vy + GRAVITY, TOP_FALL_SPEED)


def jump_speeds(impulse: int) -> Iterator[int]:
    """The vertical speeds of a held jump, tick after tick, for ever."""
    vy = -impulse
    while True:
        yield vy
        vy = apply_gravity(vy, apex_hang=True)


def impulse_for(height_px: int) -> int:
    """The least take-off speed with which a held jump rises that far."""

    def peak(impulse: int) -> int:
        risen = 0
        for vy in jump_speeds(impulse):
            if vy >= 0:
                break
            risen -= vy
        return risen

    return next(impulse for impulse in count(0, 4) if peak(impulse) >= px(height_px))
