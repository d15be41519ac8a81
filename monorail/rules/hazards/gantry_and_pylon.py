"""Obstacles that sweep one whole side of the rail: get under a gantry, and over a pylon."""

from dataclasses import dataclass
from typing import ClassVar

from monorail.rules.events import EventKind
from monorail.rules.hazards.beam_and_spout import Obstacle
from monorail.rules.level.declarations import ThingClass
from monorail.rules.units import px, seconds

REACH = px(4096)  # no jump gets round one


@dataclass(slots=True)
class Sweeper(Obstacle):
    side: ClassVar[int]  # that it sweeps: -1 is above `y`, and 1 below
    warning_ticks = seconds(2)


@dataclass(slots=True)
class Gantry(Sweeper):
    thing = ThingClass(
        "gantry",
        "Once passed, sweeps all that is above its foot: get under.",
        16,
        16,
        takes_signal=True,
        since_format=2,
    )
    warning = EventKind.GANTRY_AHEAD
    side, band = -1, (0, REACH)


@dataclass(slots=True)
class Pylon(Sweeper):
    thing = ThingClass(
        "pylon",
        "Once passed, sweeps all that is below its foot: get on top.",
        16,
        16,
        takes_signal=True,
        since_format=2,
    )
    warning = EventKind.PYLON_AHEAD
    side, band = 1, (-REACH, 0)
