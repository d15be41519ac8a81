"""Each player in turn picks a starting page in secret, and then all are shown."""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input
from monorail.lounge.tag.computer import choose_start
from monorail.lounge.tag.pages import Page
from monorail.lounge.tag.rules import Match, Player, Role, SameStartError, can_start
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.listing import ROWS, Entry, Listing
from monorail.lounge.tag.screens.party import Party, Seat
from monorail.lounge.tag.screens.places import draw_place, place_box
from monorail.lounge.tag.screens.prompts import Prompt
from monorail.lounge.tag.screens.reading import ReadingScene, Wait, carry_on
from monorail.scenes.game_context import GameContext
from monorail.ui.menu import Choice

AT_RANDOM = Entry("Any page, at random", "Take your chances")
ADVICE = {
    Role.CHASER: "A broad subject has links to everywhere, and a chaser can use them all.",
    Role.RUNNER: "Somewhere out of the way is safest, so long as it has one-word links to flee by.",
}
HOW = "Take a page from the list, search for another, or leave it to chance."


class StartScene(ReadingScene):
    def __init__(self, game: GameContext, party: Party, begin: Callable[[Match], object]) -> None:
        super().__init__(game)
        self.party, self._begin = party, begin
        self.pages: list[Page] = []
        self._next()

    @property
    def seat(self) -> Seat | None:
        """Whoever is choosing, until all have."""
        return next(iter(self.party.seats[len(self.pages) :]), None)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt("confirm", "start here"),
            Prompt("shoot", "search", lambda: self.write("Search", "", self._search)),
            Prompt("rewind", "other pages", self._suggest),
            Prompt("back", "leave", self.ask_to_leave),
        ]

    def heed(self, input: Input) -> None:
        number, library = self.listing.update(input), self.party.library
        if number is None:
            return
        entry = self.listing.entries[number]
        if entry is AT_RANDOM:
            self._draw_lots("Finding a page", carry_on)
        else:
            self.send("Finding the page", partial(library.page, entry.text), self._take, carry_on)

    def stop_waiting(self, wait: Wait) -> None:
        if self.seat and self.seat.is_computer:
            self.ask_to_leave(wait.again)

    def draw_pages(self, canvas: pygame.Surface) -> None:
        seat, seats = self.seat, self.party.seats
        status = f"{seat.name} chooses where to start" if seat else ""
        book.draw_book(canvas, self.party.library.name, status)
        if self.keyboard:
            self.keyboard.draw(canvas)
        elif seat:
            y = book.draw_title(canvas, book.LEFT, "A secret start")
            text = "The computer is choosing."
            text = text if seat.is_computer else f"{HOW}\n\n{ADVICE[seat.role]}"
            book.draw_text(canvas, book.LEFT, text, y + 4, 10)
            book.draw_tailpiece(canvas, book.LEFT, book.LEFT.bottom - 56)
        if seat and not seat.is_computer:
            self.listing.draw(canvas, in_use=not self.keyboard)
        for number, each in enumerate(seats):
            where = "Has chosen" if number < len(self.pages) else "Yet to choose"
            clock = self.clock if each is seat else None
            draw_place(canvas, place_box(number, len(seats)), each, [where], clock)

    def _next(self) -> None:
        self._offer("Pages to start from", [])  # the last player's list would give them away
        seat = self.seat
        if seat is None:
            self._reveal()
        elif seat.is_computer:
            self._draw_lots("The computer is choosing", self._next)
        elif sum(not each.is_computer for each in self.party.seats) > 1:
            text = f"{seat.name} picks a starting page. Everybody else, look away."
            leave = partial(self.ask_to_leave, self._next)
            self.ask("Pass the controls", text, Choice("Ready", self._suggest), back=leave)
        else:
            self._suggest()

    def _offer(self, heading: str, titles: list[str]) -> None:
        self.listing = Listing(self.game.mixer, heading, [AT_RANDOM, *map(Entry, titles)])

    def _suggest(self) -> None:
        work = partial(self.party.library.random_titles, ROWS - 1)
        self.send("Leafing through", work, partial(self._offer, "Pages to start from"), carry_on)

    def _search(self, words: str | None) -> None:
        def show(titles: list[str]) -> None:
            self._offer(f"{'Found' if titles else 'Nothing found'} for “{words}”", titles)
            self.listing.at = 1 if titles else 0

        if words and words.strip():
            self.send("Searching", partial(self.party.library.search, words), show, carry_on)

    def _draw_lots(self, caption: str, otherwise: Callable[[], object]) -> None:
        assert self.seat
        work = partial(choose_start, self.seat.role, self.party.library, self.party.chance)
        self.send(caption, work, self._take, otherwise)

    def _take(self, page: Page) -> None:
        assert self.seat
        if can_start(self.seat.role, page):
            self.pages.append(page)
            self._next()
        else:
            text = f"{page.title} has no link that a {self.seat.role.value} may follow."
            self.ask("A dead end", text, Choice("Choose another", carry_on))

    def _reveal(self) -> None:
        starts = zip(self.party.seats, self.pages, strict=True)
        players = [Player(seat.name, seat.role, page) for seat, page in starts]
        leave = partial(self.ask_to_leave, self._reveal)
        try:
            match = Match.begin(players, self.party.turns)
        except SameStartError as error:
            self.ask("Great minds", str(error), Choice("Choose again", self._restart), back=leave)
        else:
            text = "\n".join(f"{each.name} starts on {each.page.title}." for each in players)
            go = Choice("Set off", partial(self._begin, match))
            self.ask("All is revealed", text, go, back=leave)

    def _restart(self) -> None:
        self.pages.clear()
        self._next()
