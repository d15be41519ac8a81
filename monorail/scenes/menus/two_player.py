"""The two-player menu: it shows who has which device, and offers the game modes."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.i18n import N_, _
from monorail.profile import level_catalog
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.endless import EndlessMenuScene
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_menu_panel
from monorail.scenes.play import player_devices
from monorail.ui.menu import Choice, Menu

PANEL_SIZE = (player_devices.WIDTH + 40, 164)
TIPS = (
    N_("Plug in a pad at any time."),
    N_("A partner who falls is back at the next car."),
)


def game_mode_choices(game: GameContext, attract: AttractMode, players: int) -> list[Choice]:
    """The campaign, if there is one, and the endless train."""
    push = game.scenes.push
    campaign = Choice(_("Ride"), lambda: push(CampaignMapScene(game, players)))
    endless = Choice(_("Endless"), lambda: push(EndlessMenuScene(game, attract, players)))
    return [campaign, endless] if level_catalog.campaign() else [endless]


class TwoPlayerScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        choices = [*game_mode_choices(game, attract, players=2), Choice(_("Back"), game.scenes.pop)]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)

    def draw_foreground(self, canvas: pygame.Surface) -> None:
        box = draw_menu_panel(canvas, _("Two players"), PANEL_SIZE)
        player_devices.draw_player_devices(
            canvas, self.game.controls, MIDDLE, box.top + 48, self.clock
        )
        for row, tip in enumerate(TIPS):
            body_font().draw(canvas, _(tip), MIDDLE, box.top + 105 + 12 * row, 4, align="centre")
        self.menu.draw_row(canvas, MIDDLE, box.bottom - 26, body_font())
