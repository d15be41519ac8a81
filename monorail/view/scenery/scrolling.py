"""The train stands still and the land rushes past: how fast, and how far to the end of the line."""

import math

from monorail.rules.outcome import Outcome
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.rules.world import World

FULL_SPEED = LAND_SPEED / SUBPIXELS  # pixels a tick
BRAKING_DISTANCE = 720.0
STOPS_SHORT_BY = 14.0


class TrackScroll:
    def __init__(self, world: World, travelled: float = 0) -> None:
        self.speed = FULL_SPEED
        self.travelled = travelled
        self.remaining = _track_left(world)
        self._slowing = 0.0

    @property
    def pace(self) -> float:
        """From 1 at full speed to 0 at a stand."""
        return self.speed / FULL_SPEED

    def update(self, world: World) -> None:
        if world.outcome is Outcome.WON:
            self._brake()
        elif world.outcome is Outcome.CRASHED:
            self.speed = self.remaining = 0
        else:
            # After a death the train runs on, and the line is kept from ending under the verdict.
            self.remaining = math.inf if world.outcome else _track_left(world)
        self.travelled += self.speed

    def _brake(self) -> None:
        if not self._slowing:
            # However much line was left, it ends just where the train comes to a stand.
            self.remaining = min(self.remaining, BRAKING_DISTANCE + STOPS_SHORT_BY)
            self._slowing = FULL_SPEED**2 / (2 * max(self.remaining - STOPS_SHORT_BY, 1))
        self.speed = max(self.speed - self._slowing, 0)
        self.remaining -= self.speed


def _track_left(world: World) -> float:
    return (world.deadline - world.tick) * FULL_SPEED if world.deadline else math.inf
