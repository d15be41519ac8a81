"""The chase itself."""

from functools import partial

import pygame

from monorail.controls import Input, UiCommand
from monorail.lounge.tag.pages import Page
from monorail.lounge.tag.rules import MOVES_A_TURN, Match, Option, Out
from monorail.lounge.tag.screens import book
from monorail.lounge.tag.screens.automaton import Automaton
from monorail.lounge.tag.screens.cards import ResultCard
from monorail.lounge.tag.screens.party import Party, trail_of
from monorail.lounge.tag.screens.places import draw_place, place_box
from monorail.lounge.tag.screens.prompts import Prompt
from monorail.lounge.tag.screens.reading import Deed, ReadingScene, Wait, carry_on
from monorail.lounge.tag.screens.spread import Spread
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext
from monorail.ui.menu import Choice, Menu

ARRIVAL_TICKS = seconds(1.3)  # to see where a move led, before the book turns to the next player


class ChaseScene(ReadingScene):
    def __init__(self, game: GameContext, party: Party, match: Match, rematch: Deed) -> None:
        super().__init__(game)
        self.party, self.match, self._rematch = party, match, rematch
        self.spread = Spread(game.mixer, match, 0, to_move=False)
        self.automaton: Automaton | None = None
        self._news, self._arrival_ticks = "", 0
        self._hand_over()

    def prompts(self) -> list[Prompt]:
        menu = [Prompt("back", "menu", self._pause), Prompt("pause", "", self._pause)]
        if self._arrival_ticks:
            return [Prompt("confirm", "hurry"), *menu]
        search = Prompt("shoot", "search", self._search)
        leaf = Prompt("{left}{right}", "more links" * (self.spread.listing.leaves > 1))
        if not self.spread.to_move:
            back = Prompt("back", "return", partial(self._look_at, self.match.mover))
            return [leaf, search, Prompt("rewind", "next player", self._look_on), back, menu[1]]
        look = Prompt("rewind", "look at a rival", self._look_on)
        if self.automaton:
            return [Prompt("confirm", "hurry"), look, *menu]
        if self.spread.listing.words:
            menu[0] = Prompt("back", "all links", partial(self.spread.listing.narrow, ""))
        return [Prompt("confirm", "follow"), leaf, search, look, *menu]

    def update(self, input: Input) -> None:
        super().update(input)
        if self.keyboard:
            self.spread.listing.narrow(self.keyboard.text)

    def heed(self, input: Input) -> None:
        hurried = UiCommand.CONFIRM in input.commands or input.pointer.clicked
        places = range(len(self.party.seats))
        clicked = [n for n in places if input.pointer.clicks(place_box(n, len(places)))]
        if self._arrival_ticks:
            self._arrival_ticks = 0 if hurried else self._arrival_ticks - 1
            if not self._arrival_ticks:
                self._hand_over()
        elif clicked:
            self._look_at(clicked[0])
        elif not self.spread.to_move:
            self.spread.listing.browse(input)
        elif self.automaton:
            self._wind(self.automaton, hurried)
        elif option := self.spread.update(input):
            self._follow(option, carry_on)

    def stop_waiting(self, wait: Wait) -> None:
        wait.otherwise()
        if self.automaton:
            self._pause()

    def draw_pages(self, canvas: pygame.Surface) -> None:
        match, seats = self.match, self.party.seats
        turn = f"Turn {match.turn}" + f" of {match.turns}" * (match.turns is not None)
        book.draw_book(canvas, self.party.library.name, self.status, turn)
        if self.keyboard:
            self.keyboard.draw(canvas)
        else:
            self.spread.draw_page(canvas)
        is_thinking = self.automaton is not None and self.automaton.option is None
        in_use = self.spread.to_move and not is_thinking and not self.keyboard
        self.spread.listing.draw(canvas, in_use)
        going = {move.player: f"Going to {move.page.title}" for move in match.waiting}
        for number, (seat, player) in enumerate(zip(seats, match.players, strict=True)):
            note = f"Out: {player.out.value}" if player.out else going.get(number, "")
            clock = self.clock if number == self.spread.player else None
            box = place_box(number, len(seats))
            draw_place(canvas, box, seat, trail_of(match, number), clock, note)

    @property
    def status(self) -> str:
        match = self.match
        if self._arrival_ticks or match.winner:
            return self._news
        if not self.spread.to_move:
            return f"A look at {match.players[self.spread.player].name}'s page"
        moves = MOVES_A_TURN[match.side]
        count = f": link {moves - match.moves_left + 1} of {moves}" if moves > 1 else ""
        return f"{match.player.name} to move{count}"

    def _hand_over(self) -> None:
        if self.match.winner:
            self._show_result()
        else:
            self.automaton = Automaton() if self.party.seats[self.match.mover].is_computer else None
            self._movers_spread = self.spread = Spread(
                self.game.mixer, self.match, self.match.mover, True
            )

    def _look_at(self, player: int) -> None:
        if player == self.match.mover:
            self.spread = self._movers_spread
        else:
            self.spread = Spread(self.game.mixer, self.match, player, to_move=False)

    def _look_on(self) -> None:
        self._look_at((self.spread.player + 1) % len(self.party.seats))

    def _search(self) -> None:
        listing, before = self.spread.listing, self.spread.listing.words
        self.write(
            "Find a link", before, lambda new: listing.narrow(before if new is None else new)
        )

    def _wind(self, automaton: Automaton, hurried: bool) -> None:
        def point(option: Option) -> None:
            automaton.point_at(option)
            self.spread.listing.at = self.spread.options.index(option)
            self.game.mixer.play("menu_move")

        automaton.ticks_left -= 1
        if automaton.ticks_left > 0 and not hurried:
            return
        if automaton.option:
            self._follow(automaton.option, automaton.think_again)
        else:
            work = partial(automaton.choose, self.match, self.party.chance)
            self.send("The computer is thinking", work, point, automaton.think_again)

    def _follow(self, option: Option, otherwise: Deed) -> None:
        if option.backtrack:
            self._arrive(option, self.match.player.behind[-1])
        else:
            work = partial(self.party.library.page, option.target)
            self.send(f"Turning to {option.target}", work, partial(self._arrive, option), otherwise)

    def _arrive(self, option: Option, page: Page) -> None:
        before, self.match = self.match, self.match.move(option, page)
        leavers = [
            now for was, now in zip(before.players, self.match.players, strict=True)
            if now.out is not was.out
        ]  # fmt: skip
        fates = [f"{each.name} {each.out.value}!" for each in leavers if each.out]
        self._news = " ".join(fates) or f"{before.player.name} goes to {page.title}"
        self.game.mixer.play("punch" if any(p.out is Out.TAGGED for p in leavers) else "card")
        if fates or self.match.winner or self.match.side is not before.side:
            self.spread = Spread(self.game.mixer, self.match, before.mover, to_move=False)
            self._arrival_ticks = ARRIVAL_TICKS
        else:
            self._hand_over()

    def _pause(self) -> None:
        choices = [Choice("Play on", carry_on), Choice("How to play", self.show_rules)]
        if (player := self._who_may_forfeit()) is not None:
            choices.append(Choice("Forfeit", partial(self._ask_to_forfeit, player)))
        self.ask("A breather", self.status, *choices, Choice("Leave", self.ask_to_leave))

    def _who_may_forfeit(self) -> int | None:
        """The person whose turn it is, or else the only person still in."""
        if self.match.winner:
            return None
        seated = enumerate(zip(self.party.seats, self.match.players, strict=True))
        people = [n for n, (seat, player) in seated if not seat.is_computer and not player.out]
        if self.match.mover in people:
            return self.match.mover
        return people[0] if len(people) == 1 else None

    def _ask_to_forfeit(self, player: int) -> None:
        def forfeit() -> None:
            self.match, self._news, self._arrival_ticks = self.match.forfeit(player), "", 0
            self._hand_over()

        text = f"{self.match.players[player].name} will be out of this match for good."
        self.ask("Give up?", text, Choice("Play on", carry_on), Choice("Give up", forfeit))

    def _show_result(self) -> None:
        leave, people = self.game.scenes.pop, [s for s in self.party.seats if not s.is_computer]
        menu = Menu(self.game.mixer, [Choice("Rematch", self._rematch), Choice("Leave", leave)])
        self.card = ResultCard(self.match, menu, self.game.controls.label)
        has_lost = people and all(seat.role is not self.match.winner for seat in people)
        self.game.mixer.play("lose" if has_lost else "win")
