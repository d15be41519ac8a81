"""Presses come at any moment and are read once a tick. These keep them in between."""

from collections.abc import Set

from monorail.controls.bindings import Action
from monorail.controls.input import UiCommand
from monorail.rules.buttons import Buttons
from monorail.rules.units import seconds

REPEAT_DELAY = seconds(0.35)
REPEAT_INTERVAL = seconds(0.1)

_BUTTONS = {Action[name]: button for name, button in Buttons.__members__.items() if button}
_COMMANDS = {Action[command.name]: command for command in UiCommand}
_REPEATING = frozenset({Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN})


class ButtonLatch:
    """One player's buttons. Every press reaches the rules as a step from up to down."""

    def __init__(self) -> None:
        self._held = self._unseen = self._shown = Buttons.NONE

    def hold(self, actions: Set[Action]) -> None:
        held = Buttons(sum(_BUTTONS.get(action, 0) for action in actions))
        self._unseen |= held & ~self._held
        self._held = held

    def read(self) -> Buttons:
        if not self._unseen:
            self._shown = self._held
            return self._shown
        # A button let go and pressed again since the last tick shows as up now, and down next.
        pressed_again = self._unseen & self._shown
        self._shown = (self._held | self._unseen) & ~pressed_again
        self._unseen = pressed_again
        return self._shown


class CommandLatch:
    """Fresh presses, and the repeats of the direction pressed last for as long as it is held."""

    def __init__(self) -> None:
        self._unseen: set[UiCommand] = set()
        self._repeating: Action | None = None
        self._ticks_to_repeat = 0

    def press(self, actions: Set[Action]) -> None:
        self._unseen |= {_COMMANDS[action] for action in actions if action in _COMMANDS}
        # Jump also confirms, unless it has been put on the button that goes back.
        if Action.JUMP in actions and Action.BACK not in actions:
            self._unseen.add(UiCommand.CONFIRM)
        for action in sorted(actions & _REPEATING):
            self._repeating, self._ticks_to_repeat = action, REPEAT_DELAY

    def read(self, held: Set[Action]) -> frozenset[UiCommand]:
        if self._repeating is not None and self._repeating in held:
            if self._ticks_to_repeat == 0:
                self._unseen.add(_COMMANDS[self._repeating])
                self._ticks_to_repeat = REPEAT_INTERVAL
            self._ticks_to_repeat -= 1
        commands = frozenset(self._unseen)
        self._unseen.clear()
        return commands
