"""Riding a train, attempt after attempt."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from monorail.controls import Input, UiCommand
from monorail.profile import level_catalog
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import save_replay
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.play.attempt import Attempt, RideOptions, RideState
from monorail.scenes.play.debug_tools import DebugTools
from monorail.scenes.play.defeat_card import EndlessResultCard, defeat_card
from monorail.scenes.play.records import record_endless_ride, record_win
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.scenes.play.scenery_and_music import with_seeded_scenery
from monorail.scenes.play.victory_card import VictoryCard
from monorail.shell.screen_settings import WHOLE_CANVAS
from monorail.tiled import Train
from monorail.ui.card import Card
from monorail.ui.dimming import dim
from monorail.ui.menu import Choice, Menu
from monorail.view.train.level_graphics import LevelGraphics

if TYPE_CHECKING:
    from monorail.workshop.hot_reload import LevelWatcher

DEATHS_BEFORE_HELP = 3
PAUSED_BRIGHTNESS = 0.6
HOW_TO_PLAY = (
    "{left}{right} run    {jump} jump    {shoot} shoot",
    "{up} aim up, climb    {down} duck    {retry} retry",
)


class PlayScene(GameScene):
    """Pause and the verdicts are cards over it, since the ride moves and reloads behind them."""

    attempt: Attempt
    card: Card | None
    _still: pygame.Surface | None  # the paused ride, which need be drawn only once

    def __init__(
        self,
        game: GameContext,
        ticket: RideOptions,
        watch: "LevelWatcher | None" = None,
        onward: Choice | None = None,
    ) -> None:
        """`onward` is offered once the train is done with: won, or if it is endless, lost."""
        super().__init__(game)
        self._ticket, self.workbench, self._onward = ticket, DebugTools(watch), onward
        self._graphics = LevelGraphics(with_seeded_scenery(ticket.train, ticket.seed).art)
        self._ghost = ticket.ghost(game.settings.assists)
        self._ghost_may_be_beaten = False
        self._deaths = 0
        self._begin(None)
        game.preload_assets()

    @property
    def paused(self) -> bool:
        return self.card is not None and not self.attempt.world.outcome

    def on_enter(self) -> None:
        self.game.mixer.set_paused(self.paused)
        self._still = None  # the options may have changed how it looks

    def on_interrupt(self) -> None:
        if self.card is None and self.attempt.begun:
            self._pause()

    def on_close(self) -> None:
        self._abandon()
        self.game.mixer.set_paused(False)
        self.card = None  # its menu refers to this scene, which would wait for the collector

    def update(self, input: Input) -> None:
        if train := self.workbench.reloaded():
            self._change_trains(train)
        if UiCommand.RETRY in input.commands:
            self._retry(self._checkpoint())
        elif self.paused and not input.commands.isdisjoint({UiCommand.PAUSE, UiCommand.BACK}):
            self._resume()
        elif self.card is None and UiCommand.PAUSE in input.commands:
            self._pause()
        elif (
            input.rewinding
            and not self.paused
            and (self.attempt.can_rewind or self.attempt.rewinding)
        ):
            self.card = None
            self.attempt.rewind()
        else:
            if not self.paused:
                self._ride(input)
            if self.card:
                self.card.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        if self._still:
            canvas.blit(self._still)
        else:
            self._draw_ride(canvas, interpolation)
            self._still = canvas.copy() if self.paused else None
        if self.card:
            self.card.draw(canvas)
        self.workbench.draw_errors(canvas)

    def dirty_rect(self) -> pygame.Rect:
        if self.card and self._still and not self.workbench.errors:
            return self.card.menu.dirty_rect()
        return WHOLE_CANVAS

    def _draw_ride(self, canvas: pygame.Surface, interpolation: float) -> None:
        halted = self.paused or self.workbench.stepping or self.attempt.rewinding
        interpolation = 1 if halted else self.attempt.world_clock.interpolation(interpolation)
        self.workbench.draw_under_cards(self.attempt.draw(canvas, interpolation, not self.card))
        if self.paused:
            dim(canvas, PAUSED_BRIGHTNESS)

    def _ride(self, input: Input) -> None:
        attempt = self.attempt
        attempt.listen(input)
        if self.workbench.allows_a_tick(
            input, attempt.world_clock, self.game.settings.assists.speed
        ):
            attempt.advance()
        attempt.ride.counts &= not (attempt.begun and self.workbench.bends_time)
        if attempt.world.outcome and self.card is None:
            self._record()
            won = attempt.world.outcome is Outcome.WON
            self.card = self._victory() if won else self._defeat(attempt.world.outcome)

    def _begin(self, checkpoint: RideState | None) -> None:
        self.attempt = Attempt(self.game, self._ticket, self._graphics, self._ghost, checkpoint)
        self.card = self._still = None

    def _checkpoint(self) -> RideState | None:
        return None if self.attempt.world.outcome is Outcome.WON else self.attempt.checkpoint

    def _retry(self, checkpoint: RideState | None = None) -> None:
        self._abandon()
        if self._ghost_may_be_beaten:
            self._ghost = self._ticket.ghost(self.game.settings.assists)
            self._ghost_may_be_beaten = False
        self._begin(checkpoint)
        self.game.mixer.set_paused(False)

    def _start_over(self) -> None:
        self._ticket = replace(self._ticket, car=None)
        self._retry()

    def _change_trains(self, train: Train) -> None:
        level = train.level.for_seed(self._ticket.seed)
        car = min(self.attempt.world.heroes[0].car, len(level.cars) - 1)
        start = None if car == level.start_car else car
        self._ticket = replace(self._ticket, train=train, car=start)
        self._graphics, self._ghost = (
            LevelGraphics(with_seeded_scenery(train, self._ticket.seed).art),
            None,
        )
        self._ghost_may_be_beaten = False
        self._retry()
        self.game.preload_assets()

    def _pause(self) -> None:
        options = Choice("Options", self._open_options)
        menu = self._menu(Choice("Resume", self._resume), *self._retries("Retry"), options)
        self.card = Card("Paused", HOW_TO_PLAY, menu, self.game.controls.label)
        self.game.mixer.set_paused(True)

    def _open_options(self, page: str | None = None) -> None:
        self.game.scenes.push(
            OptionsScene(self.game, self._draw_ride, self.attempt.take_assists, page, self.paused)
        )

    def _resume(self) -> None:
        self.card = self._still = None
        self.attempt.resume()
        self.game.mixer.set_paused(False)

    def _defeat(self, outcome: Outcome) -> Card:
        self._deaths += 1
        self.game.mixer.play("lose")
        choices = self._retries("Try again")
        world, labels = self.attempt.world, self.game.controls.label
        rewind = ["Hold {rewind} to rewind"] * self.attempt.can_rewind
        if world.level.endless:
            bests = record_endless_ride(self.game, self.attempt)
            menu = self._menu(*choices, self._onward)
            return EndlessResultCard(world, self._ticket.seed, bests + rewind, menu, labels)
        if self._deaths >= DEATHS_BEFORE_HELP and (
            proof := level_catalog.load_proof(self._ticket.train)
        ):
            choices.append(Choice("Watch a solution", lambda: self._watch(proof)))
        if self._deaths >= DEATHS_BEFORE_HELP:
            choices.append(Choice("Assists", lambda: self._open_options("Assists")))
        card = defeat_card(world, outcome, self._menu(*choices), labels)
        card.lines = [*card.lines, *rewind]
        return card

    def _victory(self) -> Card:
        winnings, recorder = record_win(self.game, self.attempt), self.attempt.ride.recorder
        self._ghost_may_be_beaten = True
        menu = self._menu(
            self._onward if winnings.medals else None,
            Choice("Ride again", self._retry),
            Choice("Watch it", lambda: self._watch(recorder.replay())),
        )
        return VictoryCard(self.game, self.attempt.world, winnings, menu)

    def _retries(self, wording: str) -> list[Choice]:
        if checkpoint := self._checkpoint():
            back = Choice("Back to the fight", lambda: self._retry(checkpoint))
            return [back, Choice("Start over", self._retry)]
        return [Choice(wording, self._retry)]

    def _menu(self, *choices: Choice | None) -> Menu:
        if self._ticket.car is not None:
            choices += (Choice("From the first car", self._start_over),)
        leave = Choice("Leave", self.game.scenes.pop)
        return Menu(self.game.mixer, [*filter(None, choices), leave])

    def _watch(self, replay: Replay) -> None:
        self.game.scenes.push(ReplayScene(self.game, replay, self._ticket.train))

    def _abandon(self) -> None:
        """The cars crossed on an endless train count, even if the ride is given up."""
        self._record()
        world = self.attempt.world
        if self.attempt.begun and world.level.endless and not world.outcome:
            record_endless_ride(self.game, self.attempt)

    def _record(self) -> None:
        """An attempt that never began does not replace the one before it."""
        path = self._ticket.record
        if path and (self.attempt.begun or not path.exists()):
            try:
                save_replay(self.attempt.ride.recorder.replay(), path)
            except ReplayError as error:
                self.game.save_errors.append(str(error))
