"""A stretch of silent film: shots one after another, each cut short by any press."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.controls import Input
from monorail.rules.units import seconds
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.story.title_card import TitleCard
from monorail.ui.dimming import dim
from monorail.ui.menu_input import AnyPressDetector

FADE_TICKS = 12
GLANCE, TICKS_A_LETTER, LONGEST_CARD = seconds(2), 2, seconds(7)


class CutsceneShot(NamedTuple):
    ticks: int
    draw: Callable[[pygame.Surface, int], None]  # given the ticks since it began
    sound: str | None = None


def card_shot(card: TitleCard) -> CutsceneShot:
    """It stays for as long as it takes to read."""
    return CutsceneShot(
        min(GLANCE + TICKS_A_LETTER * len(card.words), LONGEST_CARD), card.draw, "card"
    )


class CutsceneScene(GameScene):
    def __init__(
        self,
        game: GameContext,
        shots: Sequence[CutsceneShot],
        tune: str | None,
        then: Callable[[], GameScene],
    ) -> None:
        super().__init__(game)
        self._shots, self.tune, self._then = list(shots), tune, then
        self._any_press = AnyPressDetector()
        self._age = 0

    def on_enter(self) -> None:
        self.game.play_music(self.tune)

    def update(self, input: Input) -> None:
        shot = self._shots[0]
        if shot.sound and not self._age:
            self.game.mixer.play(shot.sound)
        self._age += 1
        if self._any_press.heard(input) or self._age >= shot.ticks:
            self._shots, self._age = self._shots[1:], 0
        if not self._shots:
            self.game.scenes.replace(self._then())

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        shot = self._shots[0]
        shot.draw(canvas, self._age)
        if (lit := min(self._age, shot.ticks - self._age)) < FADE_TICKS:
            dim(canvas, lit / FADE_TICKS)
