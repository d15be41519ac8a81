"""The menus of a match, and what choosing from them does to it."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from monorail.lounge.rulebook import RulebookScene
from monorail.lounge.wikit.how_to_play import PAGES
from monorail.lounge.wikit.rules import Kind, Match, Move, Square, Team
from monorail.lounge.wikit.screens import field, words
from monorail.lounge.wikit.screens.popup import Popup
from monorail.lounge.wikit.screens.show import Show
from monorail.lounge.wikit.screens.table import Table
from monorail.scenes.game_context import GameContext
from monorail.ui.card import Card
from monorail.ui.menu import Choice, Menu

RESULT_DELAY = 20


class Orders:
    def __init__(self, game: GameContext, match: Match, computers: frozenset[int]) -> None:
        self._game = game
        self.table, self.show = Table(match, computers), Show(game.mixer, match)
        self.cursor: Square = match.square_of(match.turn)
        self.overlay: Popup | Card | None = None
        self.news = ""

    def play(self, move: Move) -> None:
        before = self.table.match
        events = self.table.play(move)
        match = self.table.match
        self.show.start(before, match, events)
        # The computer moves faster than its news can be read.
        kept = self.news if before.turn in self.table.computers else ""
        self.news = words.news(match, events) or kept
        if match.duty and match.duty.kind is Kind.CLEAR:
            self.cursor = match.pitch.centre
        elif match.duty:
            self._point_at(match.duty.actor)
        elif move.kind is Kind.END_TURN or before.duty:
            self._point_at(self.table.actor)

    def undo(self) -> None:
        self.table.undo()
        self.show.start(self.table.match, self.table.match, [])
        self.news = "The move is taken back."
        self._game.mixer.play("menu_back")
        self._point_at(self.table.actor)

    def switch(self, actor: int) -> None:
        self.table.switch(actor)
        self._game.mixer.play("menu_move")
        self._point_at(actor)

    def end_turn(self) -> None:
        self.play(Move(self.table.match.turn, Kind.END_TURN))

    def choose_square(self) -> None:
        table = self.table
        choices = [self._move(move) for move in table.offers.get(self.cursor, [])]
        occupant = table.match.player_at(self.cursor)
        if occupant is not None and occupant in table.others:
            choices.insert(0, self._switch(occupant))
        if len(choices) == 1:
            choices[0].action()
        elif choices:
            self._offer(choices, field.box(table.match.pitch, self.cursor))
        elif occupant == table.actor or table.spent:
            self.open_menu()
        else:
            self._game.mixer.play("menu_back")

    def open_menu(self) -> None:
        table = self.table
        resume = [Choice("Resume", self.close)]
        moves = table.squareless if table.persons_turn else []
        ending = [Choice("End turn", self.end_turn) for m in moves if m.kind is Kind.END_TURN]
        choices = [*ending, *resume] if table.spent else [*resume, *ending]
        if table.can_undo:
            choices.append(Choice("Undo", self.undo))
        if table.persons_turn:
            choices += map(self._switch, table.others)
        if cheers := [move for move in moves if move.kind is Kind.CHEER]:
            chants = partial(self._offer, [self._move(move) for move in cheers])
            choices.append(Choice("Change the chant", chants, words.cost(cheers[0])))
        choices += [self._move(m) for m in moves if m.kind not in (Kind.CHEER, Kind.END_TURN)]
        choices += [Choice("How to play", self._open_rules), Choice("Abandon match", self._ask)]
        self._offer(choices)

    def announce_result(self, rematch: Callable[[], object]) -> None:
        match, game = self.table.match, self._game
        score = ", ".join(f"{team.value} {match.score(team)}" for team in Team)
        menu = Menu(game.mixer, [Choice("Rematch", rematch), Choice("Leave", game.scenes.pop)])
        heading = f"{match.winner.value} wins" if match.winner else "A draw"
        lines = [f"{score}, after {words.count(match.day, 'day')}."]
        self.overlay = Card(heading, lines, menu, game.controls.label, RESULT_DELAY)
        people = [
            p for n, p in enumerate(match.players) if not (p.droid or n in self.table.computers)
        ]
        beaten = match.winner and people and all(p.team is not match.winner for p in people)
        game.play_music(None)
        game.mixer.play("lose" if beaten else "win")

    def close(self) -> None:
        self.overlay = None

    def _point_at(self, player: int) -> None:
        self.cursor = self.table.match.players[player].square or self.cursor

    def _move(self, move: Move) -> Choice:
        return Choice(
            words.label(self.table.match, move), partial(self.play, move), words.cost(move)
        )

    def _switch(self, actor: int) -> Choice:
        match = self.table.match
        name, left = match.players[actor].name, match.actions_left(actor)
        return Choice(f"Switch to {name}", partial(self.switch, actor), f"{left} left")

    def _offer(self, choices: Sequence[Choice], beside: pygame.Rect | None = None) -> None:
        closing = [each._replace(action=partial(self._close_for, each.action)) for each in choices]
        self.overlay = Popup(self._game.mixer, closing, self.close, beside)
        self._game.mixer.play("card")

    def _close_for(self, action: Callable[[], object]) -> None:
        self.close()
        action()

    def _open_rules(self) -> None:
        self._game.scenes.push(RulebookScene(self._game, "Wikit", PAGES))

    def _ask(self) -> None:
        game = self._game
        choices = [Choice("Play on", self.close), Choice("Abandon", game.scenes.pop)]
        menu = Menu(game.mixer, choices, back=self.close)
        self.overlay = Card(
            "Abandon the match?", ["It will not be kept."], menu, game.controls.label
        )
