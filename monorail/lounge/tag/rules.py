"""The rules of Wikipedian Tag, as an immutable match state that never loads a page itself.

    match = TagMatch.begin([TagPlayer("Ann", Role.CHASER, a), TagPlayer("Bo", Role.RUNNER, b)])
    while match.winner is None:
        option = pick(match.options())  # there is always one that is not barred
        match = match.move(option, source.page(option.target))

A page that fails to load therefore leaves the match as it was.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from monorail.i18n import N_, _
from monorail.lounge.tag.page_source import Link, Page

DEFAULT_TURNS = 20
_BETWEEN_WORDS = re.compile(
    r"[\s\u200b_]"  # a space of any width, or a wiki's stand-in for one
    r"|[\u2014\u2015]"  # the long dashes
    r"|[\u30fb\uff65\u3001\uff0c\u1361]"  # the dots and commas of scripts that use no spaces
    r"|(?<![A-Z])/|/(?![A-Z0-9])"  # a slash, unless it is inside an acronym such as AC/DC
)


class Role(Enum):
    CHASER = auto()
    RUNNER = auto()

    @property
    def other(self) -> "Role":
        return Role.RUNNER if self is Role.CHASER else Role.CHASER


class OutReason(Enum):
    """Why somebody is no longer playing."""

    TAGGED = auto()
    FORFEITED = auto()
    STRANDED = auto()


class BarReason(Enum):
    """Why a link may not be followed."""

    NOT_ONE_WORD = auto()
    RUNNERS_MOVE = auto()
    SAME_PAGE = auto()


class LinkOption(NamedTuple):
    text: str
    target: str
    barred: BarReason | None = None
    backtrack: bool = False  # not a link, but the way back out of a dead end


class TagMove(NamedTuple):
    player: int  # an index into TagMatch.players
    origin: str
    option: LinkOption
    page: Page  # where it led
    turn: int


@dataclass(frozen=True)
class TagPlayer:
    name: str
    role: Role
    page: Page
    backtrack_stack: tuple[Page, ...] = ()  # the pages that a backtrack returns through
    out: OutReason | None = None


MOVES_PER_TURN = {Role.CHASER: 2, Role.RUNNER: 1}
BAR_MESSAGES = {
    BarReason.NOT_ONE_WORD: N_("Runners take one-word links only"),
    BarReason.RUNNERS_MOVE: N_("A runner has made this move"),
    BarReason.SAME_PAGE: N_("It leads back to this page"),
}


class TagRuleError(ValueError):
    """The rules forbid it."""


class SameStartError(TagRuleError):
    """A chaser and a runner chose the same page, and must choose again. Shown to players."""


def is_one_word(text: str) -> bool:
    """Hyphens, apostrophes and an acronym's stops join. Punctuation alone is no word."""
    parts = _BETWEEN_WORDS.split(text)
    return sum(any(letter.isalnum() for letter in part) for part in parts) == 1


def can_start(role: Role, page: Page) -> bool:
    """Whether there is a way off this page. Whoever starts without one is stranded."""
    return any(_bar_reason(role, page, link, frozenset()) is None for link in page.links)


def _bar_reason(
    role: Role, page: Page, link: Link, closed: frozenset[tuple[str, str]]
) -> BarReason | None:
    if link.target == page.title:
        return BarReason.SAME_PAGE
    if role is Role.RUNNER:
        return None if is_one_word(link.text) else BarReason.NOT_ONE_WORD
    return BarReason.RUNNERS_MOVE if (page.title, link.target) in closed else None


