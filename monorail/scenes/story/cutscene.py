"""A stretch of silent film: shots one after another, each cut short by any press."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from monorail.controls import Input
from monorail.rules.units import seconds
from monorail.scenes.game import Game, GameScene
from monorail.ui.film import Intertitle
from monorail.ui.presses import AnyPress
from monorail.ui.shade import shade

FADE_TICKS = 12
GLANCE, TICKS_A_LETTER, LONGEST_CARD = seconds(2), 2, seconds(7)


class CutsceneShot(NamedTuple):
    ticks: int
    draw: Callable[[pygame.Surface, int], None]  # given the ticks since it began
    sound: str | None = None


def card_shot(card: Intertitle) -> CutsceneShot:
    """It stays for as long as it takes to read."""
    return CutsceneShot(
        min(GLANCE + TICKS_A_LETTER * len(card.words), LONGEST_CARD), card.draw, "card"
    )


class Cutscene(GameScene):
    def __init__(
        self,
        game: Game,
        shots: Sequence[CutsceneShot],
        tune: str | None,
        then: Callable[[], GameScene],
    ) -> None:
        super().__init__(game)
        self._shots, self.tune, self._then = list(shots), tune, then
        self._any_press = AnyPress()
        self._age = 0

    def entered(self) -> None:
        self.game.play_music(self.tune)

    def tick(self, input: Input) -> None:
        shot = self._shots[0]
        if shot.sound and not self._age:
            self.game.speaker.play(shot.sound)
        self._age += 1
        if self._any_press.heard(input) or self._age >= shot.ticks:
            self._shots, self._age = self._shots[1:], 0
        if not self._shots:
            self.game.stage.replace(self._then())

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        shot = self._shots[0]
        shot.draw(canvas, self._age)
        if (lit := min(self._age, shot.ticks - self._age)) < FADE_TICKS:
            shade(canvas, lit / FADE_TICKS)
