"""Who has sat down to play, and on what terms."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from monorail.lounge.tag.pages import Library
from monorail.lounge.tag.rules import Match, Role

# Whose portraits the players borrow. There can be as many on a side as there are of these.
FIGURES = {
    Role.CHASER: ("hero", "partner", "shieldman"),
    Role.RUNNER: ("saboteur", "dynamiter", "brawler"),
}


class Seat(NamedTuple):
    name: str
    role: Role
    is_computer: bool
    figure: str


@dataclass(frozen=True)
class Party:
    seats: tuple[Seat, ...]  # in the order of a match's players
    turns: int | None
    library: Library
    chance: Random = field(default_factory=Random)


def trail_of(match: Match, player: int) -> list[str]:
    """Every page that a player has stood on, in order."""
    steps = (move.page.title for move in match.moves if move.player == player)
    return [match.starts[player].title, *steps]
