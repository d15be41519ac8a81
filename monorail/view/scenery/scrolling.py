"""Scrolling: the train stands still on the map while the land moves left, until it brakes."""

import math

from monorail.rules.outcome import Outcome
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.rules.world import World

FULL_SPEED = LAND_SPEED / SUBPIXELS  # pixels a tick
BRAKING_DISTANCE = 720.0
STOPPING_MARGIN = 14.0


class TrackScroll:
    """In pixels: how far the track has `travelled`, and how much line is `remaining`."""

    def __init__(self, world: World, travelled: float = 0) -> None:
        self.speed = FULL_SPEED
        self.travelled = travelled
        self.remaining = _distance_to_line_end(world)
        self._deceleration = 0.0

    @property
    def pace(self) -> float:
        """From 1 at full speed to 0 when stopped."""
        return self.speed / FULL_SPEED

    def update(self, world: World) -> None:
        if world.outcome is Outcome.WON:
            self._brake()
        elif world.outcome is Outcome.CRASHED:
            self.speed = self.remaining = 0
        else:
            # After a death the train runs on, so that the line never ends behind the result card.
            self.remaining = math.inf if world.outcome else _distance_to_line_end(world)
        self.travelled += self.speed

    def _brake(self) -> None:
        if not self._deceleration:
            # However much line was left, it ends just where the train stops.
            self.remaining = min(self.remaining, BRAKING_DISTANCE + STOPPING_MARGIN)
            self._deceleration = FULL_SPEED**2 / (2 * max(self.remaining - STOPPING_MARGIN, 1))
        self.speed = max(self.speed - self._deceleration, 0)
        self.remaining -= self.speed


def _distance_to_line_end(world: World) -> float:
    return (world.deadline - world.tick) * FULL_SPEED if world.deadline else math.inf
