"""The ways a ride can end."""

from enum import Enum


class Outcome(Enum):
    WON = "won"
    SHOT = "shot"
    BEATEN = "beaten"
    FELL = "fell"
    SWEPT = "swept"
    CRASHED = "crashed"
