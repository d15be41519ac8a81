"""The screen on which a match of Tag is played, from the first move to the result."""

from functools import partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.i18n import N_, _
from monorail.lounge.tag.match_options import TagSession
from monorail.lounge.tag.page_source import Page
from monorail.lounge.tag.rules import MOVES_PER_TURN, LinkOption, OutReason, TagMatch
from monorail.lounge.tag.scenes.book_scene import BookScene, Callback, PendingTask, do_nothing
from monorail.lounge.tag.scenes.computer_turn import ComputerTurn
from monorail.lounge.tag.widgets import book
from monorail.lounge.tag.widgets.cards import TagResultCard
from monorail.lounge.tag.widgets.page_view import PageView
from monorail.lounge.tag.widgets.player_panels import draw_match_panels, panel_box
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext
from monorail.ui.cursor import hovered_item
from monorail.ui.hint_bar import Hint
from monorail.ui.menu import Choice, Menu

ARRIVAL_TICKS = seconds(1.3)  # to see where a move led, before the next player's page is shown
OUT_NEWS = {
    OutReason.TAGGED: N_("{player} was tagged!"),
    OutReason.FORFEITED: N_("{player} gave up!"),
    OutReason.STRANDED: N_("{player} had no move left!"),
}


class ChaseScene(BookScene):
    def __init__(
        self, game: GameContext, session: TagSession, match: TagMatch, rematch: Callback
    ) -> None:
        super().__init__(game)
        self.session, self.match, self._rematch = session, match, rematch
        self.view = PageView(game.mixer, match, 0, to_move=False)
        self.computer_turn: ComputerTurn | None = None
        self._news, self._arrival_ticks = "", 0
        self._start_next_move()

    @property
    def status(self) -> str:
        match = self.match
        if self._arrival_ticks or match.winner:
            return self._news
        if not self.view.to_move:
            return _("A look at {player}'s page").format(
                player=match.players[self.view.player].name
            )
        moves = MOVES_PER_TURN[match.side]
        text = _("{player} to move: link {link} of {links}") if moves > 1 else _("{player} to move")
        return text.format(player=match.player.name, link=moves - match.moves_left + 1, links=moves)

    def hints(self) -> list[Hint]:
        links = self.view.link_list
        back, pause = Hint("back", _("menu"), self._pause), Hint("pause", "", self._pause)
        if self._arrival_ticks:
            return [Hint("confirm", _("hurry")), back, pause]
        search = Hint("shoot", _("search"), self._open_search)
        more = Hint("left right", _("more links") if links.page_count > 1 else "")
        if not self.view.to_move:
            look = Hint("rewind", _("next player"), self._view_next_player)
            back = Hint("back", _("return"), partial(self._view_player, self.match.mover))
            return [more, search, look, back, pause]
        look = Hint("rewind", _("look at a rival"), self._view_next_player)
        if self.computer_turn:
            return [Hint("confirm", _("hurry")), look, back, pause]
        if links.filter_text:
            back = Hint("back", _("all links"), partial(links.set_filter, ""))
        return [Hint("confirm", _("follow")), more, search, look, back, pause]

    def update(self, input: Input) -> None:
        super().update(input)
        if self.keyboard:
            self.view.link_list.set_filter(self.keyboard.text)

    def handle_input(self, input: Input) -> None:
        hurried = UiCommand.CONFIRM in input.commands or input.pointer.clicked
        count = len(self.session.seats)
        panel = hovered_item(input.pointer, {n: panel_box(n, count) for n in range(count)})
        if self._arrival_ticks:
            self._arrival_ticks = 0 if hurried else self._arrival_ticks - 1
            if not self._arrival_ticks:
                self._start_next_move()
        elif panel is not None and input.pointer.clicked:
            self._view_player(panel)
        elif not self.view.to_move:
            self.view.link_list.handle_paging(input)
        elif self.computer_turn:
            self._update_computer(self.computer_turn, hurried)
        elif option := self.view.handle_input(input):
            self._follow(option, do_nothing)

    def task_cancelled(self, task: PendingTask) -> None:
        task.on_cancel()
        if self.computer_turn:
            self._pause()

    def draw_pages(self, canvas: pygame.Surface) -> None:
        match = self.match
        turn = _("Turn {turn}") if match.turns is None else _("Turn {turn} of {turns}")
        turn = turn.format(turn=match.turn, turns=match.turns)
        book.draw_book(canvas, self.session.source.name, self.status, turn)
        if self.keyboard:
            self.keyboard.draw(canvas)
        else:
            self.view.draw_text(canvas)
        is_thinking = self.computer_turn is not None and self.computer_turn.option is None
        self.view.draw_links(canvas, self.view.to_move and not is_thinking and not self.keyboard)
        draw_match_panels(canvas, self.session.seats, match, self.view.player, self.ticks)

    def _start_next_move(self) -> None:
        match = self.match
        if match.winner:
            self._show_result()
            return
        self.computer_turn = ComputerTurn() if self.session.seats[match.mover].is_computer else None
        # Kept, so that its cursor and filter survive a look at another player's page.
        self._movers_view = self.view = PageView(self.game.mixer, match, match.mover, to_move=True)

    def _view_player(self, player: int) -> None:
        if player == self.match.mover:
            self.view = self._movers_view
        else:
            self.view = PageView(self.game.mixer, self.match, player, to_move=False)

    def _view_next_player(self) -> None:
        self._view_player((self.view.player + 1) % len(self.session.seats))

    def _open_search(self) -> None:
        links, before = self.view.link_list, self.view.link_list.filter_text

        def set_filter(text: str | None) -> None:
            links.set_filter(before if text is None else text)

        self.show_keyboard(_("Find a link"), before, set_filter)

    def _update_computer(self, turn: ComputerTurn, hurried: bool) -> None:
        def select(option: LinkOption) -> None:
            turn.select(option)
            self.view.link_list.cursor.index = self.view.options.index(option)
            self.game.mixer.play("menu_move")

        turn.ticks_left -= 1
        if turn.ticks_left > 0 and not hurried:
            return
        if turn.option:
            self._follow(turn.option, turn.restart)
        else:
            work = partial(turn.choose, self.match, self.session.rng)
            self.run_task(_("The computer is thinking…"), work, select, turn.restart)

    def _follow(self, option: LinkOption, on_cancel: Callback) -> None:
        if option.backtrack:
            self._make_move(option, self.match.player.backtrack_stack[-1])
        else:
            caption = _("Turning to {title}…").format(title=option.target)
            load = partial(self.session.source.page, option.target)
            self.run_task(caption, load, partial(self._make_move, option), on_cancel)

    def _make_move(self, option: LinkOption, page: Page) -> None:
        before, self.match = self.match, self.match.move(option, page)
        pairs = zip(before.players, self.match.players, strict=True)
        eliminated = [(now.name, now.out) for was, now in pairs if now.out and not was.out]
        out_news = " ".join(_(OUT_NEWS[reason]).format(player=name) for name, reason in eliminated)
        move_news = _("{player} goes to {title}").format(
            player=before.player.name, title=page.title
        )
        self._news = out_news or move_news
        tagged = any(reason is OutReason.TAGGED for _name, reason in eliminated)
        self.game.mixer.play("punch" if tagged else "card")
        if eliminated or self.match.winner or self.match.side is not before.side:
            self.view = PageView(self.game.mixer, self.match, before.mover, to_move=False)
            self._arrival_ticks = ARRIVAL_TICKS
        else:
            self._start_next_move()

    def _pause(self) -> None:
        choices = [Choice(_("Play on"), do_nothing), Choice(_("How to play"), self.show_rules)]
        if (player := self._who_may_forfeit()) is not None:
            choices.append(Choice(_("Forfeit"), partial(self._confirm_forfeit, player)))
        choices.append(Choice(_("Leave"), self.confirm_leaving))
        self.show_card(_("A breather"), self.status, *choices)

    def _who_may_forfeit(self) -> int | None:
        """The person whose turn it is, or else the only person still in."""
        if self.match.winner:
            return None
        seated = enumerate(zip(self.session.seats, self.match.players, strict=True))
        people = [n for n, (seat, player) in seated if not seat.is_computer and not player.out]
        if self.match.mover in people:
            return self.match.mover
        return people[0] if len(people) == 1 else None

    def _confirm_forfeit(self, player: int) -> None:
        def forfeit() -> None:
            self.match, self._news, self._arrival_ticks = self.match.forfeit(player), "", 0
            self._start_next_move()

        name = self.match.players[player].name
        text = _("{player} will be out of this match for good.").format(player=name)
        choices = Choice(_("Play on"), do_nothing), Choice(_("Give up"), forfeit)
        self.show_card(_("Give up?"), text, *choices)

    def _show_result(self) -> None:
        choices = Choice(_("Rematch"), self._rematch), Choice(_("Leave"), self.game.scenes.pop)
        menu = Menu(self.game.mixer, choices)
        self.card = TagResultCard(self.match, menu, self.game.controls.label)
        people = [seat for seat in self.session.seats if not seat.is_computer]
        has_lost = people and all(seat.role is not self.match.winner for seat in people)
        self.game.mixer.play("lose" if has_lost else "win")
