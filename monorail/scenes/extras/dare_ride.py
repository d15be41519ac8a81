"""The ride of a dare, which starts again by itself when it is lost."""

from dataclasses import replace

from monorail.i18n import _
from monorail.rules.outcome import Outcome
from monorail.scenes.play.attempt import RideState
from monorail.scenes.play.defeat_text import defeat_text
from monorail.scenes.play.scene import PlayScene
from monorail.ui.card import Card

FALL_TICKS = 24  # long enough to see what went wrong
LOSSES_TO_A_CARD = 10  # which offers a solution and the assists


class DareScene(PlayScene):
    _ticks_since_loss = 0

    def _on_defeat(self) -> Card | None:
        """It is asked on every tick until it gives a card."""
        if self.attempt.can_rewind or (self._deaths + 1) % LOSSES_TO_A_CARD == 0:
            return super()._on_defeat()
        if not self._ticks_since_loss:
            self.game.mixer.play("lose")
        self._ticks_since_loss += 1
        if self._ticks_since_loss > FALL_TICKS:
            self._deaths += 1
            self._retry()
        return None

    def _start_attempt(self, checkpoint: RideState | None) -> None:
        self._ticks_since_loss = 0
        super()._start_attempt(checkpoint)

    def _end_attempt(self) -> None:
        """The next briefing says what went wrong."""
        super()._end_attempt()
        world = self.attempt.world
        if not self._options.rival:
            lost = world.outcome not in (None, Outcome.WON)
            advice = _(defeat_text(world, self.attempt.flight_log).advice) if lost else ""
            self._options = replace(self._options, objective=advice)
