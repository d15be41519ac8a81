"""Carries out a plan, each press a little early or late. The head never learns by how much."""

from collections import deque
from random import Random
from typing import NamedTuple

from monorail.runs.pilot import tuning
from monorail.runs.pilot.plans import Plan


class _Change(NamedTuple):
    intended_at: int
    made_at: int
    buttons: int


class Hands:
    def __init__(self, dice: Random) -> None:
        self.held = 0
        self._dice = dice
        self._changes: deque[_Change] = deque()
        self._free_at = 0

    def begin(self, plan: Plan, now: int) -> None:
        self._changes.clear()
        last = self.held
        for leg, (buttons, ticks) in enumerate(plan, 1):
            if buttons != last and (ticks or leg == len(plan)):
                self._changes.append(_Change(now, now + self._slip(), buttons))
                last = buttons
            now += ticks

    def intention(self, now: int) -> Plan:
        """What he thinks is left of the plan."""
        legs, held = [], self.held
        for intended_at, _, buttons in self._changes:
            ticks = max(intended_at - now, 1)
            legs.append((held, ticks))
            held, now = buttons, now + ticks
        return *legs, (held, 1)

    def press(self, now: int) -> int:
        if self._changes and now >= max(self._changes[0].made_at, self._free_at):
            self.held = self._changes.popleft().buttons
            self._free_at = now + tuning.QUICKEST_CHANGE
        return self.held

    def _slip(self) -> int:
        fumbled = self._dice.random() < tuning.FUMBLE
        # Near enough a bell curve, and unlike Random.gauss the same on every system.
        bell = 2 * (sum(self._dice.random() for _ in range(3)) - 1.5)
        return round(bell * (tuning.FUMBLED_SLIP if fumbled else tuning.SLIP))
