"""The mash guard: keeps a screen from being dismissed by presses that were meant for the ride."""

from monorail.controls import Input, UiCommand
from monorail.rules.buttons import Buttons
from monorail.rules.units import seconds

QUIET_TICKS = 32  # presses that are closer together than this are mashing
READING_TICKS = seconds(2)
_MASHED = Buttons.JUMP | Buttons.SHOOT


class MashGuard:
    """It blocks the hero's buttons until Jump and Shoot have had a rest, and then never again.

    Someone who was not pressing them waits for nothing. Nor do the mouse and the menus' own keys.
    """

    def __init__(self, delay: int = 0, limit: int = READING_TICKS, mashing: bool = False) -> None:
        """The screen appears after `delay` ticks, and is guarded for at most `limit` more.

        `mashing` is for a screen that comes straight after a press.
        """
        self.rested = False
        self._age, self._limit = -delay, limit
        self._quiet_ticks = 0 if mashing else QUIET_TICKS
        self._held = _MASHED

    def blocks(self, input: Input) -> bool:
        """Whether to ignore this tick's commands. Call it on every tick, from the first."""
        if self.rested:
            return False
        self._age += 1
        self._quiet_ticks += 1
        self.rested = self._age > 0 and self._quiet_ticks > QUIET_TICKS
        held = input.solo | input.pair[0] | input.pair[1]
        pressed = held & ~self._held
        # If Jump was already down, as when the other player holds it, a tap shows only as Confirm.
        in_use, self._held = held | self._held, held
        if pressed & _MASHED or (UiCommand.CONFIRM in input.commands and in_use & _MASHED):
            self._quiet_ticks = 0
        return bool(in_use) and not self.rested and self._age <= self._limit
