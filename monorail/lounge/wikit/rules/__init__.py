"""Wikit's rules: pure functions on an immutable state, with no screen, file, clock or randomness.

    match = new_match(pitch, [Entrant("Ada", Team.WHITE), Entrant("Bo", Team.BLACK)])
    match, events = apply_move(match, legal_moves(match)[0])

`match.turn` is the person who chooses, for droids too. A move has one target square at most: where
the rules call for a second choice, it follows as `match.forced_move`. A turn ends only by END_TURN.
"""

from monorail.lounge.wikit.rules.match import (
    ACTIONS_PER_DAY,
    ACTIONS_PER_TURN,
    LooseItem,
    WikitMatch,
    WikitPlayer,
)
from monorail.lounge.wikit.rules.move import (
    Cheer,
    ForcedMove,
    IllegalMoveError,
    MoveKind,
    PitchItem,
    Team,
    WikitEvent,
    WikitEventKind,
    WikitMove,
)
from monorail.lounge.wikit.rules.move_generation import landing_square, legal_moves
from monorail.lounge.wikit.rules.pitch import Pitch, PitchEnd, Square, distance, flight_path
from monorail.lounge.wikit.rules.teams import (
    MAX_DROIDS,
    MAX_PEOPLE,
    Entrant,
    controlled_players,
    new_match,
)
from monorail.lounge.wikit.rules.turns import apply_move, apply_unchecked

__all__ = [
    "ACTIONS_PER_DAY",
    "ACTIONS_PER_TURN",
    "MAX_DROIDS",
    "MAX_PEOPLE",
    "Cheer",
    "Entrant",
    "ForcedMove",
    "IllegalMoveError",
    "LooseItem",
    "MoveKind",
    "Pitch",
    "PitchEnd",
    "PitchItem",
    "Square",
    "Team",
    "WikitEvent",
    "WikitEventKind",
    "WikitMatch",
    "WikitMove",
    "WikitPlayer",
    "apply_move",
    "apply_unchecked",
    "controlled_players",
    "distance",
    "flight_path",
    "landing_square",
    "legal_moves",
    "new_match",
]
