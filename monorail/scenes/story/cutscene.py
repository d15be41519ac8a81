"""Plays a cutscene: shots that fade in and out in turn. A deliberate press skips to the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.controls import Input
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.dimming import dim
from monorail.ui.mash_guard import MashGuard
from monorail.ui.menu_input import AnyPressDetector

FADE_TICKS = 12
MIN_CARD_TICKS, TICKS_PER_LETTER, MAX_CARD_TICKS = seconds(2), 2, seconds(7)


class CutsceneShot(NamedTuple):
    ticks: int
    draw: Callable[[pygame.Surface, int], None]  # given the ticks since it began
    sound: str | None = None


def title_card_shot(card: TitleCard) -> CutsceneShot:
    """It lasts as long as it takes to read."""
    ticks = min(MIN_CARD_TICKS + TICKS_PER_LETTER * len(card.text), MAX_CARD_TICKS)
    return CutsceneShot(ticks, card.draw, "card")


class CutsceneScene(GameScene):
    def __init__(
        self,
        game: GameContext,
        shots: Sequence[CutsceneShot],
        tune: str | None,
        next_scene: Callable[[], GameScene],
    ) -> None:
        super().__init__(game)
        self._shots, self.tune, self._next_scene = list(shots), tune, next_scene
        self._any_press = AnyPressDetector()
        self._mash_guard = MashGuard(mashing=True)
        self._age = 0  # of the first shot that is left

    def on_enter(self) -> None:
        self.game.play_music(self.tune)

    def update(self, input: Input) -> None:
        shot = self._shots[0]
        if shot.sound and not self._age:
            self.game.mixer.play(shot.sound)
        self._age += 1
        pressed, blocked = self._any_press.is_pressed(input), self._mash_guard.blocks(input)
        if (pressed and not blocked) or input.pointer.clicked or self._age >= shot.ticks:
            self._shots, self._age = self._shots[1:], 0
            if not self._mash_guard.rested:
                self._mash_guard = MashGuard(mashing=True)
        if not self._shots:
            self.game.scenes.replace(self._next_scene())

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        shot = self._shots[0]
        shot.draw(canvas, self._age)
        ticks_from_black = min(self._age, shot.ticks - self._age)
        if ticks_from_black < FADE_TICKS:
            dim(canvas, ticks_from_black / FADE_TICKS)
