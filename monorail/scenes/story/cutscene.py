"""Plays a cutscene: shots that fade in and out in turn.

A deliberate press skips to the next shot, and Back or Pause skips them all.
"""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.tunes import Tune
from monorail.controls import Input, UiCommand
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.shots import CutsceneShot
from monorail.ui.dimming import dim
from monorail.ui.flash_limit import FlashLimiter
from monorail.ui.mash_guard import MashGuard
from monorail.ui.menu_input import AnyPressDetector

FADE_TICKS = 12


class CutsceneScene(GameScene):
    def __init__(
        self, game: GameContext, shots: Sequence[CutsceneShot], then: Callable[[], None]
    ) -> None:
        """There must be a shot. `then` takes this scene off the stack, or starts it again."""
        super().__init__(game)
        self.shots, self._then = shots, then
        self.number = self.age = self._clock = 0  # the shot on screen, and its age
        self.tune: Tune | None = None  # the last that it has played
        self.flash_limiter = FlashLimiter()
        self._any_press = AnyPressDetector()
        self._mash_guard = MashGuard(mashing=True)

    def on_enter(self) -> None:
        self.game.mixer.set_paused(False)
        self.game.mixer.set_music_intensity(0)
        self.go_to(self.number)

    def on_close(self) -> None:
        self.game.mixer.set_rolling_volume(0)

    def go_to(self, number: int) -> None:
        """The music is as it would be had nothing been skipped. Past the last shot, it ends."""
        tunes = [tune for shot in self.shots[:number] for tune in shot.tunes.values()]
        if number < len(self.shots):
            self.number, self.age = number, 0
            tunes += [tune for tick, tune in self.shots[number].tunes.items() if tick == 0]
        if tunes:
            self._play_music(tunes[-1])
        if number >= len(self.shots):
            self._then()

    def update(self, input: Input) -> None:
        shot = self.shots[self.number]
        with shot.assets.mounted():
            for sound in shot.sounds.get(self.age, ()):
                self.game.mixer.play(sound)
            self.game.mixer.set_rolling_volume(shot.rolling_volume(self.age))
        if self.age in shot.tunes:
            self._play_music(shot.tunes[self.age])
        self.age += 1
        self._clock += 1
        pressed, blocked = self._any_press.is_pressed(input), self._mash_guard.blocks(input)
        if not blocked and input.commands & {UiCommand.BACK, UiCommand.PAUSE}:
            self.go_to(len(self.shots))
        elif (pressed and not blocked) or input.pointer.clicked or self.age >= shot.ticks:
            if not self._mash_guard.rested:
                self._mash_guard = MashGuard(mashing=True)
            self.go_to(self.number + 1)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        shot = self.shots[self.number]
        with shot.assets.mounted():
            shot.draw(canvas, max(self.age - 1 + interpolation, 0))
        since = FADE_TICKS if self._cuts_to(self.number) else self.age
        until = FADE_TICKS if self._cuts_to(self.number + 1) else shot.ticks - self.age
        if (ticks_from_black := min(since, until)) < FADE_TICKS:
            dim(canvas, ticks_from_black / FADE_TICKS)
        self.flash_limiter.apply(canvas, self._clock)

    def _cuts_to(self, number: int) -> bool:
        """With reduced flashing, every shot fades."""
        cuts = 0 < number < len(self.shots) and self.shots[number].cut
        return cuts and not self.game.settings.accessibility.reduced_flashing

    def _play_music(self, tune: Tune | None) -> None:
        self.tune = tune
        self.game.mixer.play_music(tune)
