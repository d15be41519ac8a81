"""Reads an analogue stick as up to two of four directions, steadily."""

import math
from collections.abc import Sequence

from monorail.controls.bindings import GamepadSettings, StickDirection

# It takes a firmer push to leave the dead zone than to stay out, so that its edge never flutters.
RELEASE_SHARE = 2 / 3
ENGAGE = GamepadSettings().dead_zone / 100  # for all but the stick itself, whatever the player sets
RELEASE = ENGAGE * RELEASE_SHARE

# Degrees to either side of a direction that count as it. Up and down are the narrower, as a
# running thumb wanders and must not duck.
_SPREAD = {
    StickDirection.LEFT: 62,
    StickDirection.RIGHT: 62,
    StickDirection.UP: 51,
    StickDirection.DOWN: 51,
}
_SLACK = 6  # more degrees for a direction that is already held


class AnalogStick:
    def __init__(self, resting: Sequence[float]) -> None:
        self.tilts: frozenset[StickDirection] = frozenset()
        self.dead_zone = ENGAGE
        self._position = [0.0, 0.0]
        self._unsettled: set[int] = set()
        # A pedal or throttle rests at one end. It is ignored until it has been to the middle.
        self._parked = {axis for axis, value in enumerate(resting) if abs(value) >= ENGAGE}

    def move(self, axis: int, value: float) -> None:
        """Note where axis 0 (across) or 1 (down) now is, from -1 to 1.

        One movement arrives as an event for each axis, and between the two the stick seems to
        point where it never did. So `tilts` waits for an axis to move again, or for `settle`.
        """
        if axis in self._parked and abs(value) >= RELEASE:
            return
        self._parked.discard(axis)
        if axis in self._unsettled:
            self.settle()
        self._position[axis] = value
        self._unsettled.add(axis)

    def settle(self) -> None:
        self._unsettled.clear()
        pushed = math.hypot(*self._position) >= self.dead_zone * (
            RELEASE_SHARE if self.tilts else 1
        )
        self.tilts = frozenset(tilt for tilt in StickDirection if pushed and self._points(tilt))

    def centre(self) -> None:
        self._position = [0.0, 0.0]
        self.settle()

    def _points(self, tilt: StickDirection) -> bool:
        (x, y), (toward_x, toward_y) = self._position, tilt.value
        along, across = x * toward_x + y * toward_y, x * toward_y - y * toward_x
        spread = _SPREAD[tilt] + (_SLACK if tilt in self.tilts else 0)
        return abs(math.degrees(math.atan2(across, along))) <= spread
