"""Turns an analogue stick into up to two of four directions: a dead zone with hysteresis."""

import math
from collections.abc import Sequence

from monorail.controls.bindings import GamepadSettings, StickDirection

# It takes a firmer push to leave the dead zone than to stay out, so its edge never flickers.
RELEASE_FRACTION = 2 / 3
# For triggers and other axes. Only the stick itself follows the player's setting.
PRESS_THRESHOLD = GamepadSettings().dead_zone / 100
RELEASE_THRESHOLD = PRESS_THRESHOLD * RELEASE_FRACTION

# Degrees to either side of a direction that count as it. Up and down are narrower, so that
# running with the stick a little off level does not duck.
_SECTOR_DEGREES = {
    StickDirection.LEFT: 62,
    StickDirection.RIGHT: 62,
    StickDirection.UP: 51,
    StickDirection.DOWN: 51,
}
_HELD_EXTRA_DEGREES = 6  # for a direction that is already held


class AnalogStick:
    def __init__(self, resting: Sequence[float]) -> None:
        self.directions: frozenset[StickDirection] = frozenset()
        self.dead_zone = PRESS_THRESHOLD
        self._position = [0.0, 0.0]
        self._moved_axes: set[int] = set()
        # A pedal or throttle rests at one end. It is ignored until it has been to the middle.
        self._ignored_axes = {
            axis for axis, value in enumerate(resting) if abs(value) >= PRESS_THRESHOLD
        }

    def move(self, axis: int, value: float) -> None:
        """Records where axis 0 (across) or 1 (down) now is, from -1 to 1.

        One movement arrives as an event for each axis, and between the two the stick seems to
        point where it never did. So `directions` changes only when an axis moves again, or on
        `update_directions`.
        """
        if axis in self._ignored_axes and abs(value) >= RELEASE_THRESHOLD:
            return
        self._ignored_axes.discard(axis)
        if axis in self._moved_axes:
            self.update_directions()
        self._position[axis] = value
        self._moved_axes.add(axis)

    def update_directions(self) -> None:
        self._moved_axes.clear()
        threshold = self.dead_zone * (RELEASE_FRACTION if self.directions else 1)
        pushed = math.hypot(*self._position) >= threshold
        self.directions = frozenset(
            direction for direction in StickDirection if pushed and self._is_pointing(direction)
        )

    def centre(self) -> None:
        self._position = [0.0, 0.0]
        self.update_directions()

    def _is_pointing(self, direction: StickDirection) -> bool:
        (x, y), (toward_x, toward_y) = self._position, direction.value
        along, across = x * toward_x + y * toward_y, x * toward_y - y * toward_x
        extra = _HELD_EXTRA_DEGREES if direction in self.directions else 0
        return abs(math.degrees(math.atan2(across, along))) <= _SECTOR_DEGREES[direction] + extra
