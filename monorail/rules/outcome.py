"""The ways a ride can end."""

from enum import Enum


class Outcome(Enum):
    WON = "won"
    SHOT = "shot"
    BEATEN = "beaten"
    BLOWN_UP = "blown up"
    STRUCK = "struck"  # by something at the trackside
    FELL = "fell"
    SWEPT = "swept"
    CRASHED = "crashed"
