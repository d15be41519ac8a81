"""Wikit's rules, with no screen, file, clock or chance in them.

    match = new_match(pitch, [Entrant("Ada", Team.WHITE), Entrant("Bo", Team.BLACK)])
    match, events = apply(match, legal_moves(match)[0])

`match.turn` is the person who chooses, for droids too. A move has one target square at most:
where the rules call for a second choice, it follows as `match.duty`. A turn ends only by END_TURN.
"""

from monorail.lounge.wikit.rules.legal import landing, legal_moves
from monorail.lounge.wikit.rules.match import ACTIONS_A_DAY, ACTIONS_IN_A_ROW, Lying, Match, Player
from monorail.lounge.wikit.rules.move import (
    Cheer,
    Duty,
    Event,
    Happening,
    IllegalMoveError,
    Item,
    Kind,
    Move,
    Team,
)
from monorail.lounge.wikit.rules.pitch import End, Pitch, Square, distance, flight
from monorail.lounge.wikit.rules.play import apply, foresee
from monorail.lounge.wikit.rules.teams import (
    MOST_DROIDS,
    MOST_PEOPLE,
    Entrant,
    controlled,
    new_match,
)

__all__ = [
    "ACTIONS_A_DAY",
    "ACTIONS_IN_A_ROW",
    "MOST_DROIDS",
    "MOST_PEOPLE",
    "Cheer",
    "Duty",
    "End",
    "Entrant",
    "Event",
    "Happening",
    "IllegalMoveError",
    "Item",
    "Kind",
    "Lying",
    "Match",
    "Move",
    "Pitch",
    "Player",
    "Square",
    "Team",
    "apply",
    "controlled",
    "distance",
    "flight",
    "foresee",
    "landing",
    "legal_moves",
    "new_match",
]
