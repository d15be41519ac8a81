"""The rules of Wikipedian Tag, as a match that never changes and never fetches a page.

    match = Match.begin([Player("Ann", Role.CHASER, page), Player("Bo", Role.RUNNER, other)])
    while match.winner is None:
        option = pick(match.options())  # there is always one that is not barred
        match = match.move(option, library.page(option.target))

A fetch that fails therefore leaves the match as it was.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from monorail.lounge.tag.pages import Link, Page
from monorail.lounge.tag.players import Bar, Move, Option, Out, Player, Role
from monorail.lounge.tag.words import is_one_word

__all__ = [
    "DEFAULT_TURNS", "Bar", "Match", "Move", "Option", "Out", "Player", "Role", "RuleError",
    "SameStartError", "can_start",
]  # fmt: skip

DEFAULT_TURNS = 20
MOVES_A_TURN = {Role.CHASER: 2, Role.RUNNER: 1}


class RuleError(ValueError):
    """The rules forbid it. The message is for the player."""


class SameStartError(RuleError):
    """A chaser and a runner chose the same page, so everybody chooses again."""


def can_start(role: Role, page: Page) -> bool:
    """Whether there is a way off this page. Whoever starts without one is stranded."""
    return any(_bar(role, page, link, frozenset()) is None for link in page.links)


def _bar(role: Role, page: Page, link: Link, taken: frozenset[tuple[str, str]]) -> Bar | None:
    if link.target == page.title:
        return Bar.SAME_PAGE
    if role is Role.RUNNER:
        return None if is_one_word(link.text) else Bar.NOT_ONE_WORD
    return Bar.RUNNERS_MOVE if (page.title, link.target) in taken else None


@dataclass(frozen=True)
class Match:
    """One moment of a chase. Team-mates choose one by one, and then all move at once."""

    players: tuple[Player, ...]
    starts: tuple[Page, ...]
    turns: int | None  # None plays on until the last runner is out
    turn: int = 1
    side: Role = Role.CHASER
    moves_left: int = MOVES_A_TURN[Role.CHASER]  # in this side's turn, counting the one now due
    moves: tuple[Move, ...] = ()
    waiting: tuple[Move, ...] = ()  # chosen, but not made until the whole side has chosen
    winner: Role | None = None

    @classmethod
    def begin(cls, players: Iterable[Player], turns: int | None = DEFAULT_TURNS) -> "Match":
        """Reveal the starting pages, which the players have chosen in secret."""
        players = tuple(players)
        chasers = [each.page.title for each in players if each.role is Role.CHASER]
        runners = [each.page.title for each in players if each.role is Role.RUNNER]
        if min(len(chasers), len(runners)) != 1:
            raise RuleError("Tag needs one chaser and some runners, or one runner and some chasers")
        if turns is not None and turns < 1:
            raise RuleError(f"A match lasts at least one turn, not {turns}")
        if shared := set(chasers) & set(runners):
            raise SameStartError(f"Both sides chose {shared.pop()}. Choose again.")
        return cls(players, tuple(each.page for each in players), turns)._settled()

    def playing(self, role: Role) -> list[int]:
        """Who is still in on that side, as indices into `players`."""
        return [i for i, each in enumerate(self.players) if each.role is role and each.out is None]

    @property
    def mover(self) -> int:
        """Who must choose now, as an index into `players`."""
        if self.winner is not None:
            raise RuleError("The match is over")
        return self._yet_to_choose()[0]

    @property
    def player(self) -> Player:
        """Who must choose now."""
        return self.players[self.mover]

    @property
    def runners_moves(self) -> frozenset[tuple[str, str]]:
        """Every (from, to) that is closed to chasers."""
        return frozenset(
            (move.origin, target)
            for move in self.moves
            if self.players[move.player].role is Role.RUNNER
            for target in (move.option.target, move.page.title)
        )

    @property
    def seen(self) -> dict[str, Page]:
        """The pages that somebody has stood on, by title."""
        return {page.title: page for page in (*self.starts, *(move.page for move in self.moves))}

    def options(self) -> tuple[Option, ...]:
        """The mover's links in reading order, led by the way back if all of them are barred."""
        return self.options_of(self.player)

    def legal(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options() if option.barred is None)

    def move(self, option: Option, page: Page) -> "Match":
        """Take one of `options()`. `page` is what the library gave for its target."""
        if option not in self.options():
            raise RuleError(f"{self.player.page.title} has no such link as {option.text}")
        if option.barred is not None:
            raise RuleError(option.barred.value)
        move = Move(self.mover, self.player.page.title, option, page, self.turn)
        return replace(self, waiting=(*self.waiting, move))._settled()

    def forfeit(self, player: int | None = None) -> "Match":
        """Give up, for the mover unless another player is named. Team-mates play on."""
        mover = self.mover
        player = mover if player is None else player
        if player not in self.playing(Role.CHASER) + self.playing(Role.RUNNER):
            raise RuleError(f"Player {player} is not in the chase")
        return self._without([player], Out.FORFEITED)._settled()

    def options_of(self, player: Player) -> tuple[Option, ...]:
        page, taken = player.page, self.runners_moves
        links = tuple(Option(*link, _bar(player.role, page, link, taken)) for link in page.links)
        if not player.behind or any(option.barred is None for option in links):
            return links
        back = player.behind[-1].title
        if player.role is Role.CHASER and (page.title, back) in taken:
            return links
        return (Option(back, back, backtrack=True), *links)

    def _yet_to_choose(self) -> list[int]:
        chosen = {move.player for move in self.waiting}
        return [index for index in self.playing(self.side) if index not in chosen]

    def _settled(self) -> "Match":
        """Carry on until somebody has a choice to make, or a side has won."""
        if not self.playing(Role.RUNNER):
            return replace(self, winner=Role.CHASER, waiting=())
        if not self.playing(Role.CHASER):
            return replace(self, winner=Role.RUNNER, waiting=())
        if self.moves_left == 0:
            if self.side is Role.RUNNER and self.turn == self.turns:
                return replace(self, winner=Role.RUNNER)
            return self._handed_over()._settled()
        if not self._yet_to_choose():
            return self._moved()._tagged()._settled()
        if not self.legal():
            return self._without([self.mover], Out.STRANDED)._settled()
        return self

    def _handed_over(self) -> "Match":
        side = Role.RUNNER if self.side is Role.CHASER else Role.CHASER
        turn = self.turn + 1 if side is Role.CHASER else self.turn
        return replace(self, side=side, turn=turn, moves_left=MOVES_A_TURN[side])

    def _moved(self) -> "Match":
        players = list(self.players)
        for move in self.waiting:
            was = players[move.player]
            behind = was.behind[:-1] if move.option.backtrack else (*was.behind, was.page)
            players[move.player] = replace(was, page=move.page, behind=behind)
        return replace(
            self,
            players=tuple(players),
            moves=self.moves + self.waiting,
            waiting=(),
            moves_left=self.moves_left - 1,
        )

    def _tagged(self) -> "Match":
        held = {self.players[index].page.title for index in self.playing(Role.CHASER)}
        caught = [i for i in self.playing(Role.RUNNER) if self.players[i].page.title in held]
        return self._without(caught, Out.TAGGED)

    def _without(self, leavers: Sequence[int], why: Out) -> "Match":
        players = tuple(
            replace(each, out=why) if index in leavers else each
            for index, each in enumerate(self.players)
        )
        waiting = tuple(move for move in self.waiting if move.player not in leavers)
        return replace(self, players=players, waiting=waiting)