@dataclass(frozen=True)
class TagMatch:
    """The state of a chase. Team-mates choose one by one, and then all move at once."""

    players: tuple[TagPlayer, ...]
    starts: tuple[Page, ...]
    turns: int | None  # None plays on until the last runner is out
    turn: int = 1
    side: Role = Role.CHASER
    moves_left: int = MOVES_PER_TURN[Role.CHASER]  # in this side's turn, counting the one now due
    moves: tuple[TagMove, ...] = ()
    waiting: tuple[TagMove, ...] = ()  # chosen, but not made until the whole side has chosen
    winner: Role | None = None

    @classmethod
    def begin(cls, players: Iterable[TagPlayer], turns: int | None = DEFAULT_TURNS) -> "TagMatch":
        """Reveal the starting pages, which the players have chosen in secret."""
        players = tuple(players)
        chasers = [each.page.title for each in players if each.role is Role.CHASER]
        runners = [each.page.title for each in players if each.role is Role.RUNNER]
        if min(len(chasers), len(runners)) != 1:
            raise TagRuleError(
                "Tag needs one chaser and some runners, or one runner and some chasers"
            )
        if turns is not None and turns < 1:
            raise TagRuleError(f"A match lasts at least one turn, not {turns}")
        if shared := set(chasers) & set(runners):
            raise SameStartError(
                _("Both sides chose {title}. Choose again.").format(title=shared.pop())
            )
        return cls(players, tuple(each.page for each in players), turns)._advance()

    def playing(self, role: Role) -> list[int]:
        """Who is still in on that side, as indices into `players`."""
        return [i for i, each in enumerate(self.players) if each.role is role and each.out is None]

    @property
    def mover(self) -> int:
        """Who must choose now, as an index into `players`."""
        if self.winner is not None:
            raise TagRuleError("The match is over")
        return self._undecided_players()[0]

    @property
    def player(self) -> TagPlayer:
        """Who must choose now."""
        return self.players[self.mover]

    @property
    def closed_steps(self) -> frozenset[tuple[str, str]]:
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

    def trail(self, player: int) -> list[str]:
        """The title of every page that a player has stood on, in order."""
        steps = (move.page.title for move in self.moves if move.player == player)
        return [self.starts[player].title, *steps]

    def options(self) -> tuple[LinkOption, ...]:
        """The mover's links in reading order, after a backtrack option if all are barred."""
        return self.options_of(self.player)

    def legal(self) -> tuple[LinkOption, ...]:
        return tuple(option for option in self.options() if option.barred is None)

    def move(self, option: LinkOption, page: Page) -> "TagMatch":
        """Take one of `options()`. `page` is what the page source gave for its target."""
        if option not in self.options():
            raise TagRuleError(f"{self.player.page.title} has no such link as {option.text}")
        if option.barred is not None:
            raise TagRuleError(BAR_MESSAGES[option.barred])
        move = TagMove(self.mover, self.player.page.title, option, page, self.turn)
        return replace(self, waiting=(*self.waiting, move))._advance()

    def forfeit(self, player: int | None = None) -> "TagMatch":
        """Give up, for the mover unless another player is named. Team-mates play on."""
        mover = self.mover
        player = mover if player is None else player
        if player not in self.playing(Role.CHASER) + self.playing(Role.RUNNER):
            raise TagRuleError(f"Player {player} is not in the chase")
        return self._eliminate([player], OutReason.FORFEITED)._advance()

    def options_of(self, player: TagPlayer) -> tuple[LinkOption, ...]:
        page, closed = player.page, self.closed_steps
        links = tuple(
            LinkOption(*link, _bar_reason(player.role, page, link, closed)) for link in page.links
        )
        if not player.backtrack_stack or any(option.barred is None for option in links):
            return links
        back = player.backtrack_stack[-1].title
        if player.role is Role.CHASER and (page.title, back) in closed:
            return links
        return (LinkOption(back, back, backtrack=True), *links)

    def _undecided_players(self) -> list[int]:
        chosen = {move.player for move in self.waiting}
        return [index for index in self.playing(self.side) if index not in chosen]

    def _advance(self) -> "TagMatch":
        """Resolve moves and turns until somebody has a choice to make, or a side has won."""
        if not self.playing(Role.RUNNER):
            return replace(self, winner=Role.CHASER, waiting=())
        if not self.playing(Role.CHASER):
            return replace(self, winner=Role.RUNNER, waiting=())
        if self.moves_left == 0:
            if self.side is Role.RUNNER and self.turn == self.turns:
                return replace(self, winner=Role.RUNNER)
            return self._switch_sides()._advance()
        if not self._undecided_players():
            return self._apply_waiting_moves()._resolve_tags()._advance()
        if not self.legal():
            return self._eliminate([self.mover], OutReason.STRANDED)._advance()
        return self

    def _switch_sides(self) -> "TagMatch":
        side = self.side.other
        turn = self.turn + 1 if side is Role.CHASER else self.turn
        return replace(self, side=side, turn=turn, moves_left=MOVES_PER_TURN[side])

    def _apply_waiting_moves(self) -> "TagMatch":
        players = list(self.players)
        for move in self.waiting:
            was = players[move.player]
            backtrack_stack = (
                was.backtrack_stack[:-1]
                if move.option.backtrack
                else (*was.backtrack_stack, was.page)
            )
            players[move.player] = replace(was, page=move.page, backtrack_stack=backtrack_stack)
        return replace(
            self,
            players=tuple(players),
            moves=self.moves + self.waiting,
            waiting=(),
            moves_left=self.moves_left - 1,
        )

    def _resolve_tags(self) -> "TagMatch":
        held = {self.players[index].page.title for index in self.playing(Role.CHASER)}
        caught = [i for i in self.playing(Role.RUNNER) if self.players[i].page.title in held]
        return self._eliminate(caught, OutReason.TAGGED)

    def _eliminate(self, eliminated: Sequence[int], reason: OutReason) -> "TagMatch":
        players = tuple(
            replace(each, out=reason) if index in eliminated else each
            for index, each in enumerate(self.players)
        )
        waiting = tuple(move for move in self.waiting if move.player not in eliminated)
        return replace(self, players=players, waiting=waiting)
