"""What a player can do in a match of Wikit: move, undo, switch player, and the menus for them."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from monorail.i18n import _, ngettext
from monorail.lounge.rulebook_scene import RulebookScene
from monorail.lounge.wikit.how_to_play import SECTIONS
from monorail.lounge.wikit.rules import MoveKind, Square, Team, WikitMatch, WikitMove
from monorail.lounge.wikit.scenes.popup_menu import PopupMenu
from monorail.lounge.wikit.session import WikitSession
from monorail.lounge.wikit.view import captions, pitch_view
from monorail.lounge.wikit.view.event_animation import EventAnimation
from monorail.scenes.game_context import GameContext
from monorail.ui.card import Card
from monorail.ui.menu import Choice, Menu

RESULT_DELAY = 20


class MatchController:
    def __init__(self, game: GameContext, match: WikitMatch, computers: frozenset[int]) -> None:
        self._game = game
        self.session = WikitSession(match, computers)
        self.animation = EventAnimation(game.mixer, match)
        self.cursor: Square = match.square_of(match.turn)
        self.overlay: PopupMenu | Card | None = None
        self.news = ""

    def play(self, move: WikitMove) -> None:
        before = self.session.match
        events = self.session.play(move)
        match = self.session.match
        self.animation.start(before, match, events)
        # The computer moves faster than its news can be read.
        kept = self.news if before.turn in self.session.computers else ""
        self.news = captions.news(match, events) or kept
        if match.forced_move and match.forced_move.kind is MoveKind.CLEAR:
            self.cursor = match.pitch.centre
        elif match.forced_move:
            self._move_cursor_to(match.forced_move.actor)
        elif move.kind is MoveKind.END_TURN or before.forced_move:
            self._move_cursor_to(self.session.actor)

    def undo(self) -> None:
        self.session.undo()
        self.animation.start(self.session.match, self.session.match, [])
        self.news = _("The move is taken back.")
        self._game.mixer.play("menu_back")
        self._move_cursor_to(self.session.actor)

    def switch(self, actor: int) -> None:
        self.session.switch(actor)
        self._game.mixer.play("menu_move")
        self._move_cursor_to(actor)

    def end_turn(self) -> None:
        self.play(WikitMove(self.session.match.turn, MoveKind.END_TURN))

    def choose_square(self) -> None:
        session = self.session
        choices = [self._move_choice(move) for move in session.moves_by_square.get(self.cursor, [])]
        occupant = session.match.player_at(self.cursor)
        if occupant is not None and occupant in session.other_actors:
            choices.insert(0, self._switch_choice(occupant))
        if len(choices) == 1:
            choices[0].action()
        elif choices:
            self._open_popup(choices, pitch_view.square_rect(session.match.pitch, self.cursor))
        elif occupant == session.actor or session.is_out_of_moves:
            self.open_menu()
        else:
            self._game.mixer.play("menu_back")

    def open_menu(self) -> None:
        session = self.session
        moves = session.untargeted_moves if session.is_human_turn else []
        resume = [Choice(_("Resume"), self.close_overlay)]
        end = [Choice(_("End turn"), self.end_turn) for m in moves if m.kind is MoveKind.END_TURN]
        choices = [*end, *resume] if session.is_out_of_moves else [*resume, *end]
        if session.can_undo:
            choices.append(Choice(_("Undo"), self.undo))
        if session.is_human_turn:
            choices += map(self._switch_choice, session.other_actors)
        if cheers := [move for move in moves if move.kind is MoveKind.CHEER]:
            submenu = partial(self._open_popup, [self._move_choice(move) for move in cheers])
            choices.append(Choice(_("Change the chant"), submenu, captions.move_cost(cheers[0])))
        listed = (MoveKind.CHEER, MoveKind.END_TURN)
        choices += [self._move_choice(move) for move in moves if move.kind not in listed]
        choices.append(Choice(_("How to play"), self._show_rules))
        choices.append(Choice(_("Abandon match"), self._confirm_abandoning))
        self._open_popup(choices)

    def show_result(self, rematch: Callable[[], object]) -> None:
        match, game, winner = self.session.match, self._game, self.session.match.winner
        heading = (
            _("{team} wins").format(team=captions.team_name(winner)) if winner else _("A draw")
        )
        score = ngettext(
            "White {white}, Black {black}, after {days} day.",
            "White {white}, Black {black}, after {days} days.",
            match.day,
        ).format(white=match.score(Team.WHITE), black=match.score(Team.BLACK), days=match.day)
        choices = Choice(_("Rematch"), rematch), Choice(_("Leave"), game.scenes.pop)
        menu = Menu(game.mixer, choices)
        self.overlay = Card(heading, [score], menu, game.controls.label, RESULT_DELAY)
        human_teams = {
            player.team
            for number, player in enumerate(match.players)
            if not player.droid and number not in self.session.computers
        }
        has_lost = winner and human_teams and winner not in human_teams
        game.play_music(None)
        game.mixer.play("lose" if has_lost else "win")

    def close_overlay(self) -> None:
        self.overlay = None

    def _move_cursor_to(self, player: int) -> None:
        self.cursor = self.session.match.players[player].square or self.cursor

    def _move_choice(self, move: WikitMove) -> Choice:
        label = captions.move_label(self.session.match, move)
        return Choice(label, partial(self.play, move), captions.move_cost(move))

    def _switch_choice(self, actor: int) -> Choice:
        match = self.session.match
        label = _("Switch to {player}").format(player=captions.player_name(match, actor))
        actions = match.actions_left(actor)
        note = ngettext("{actions} left", "{actions} left", actions).format(actions=actions)
        return Choice(label, partial(self.switch, actor), note)

    def _open_popup(self, choices: Sequence[Choice], beside: pygame.Rect | None = None) -> None:
        def close_and_call(action: Callable[[], object]) -> None:
            self.close_overlay()
            action()

        closing = [each._replace(action=partial(close_and_call, each.action)) for each in choices]
        self.overlay = PopupMenu(self._game.mixer, closing, self.close_overlay, beside)
        self._game.mixer.play("card")

    def _show_rules(self) -> None:
        self._game.scenes.push(RulebookScene(self._game, _("Wikit"), SECTIONS))

    def _confirm_abandoning(self) -> None:
        game = self._game
        choices = Choice(_("Play on"), self.close_overlay), Choice(_("Abandon"), game.scenes.pop)
        menu = Menu(game.mixer, choices, back=self.close_overlay)
        lines = [_("It will not be kept.")]
        self.overlay = Card(_("Abandon the match?"), lines, menu, game.controls.label)
