"""What `play --watch` shows for a file that has errors, until it is saved without them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.scenes.game_context import GameContext, GameScene
from monorail.shell import Scene
from monorail.tiled import Problem
from monorail.ui.error_panel import draw_error_panel, error_messages
from monorail.workshop.hot_reload import FileWatcher

SceneFactory = Callable[[GameContext], Scene]


class PlayReading(NamedTuple):
    """What `play` made of a file, be it a train, a scene or a page of a route map."""

    problems: tuple[Problem, ...]  # errors first
    files: tuple[Path, ...]  # all that were read or looked for
    first_scene: SceneFactory | None = None  # None if there is any error


class BrokenSaveScene(GameScene):
    def __init__(self, game: GameContext, watcher: FileWatcher[PlayReading]) -> None:
        super().__init__(game)
        self._watcher = watcher

    @property
    def errors(self) -> list[str]:
        return error_messages(self._watcher.reading.problems)

    def on_enter(self) -> None:
        self.game.play_music(None)

    def update(self, input: Input) -> None:
        if (reading := self._watcher.poll()) and reading.first_scene:
            self.game.scenes.replace(reading.first_scene(self.game))
        elif UiCommand.BACK in input.commands:
            self.game.scenes.pop()

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        canvas.fill(BLACK)
        box = draw_error_panel(canvas, _("That save cannot be played"), self.errors)
        advice = _("Leave this window open. It starts as soon as you save a correction.")
        body_font().draw(canvas, advice, box.centerx, box.bottom + 8, align="centre")
