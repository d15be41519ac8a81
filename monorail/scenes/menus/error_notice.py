"""Says why a file cannot be opened, over whatever was on screen."""

from collections.abc import Sequence

import pygame

from monorail.controls import Command, Input
from monorail.gfx.palette import BLACK
from monorail.scenes.game_context import GameContext, GameScene
from monorail.shell.screen_settings import NOWHERE
from monorail.ui.error_panel import draw_error_panel
from monorail.view.hud.button_prompts import draw_prompt


class ErrorNoticeScene(GameScene):
    see_through = True

    def __init__(self, game: GameContext, heading: str, messages: Sequence[str]) -> None:
        super().__init__(game)
        self.heading, self.messages = heading, messages

    def tick(self, input: Input) -> None:
        if input.commands & {Command.CONFIRM, Command.BACK} or input.pointer.clicked:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def in_motion(self) -> pygame.Rect:
        return NOWHERE

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        box = draw_error_panel(canvas, self.heading, self.messages)
        canvas.fill(BLACK, (box.centerx - 44, box.bottom - 9, 88, 18))
        label = self.game.controls.label
        draw_prompt(canvas, "{confirm} go back", label, box.centerx, box.bottom - 7)
