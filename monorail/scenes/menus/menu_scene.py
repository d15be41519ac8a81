"""The base class of the title screen and its submenus, which are drawn over the attract mode."""

from abc import abstractmethod

import pygame

from monorail.controls import Input
from monorail.gfx.fonts import display_font
from monorail.gfx.nine_slice import nine_slice
from monorail.rules.units import VIEW_WIDTH
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.attract_mode import AttractMode
from monorail.ui.menu import Menu

MIDDLE, TOP = VIEW_WIDTH // 2, 30
ROLLING_VOLUME = 0.4


class MenuScene(GameScene):
    menu: Menu

    def __init__(self, game: GameContext, attract: AttractMode) -> None:
        super().__init__(game)
        self.attract = attract
        self.clock = 0

    def on_enter(self) -> None:
        self.game.play_music("title", ROLLING_VOLUME)

    def update(self, input: Input) -> None:
        self.clock += 1
        self.attract.update()
        self.handle_input(input)

    def handle_input(self, input: Input) -> None:
        self.menu.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.draw_background(canvas, interpolation)
        self.draw_foreground(canvas)

    def draw_background(self, canvas: pygame.Surface, interpolation: float) -> None:
        self.attract.draw(canvas, interpolation, self.game.settings.accessibility)

    @abstractmethod
    def draw_foreground(self, canvas: pygame.Surface) -> None: ...


def draw_menu_panel(canvas: pygame.Surface, heading: str, size: tuple[int, int]) -> pygame.Rect:
    panel = nine_slice("panel", size)
    box = canvas.blit(panel, panel.get_rect(midtop=(MIDDLE, TOP)))
    display_font().draw(canvas, heading, MIDDLE, box.top + 18, align="centre")
    return box
