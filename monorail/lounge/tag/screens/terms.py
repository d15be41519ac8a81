"""What the set-up screen sets."""

from enum import Enum

from monorail.lounge.tag.encyclopedia import Encyclopedia
from monorail.lounge.tag.mediawiki import WIKIPEDIA, MediaWiki
from monorail.lounge.tag.pages import Library
from monorail.lounge.tag.rules import DEFAULT_TURNS, Role
from monorail.lounge.tag.screens.party import FIGURES, Party, Seat

TURNS = (5, 10, 15, DEFAULT_TURNS, 30, 50, None)


class Book(Enum):
    OURS = "Ours (offline)"
    WIKIPEDIA = "Wikipedia (online)"
    OTHER = "Another wiki (online)"


class Terms:
    def __init__(self, wiki: str | None) -> None:
        self.counts = dict.fromkeys(Role, 1)
        self.computers = {figure for side in FIGURES.values() for figure in side}
        self.computers.remove(FIGURES[Role.CHASER][0])
        self.turns: int | None = DEFAULT_TURNS
        self.book = Book.OURS if wiki is None else Book.OTHER
        self.address = wiki or ""
        if wiki == WIKIPEDIA:
            self.book, self.address = Book.WIKIPEDIA, ""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(role.value.title() + f" {n}" * (count > 1), role, figure in self.computers, figure)
            for role, count in self.counts.items()
            for n, figure in enumerate(FIGURES[role][:count], 1)
        )

    def turn_count(self, role: Role, way: int) -> None:
        """Only one side may be several, so the other gives way."""
        count = (self.counts[role] - 1 + way) % len(FIGURES[role]) + 1
        self.counts = dict.fromkeys(Role, 1) | {role: count}

    def turn_seat(self, seat: Seat, way: int) -> None:
        self.computers ^= {seat.figure}

    def turn_turns(self, way: int) -> None:
        self.turns = TURNS[(TURNS.index(self.turns) + way) % len(TURNS)]

    def turn_book(self, way: int) -> None:
        books = list(Book)
        self.book = books[(books.index(self.book) + way) % len(books)]

    def gather(self) -> Party:
        """May be slow, and may raise LibraryError."""
        return Party(self.seats, self.turns, self._open_library())

    def _open_library(self) -> Library:
        if self.book is Book.OURS:
            return Encyclopedia()
        return MediaWiki(WIKIPEDIA if self.book is Book.WIKIPEDIA else self.address)
