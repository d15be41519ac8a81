"""The last seconds of a ride's events, for feats that take more than one tick."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from monorail.rules.events import Event, EventKind
from monorail.rules.units import seconds
from monorail.rules.world import World

TICKS_KEPT = seconds(20)


class PastEvent(NamedTuple):
    tick: int
    event: Event


class History:
    def __init__(self, world: World, has_fired: bool = False) -> None:
        """`has_fired` is for the part of the ride before this history begins."""
        self.world, self.has_fired = world, has_fired
        self.began_at = world.tick
        self._past: deque[PastEvent] = deque()

    def add(self, events: Sequence[Event]) -> None:
        """Those of the tick that the world has just played."""
        tick = self.world.tick
        self._past.extend(PastEvent(tick, event) for event in events)
        self.has_fired |= any(event.what is EventKind.FIRED for event in events)
        while self._past and self._past[0].tick < tick - TICKS_KEPT:
            self._past.popleft()

    def recent(self, *kinds: EventKind, ticks: int = TICKS_KEPT) -> list[PastEvent]:
        """Oldest first. With `ticks` = 0, those of this tick."""
        since = self.world.tick - ticks
        return [each for each in self._past if each.tick >= since and each.event.what in kinds]

    def now(self, *kinds: EventKind) -> list[Event]:
        return [event for event in self.world.events if event.what in kinds]
