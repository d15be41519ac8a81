"""The screen on which each player in turn picks a starting page in secret."""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input
from monorail.i18n import N_, _, pgettext
from monorail.lounge.tag.computer_player import choose_start
from monorail.lounge.tag.match_options import TagSeat, TagSession
from monorail.lounge.tag.page_source import Page
from monorail.lounge.tag.rules import Role, SameStartError, TagMatch, TagPlayer, can_start
from monorail.lounge.tag.scenes.book_scene import BookScene, Callback, PendingTask, do_nothing
from monorail.lounge.tag.widgets import book
from monorail.lounge.tag.widgets.paged_list import ROWS, ListEntry, PagedList
from monorail.lounge.tag.widgets.player_panels import draw_player_panel, panel_box
from monorail.scenes.game_context import GameContext
from monorail.ui.hint_bar import Hint
from monorail.ui.menu import Choice

RANDOM_ENTRY = 0  # its index in the list; the titles follow it
INSTRUCTIONS = N_("Take a page from the list, search for another, or leave it to chance.")
ADVICE = {
    Role.CHASER: N_("A broad subject has links to everywhere, and a chaser can use them all."),
    Role.RUNNER: N_(
        "Somewhere out of the way is safest, so long as it has one-word links to flee by."
    ),
}
DEAD_END_MESSAGES = {
    Role.CHASER: N_("{title} has no link that a chaser may follow."),
    Role.RUNNER: N_("{title} has no link that a runner may follow."),
}


class StartPageScene(BookScene):
    def __init__(
        self, game: GameContext, session: TagSession, begin: Callable[[TagMatch], object]
    ) -> None:
        super().__init__(game)
        self.session, self._begin = session, begin
        self.pages: list[Page] = []
        self._next_player()

    @property
    def seat(self) -> TagSeat | None:
        """Whoever is choosing, or None once all have."""
        return next(iter(self.session.seats[len(self.pages) :]), None)

    def hints(self) -> list[Hint]:
        return [
            Hint("confirm", _("start here")),
            Hint("shoot", _("search"), self._open_search),
            Hint("rewind", _("other pages"), self._suggest_titles),
            Hint("back", _("leave"), self.confirm_leaving),
        ]

    def handle_input(self, input: Input) -> None:
        index = self.title_list.handle_input(input)
        if index == RANDOM_ENTRY:
            self._choose_at_random(_("Finding a page…"), do_nothing)
        elif index is not None:
            load = partial(self.session.source.page, self.title_list.entries[index].text)
            self.run_task(_("Finding the page…"), load, self._accept)

    def task_cancelled(self, task: PendingTask) -> None:
        if self.seat and self.seat.is_computer:
            self.confirm_leaving(stay=task.retry)

    def draw_pages(self, canvas: pygame.Surface) -> None:
        seat, seats = self.seat, self.session.seats
        status = _("{player} chooses where to start").format(player=seat.name) if seat else ""
        book.draw_book(canvas, self.session.source.name, status)
        if self.keyboard:
            self.keyboard.draw(canvas)
        elif seat:
            y = book.draw_title(canvas, book.LEFT, _("A secret start"))
            advice = _(INSTRUCTIONS) + "\n\n" + _(ADVICE[seat.role])
            text = _("The computer is choosing.") if seat.is_computer else advice
            book.draw_text(canvas, book.LEFT, text, y + 4, 10)
            book.draw_ornament(canvas, book.LEFT, book.LEFT.bottom - 56)
        if seat and not seat.is_computer:
            self.title_list.draw(canvas, self._heading, focused=not self.keyboard)
        for number, each in enumerate(seats):
            progress = _("Has chosen") if number < len(self.pages) else _("Yet to choose")
            ticks = self.ticks if each is seat else None
            draw_player_panel(canvas, panel_box(number, len(seats)), each, progress, "", ticks)

    def _next_player(self) -> None:
        self._show_titles([])  # the last player's list would give their choice away
        seat = self.seat
        if seat is None:
            self._reveal()
        elif seat.is_computer:
            self._choose_at_random(_("The computer is choosing…"), self._next_player)
        elif sum(not each.is_computer for each in self.session.seats) > 1:
            text = _("{player} picks a starting page. Everybody else, look away.")
            self.show_card(
                _("Pass the controls"),
                text.format(player=seat.name),
                Choice(_("Ready"), self._suggest_titles),
                back=partial(self.confirm_leaving, self._next_player),
            )
        else:
            self._suggest_titles()

    def _show_titles(self, titles: list[str], heading: str = "") -> None:
        at_random = ListEntry(_("Any page, at random"), _("Take your chances"))
        self.title_list = PagedList(self.game.mixer, [at_random, *map(ListEntry, titles)])
        self._heading = heading or _("Pages to start from")

    def _suggest_titles(self) -> None:
        work = partial(self.session.source.random_titles, ROWS - 1)
        self.run_task(_("Leafing through…"), work, self._show_titles)

    def _open_search(self) -> None:
        self.show_keyboard(pgettext("heading", "Search"), "", self._search)

    def _search(self, words: str | None) -> None:
        def show_results(titles: list[str]) -> None:
            heading = _("Found for “{words}”") if titles else _("Nothing found for “{words}”")
            self._show_titles(titles, heading.format(words=words))
            self.title_list.cursor.index = RANDOM_ENTRY + 1 if titles else RANDOM_ENTRY

        if words and words.strip():
            self.run_task(_("Searching…"), partial(self.session.source.search, words), show_results)

    def _choose_at_random(self, caption: str, on_cancel: Callback) -> None:
        assert self.seat
        work = partial(choose_start, self.seat.role, self.session.source, self.session.rng)
        self.run_task(caption, work, self._accept, on_cancel)

    def _accept(self, page: Page) -> None:
        assert self.seat
        if can_start(self.seat.role, page):
            self.pages.append(page)
            self._next_player()
        else:
            text = _(DEAD_END_MESSAGES[self.seat.role]).format(title=page.title)
            self.show_card(_("A dead end"), text, Choice(_("Choose another"), do_nothing))

    def _reveal(self) -> None:
        starts = zip(self.session.seats, self.pages, strict=True)
        players = [TagPlayer(seat.name, seat.role, page) for seat, page in starts]
        leave = partial(self.confirm_leaving, self._reveal)
        try:
            match = TagMatch.begin(players, self.session.turns)
        except SameStartError as error:
            again = Choice(_("Choose again"), self._restart)
            self.show_card(_("Great minds"), str(error), again, back=leave)
        else:
            line = _("{player} starts on {title}.")
            text = "\n".join(line.format(player=p.name, title=p.page.title) for p in players)
            set_off = Choice(_("Set off"), partial(self._begin, match))
            self.show_card(_("All is revealed"), text, set_off, back=leave)

    def _restart(self) -> None:
        self.pages.clear()
        self._next_player()
