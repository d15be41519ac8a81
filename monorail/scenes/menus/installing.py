"""A notice over the screen while a worker thread installs a zip, which can take many seconds."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import _
from monorail.packs.installation import Installed, install
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.menus.menu_scene import MIDDLE, draw_menu_panel

SIZE = 400, 116
CAR_LENGTH = 22


class InstallingScene(GameScene):
    is_overlay = True

    def __init__(
        self, game: GameContext, zip_path: Path, then: Callable[[Future[Installed]], None]
    ) -> None:
        super().__init__(game)
        self._zip_path, self._then, self._clock = zip_path, then, 0
        self._ticks_done = 0
        self.outcome: Future[Installed] = Future()
        game.mixer.release_own_tune()
        # A daemon, so that the game can close at once. A killed install loses nothing.
        Thread(target=self._install, name="install", daemon=True).start()

    def update(self, input: Input) -> None:
        self._clock += 1
        if not self.outcome.done():
            return
        self._ticks_done += 1
        is_dismissed = input.commands & {UiCommand.CONFIRM, UiCommand.BACK} or input.pointer.clicked
        if self.outcome.exception() or is_dismissed or self._ticks_done > self._reading_ticks:
            self.game.scenes.pop()
            self._then(self.outcome)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        heading, lines = _("Coupling up"), [self._zip_path.name]
        if self.outcome.done() and not self.outcome.exception():
            pack, replaced = self.outcome.result()
            heading, lines = _("Installed"), [pack.full_name]
            lines += [_("in place of {pack}").format(pack=replaced)] * bool(replaced)
        box, font = draw_menu_panel(canvas, heading, SIZE), body_font()
        for row, line in enumerate(lines):
            y = box.top + 42 + row * font.line_height
            font.draw(canvas, font.shorten(line, box.width - 48), MIDDLE, y, align="centre")
        for place, car in enumerate(("caboose", "coach", "engine"), -1):
            x = MIDDLE + CAR_LENGTH * place
            sprite_sheet("route_train").draw(canvas, x, box.bottom - 24, car, self._clock // 3)

    @property
    def _reading_ticks(self) -> int:
        return seconds(3 if self.outcome.result().replaced else 1)

    def _install(self) -> None:
        try:
            self.outcome.set_result(install(self._zip_path))
        except Exception as error:  # the main thread raises it again
            self.outcome.set_exception(error)
