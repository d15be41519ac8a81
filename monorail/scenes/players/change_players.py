"""The screen on which a second player joins or leaves a paused ride.

A replay has one number of players from its first tick, so a change starts the train over.
"""

from collections.abc import Callable
from functools import partial

import pygame

from monorail.controls import Input
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.players.join_panel import JoinPanel
from monorail.ui.menu import Choice, Menu
from monorail.ui.menu_input import HeldDirectionFilter


class ChangePlayersScene(GameScene):
    def __init__(
        self,
        game: GameContext,
        background: pygame.Surface,
        start_over: Callable[[int], None],
        under_way: bool,
    ) -> None:
        """`start_over` is given the new number of players."""
        super().__init__(game)
        self._background, self._start_over, self._under_way = background, start_over, under_way
        self._seats, self._panel = game.controls.seats, JoinPanel(game)
        self._held_directions = HeldDirectionFilter()
        self.menu = self._new_menu()

    def update(self, input: Input) -> None:
        changed = self._panel.update(input)
        if changed or len(self._choices()) != len(self.menu.choices):  # a pad may have come or gone
            self.menu = self._new_menu()
        else:
            self.menu.update(self._held_directions.filter(input))

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.blit(self._background)
        self._panel.draw(canvas, _("Who is riding?"), self._note(), self.menu)

    def _note(self) -> str:
        if self._seats.players == 1 and self._seats.vacant:
            return _("A partner takes the free seat, and then you start the train over together.")
        if self._seats.players == 1:
            return _("All aboard? Choose Start over together. Back rides on alone.")
        if self._seats.vacant:
            return _("Fill the seat or choose Start over alone, or that hero will stand still.")
        return _("Change seats and the ride goes on. Ride alone and the train starts over.")

    def _choices(self) -> list[Choice]:
        choices = [Choice(_("Back"), self._go_back)]
        if self._seats.players > 1:
            choices.append(Choice(_("Start over alone"), partial(self._change_to, 1)))
        elif not self._seats.vacant:
            choices.append(Choice(_("Start over together"), partial(self._change_to, 2)))
        if not self._seats.vacant:
            choices.append(Choice(_("Swap seats"), self._seats.swap))
        return choices

    def _new_menu(self) -> Menu:
        """One press too many must not end a ride, so the cursor is on Back if one is under way."""
        menu = Menu(self.game.mixer, self._choices(), back=self._go_back)
        if self._seats.players == 1 and not (self._under_way or self._seats.vacant):
            menu.cursor.index = 1
        return menu

    def _go_back(self) -> None:
        if self._seats.players == 1:
            self._seats.give_up(1)  # or the ride would call for a partner who is not on it
        self.game.scenes.pop()

    def _change_to(self, players: int) -> None:
        self.game.scenes.pop()
        self._start_over(players)
