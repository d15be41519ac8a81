"""The lounge car itself, where a game is chosen."""

import pygame

from monorail.controls import Input
from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.lounge.tag.screens import TagScene
from monorail.lounge.wikit.screens import WikitScene
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.ui.menu import Choice, Menu
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.scenery.scrolling import FULL_SPEED

PANEL = pygame.Rect(150, 196, VIEW_WIDTH - 300, 132)
RUMBLE = 0.25
BLURBS = {
    "Wikit": "A ball game of five actions a day,\nwith walls, pogo sticks and droids.",
    "Wikipedian Tag": "A chase through an encyclopedia,\nfrom link to link.",
    "Back": "Out on to the roof again.",
}


class LoungeScene(GameScene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        push, leave = game.scenes.push, game.scenes.pop
        actions = (lambda: push(WikitScene(game)), lambda: push(TagScene(game)), leave)
        self.menu = Menu(game.mixer, list(map(Choice, BLURBS, actions)), back=leave)
        self._saloon = images.rle_encode(
            images.from_indexed(images.load(ASSETS / "lounge" / "saloon.png"))
        )
        self._land = Backdrop("desert")
        self._clock = 0

    def on_enter(self) -> None:
        self.game.play_music("title", RUMBLE)

    def update(self, input: Input) -> None:
        self._clock += 1
        self.menu.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self._land.draw_behind(canvas, (self._clock + interpolation) * FULL_SPEED, 320)
        canvas.blit(self._saloon)
        canvas.blit(nine_slice("panel", PANEL.size), PANEL)
        display_font().draw(canvas, "The lounge car", PANEL.centerx, PANEL.top + 20, align="centre")
        self.menu.draw_row(canvas, PANEL.centerx, PANEL.top + 54, body_font())
        for row, line in enumerate(BLURBS[self.menu.choice.text].splitlines()):
            y = PANEL.top + 82 + 13 * row
            body_font().draw(canvas, line, PANEL.centerx, y, 5, align="centre")
