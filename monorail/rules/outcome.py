"""The ways a ride can end."""

from enum import Enum


class Outcome(Enum):
    WON = "won"
    SHOT = "shot"
    BEATEN = "beaten"  # by a melee attack
    BLOWN_UP = "blown up"
    STRUCK = "struck"  # by something at the trackside
    CRUSHED = "crushed"  # by something that moves
    FELL = "fell"
    SWEPT = "swept"  # off the left edge of the screen
    CRASHED = "crashed"
