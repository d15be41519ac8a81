"""The card that holds a ride while a player's pad is unplugged, and asks for that player."""

from collections.abc import Callable

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.i18n import N_, _
from monorail.scenes.game_context import GameContext
from monorail.scenes.players import tickets
from monorail.scenes.players.join_panel import announce_seat, is_join_press
from monorail.scenes.players.ride_seating import is_pad_button
from monorail.shell.viewport import WHOLE_CANVAS
from monorail.ui.card import Card
from monorail.ui.mash_guard import MashGuard
from monorail.ui.menu import Menu

HEADINGS = (N_("Calling player one"), N_("Calling player two"))
WHICH_PAD = (
    N_("The pads are alike. Player one, press a button on yours."),
    N_("The pads are alike. Player two, press a button on yours."),
)
REQUEST_HEIGHT = 26


class LostPadCard(Card):
    def __init__(self, game: GameContext, menu: Menu, ride_on: Callable[[], None]) -> None:
        super().__init__("", (), menu, game.controls.label)
        self._game, self._seats, self._ride_on = game, game.controls.seats, ride_on
        self._mash_guard = MashGuard(mashing=True)  # the other player is still playing
        self._update_heading()

    @property
    def request(self) -> str:
        lost = self._seats.lost
        if lost and self._seats.may_be_back(lost[0]):
            return _(WHICH_PAD[lost[0]])
        if len(lost) > 1:
            return _("Plug the pads back in. Player one, press a button first.")
        return _("Plug it back in, or carry on with another pad or the keys.")

    def update(self, input: Input) -> None:
        seats, lost = self._seats, self._seats.lost
        for press in input.presses:
            is_free = press.device in seats.free_devices
            if seats.lost and is_free and (is_pad_button(press) or is_join_press(press)):
                announce_seat(self._game, seats.take(press.device, seats.lost))
        self._update_heading()
        if seats.lost == lost:
            super().update(input)

    def handle_input(self, input: Input) -> None:
        if input.commands.isdisjoint({UiCommand.PAUSE, UiCommand.BACK}):
            super().handle_input(input)
        else:
            self._ride_on()

    def dirty_rect(self) -> pygame.Rect:
        return WHOLE_CANVAS

    def body_size(self) -> tuple[int, int]:
        width = tickets.WIDTH if self._seats.players > 1 else body_font().width(self.request)
        return width, tickets.HEIGHT + REQUEST_HEIGHT

    def draw_body(self, canvas: pygame.Surface, middle: int, top: int) -> None:
        if self._seats.players > 1:
            tickets.draw_tickets(canvas, self._seats, middle, top, self.age)
        else:
            box = tickets.ticket_boxes(middle, top)[0].move_to(centerx=middle)
            tickets.draw_ticket(canvas, self._seats, 0, box, self.age)
        y = top + tickets.HEIGHT + 10
        body_font().draw(canvas, self.request, middle, y, 6, align="centre")

    def _update_heading(self) -> None:
        if lost := self._seats.lost:
            self.heading = _(HEADINGS[lost[0]])
