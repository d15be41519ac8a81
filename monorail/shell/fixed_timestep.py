"""Fixed timestep: the game always ticks 60 times a second, whatever the display's refresh rate.

Each frame adds its duration to an accumulator, and each tick takes its own out. What is left over
gives the interpolation: how far between the last two ticks the frame is drawn.

Times are in seconds. They are passed in, so that tests can supply their own clock.
"""

from typing import NamedTuple

from monorail.rules.units import TICKS_PER_SECOND

# After a longer delay the lost time is dropped, instead of being made up in a burst of ticks.
MAX_CATCH_UP = 4 / TICKS_PER_SECOND
# The fraction of a frame by which the schedule slips when frames keep coming late. It is enough
# to stay in step with a 59.94 Hz display, and too little to notice.
_SLIP = 0.002


class FrameTiming(NamedTuple):
    ticks: int  # to run before the frame is drawn
    interpolation: float  # from 0, the tick before last, to 1, the last tick


def frame_rate(refresh_rate: int) -> int:
    """SDL reports 59.94 Hz as 59, 119.88 as 119, and a rate that it does not know as 0."""
    if refresh_rate < TICKS_PER_SECOND // 3:
        return TICKS_PER_SECOND
    round_rate = round(refresh_rate / 30) * 30
    return round_rate if abs(refresh_rate - round_rate) <= 1 else refresh_rate


class FixedTimestep:
    """Counts scheduled frames rather than measured time, so jitter in waking never shows."""

    def __init__(self, refresh_rate: int, now: float) -> None:
        self._frame_rate = frame_rate(refresh_rate)
        self._frame_seconds = 1 / self._frame_rate
        self._next_frame_at = now
        # Time shown minus time simulated. It is an integer, so that it never drifts: in its
        # units a frame lasts TICKS_PER_SECOND, and a tick lasts `_frame_rate`.
        self._accumulator = 0

    def time_to_next_frame(self, now: float) -> float:
        return max(0.0, self._next_frame_at - now)

    def begin_frame(self, now: float) -> FrameTiming:
        self._accumulator += self._advance_schedule(now) * TICKS_PER_SECOND
        # Rounded up, so that the simulation is ahead of the picture rather than behind it.
        # At 60 Hz each frame then shows the whole of its own tick, with no added latency.
        ticks = -(-self._accumulator // self._frame_rate)
        self._accumulator -= ticks * self._frame_rate
        return FrameTiming(ticks, 1 + self._accumulator / self._frame_rate)

    def _advance_schedule(self, now: float) -> int:
        """Returns how many frames have fallen due: more than one if some were missed."""
        late = max(0.0, now - self._next_frame_at)
        if late > MAX_CATCH_UP:
            self._next_frame_at, late = now, 0.0
        missed, remainder = divmod(late, self._frame_seconds)
        slip = _SLIP if remainder > self._frame_seconds / 2 else 0.0
        self._next_frame_at += (1 + missed + slip) * self._frame_seconds
        return 1 + int(missed)
