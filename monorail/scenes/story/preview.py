"""A designer's preview of one scene: it loops, and starts again whenever a file is saved."""

import pygame

from monorail.controls import Input, UiCommand
from monorail.gfx.fonts import body_font
from monorail.gfx.palette import BLACK
from monorail.i18n import _
from monorail.packs.story.script import ScriptReading
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.cutscene import CutsceneScene
from monorail.scenes.story.shots import CutsceneShot, shots_of, title_card_shot
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.menu_input import horizontal_step
from monorail.workshop.hot_reload import FileWatcher

MARGIN, STATUS_Y = 6, VIEW_HEIGHT - 12


class PreviewScene(GameScene):
    """Left and Right go from shot to shot. Down holds the picture, and F6 then steps it."""

    def __init__(
        self,
        game: GameContext,
        reading: ScriptReading,
        players: int,
        watcher: FileWatcher[ScriptReading] | None = None,
    ) -> None:
        super().__init__(game)
        self._players, self._watcher = players, watcher
        self._held, self._is_playable = False, reading.script is not None
        self._last_played = 0  # the shot to go back to, even after a save that has errors
        self.cutscene = CutsceneScene(game, self._shots_of(reading), lambda: self._start(0))

    def on_enter(self) -> None:
        self.cutscene.on_enter()

    def on_close(self) -> None:
        self.cutscene.on_close()

    def update(self, input: Input) -> None:
        if self._watcher and (reading := self._watcher.poll()):
            self._is_playable = reading.script is not None
            self.cutscene.shots = self._shots_of(reading)
            self._start(min(self._last_played, len(self.cutscene.shots) - 1))
        self._held ^= UiCommand.DOWN in input.commands
        if UiCommand.BACK in input.commands:
            self.game.scenes.pop()
        elif step := horizontal_step(input):
            self._start((self.cutscene.number + step) % len(self.cutscene.shots))
        elif not self._held or UiCommand.STEP in input.commands:
            self.cutscene.update(Input())
        if self._is_playable:
            self._last_played = self.cutscene.number

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        cutscene, font = self.cutscene, body_font()
        cutscene.draw(canvas, 1 if self._held else interpolation)
        status = _("Shot {number} of {count}, {time:.2f} s").format(
            number=cutscene.number + 1, count=len(cutscene.shots), time=cutscene.age / seconds(1)
        )
        canvas.fill(BLACK, (0, STATUS_Y - 4, font.width(status) + 2 * MARGIN, 16))
        font.draw(canvas, status, MARGIN, STATUS_Y)
        if cutscene.flash_limiter.is_holding:
            warning = _("It flashes too fast here, so the picture is held.")
            font.draw(canvas, warning, VIEW_WIDTH - MARGIN, STATUS_Y, align="right", outline=0)

    def _shots_of(self, reading: ScriptReading) -> list[CutsceneShot]:
        return shots_of(reading, self._players, self.game.settings.accessibility) or [
            title_card_shot(TitleCard(_("It has no shot for this many players.")))
        ]

    def _start(self, number: int) -> None:
        self.cutscene.go_to(number)
        self._held = False
