"""The tornado, of which a ride has one at most. systems/tornado.py moves it."""

from enum import StrEnum, auto
from typing import NamedTuple


class TornadoMode(StrEnum):
    CHASES = auto()  # it comes up the train from behind
    ENGULFS = auto()  # the heroes are inside it
    LEAVES = auto()  # it does nothing more


class Tornado(NamedTuple):
    mode: TornadoMode
    x: int  # its foot, while it chases
    speed: int  # at which it gains on a hero who stands still
