"""Screen shake: an oscillation that events start, and that dies away, and the down-shot's kick."""

import math

from monorail.rules.events import Event, EventKind

AMPLITUDES = {  # pixels
    EventKind.BAD_GUY_DOWN: 2.0,
    EventKind.HERO_HIT: 5.0,
    EventKind.CUT_LOOSE: 4.0,
    EventKind.EXPLODED: 6.0,
    EventKind.CAGED: 4.0,
    EventKind.HIT_BUFFERS: 5.0,
    EventKind.CHARGE_FIRED: 3.0,
    EventKind.CRATE_BROKE: 2.0,
    EventKind.SWALLOWED: 6.0,
    EventKind.RECOUPLED: 5.0,
    EventKind.STAMPED: 3.0,
    EventKind.BURST_APART: 7.0,
    EventKind.FLATTENED: 7.0,
    EventKind.BOSS_ENRAGED: 7.0,
    EventKind.BOSS_DOWN: 10.0,
    EventKind.BRAKED: 5.0,
    EventKind.TOPPLED: 7.0,
    EventKind.TUB_FIRED: 5.0,
    EventKind.TUB_WRECKED: 4.0,
}
# Pixels by which the picture is pushed down. It comes back once, with no oscillation.
KICKS = {
    EventKind.DOWN_SHOT_MISSED: 1.2,
    EventKind.DOWN_SHOT_GLANCED: 1.2,
    EventKind.DOWN_SHOT_HIT: 2.4,  # at 3, a quick chain over a striped car nears the flash limit
    EventKind.SPRUNG: 2.0,
    EventKind.TUB_LANDED: 2.0,
}
KICK_DECAY = 0.75
RADIANS_PER_TICK = 1.9
DECAY = 0.86
CALM_PER_NOTCH = 0.2  # of steam: on top of fast scrolling, a full shake makes windows flicker


class ScreenShake:
    def __init__(self) -> None:
        self.offset = (0, 0)
        self._amplitude = self._kick = 0.0
        self._ticks = 0

    def start(self, amplitude: float) -> None:
        self._amplitude = max(self._amplitude, amplitude)

    def update(self, events: list[Event], steam: int) -> None:
        for event in events:
            self.start(AMPLITUDES.get(event.what, 0))
            self._kick = max(self._kick, KICKS.get(event.what, 0))
        self._ticks += 1
        # It shakes sideways only: a striped car would flicker if it jumped up and down.
        across = self._amplitude * math.cos(self._ticks * RADIANS_PER_TICK)
        self.offset = round(across * (1 - CALM_PER_NOTCH * steam)), -round(self._kick)
        self._kick *= KICK_DECAY
        self._amplitude *= DECAY
