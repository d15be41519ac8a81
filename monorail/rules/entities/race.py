"""The state of a race. race/rival.py moves it on."""

from typing import NamedTuple


class Race(NamedTuple):
    passed: int  # how many pace markers: the rival obeys the last of them
    distance: int  # along its path
    speed: int = 0
    obeys_at: int = 0  # a tick: until then it only whistles, and keeps to its old order
    old_order: int = 0  # as `passed`
