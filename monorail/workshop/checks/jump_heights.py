"""How high a jump can be at each distance, from the rules' own constants. Lengths are subpixels."""

from collections.abc import Iterator
from itertools import accumulate, chain, islice

from monorail.rules.gravity import TOP_FALL_SPEED, jump_speeds
from monorail.rules.systems.hero.movement import COYOTE_TICKS, JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, seconds

_TICKS = seconds(2)  # by then every jump is falling at top speed


def heights(delay: int = 0) -> Iterator[int]:
    """Tick by tick from 0, of a held jump that is made `delay` ticks after running off an edge."""
    speeds = chain(islice(jump_speeds(0), 1, delay + 1), jump_speeds(JUMP_IMPULSE))
    return (-depth for depth in accumulate(speeds, initial=0))


def _best_heights() -> list[int]:
    """For each tick, the highest that any jump is then or later."""
    jumps = [islice(heights(delay), _TICKS) for delay in range(COYOTE_TICKS + 1)]
    highest = [max(at_one_tick) for at_one_tick in zip(*jumps, strict=True)]
    return list(accumulate(reversed(highest), max))[::-1]


_BEST_HEIGHTS = _best_heights()
JUMP_HEIGHT = _BEST_HEIGHTS[0]


def best_height(distance: int) -> int:
    """The highest that a hero can be on arriving this far from his last footing."""
    # Within a tick he moves across before he moves down, so the last tick's fall is yet to come.
    tick = max(distance - 1, 0) // RUN_SPEED
    return _BEST_HEIGHTS[min(tick, _TICKS - 1)] - max(tick - _TICKS + 1, 0) * TOP_FALL_SPEED
