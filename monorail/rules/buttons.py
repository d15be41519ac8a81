"""One player's input for one tick. Nothing else reaches the rules from outside."""

from enum import IntFlag


class Buttons(IntFlag):
    NONE = 0
    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    JUMP = 16
    SHOOT = 32


# The systems test plain bits: an operation on an IntFlag is about twenty times as slow.
LEFT, RIGHT, UP, DOWN, JUMP, SHOOT = (button.value for button in Buttons)
