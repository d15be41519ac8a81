"""Input jitter: plays a plan with each change of buttons a little early or late.

The planner is told only the intended timing, so it cannot correct for the error in advance.
"""

from collections import deque
from random import Random
from typing import NamedTuple

from monorail.runs.pilot import tuning
from monorail.runs.pilot.plans import Plan


class _ButtonChange(NamedTuple):
    intended_at: int
    actual_at: int
    buttons: int


class JitteredInput:
    def __init__(self, rng: Random) -> None:
        self.held = 0
        self._rng = rng
        self._changes: deque[_ButtonChange] = deque()
        self._next_change_at = 0

    def start(self, plan: Plan, now: int) -> None:
        self._changes.clear()
        last = self.held
        for step, (buttons, ticks) in enumerate(plan, 1):
            if buttons != last and (ticks or step == len(plan)):
                self._changes.append(_ButtonChange(now, now + self._jitter(), buttons))
                last = buttons
            now += ticks

    def remaining_plan(self, now: int) -> Plan:
        """With the intended timing, not the actual one."""
        steps, held = [], self.held
        for intended_at, _, buttons in self._changes:
            ticks = max(intended_at - now, 1)
            steps.append((held, ticks))
            held, now = buttons, now + ticks
        return *steps, (held, 1)

    def update(self, now: int) -> int:
        """The buttons to hold on this tick."""
        if self._changes and now >= max(self._changes[0].actual_at, self._next_change_at):
            self.held = self._changes.popleft().buttons
            self._next_change_at = now + tuning.MIN_TICKS_BETWEEN_CHANGES
        return self.held

    def _jitter(self) -> int:
        fumbled = self._rng.random() < tuning.FUMBLE_CHANCE
        # Roughly normal and, unlike Random.gauss, the same on every system.
        normal = 2 * (sum(self._rng.random() for _ in range(3)) - 1.5)
        return round(normal * (tuning.FUMBLE_JITTER if fumbled else tuning.JITTER))
