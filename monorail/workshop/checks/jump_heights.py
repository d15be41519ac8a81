"""How high a jump can be at each distance, from the rules' own constants. Lengths are subpixels."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, islice
from typing import NamedTuple

from monorail.rules.gravity import GRAVITY, TOP_FALL_SPEED, jump_speeds
from monorail.rules.systems.hero.down_shot import MISS_IMPULSE
from monorail.rules.systems.hero.movement import COYOTE_TICKS, JUMP_IMPULSE
from monorail.rules.units import RUN_SPEED, TOP_SPEED, seconds

_TICKS = seconds(2)  # by then every jump is falling at top speed


class Jump(NamedTuple):
    """The best that a hero can do with nothing to bounce on."""

    speed: int
    best_heights: tuple[int, ...]  # for each tick, the highest that he can be then or later
    hop: int = 0  # how far he can rise again once he is falling

    @property
    def height(self) -> int:
        return self.best_heights[0]

    def best_height(self, distance: int) -> int:
        """The highest that he can be on arriving this far from his last footing."""
        # Within a tick he moves across before he moves down, so the last tick's fall is to come.
        tick, last = max(distance - 1, 0) // self.speed, len(self.best_heights) - 1
        return self.best_heights[min(tick, last)] - max(tick - last, 0) * TOP_FALL_SPEED


def heights(delay: int = 0) -> Iterator[int]:
    """Tick by tick from 0, of a held jump that is made `delay` ticks after running off an edge."""
    speeds = chain(islice(jump_speeds(0), 1, delay + 1), jump_speeds(JUMP_IMPULSE))
    return (-depth for depth in accumulate(speeds, initial=0))


@cache
def best_jump(down_shot: bool = False) -> Jump:
    """With the down-shot it is at full steam, and has the recoil of one miss."""
    jumps = [islice(heights(delay), _TICKS) for delay in range(COYOTE_TICKS + 1)]
    highest = [max(at_one_tick) for at_one_tick in zip(*jumps, strict=True)]
    if not down_shot:
        return Jump(RUN_SPEED, _then_or_later(highest))
    depths = accumulate(jump_speeds(MISS_IMPULSE + GRAVITY), initial=0)
    recoil = [-depth for depth in islice(depths, _TICKS)]
    with_recoil = [
        max(highest[fired] + recoil[tick - fired] for fired in range(tick + 1))
        for tick in range(_TICKS)
    ]
    return Jump(TOP_SPEED, _then_or_later(with_recoil), max(recoil))


def _then_or_later(highest: list[int]) -> tuple[int, ...]:
    return tuple(accumulate(reversed(highest), max))[::-1]
