"""What is agreed before a match: who plays, and for how long."""

from dataclasses import dataclass
from typing import NamedTuple

from monorail.lounge.wikit.rules import Entrant, Match, Pitch, Team, new_match

SEATS = tuple(
    Entrant(name, team)
    for name, team in zip(("Ada", "Bo", "Cy", "Dot", "Eli", "Fay"), [*Team] * 3, strict=True)
)


class Length(NamedTuple):
    name: str
    points: int
    days: int


LENGTHS = (Length("Short", 1, 10), Length("Standard", 3, 30), Length("Long", 5, 60))


@dataclass(frozen=True)
class Fixture:
    seats: int = 2
    computers: frozenset[int] = frozenset(range(1, len(SEATS)))
    droids: int = 1
    length: Length = LENGTHS[1]

    def start(self, pitch: Pitch) -> Match:
        """Raises ValueError if the pitch has no room for everyone."""
        entrants = SEATS[: self.seats]
        return new_match(pitch, entrants, self.droids, self.length.points, self.length.days)
