"""Riding a train, attempt after attempt."""

from dataclasses import replace

import pygame

from monorail.controls import Command, Input
from monorail.profile.best_runs import keep_if_best
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay_file import load_replay, proof_path, save_replay
from monorail.scenes.attempt import Attempt, Ticket
from monorail.scenes.game import Game, GameScene
from monorail.scenes.replay import ReplayScene
from monorail.scenes.verdicts import VictoryCard, defeat_card
from monorail.scenes.workbench import Workbench
from monorail.tiled import Train
from monorail.ui.card import Card
from monorail.ui.clock import stopwatch
from monorail.ui.menu import Choice, Menu
from monorail.view.livery import Livery
from monorail.workshop.watch import Watch

DEATHS_BEFORE_HELP = 3
HOW_TO_PLAY = (
    "{left}{right} run    {jump} jump    {shoot} shoot",
    "{up} aim up, climb    {down} duck    {retry} retry",
)


class PlayScene(GameScene):
    """Pause and the verdicts are cards over it, since the ride moves and reloads behind them."""

    attempt: Attempt
    card: Card | None
    _at_full_speed: bool  # or else the time is no record

    def __init__(self, game: Game, ticket: Ticket, watch: Watch | None = None) -> None:
        super().__init__(game)
        self._ticket, self._workbench = ticket, Workbench(watch)
        self._livery, self._ghost = Livery(ticket.train.art), ticket.ghost()
        self._deaths = 0
        self._begin()

    @property
    def paused(self) -> bool:
        return self.card is not None and not self.attempt.world.outcome

    def entered(self) -> None:
        self.game.speaker.music(None if self.attempt.world.outcome else "ride")
        self.game.speaker.muffle(self.paused)

    def interrupted(self) -> None:
        if self.card is None and self.attempt.world.tick:
            self._pause()

    def closed(self) -> None:
        self._record()
        self.game.speaker.muffle(False)

    def tick(self, input: Input) -> None:
        if train := self._workbench.reloaded():
            self._change_trains(train)
        if Command.RETRY in input.commands:
            self._retry()
        elif self.paused and Command.PAUSE in input.commands:
            self._resume()
        elif self.card is None and Command.PAUSE in input.commands:
            self._pause()
        else:
            if not self.paused:
                self._ride(input)
            if self.card:
                self.card.tick(input)

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        still = self.paused or self._workbench.stepping
        moment = self.attempt.draw(canvas, 1 if still else self.attempt.tempo.blend(blend))
        self._workbench.draw_under_cards(moment)
        if self.card:
            self.card.draw(canvas)
        self._workbench.draw_errors(canvas)

    def _ride(self, input: Input) -> None:
        attempt = self.attempt
        attempt.listen(input)
        if self._workbench.allows_a_tick(input, attempt.tempo):
            attempt.advance()
            self._at_full_speed &= not self._workbench.bends_time
        if attempt.world.outcome and self.card is None:
            self._record()
            self.game.speaker.music(None)
            won = attempt.world.outcome is Outcome.WON
            self.card = self._victory() if won else self._defeat(attempt.world.outcome)

    def _begin(self) -> None:
        self.attempt = Attempt(self.game, self._ticket, self._livery, self._ghost)
        self.card = None
        self._at_full_speed = True

    def _retry(self) -> None:
        self._record()
        self._begin()
        self.entered()

    def _start_over(self) -> None:
        self._ticket = replace(self._ticket, car=None)
        self._retry()

    def _change_trains(self, train: Train) -> None:
        car = min(self.attempt.world.heroes[0].car, len(train.level.cars) - 1)
        start = None if car == train.level.start_car else car
        self._ticket = replace(self._ticket, train=train, car=start)
        self._livery, self._ghost = Livery(train.art), None
        self._retry()

    def _pause(self) -> None:
        menu = self._menu(Choice("Resume", self._resume), Choice("Retry", self._retry))
        self.card = Card("Paused", HOW_TO_PLAY, menu, self.game.controls.label)
        self.game.speaker.muffle(True)

    def _resume(self) -> None:
        self.card = None
        self.attempt.resume()
        self.game.speaker.muffle(False)

    def _defeat(self, outcome: Outcome) -> Card:
        self._deaths += 1
        self.game.speaker.play("lose")
        choices = [Choice("Try again", self._retry)]
        if self._deaths >= DEATHS_BEFORE_HELP and (proof := self._proof()):
            choices.append(Choice("Watch a solution", lambda: self._watch(proof)))
        world, labels = self.attempt.world, self.game.controls.label
        return defeat_card(world, outcome, self._menu(*choices), labels)

    def _victory(self) -> Card:
        run = self.attempt.recorder.replay()
        note = f"Time {stopwatch(run.ticks)}"
        try:
            if self._at_full_speed and keep_if_best(self._ticket.train.path, run):
                self._ghost = run
                note += "  ★  Your best!"
            elif self._ghost:
                note += f"  ·  Best {stopwatch(self._ghost.ticks)}"
        except ReplayError as error:
            self.game.unsaved.append(str(error))
            note += "  ·  Your best, but it could not be saved"
        menu = self._menu(
            Choice("Ride again", self._retry), Choice("Watch it", lambda: self._watch(run))
        )
        game = self.game
        return VictoryCard(self.attempt.world, note, menu, game.controls.label, game.speaker)

    def _menu(self, *choices: Choice) -> Menu:
        if self._ticket.car is not None:
            choices += (Choice("From the start", self._start_over),)
        return Menu(self.game.speaker, [*choices, Choice("Leave", self.game.stage.pop)])

    def _proof(self) -> Replay | None:
        train = self._ticket.train
        try:
            proof = load_replay(proof_path(train.path))
        except ReplayError:
            return None
        fits = proof.level_identity == train.level.identity and proof.outcome is Outcome.WON
        return proof if fits else None

    def _watch(self, replay: Replay) -> None:
        self.game.stage.push(ReplayScene(self.game, replay, self._ticket.train))

    def _record(self) -> None:
        """An attempt that never began does not replace the one before it."""
        path = self._ticket.record
        if path and (self.attempt.world.tick or not path.exists()):
            try:
                save_replay(self.attempt.recorder.replay(), path)
            except ReplayError as error:
                self.game.unsaved.append(str(error))
