"""A match at one moment. It never changes, so to undo a move is to keep the older one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from monorail.lounge.wikit.rules.move import Cheer, Duty, Item, Team
from monorail.lounge.wikit.rules.pitch import End, Pitch, Square, distance

ACTIONS_A_DAY = 5
ACTIONS_IN_A_ROW = 6
POINTS_TO_WIN = 3
LAST_DAY = 30


class Absence(NamedTuple):
    day: int  # when the player left the pitch
    points: int  # both teams' together at the time, which shows whether a goal has come since


class Player(NamedTuple):
    name: str
    letter: str
    team: Team | None
    square: Square | None  # None while off the pitch
    droid: bool = False
    carrying: tuple[Item, ...] = ()
    used: int = 0  # actions today
    missed_cheer: bool = False  # the chant changed after their first action today
    must_line_up: bool = False
    controller: int | None = None  # who has worked this droid today
    droid_days: int = 0  # on how many days running, before today, they have worked a droid
    absence: Absence | None = None


class Lying(NamedTuple):
    item: Item
    square: Square


@dataclass(frozen=True)
class Match:
    pitch: Pitch
    players: tuple[Player, ...]  # people in order of play, then droids from the oldest
    walls: frozenset[Square]
    lying: tuple[Lying, ...]  # the items that nobody holds
    points_to_win: int = POINTS_TO_WIN
    last_day: int = LAST_DAY
    day: int = 1
    turn: int = 0  # the number of the person to play
    in_a_row: int = 0  # actions caused in this turn, droids' included
    target: End = End.WEST
    base: Team | None = None
    kicker: int | None = None  # whose ball kick is still open to a kick-shift
    cheer: Cheer | None = None
    duties: tuple[Duty, ...] = ()
    scored: tuple[Team, ...] = ()  # one entry for each point
    over: bool = False

    @property
    def duty(self) -> Duty | None:
        return self.duties[0] if self.duties else None

    @property
    def winner(self) -> Team | None:
        """None until the match is over, and after a draw."""
        ahead = [team for team in Team if self.score(team) > self.score(team.other)]
        return ahead[0] if self.over and ahead else None

    @property
    def ball(self) -> Square:
        """Where it lies, or where its holder stands."""
        holder = self.holder(Item.BALL)
        if holder is not None:
            return self.square_of(holder)
        return next(square for item, square in self.lying if item is Item.BALL)

    @cached_property
    def blocked(self) -> frozenset[Square]:
        """Every square that is not empty grass."""
        standing = {player.square for player in self.players if player.square}
        return self.walls | self.pitch.holes | standing | {square for _, square in self.lying}

    def score(self, team: Team) -> int:
        return self.scored.count(team)

    def empty(self, squares: list[Square] | tuple[Square, ...]) -> list[Square]:
        return [square for square in squares if square not in self.blocked]

    def square_of(self, number: int) -> Square:
        player = self.players[number]
        if player.square is None:
            raise ValueError(f"{player.name} is not on the pitch.")
        return player.square

    def player_at(self, square: Square) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.square == square), None)

    def item_at(self, square: Square) -> Item | None:
        return next((item for item, place in self.lying if place == square), None)

    def holder(self, item: Item) -> int | None:
        return next((n for n, player in enumerate(self.players) if item in player.carrying), None)

    def beside(self, square: Square) -> list[int]:
        """The players on the squares next to this one."""
        return [
            number
            for number, player in enumerate(self.players)
            if player.square and distance(player.square, square) == 1
        ]

    def opposed(self, one: int, other: int) -> bool:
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
            return ACTIONS_A_DAY
        if self.cheer is player.team:
            return ACTIONS_A_DAY + 1
        if self.cheer == number:
            biggest = max(len(self.people(team) + self.droids(team)) for team in Team)
            return ACTIONS_A_DAY + (biggest + 1) // 2
        return ACTIONS_A_DAY

    def left_today(self, number: int) -> int:
        return max(0, self.allowance(number) - self.players[number].used)

    def actions_left(self, number: int) -> int:
        """What a player can still spend in this turn, under both limits."""
        return min(self.left_today(number), ACTIONS_IN_A_ROW - self.in_a_row)

    def with_player(self, number: int, **changes: Any) -> "Match":
        players = list(self.players)
        players[number] = players[number]._replace(**changes)
        return replace(self, players=tuple(players))
