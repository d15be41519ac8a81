"""The lounge car's menu, where one of the two games is chosen."""

import pygame

from monorail.controls import Input
from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.i18n import N_, _
from monorail.lounge.tag.scenes import TagSetupScene
from monorail.lounge.wikit.scenes import WikitSetupScene
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.menu import Choice, Menu
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.scenery.scrolling import FULL_SPEED

PANEL = pygame.Rect(150, 196, VIEW_WIDTH - 300, 132)
RUMBLE = 0.25
DESCRIPTIONS = (  # in the menu's order
    N_("A ball game of five actions a day,\nwith walls, pogo sticks and droids."),
    N_("A chase through an encyclopedia,\nfrom link to link."),
    N_("Out on to the roof again."),
)


class LoungeScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        choices = [
            Choice(_("Wikit"), lambda: game.scenes.push(WikitSetupScene(game))),
            Choice(_("Wikipedian Tag"), lambda: game.scenes.push(TagSetupScene(game))),
            Choice(_("Back"), game.scenes.pop),
        ]
        self.menu = Menu(game.mixer, choices, back=game.scenes.pop)
        self._saloon = images.rle_encode(
            images.from_indexed(images.load(ASSETS / "lounge" / "saloon.png"))
        )
        self._backdrop = Backdrop(DEFAULT_SCENERY)
        self._ticks = 0

    def on_enter(self) -> None:
        self.game.play_music("title", RUMBLE)

    def update(self, input: Input) -> None:
        self._ticks += 1
        self.menu.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self._backdrop.draw_behind(canvas, (self._ticks + interpolation) * FULL_SPEED, 320)
        canvas.blit(self._saloon)
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        display_font().draw(
            canvas, _("The lounge car"), PANEL.centerx, PANEL.top + 20, align="centre"
        )
        self.menu.draw_row(canvas, PANEL.centerx, PANEL.top + 54, body_font())
        for row, line in enumerate(_(DESCRIPTIONS[self.menu.cursor.index]).splitlines()):
            y = PANEL.top + 82 + 13 * row
            body_font().draw(canvas, line, PANEL.centerx, y, 5, align="centre")
