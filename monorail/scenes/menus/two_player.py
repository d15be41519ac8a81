"""The two-player menu: each player presses to join, and then it offers the game modes."""

import pygame

from monorail.controls import Input
from monorail.i18n import _
from monorail.packs import Pack
from monorail.profile import level_catalog
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.endless import EndlessMenuScene
from monorail.scenes.menus.menu_scene import MenuScene
from monorail.scenes.menus.practice import practice_choices
from monorail.scenes.players.join_panel import JoinPanel, is_join_press
from monorail.ui.menu import Choice, Menu


def game_mode_choices(game: GameContext, attract: AttractMode) -> list[Choice]:
    """The campaign, if there is one, and the endless train."""
    push = game.scenes.push
    endless = Choice(_("Endless"), lambda: push(EndlessMenuScene(game, attract)))
    if campaign := level_catalog.campaign_pack():
        return [Choice(_("Ride"), lambda: _open_route_map(game, campaign)), endless]
    return [endless]


def extras_choices(game: GameContext, attract: AttractMode) -> list[Choice]:
    """None if there is no campaign."""

    def open_it(pack: Pack) -> None:
        from monorail.scenes.extras.menu import ExtrasScene  # slow to import

        game.scenes.push(ExtrasScene(game, attract, pack))

    campaign = level_catalog.campaign_pack()
    return [Choice(_("Extras"), lambda: open_it(campaign))] if campaign else []


def own_trains_choice(game: GameContext) -> Choice:
    def open_it() -> None:
        from monorail.scenes.menus.own_trains import OwnTrainsScene  # slow to import

        game.scenes.push(OwnTrainsScene(game))

    return Choice(_("Your own trains"), open_it)


def _open_route_map(game: GameContext, pack: Pack) -> None:
    from monorail.scenes.menus.campaign_map import CampaignMapScene  # slow to import

    game.scenes.push(CampaignMapScene(game, pack))


class TwoPlayerScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        self._seats, self._panel = game.controls.seats, JoinPanel(game)
        pop, own = game.scenes.pop, own_trains_choice(game)
        back = Choice(_("Back"), pop)
        others = [*practice_choices(game), own, *extras_choices(game, attract)]
        modes = [*game_mode_choices(game, attract), *others, back]
        self._modes = Menu(game.mixer, modes, back=pop)
        self._waiting = Menu(game.mixer, [back], back=pop)

    def on_enter(self) -> None:
        super().on_enter()
        self._seats.players = 2
        self._choose_menu()

    def handle_input(self, input: Input) -> None:
        changed = self._panel.update(input)
        self._choose_menu()
        # A player who presses to join again, while waiting for the other, does not mean Back.
        rejoins = self._seats.vacant and any(map(is_join_press, input.presses))
        if not (changed or rejoins):
            self.menu.update(input)

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        if self._seats.vacant:
            note = _("Share the keyboard, or plug in a pad at any time.")
        else:
            note = _("A partner who falls is back at the next car.")
        self._panel.draw(canvas, _("Two players"), note, self.menu)

    def _choose_menu(self) -> None:
        self.menu = self._waiting if self._seats.vacant else self._modes
