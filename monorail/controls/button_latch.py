"""The button latch: holds a press until it is read, so that a quick tap is never lost.

One sits between SDL's events and the main loop's ticks. Another sits between those ticks and the
world's steps, which are fewer during hit-stop and slow motion.
"""

from typing import Self

from monorail.rules.buttons import Buttons

_ALL_BUTTONS = ~Buttons.NONE
_JUMP_AND_SHOOT = Buttons.JUMP | Buttons.SHOOT


class ButtonLatch:
    """One player's buttons. Call `update` as often as they change, and `read` once a step."""

    def __init__(self, edge_triggered: Buttons = _ALL_BUTTONS) -> None:
        """The reader sees every press of an `edge_triggered` button as a change from up to down."""
        self._edge_triggered = edge_triggered
        self._held = Buttons.NONE
        self._unread_presses = Buttons.NONE
        self._last_read = Buttons.NONE
        self._ignored = Buttons.NONE  # until they are released

    @classmethod
    def for_hero(cls, already_held: Buttons = Buttons.NONE) -> Self:
        """`already_held` is what the hero held on the world's last step, as at a checkpoint."""
        latch = cls(edge_triggered=_JUMP_AND_SHOOT)
        latch.ignore_jump_and_shoot()
        latch._last_read = already_held
        return latch

    @property
    def has_unread_press(self) -> bool:
        return bool(self._unread_presses)

    def ignore_jump_and_shoot(self) -> None:
        """Until they are released, so that the press that closed a menu is no jump or shot."""
        self._ignored = _JUMP_AND_SHOOT & ~self._last_read

    def update(self, held: Buttons) -> None:
        if held == self._held and not self._ignored:
            return  # the usual case, and operations on flags are slow
        self._ignored &= held
        held &= ~self._ignored
        self._unread_presses |= held & ~self._held
        self._held = held

    def read(self) -> Buttons:
        if not self._unread_presses:
            self._last_read = self._held
            return self._last_read
        # A button released and pressed again since the last read is up now, and down next time.
        pressed_again = self._unread_presses & self._last_read & self._edge_triggered
        self._last_read = (self._held | self._unread_presses) & ~pressed_again
        self._unread_presses = pressed_again
        return self._last_read
