"""A hero's own horse, which stays with him for the whole ride. gallop/steeds.py moves her."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules.entities.body import Entity
from monorail.rules.entities.horse import SADDLE_HEIGHT


class Gait(StrEnum):
    GALLOP = auto()
    HOP = auto()  # over a hurdle
    LEAP = auto()  # across a ravine
    BALK = auto()  # at the near side of what she cannot cross
    WAIT = auto()  # at its far side


@dataclass(slots=True)
class Steed(Entity):
    middle: int
    feet: int
    vx: int = 0
    vy: int = 0
    gait: Gait = Gait.GALLOP
    leap: tuple[int, int] = (0, 0)  # the x at which her latest began, and that at which it ends
    washings: int = 0  # how many lines she has gone under

    @property
    def saddle(self) -> int:
        """The y of a rider's feet."""
        return self.feet - SADDLE_HEIGHT

    @property
    def is_stopped(self) -> bool:
        return self.gait in (Gait.BALK, Gait.WAIT)

    @property
    def span(self) -> int:
        """Of her latest leap."""
        return self.leap[1] - self.leap[0]

    def arc(self, peak: int) -> int:
        """A parabola, by how far along a leap she is: nothing at its ends, and `peak` half way."""
        along = self.middle - self.leap[0]
        is_under_way = self.gait is Gait.LEAP and 0 < along < self.span
        return 4 * peak * along * (self.span - along) // self.span**2 if is_under_way else 0
