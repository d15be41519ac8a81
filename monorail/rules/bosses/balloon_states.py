"""The balloon's states and attacks, which the files of its three stages share."""

from enum import Enum, StrEnum, auto


class BalloonState(StrEnum):
    MOVE = auto()  # into place for an attack
    WINDUP = auto()  # before a throw or a carpet
    THROW = auto()
    CARPET = auto()
    DANGLE = auto()  # a log, before it is dropped
    DROP = auto()
    LOWER = auto()  # the anchor, before a swoop
    SWOOP = auto()
    STOKE = auto()
    SABOTAGE = auto()

    # Only with loads to hoist.
    HOVER = auto()
    HAUL = auto()  # on the ropes, before the loads change places
    CAST = auto()  # the anchor is let down beside a hero
    SWING = auto()
    SWELL = auto()
    PROD = auto()  # the silk bulges where the pike will come through
    JAB = auto()
    PATCH = auto()  # the hole that he has made is his weak spot
    LEAN = auto()  # before a dart
    DART = auto()

    # Dying.
    BURST = auto()
    CAREEN = auto()
    FLOP = auto()


class BalloonAttack(Enum):
    STICK = auto()
    CLUSTER = auto()  # three sticks at once
    CARPET = auto()  # a row of sticks along the arena
    LOG = auto()
    SWOOP = auto()
    STOKE = auto()  # opens the firebox, its weak spot
