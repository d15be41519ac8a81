"""Fixed timestep: the game ticks 60 times a second, whatever the display's refresh rate.

Each frame adds its duration to an accumulator, and each tick takes its own out. What is left over
gives the interpolation: how far between the last two ticks the frame is drawn.

Times are in seconds. They are passed in, so that tests can supply their own clock.
"""

from typing import NamedTuple

from monorail.rules.units import TICKS_PER_SECOND

# After a longer delay the lost time is dropped, instead of being made up in a burst of ticks.
MAX_CATCH_UP = 4 / TICKS_PER_SECOND
# The fraction of a frame by which the schedule slips when frames keep coming late. It keeps
# the game in step with a display that is a little slower than it says, and is not noticeable.
_SLIP = 0.002
# With vsync, frames that come faster than the display shows them wait in the driver's queue, and
# each adds latency. A "60 Hz" display may be 59.94, so 599 frames are drawn in the time of 600.
_FULL_PACE, _VSYNC_PACE = 600, 599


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

    def __init__(self, refresh_rate: int, now: float, *, vsync: bool = False) -> None:
        rate, pace = frame_rate(refresh_rate), _VSYNC_PACE if vsync else _FULL_PACE
        self._frame_seconds = _FULL_PACE / (rate * pace)
        self._next_frame_at = now
        # Time shown minus time simulated. It is an integer, so that it never drifts.
        self._accumulator = 0
        self._frame_units = TICKS_PER_SECOND * _FULL_PACE
        # At 60 Hz a tick keeps to its frame, even if that makes the game one part in 600 slow.
        self._tick_units = self._frame_units if rate == TICKS_PER_SECOND else rate * pace

    def time_to_next_frame(self, now: float) -> float:
        return max(0.0, self._next_frame_at - now)

    def begin_frame(self, now: float) -> FrameTiming:
        self._accumulator += self._advance_schedule(now) * self._frame_units
        # Rounded up, so that the simulation is ahead of the picture rather than behind it.
        # At 60 Hz each frame then shows the whole of its own tick, with no added latency.
        ticks = -(-self._accumulator // self._tick_units)
        self._accumulator -= ticks * self._tick_units
        return FrameTiming(ticks, 1 + self._accumulator / self._tick_units)

    def _advance_schedule(self, now: float) -> int:
        """Returns how many frames have fallen due: more than one if some were missed."""
        late = max(0.0, now - self._next_frame_at)
        if late > MAX_CATCH_UP:
            self._next_frame_at, late = now, 0.0
        missed, remainder = divmod(late, self._frame_seconds)
        slip = _SLIP if remainder > self._frame_seconds / 2 else 0.0
        self._next_frame_at += (1 + missed + slip) * self._frame_seconds
        return 1 + int(missed)
