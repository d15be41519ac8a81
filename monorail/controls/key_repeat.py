"""Key repeat: turns presses into menu commands, and repeats a direction that is held."""

from collections.abc import Set

from monorail.controls.bindings import DIRECTIONS, Action
from monorail.controls.input import UiCommand
from monorail.rules.units import seconds

REPEAT_DELAY = seconds(0.35)
REPEAT_INTERVAL = seconds(0.1)

_COMMANDS = {Action[command.name]: command for command in UiCommand}


class CommandRepeater:
    """Gives each press once, and repeats the direction pressed last for as long as it is held."""

    def __init__(self) -> None:
        self._pending: set[UiCommand] = set()
        self._repeating: Action | None = None
        self._ticks_to_repeat = 0

    def press(self, actions: Set[Action]) -> None:
        self._pending |= {_COMMANDS[action] for action in actions if action in _COMMANDS}
        # Jump also confirms, unless it is bound to the button that goes back.
        if Action.JUMP in actions and Action.BACK not in actions:
            self._pending.add(UiCommand.CONFIRM)
        for action in sorted(actions & DIRECTIONS):
            self._repeating, self._ticks_to_repeat = action, REPEAT_DELAY

    def read(self, held: Set[Action]) -> frozenset[UiCommand]:
        """Call it once a tick."""
        if self._repeating is not None and self._repeating in held:
            if self._ticks_to_repeat == 0:
                self._pending.add(_COMMANDS[self._repeating])
                self._ticks_to_repeat = REPEAT_INTERVAL
            self._ticks_to_repeat -= 1
        commands = frozenset(self._pending)
        self._pending.clear()
        return commands
