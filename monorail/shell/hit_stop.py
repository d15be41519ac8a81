"""Lets the world freeze on an impact, or run slow, while the loop ticks on and no press is lost."""

from collections.abc import Iterable

from monorail.rules.buttons import Buttons
from monorail.rules.events import Event, EventKind

FREEZES = {
    EventKind.BAD_GUY_DOWN: 2,
    EventKind.LEAPT: 4,
    EventKind.PIN_TRIPPED: 5,
    EventKind.HERO_HIT: 6,
    EventKind.BOSS_ENRAGED: 6,
    EventKind.BOSS_DOWN: 6,
    EventKind.BRAKED: 6,
    EventKind.CRASHED: 6,
}
_TRIGGERS = Buttons.JUMP | Buttons.SHOOT


class WorldClock:
    def __init__(self) -> None:
        self.slowdown: float = 1  # loop ticks to one of the world's
        self._frozen = 0
        self._waited = 0.0

    def start_hit_stop(self, events: Iterable[Event]) -> None:
        self._frozen = max((FREEZES.get(event.what, 0) for event in events), default=0)

    def should_step(self) -> bool:
        """Ask once a loop tick: whether the world moves on it."""
        self._waited += 1
        early = self.slowdown + self._frozen - self._waited
        if early >= 1:
            return False
        # Ticks lead rather than trail, so that at any speed the picture moves on evenly.
        self._waited, self._frozen = -max(early, 0), 0
        return True

    def interpolation(self, loop_interpolation: float) -> float:
        """How far the picture is between the world's last two ticks."""
        return min(max(self._waited + loop_interpolation, 0) / self.slowdown, 1)


class Relay:
    """Carries one player's buttons from every loop tick to the fewer ticks of the world."""

    def __init__(self, passed: Buttons = Buttons.NONE) -> None:
        """`passed` is what the world takes to be held already, as it may at a checkpoint."""
        self._held = self._pressed = Buttons.NONE
        self._passed = passed
        self._spent = _TRIGGERS

    def ignore_held_triggers(self) -> None:
        """The press that chose something in a menu is not also a jump or a shot."""
        self._spent = _TRIGGERS & ~self._passed

    @property
    def has_news(self) -> bool:
        return bool(self._pressed)

    def listen(self, held: Buttons) -> None:
        if held == self._held and not self._spent:
            return  # as on most ticks; sums on flags are slow
        self._spent &= held
        held &= ~self._spent
        self._pressed |= held & ~self._held
        self._held = held

    def pass_on(self) -> Buttons:
        if not self._pressed:
            self._passed = self._held
            return self._passed
        # A button that was let go and pressed again must be seen to go up first.
        again = self._pressed & self._passed & _TRIGGERS
        self._passed = (self._held | self._pressed) & ~again
        self._pressed = again
        return self._passed
