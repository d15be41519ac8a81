"""What Wikit's set-up screen sets: who plays, and for how long."""

from dataclasses import dataclass
from typing import NamedTuple

from monorail.i18n import N_
from monorail.lounge.wikit.rules import Entrant, Pitch, Team, WikitMatch, new_match

SEATS = (
    Entrant(N_("Ada"), Team.WHITE),
    Entrant(N_("Bo"), Team.BLACK),
    Entrant(N_("Cy"), Team.WHITE),
    Entrant(N_("Dot"), Team.BLACK),
    Entrant(N_("Eli"), Team.WHITE),
    Entrant(N_("Fay"), Team.BLACK),
)


class MatchLength(NamedTuple):
    name: str
    points: int
    days: int


LENGTHS = (
    MatchLength(N_("Short"), 1, 10),
    MatchLength(N_("Standard"), 3, 30),
    MatchLength(N_("Long"), 5, 60),
)


@dataclass(frozen=True)
class WikitMatchOptions:
    seats: int = 2
    computers: frozenset[int] = frozenset(range(1, len(SEATS)))
    droids: int = 1
    length: MatchLength = LENGTHS[1]

    def new_match(self, pitch: Pitch) -> WikitMatch:
        """Raises ValueError if the pitch has no room for everyone."""
        entrants = SEATS[: self.seats]
        return new_match(pitch, entrants, self.droids, self.length.points, self.length.days)
