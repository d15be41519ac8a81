"""The state of a Wikit match. It is immutable, so undo is a stack of earlier states."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from monorail.lounge.wikit.rules.move import Cheer, ForcedMove, PitchItem, Team
from monorail.lounge.wikit.rules.pitch import Pitch, PitchEnd, Square, distance

ACTIONS_PER_DAY = 5
ACTIONS_PER_TURN = 6
POINTS_TO_WIN = 3
LAST_DAY = 30


class Absence(NamedTuple):
    day: int  # when the player left the pitch
    points: int  # both teams' together at the time, which shows whether a goal has come since


class WikitPlayer(NamedTuple):
    name: str
    letter: str
    team: Team | None
    square: Square | None  # None while off the pitch
    droid: bool = False
    carrying: tuple[PitchItem, ...] = ()
    actions_used: int = 0  # today
    missed_cheer: bool = False  # the chant changed after their first action today
    must_line_up: bool = False
    controller: int | None = None  # who has controlled this droid today
    droid_days: int = 0  # on how many days running, before today, they controlled a droid
    absence: Absence | None = None


class LooseItem(NamedTuple):
    item: PitchItem
    square: Square


@dataclass(frozen=True)
class WikitMatch:
    pitch: Pitch
    players: tuple[WikitPlayer, ...]  # people in order of play, then droids from the oldest
    walls: frozenset[Square]
    loose_items: tuple[LooseItem, ...]  # those that nobody holds
    points_to_win: int = POINTS_TO_WIN
    last_day: int = LAST_DAY
    day: int = 1
    turn: int = 0  # the number of the person to play
    actions_this_turn: int = 0  # droids' included
    target: PitchEnd = PitchEnd.WEST
    base: Team | None = None
    kicker: int | None = None  # whose ball kick is still open to a kick-shift
    cheer: Cheer | None = None
    forced_moves: tuple[ForcedMove, ...] = ()
    scored: tuple[Team, ...] = ()  # one entry for each point
    over: bool = False

    @property
    def forced_move(self) -> ForcedMove | None:
        return self.forced_moves[0] if self.forced_moves else None

    @property
    def winner(self) -> Team | None:
        """None until the match is over, and after a draw."""
        ahead = [team for team in Team if self.score(team) > self.score(team.other)]
        return ahead[0] if self.over and ahead else None

    @property
    def ball(self) -> Square:
        """Where it lies, or where its holder stands."""
        holder = self.holder(PitchItem.BALL)
        if holder is not None:
            return self.square_of(holder)
        return next(square for item, square in self.loose_items if item is PitchItem.BALL)

    @cached_property
    def blocked(self) -> frozenset[Square]:
        """Every square that is not empty grass."""
        standing = {player.square for player in self.players if player.square}
        return self.walls | self.pitch.holes | standing | {square for _, square in self.loose_items}

    def score(self, team: Team) -> int:
        return self.scored.count(team)

    def empty_squares(self, squares: list[Square] | tuple[Square, ...]) -> list[Square]:
        return [square for square in squares if square not in self.blocked]

    def square_of(self, number: int) -> Square:
        player = self.players[number]
        if player.square is None:
            raise ValueError(f"{player.name} is not on the pitch.")
        return player.square

    def player_at(self, square: Square) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.square == square), None)

    def item_at(self, square: Square) -> PitchItem | None:
        return next((item for item, place in self.loose_items if place == square), None)

    def holder(self, item: PitchItem) -> int | None:
        return next((n for n, player in enumerate(self.players) if item in player.carrying), None)

    def players_beside(self, square: Square) -> list[int]:
        """The players on the squares next to this one."""
        return [
            number
            for number, player in enumerate(self.players)
            if player.square and distance(player.square, square) == 1
        ]

    def are_opponents(self, one: int, other: int) -> bool:
        team = self.players[one].team
        return one != other and (team is None or team is not self.players[other].team)

    def people(self, team: Team) -> list[int]:
        return [n for n, p in enumerate(self.players) if p.team is team and not p.droid]

    def droids(self, team: Team | None) -> list[int]:
        """Oldest first."""
        return [n for n, p in enumerate(self.players) if p.team is team and p.droid]

    def allowance(self, number: int) -> int:
        """A player's actions for today, with whatever the cheerleaders add."""
        player = self.players[number]
        if player.missed_cheer or self.cheer is None:
            return ACTIONS_PER_DAY
        if self.cheer is player.team:
            return ACTIONS_PER_DAY + 1
        if self.cheer == number:
            biggest = max(len(self.people(team) + self.droids(team)) for team in Team)
            return ACTIONS_PER_DAY + (biggest + 1) // 2
        return ACTIONS_PER_DAY

    def left_today(self, number: int) -> int:
        return max(0, self.allowance(number) - self.players[number].actions_used)

    def actions_left(self, number: int) -> int:
        """What a player can still spend in this turn, under both limits."""
        return min(self.left_today(number), ACTIONS_PER_TURN - self.actions_this_turn)

    def with_player(self, number: int, **changes: Any) -> "WikitMatch":
        players = list(self.players)
        players[number] = players[number]._replace(**changes)
        return replace(self, players=tuple(players))
