"""The press-to-join panel: two seats to take and give up, above a menu."""

import pygame

from monorail.controls import Input
from monorail.controls.bindings import Action
from monorail.controls.device import Device, KeySet, Press
from monorail.controls.pads.gamepads import Gamepad
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import _
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext
from monorail.scenes.players import tickets
from monorail.ui.menu import Menu

PANEL = pygame.Rect(0, 0, tickets.WIDTH + 52, 184).move_to(midtop=(VIEW_WIDTH // 2, 26))
BOXES = tickets.ticket_boxes(PANEL.centerx, PANEL.top + 42)
NOTE_Y, MENU_Y = PANEL.bottom - 46, PANEL.bottom - 27
HOP = (-2, -4, -5, -5, -4, -2, 0, 1, 1)  # of a ticket that has just been taken, tick by tick


def is_join_press(press: Press) -> bool:
    """Jump on a set of keys, and Choose or Start on a pad."""
    if isinstance(press.device, KeySet):
        return Action.JUMP in press.actions
    joins = not press.menu_actions.isdisjoint({Action.JUMP, Action.CONFIRM, Action.PAUSE})
    return joins and Action.BACK not in press.menu_actions


def _is_leave_press(press: Press) -> bool:
    if isinstance(press.device, Gamepad):
        return Action.BACK in press.menu_actions
    return Action.SHOOT in press.actions


class JoinPanel:
    def __init__(self, game: GameContext) -> None:
        self._game, self._seats = game, game.controls.seats
        self._clock = 0
        self._taken_at = [-len(HOP)] * len(BOXES)

    def update(self, input: Input) -> bool:
        """Returns whether a seat was taken or given up, in which case the press is no command."""
        self._clock += 1
        changed = False
        for press in input.presses:
            changed |= self._handle_press(press)
        for player, box in enumerate(BOXES):
            if input.pointer.clicks(box):
                changed = self._give_up(player) or self._take_with_keys(player)
        return changed

    def draw(self, canvas: pygame.Surface, heading: str, note: str, menu: Menu) -> None:
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        display_font().draw(canvas, heading, PANEL.centerx, PANEL.top + 18, align="centre")
        for player, box in enumerate(BOXES):
            age = self._clock - self._taken_at[player]
            lifted = box.move(0, HOP[age] if age < len(HOP) else 0)
            tickets.draw_ticket(canvas, self._seats, player, lifted, self._clock)
            if device := self._seats[player].device:
                labels = [tickets.leave_label(device)]
                hint = tickets.render_labels(_("{buttons} gives up the seat"), labels, 4)
                canvas.blit(hint, hint.get_rect(midtop=(box.centerx, box.bottom + 4)))
        body_font().draw(canvas, note, PANEL.centerx, NOTE_Y, 6, align="centre")
        menu.draw_row(canvas, PANEL.centerx, MENU_Y, body_font())

    def _handle_press(self, press: Press) -> bool:
        seats, player = self._seats, self._seats.player_of(press.device)
        if player is not None:
            return _is_leave_press(press) and self._give_up(player)
        if seats.vacant and press.device in seats.free_devices and is_join_press(press):
            self._take(press.device, seats.vacant)
            return True
        return False

    def _take_with_keys(self, player: int) -> bool:
        """There are as many sets of keys as seats, so one is free."""
        keys = next(each for each in self._seats.free_devices if isinstance(each, KeySet))
        self._take(keys, [player])
        return True

    def _take(self, device: Device, choices: list[int]) -> None:
        player = self._seats.take(device, choices)
        self._taken_at[player] = self._clock
        announce_seat(self._game, player)

    def _give_up(self, player: int) -> bool:
        if self._seats[player].device is None:
            return False
        self._seats.give_up(player)
        self._game.mixer.play("menu_back")
        return True


def announce_seat(game: GameContext, player: int) -> None:
    """The sound comes from that player's side, and the pad that took the seat shakes."""
    game.mixer.play("armed", pan=player - 0.5)
    game.controls.rumble(0.5, 120, player)
