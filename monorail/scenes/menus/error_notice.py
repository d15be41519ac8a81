"""A message over whatever was on screen, which says why a file cannot be opened or saved."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.shell.viewport import EMPTY_RECT
from monorail.tiled import Train, read_train
from monorail.tiled.pack_scope import PackScope
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.view.hud.button_prompts import draw_prompt


class ErrorNoticeScene(GameScene):
    is_overlay = True

    def __init__(self, game: GameContext, heading: str, messages: Sequence[str]) -> None:
        super().__init__(game)
        self.heading, self.messages = heading, messages

    def update(self, input: Input) -> None:
        if input.commands & {UiCommand.CONFIRM, UiCommand.BACK} or input.pointer.clicked:
            self.game.mixer.play("menu_back")
            self.game.scenes.pop()

    def dirty_rect(self) -> pygame.Rect:
        return EMPTY_RECT

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        box = draw_error_panel(canvas, self.heading, self.messages)
        canvas.fill(BLACK, (box.centerx - 44, box.bottom - 9, 88, 18))
        labels = self.game.controls.label
        draw_prompt(canvas, _("{confirm} go back"), labels, box.centerx, box.bottom - 7)


def try_load_train(game: GameContext, path: Path, scope: PackScope | None = None) -> Train | None:
    """None if the level has errors, in which case they are now on screen."""
    loaded = read_train(path, scope)
    game.identities.remember(path, loaded)
    if loaded.train is None:
        messages = error_messages(loaded.problems)
        game.scenes.push(ErrorNoticeScene(game, _("That train cannot run"), messages))
    return loaded.train
