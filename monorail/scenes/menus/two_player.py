"""Two players see who has which device, and choose what to ride."""

import pygame

from monorail.gfx.fonts import body_font
from monorail.profile import level_catalog
from monorail.scenes.game_context import GameContext
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.scenes.menus.campaign_map import CampaignMapScene
from monorail.scenes.menus.endless import EndlessMenuScene
from monorail.scenes.menus.menu_scene import MIDDLE, MenuScene, draw_panel
from monorail.scenes.play import player_devices
from monorail.ui.menu import Choice, Menu

SIZE = (player_devices.WIDTH + 40, 164)
ADVICE = (
    "Plug in a pad at any time.",
    "A partner who falls is back at the next car.",
)


def ways_to_ride(game: GameContext, attract: AttractMode, players: int) -> list[Choice]:
    ride = Choice("Ride", lambda: game.scenes.push(CampaignMapScene(game, players)))
    endless = Choice("Endless", lambda: game.scenes.push(EndlessMenuScene(game, attract, players)))
    return [ride, endless] if level_catalog.campaign() else [endless]


class TwoPlayerScene(MenuScene):
    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game, attract)
        choices = [*ways_to_ride(game, attract, 2), Choice("Back", game.scenes.pop)]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)

    def draw_over(self, canvas: pygame.Surface) -> None:
        box = draw_panel(canvas, "Two players", SIZE)
        player_devices.draw_seats(canvas, self.game.controls, MIDDLE, box.top + 48, self.clock)
        for row, line in enumerate(ADVICE):
            body_font().draw(canvas, line, MIDDLE, box.top + 105 + 12 * row, 4, align="centre")
        self.menu.draw_row(canvas, MIDDLE, box.bottom - 26, body_font())
