"""What Tag's set-up screen sets: who plays, for how many turns, and on which page source."""

from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from monorail.i18n import N_, _
from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.mediawiki import WIKIPEDIA, MediaWiki
from monorail.lounge.tag.page_source import PageSource
from monorail.lounge.tag.rules import DEFAULT_TURNS, Role

TURN_LIMITS = (5, 10, 15, DEFAULT_TURNS, 30, 50, None)
# Sprite sheets. A side can have as many players as it has portraits.
PORTRAITS = {
    Role.CHASER: ("hero", "partner", "shieldman"),
    Role.RUNNER: ("saboteur", "dynamiter", "brawler"),
}
_LONE_NAMES = {Role.CHASER: N_("Chaser"), Role.RUNNER: N_("Runner")}
_NUMBERED_NAMES = {Role.CHASER: N_("Chaser {number}"), Role.RUNNER: N_("Runner {number}")}


class SourceKind(Enum):
    ENCYCLOPEDIA = auto()
    WIKIPEDIA = auto()
    OTHER_WIKI = auto()


class TagSeat(NamedTuple):
    name: str
    role: Role
    is_computer: bool
    portrait: str


@dataclass(frozen=True)
class TagSession:
    """What stays the same from one match to its rematch."""

    seats: tuple[TagSeat, ...]  # in the order of a match's players
    turns: int | None
    source: PageSource
    rng: Random = field(default_factory=Random)


class TagMatchOptions:
    def __init__(self, wiki: str | None) -> None:
        self.counts = dict.fromkeys(Role, 1)
        self.humans = {PORTRAITS[Role.CHASER][0]}  # the portrait identifies the seat
        self.turns: int | None = DEFAULT_TURNS
        self.source_kind = SourceKind.ENCYCLOPEDIA if wiki is None else SourceKind.OTHER_WIKI
        self.address = wiki or ""
        if wiki == WIKIPEDIA:
            self.source_kind, self.address = SourceKind.WIKIPEDIA, ""

    @property
    def seats(self) -> tuple[TagSeat, ...]:
        return tuple(
            TagSeat(self._name(role, number), role, portrait not in self.humans, portrait)
            for role, count in self.counts.items()
            for number, portrait in enumerate(PORTRAITS[role][:count], 1)
        )

    def adjust_count(self, role: Role, step: int) -> None:
        """Only one side may have several players, so the other goes back to one."""
        count = (self.counts[role] - 1 + step) % len(PORTRAITS[role]) + 1
        self.counts = dict.fromkeys(Role, 1) | {role: count}

    def adjust_seat(self, seat: TagSeat, step: int) -> None:
        """Either way switches between a person and the computer."""
        self.humans ^= {seat.portrait}

    def adjust_turns(self, step: int) -> None:
        self.turns = TURN_LIMITS[(TURN_LIMITS.index(self.turns) + step) % len(TURN_LIMITS)]

    def adjust_source(self, step: int) -> None:
        kinds = list(SourceKind)
        self.source_kind = kinds[(kinds.index(self.source_kind) + step) % len(kinds)]

    def open_session(self) -> TagSession:
        """May be slow, and may raise PageSourceError."""
        return TagSession(self.seats, self.turns, self._open_source())

    def _name(self, role: Role, number: int) -> str:
        names = _NUMBERED_NAMES if self.counts[role] > 1 else _LONE_NAMES
        return _(names[role]).format(number=number)

    def _open_source(self) -> PageSource:
        if self.source_kind is SourceKind.ENCYCLOPEDIA:
            return Encyclopedia()
        return MediaWiki(WIKIPEDIA if self.source_kind is SourceKind.WIKIPEDIA else self.address)
