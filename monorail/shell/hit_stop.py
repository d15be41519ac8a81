"""Hit-stop and slow motion: the world skips some of the main loop's ticks.

Hit-stop freezes the world for a few ticks on an impact, to give it weight. The rules never see the
skipped ticks, so neither effect changes a replay.
"""

from collections.abc import Iterable

from monorail.rules.events import Event, EventKind

HIT_STOP_TICKS = {
    EventKind.BAD_GUY_DOWN: 2,
    EventKind.DOWN_SHOT_GLANCED: 3,
    EventKind.LEAPT: 4,
    EventKind.PIN_TRIPPED: 5,
    EventKind.SWALLOWED: 5,
    EventKind.HERO_HIT: 6,
    EventKind.BOSS_ENRAGED: 6,
    EventKind.BOSS_DOWN: 6,
    EventKind.BRAKED: 6,
    EventKind.CRASHED: 6,
}
# For each link of a chain of down-shots. The last is for all the rest, so that a rhythm can settle.
CHAIN_HIT_STOP_TICKS = (3, 3, 4, 4, 5)


class WorldClock:
    """Decides on which of the main loop's ticks the world steps."""

    def __init__(self) -> None:
        self.slowdown: float = 1  # loop ticks to one step of the world
        self._hit_stop_ticks = 0
        self._ticks_since_step = 0.0

    def start_hit_stop(self, events: Iterable[Event]) -> None:
        """Of several impacts in one step, only the longest counts."""
        self._hit_stop_ticks = max(map(_hit_stop_for, events), default=0)

    def should_step(self) -> bool:
        """Call it exactly once on each tick of the loop."""
        self._ticks_since_step += 1
        remaining = self.slowdown + self._hit_stop_ticks - self._ticks_since_step
        if remaining >= 1:
            return False
        # A step comes early rather than late, so that at any speed the picture moves evenly.
        self._ticks_since_step, self._hit_stop_ticks = -max(remaining, 0), 0
        return True

    def interpolation(self, loop_interpolation: float) -> float:
        """How far the picture is between the world's last two steps, from 0 to 1."""
        return min(max(self._ticks_since_step + loop_interpolation, 0) / self.slowdown, 1)


def _hit_stop_for(event: Event) -> int:
    if event.what is EventKind.DOWN_SHOT_HIT:
        return CHAIN_HIT_STOP_TICKS[min(event.amount, len(CHAIN_HIT_STOP_TICKS)) - 1]
    return HIT_STOP_TICKS.get(event.what, 0)
