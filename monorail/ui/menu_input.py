"""What a tick's input means to a screen."""

from dataclasses import replace

from monorail.controls import Input, UiCommand
from monorail.rules.buttons import Buttons

DIRECTIONS = frozenset({UiCommand.LEFT, UiCommand.RIGHT, UiCommand.UP, UiCommand.DOWN})


def horizontal_step(input: Input) -> int:
    return (UiCommand.RIGHT in input.commands) - (UiCommand.LEFT in input.commands)


def vertical_step(input: Input) -> int:
    return (UiCommand.DOWN in input.commands) - (UiCommand.UP in input.commands)


class HeldDirectionFilter:
    """A direction that was held before a menu appeared repeats, but is no order to that menu."""

    def __init__(self) -> None:
        self._stale = DIRECTIONS

    def filter(self, input: Input) -> Input:
        self._stale = frozenset(way for way in self._stale if input.solo & Buttons[way.name])
        return replace(input, commands=input.commands - self._stale)


class AnyPressDetector:
    """Notices a fresh press of anything, but not a button that is only still held."""

    def __init__(self) -> None:
        self._held = ~Buttons.NONE

    def heard(self, input: Input) -> bool:
        pressed, self._held = input.solo & ~self._held, input.solo
        return bool(pressed or input.commands - DIRECTIONS or input.pointer.clicked)
