"""Reads a tick's input for menus: steps of the cursor, and fresh presses rather than held ones."""

from dataclasses import replace

from monorail.controls import Input, UiCommand
from monorail.rules.buttons import Buttons

DIRECTIONS = frozenset({UiCommand.LEFT, UiCommand.RIGHT, UiCommand.UP, UiCommand.DOWN})


def horizontal_step(input: Input) -> int:
    """1 for right, -1 for left, or 0."""
    return (UiCommand.RIGHT in input.commands) - (UiCommand.LEFT in input.commands)


def vertical_step(input: Input) -> int:
    """1 for down, -1 for up, or 0."""
    return (UiCommand.DOWN in input.commands) - (UiCommand.UP in input.commands)


class HeldDirectionFilter:
    """Drops the key repeats of a direction that has been held since before a menu opened."""

    def __init__(self) -> None:
        self._still_held = DIRECTIONS

    def filter(self, input: Input) -> Input:
        self._still_held = frozenset(
            direction for direction in self._still_held if input.solo & Buttons[direction.name]
        )
        return replace(input, commands=input.commands - self._still_held)


class AnyPressDetector:
    """For "press any key": detects a fresh press, but not a button that is only still held."""

    def __init__(self) -> None:
        self._held = ~Buttons.NONE

    def is_pressed(self, input: Input) -> bool:
        """Call it once a tick."""
        pressed, self._held = input.solo & ~self._held, input.solo
        return bool(pressed or input.commands - DIRECTIONS or input.pointer.clicked)
