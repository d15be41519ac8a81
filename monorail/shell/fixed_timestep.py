"""When to draw each frame, and how many ticks go before it. It is told the time, in seconds."""

from typing import NamedTuple

from monorail.rules.units import TICKS_PER_SECOND

# Any longer than this behind, and the time is written off rather than made up in a burst.
STALL = 4 / TICKS_PER_SECOND
# The share of a frame that the timetable gives way by when frames keep coming late. That is
# enough to fall in with a display that holds us to 59.94 Hz, and too little to notice.
_GIVE = 0.002


class FrameTiming(NamedTuple):
    ticks: int
    interpolation: float


def frame_rate(refresh_rate: int) -> int:
    """SDL reports 59.94 Hz as 59, 119.88 as 119, and a rate that it does not know as 0."""
    if refresh_rate < TICKS_PER_SECOND // 3:
        return TICKS_PER_SECOND
    round_rate = round(refresh_rate / 30) * 30
    return round_rate if abs(refresh_rate - round_rate) <= 1 else refresh_rate


class FixedTimestep:
    """Game time follows the timetable, not the moment of waking, so jitter never reaches it."""

    def __init__(self, refresh_rate: int, now: float) -> None:
        self._rate = frame_rate(refresh_rate)
        self._period = 1 / self._rate
        self._deadline = now
        # How far the ticks are ahead of the picture, in whole numbers so that nothing drifts:
        # a tick is worth the frame rate, and a frame is worth the tick rate.
        self._lead = 0

    def wait(self, now: float) -> float:
        """How long to sleep before the next frame."""
        return max(0.0, self._deadline - now)

    def begin_frame(self, now: float) -> FrameTiming:
        self._lead -= self._frames_due(now) * TICKS_PER_SECOND
        # Ticks lead rather than trail: at 60 Hz each frame shows the whole of its own tick.
        ticks = -(self._lead // self._rate)
        self._lead += ticks * self._rate
        return FrameTiming(ticks, 1 - self._lead / self._rate)

    def _frames_due(self, now: float) -> int:
        late = max(0.0, now - self._deadline)
        if late > STALL:
            self._deadline, late = now, 0.0
        missed, remainder = divmod(late, self._period)
        give = _GIVE if remainder > self._period / 2 else 0.0
        self._deadline += (1 + missed + give) * self._period
        return 1 + int(missed)
