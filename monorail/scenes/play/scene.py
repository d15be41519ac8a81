"""The gameplay scene: it runs attempts, and holds the pause, retry and victory menus."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from monorail.controls import Input, UiCommand
from monorail.controls.bindings import Action
from monorail.controls.seats import Seat
from monorail.gfx import images
from monorail.i18n import _
from monorail.profile import level_catalog
from monorail.profile.record_adoption import adopt_records
from monorail.rules.outcome import Outcome
from monorail.runs.replay import Replay, ReplayError
from monorail.runs.replay.storage import save_replay
from monorail.scenes.extras.awards import announce_dare, award_full_sets
from monorail.scenes.game_context import GameContext, GameScene
from monorail.scenes.options import OptionsScene
from monorail.scenes.options.settings_pages import ASSISTS_PAGE, SettingsPageText
from monorail.scenes.play.attempt import Attempt, RideOptions, RideState
from monorail.scenes.play.costumes import with_costumes
from monorail.scenes.play.debug_tools import DebugTools
from monorail.scenes.play.defeat_card import EndlessResultCard, defeat_card
from monorail.scenes.play.defeat_text import defeat_text
from monorail.scenes.play.passengers import describe_rescues, rescued_so_far, save_rescues
from monorail.scenes.play.practice_card import practice_card
from monorail.scenes.play.prize_notices import PrizeNotices
from monorail.scenes.play.records import NOT_SAVED, record_endless_ride, record_win
from monorail.scenes.play.replay_viewer import ReplayScene
from monorail.scenes.play.scenery_and_music import with_seeded_scenery
from monorail.scenes.play.victory_card import VictoryCard
from monorail.scenes.players.change_players import ChangePlayersScene
from monorail.scenes.players.lost_pad_card import LostPadCard
from monorail.scenes.players.ride_seating import seat_newcomers
from monorail.shell.viewport import WHOLE_CANVAS
from monorail.tiled import Train
from monorail.ui.card import Card
from monorail.ui.dimming import dim
from monorail.ui.menu import Choice, Menu
from monorail.view.hud.time_format import format_time
from monorail.view.train.level_graphics import LevelGraphics

if TYPE_CHECKING:
    from monorail.workshop.hot_reload import LevelWatcher

DEATHS_BEFORE_HELP = 3
PAUSED_BRIGHTNESS = 0.6


class PlayScene(GameScene):
    """Its menus are cards rather than scenes, since the ride moves and reloads behind them."""

    offers_first_car = True  # in its menus, if the ride began on another
    attempt: Attempt
    card: Card | None
    _paused_frame: pygame.Surface | None  # so that a paused ride is drawn only once

    def __init__(
        self,
        game: GameContext,
        options: RideOptions,
        watcher: "LevelWatcher | None" = None,
        next_choice: Choice | None = None,
        leave_text: str = "",
    ) -> None:
        """`next_choice` leads to another train. It is offered after a win or an endless ride."""
        super().__init__(game)
        self._options, self._next_choice = options, next_choice
        self._leave_text = leave_text or _("Leave")
        self.debug_tools = DebugTools(watcher)
        self._graphics, self.notices = self._make_graphics(), PrizeNotices(game)
        adopt_records(game.progress_store, [options.train.path])
        self._ghost = options.load_ghost(game.settings.assists)
        self._ghost_is_stale = False  # after a win or a reload
        self._deaths = 0
        self._seats = game.controls.seats
        self._seats.set_players(options.players)
        self._seats_left_empty: list[Seat] = []  # their pads are lost, but the ride goes on
        self._start_attempt(None)
        game.preload_assets(self._graphics.art.assets)

    @property
    def paused(self) -> bool:
        return self.card is not None and not self.attempt.world.outcome

    def on_enter(self) -> None:
        self._seats.players = self._options.players
        self.game.mixer.set_paused(self.paused)
        self._paused_frame = None  # the options may have changed how it looks

    def on_interrupt(self) -> None:
        if self.card is None and self.attempt.started:
            self._pause()

    def on_close(self) -> None:
        self._end_attempt()
        self.game.mixer.set_paused(False)
        self.card = None  # breaks a reference cycle, so that the scene is freed at once

    def update(self, input: Input) -> None:
        if train := self.debug_tools.poll_reload():
            self._reload(train)
        self._watch_for_lost_pads()
        # Bound to an arrow, Pause and Retry work only where there is no cursor for it to move.
        masked = set() if self.card else input.masked_actions
        if isinstance(self.card, LostPadCard):
            self.card.update(input)
        elif self._asks_for_retry(input):
            self._retry(self._checkpoint())
        elif self.paused and not input.commands.isdisjoint({UiCommand.PAUSE, UiCommand.BACK}):
            self._resume()
        elif self.card is None and (UiCommand.PAUSE in input.commands or Action.PAUSE in masked):
            self._pause()
        elif (
            input.rewinding
            and not self.paused
            and (self.attempt.can_rewind or self.attempt.rewinding)
        ):
            self.card = None
            self.attempt.rewind()
        else:
            with self._graphics.art.assets.mounted():  # for the whistle and the cards' jingles
                if not self.paused:
                    self._update_attempt(input)
                if self.card:
                    self.card.update(input)

    def draw(self, canvas: pygame.Surface, interpolation: float) -> None:
        if self._paused_frame:
            canvas.blit(self._paused_frame)
        else:
            self._draw_ride(canvas, interpolation)
            self._paused_frame = canvas.copy() if self.paused else None
        if self.card:
            self.card.draw(canvas)
        self.debug_tools.draw_errors(canvas)

    def dirty_rect(self) -> pygame.Rect:
        if self.card and self._paused_frame and not self.debug_tools.errors:
            return self.card.dirty_rect()
        return WHOLE_CANVAS

    def _make_graphics(self) -> LevelGraphics:
        train = with_seeded_scenery(self._options.train, self._options.seed)
        return LevelGraphics(with_costumes(train, self.game.settings.wardrobe.costumes).art)

    def _asks_for_retry(self, input: Input) -> bool:
        """A spare pad that is sat on must not end a ride."""
        return any(
            Action.RETRY in (press.menu_actions if self.card else press.actions)
            and not self._seats.is_spare(press.device)
            for press in input.presses
        )

    def _draw_ride(self, canvas: pygame.Surface, interpolation: float) -> None:
        halted = self.paused or self.debug_tools.stepping or self.attempt.rewinding
        interpolation = 1 if halted else self.attempt.world_clock.interpolation(interpolation)
        ctx = self.attempt.draw(canvas, interpolation, show_messages=not self.card)
        self.debug_tools.draw_overlays(ctx)
        self.notices.draw(canvas)
        if self.paused:
            dim(canvas, PAUSED_BRIGHTNESS)

    def _update_attempt(self, input: Input) -> None:
        attempt, debug_tools = self.attempt, self.debug_tools
        attempt.handle_input(input if self.card else seat_newcomers(self._seats, input))
        debug_tools.handle_input(input)
        self.notices.update()
        if debug_tools.should_advance(input, attempt.world_clock, self.game.settings.assists.speed):
            attempt.advance()
        if attempt.started and debug_tools.alters_time:
            attempt.ride.earns_records = False
        if (outcome := attempt.world.outcome) and self.card is None:
            self._save_recording()
            self.card = self._on_victory() if outcome is Outcome.WON else self._on_defeat()

    def _start_attempt(self, checkpoint: RideState | None) -> None:
        self.attempt = Attempt(
            self.game, self._options, self._graphics, self._ghost, self.notices, checkpoint
        )
        self.card = self._paused_frame = None

    def _end_attempt(self) -> None:
        """Rescues, feats and the cars crossed on an endless train, count even if it is given up."""
        self._save_recording()
        self._save_rescues_and_feats()
        world = self.attempt.world
        if self.attempt.started and world.level.endless and not world.outcome:
            record_endless_ride(self.game, self.attempt)

    def _save_rescues_and_feats(self) -> bool:
        """False if that failed."""
        attempt = self.attempt
        if not attempt.ride.earns_records:
            return True
        train = attempt.options.train
        any_were_waiting = not all(rescued_so_far(self.game, train))
        saved = attempt.feats.save() & save_rescues(self.game, train, attempt.world)
        if any_were_waiting and all(rescued_so_far(self.game, train)):
            announce_dare(self.game, train.path, self.notices)
        return saved

    def _save_recording(self) -> None:
        """An attempt that never started does not replace the one before it."""
        path = self._options.record
        if path and (self.attempt.started or not path.exists()):
            try:
                save_replay(self.attempt.ride.recorder.replay(), path)
            except ReplayError as error:
                self.game.save_errors.append(str(error))

    def _checkpoint(self) -> RideState | None:
        return None if self.attempt.world.outcome is Outcome.WON else self.attempt.checkpoint

    def _retry(self, checkpoint: RideState | None = None) -> None:
        self._end_attempt()
        self._options = replace(self._options, show_intro=False)
        if self._ghost_is_stale:
            self._ghost = self._options.load_ghost(self.game.settings.assists)
            self._ghost_is_stale = False
        self._start_attempt(checkpoint)
        self.game.mixer.set_paused(False)

    def _retry_from_first_car(self) -> None:
        self._options = replace(self._options, car=None)
        self._retry()

    def _reload(self, train: Train) -> None:
        """Restarts in the newly saved level, on the car that the hero had reached."""
        level = train.level.for_seed(self._options.seed)
        car = min(self.attempt.world.heroes[0].car, len(level.cars) - 1)
        start = None if car == level.start_car else car
        self._options = replace(self._options, train=train, car=start, rival=None, objective="")
        self._graphics = self._make_graphics()
        self._ghost_is_stale = True
        self._retry()
        self.game.preload_assets(self._graphics.art.assets)

    def _pause(self) -> None:
        menu = self._menu(
            Choice(_("Resume"), self._resume),
            *self._retry_choices(_("Retry")),
            Choice(_("Options"), self._open_options),
            self._players_choice(),
        )
        controls_help = [
            _("{left}{right} run    {jump} jump    {shoot} shoot"),
            _("{up} aim up, climb    {down} duck    {retry} retry"),
        ]
        if self.attempt.world.level.down_shot:
            controls_help.insert(1, _("{jump} in mid-air: down-shot. A hit bounces you."))
        self.card = Card(_("Paused"), controls_help, menu, self.game.controls.label)
        self.game.mixer.set_paused(True)

    def _resume(self) -> None:
        self.card = self._paused_frame = None
        self.attempt.resume()
        self.game.mixer.set_paused(False)

    def _watch_for_lost_pads(self) -> None:
        lost = [seat for seat in self._seats if seat.lost_pad]
        if isinstance(self.card, LostPadCard):
            if not lost:
                self._pause()  # so that everybody is ready before it goes on
        elif lost and lost != self._seats_left_empty and not self.attempt.world.outcome:
            players = self._players_choice() if self._options.players > 1 else None
            menu = self._menu(Choice(_("Ride on"), self._ride_on), players)
            self.card = LostPadCard(self.game, menu, self._ride_on)
            self.game.mixer.set_paused(True)

    def _ride_on(self) -> None:
        self._seats_left_empty = [seat for seat in self._seats if seat.lost_pad]
        self._resume()

    def _players_choice(self) -> Choice:
        text = _("Players") if self._options.players > 1 else _("Add a player")
        return Choice(text, self._open_players)

    def _open_players(self) -> None:
        background = images.opaque_surface(WHOLE_CANVAS.size)
        self._draw_ride(background, 1)
        self.game.scenes.push(
            ChangePlayersScene(self.game, background, self._start_over_with, self.attempt.started)
        )

    def _start_over_with(self, players: int) -> None:
        self._options, self._ghost_is_stale = replace(self._options, players=players), True
        self._seats.set_players(players)
        self._retry()

    def _open_options(self, page: SettingsPageText | None = None) -> None:
        self.game.scenes.push(
            OptionsScene(self.game, self._draw_ride, self.attempt.apply_assists, page, self.paused)
        )

    def _on_defeat(self) -> Card | None:
        self._deaths += 1
        self.game.mixer.play("lose")
        choices = self._retry_choices(_("Try again"))
        world, labels = self.attempt.world, self.game.controls.label
        notes = [_("Hold {rewind} to rewind")] if self.attempt.can_rewind else []
        text = defeat_text(world, self.attempt.flight_log)
        if world.level.endless:
            self._save_rescues_and_feats()  # if that fails, so does the record, whose note says so
            notes = record_endless_ride(self.game, self.attempt) + notes
            menu = self._menu(*choices, self._next_choice)
            return EndlessResultCard(world, text.cause, self._options.seed, notes, menu, labels)
        if not self._save_rescues_and_feats():
            notes.insert(0, _(NOT_SAVED))
        elif world.rescued and self.attempt.ride.earns_records:
            notes.insert(0, describe_rescues(rescued_so_far(self.game, self._options.train)))
        if self._deaths >= DEATHS_BEFORE_HELP:
            if proof := level_catalog.load_proof(self._options.train):
                choices.append(Choice(_("Watch a solution"), lambda: self._watch(proof)))
            choices.append(Choice(_("Assists"), lambda: self._open_options(ASSISTS_PAGE)))
        return defeat_card(world, text, notes, self._menu(*choices), labels)

    def _on_victory(self) -> Card:
        if self._options.is_practice:
            menu = self._menu(Choice(_("Go round again"), self._retry))
            return practice_card(self.attempt.ride.longest_chain, menu, self.game.controls.label)
        self._save_rescues_and_feats()  # if that fails, so does the win, whose note says so
        result, recorder = record_win(self.game, self.attempt), self.attempt.ride.recorder
        self._ghost_is_stale = True
        if self._options.earns_feats:
            award_full_sets(self.game, self.notices)
        menu = self._menu(
            self._next_choice if result.medals else None,
            Choice(_("Ride again"), self._retry),
            self._rival_choice() if result.medals else None,
            Choice(_("Watch it"), lambda: self._watch(recorder.replay())),
        )
        rescued = rescued_so_far(self.game, self._options.train)
        return VictoryCard(self.game, self.attempt.world, result, rescued, menu)

    def _rival_choice(self) -> Choice | None:
        if self._options.rival:
            return Choice(_("Race your best"), lambda: self._race(None, ""))
        if ace := level_catalog.load_proof(self._options.train, ace=True):
            objective = _("The ace did it in {time}.").format(time=format_time(ace.ticks))
            return Choice(_("Race the ace"), lambda: self._race(ace, objective))
        return None

    def _race(self, rival: Replay | None, objective: str) -> None:
        self._options = replace(self._options, rival=rival, objective=objective)
        self._retry()

    def _retry_choices(self, text: str) -> list[Choice]:
        """`text` is for the one choice that there is with no checkpoint."""
        if checkpoint := self._checkpoint():
            back = _("Back to the fight") if checkpoint.world.arena else _("From the checkpoint")
            return [
                Choice(back, lambda: self._retry(checkpoint)),
                Choice(_("Start over"), self._retry),
            ]
        return [Choice(text, self._retry)]

    def _menu(self, *choices: Choice | None) -> Menu:
        """Those that are not None, followed by the choices that every card has."""
        if self._options.car is not None and self.offers_first_car:
            choices += (Choice(_("From the first car"), self._retry_from_first_car),)
        leave = Choice(self._leave_text, self.game.scenes.pop)
        return Menu(self.game.mixer, [*filter(None, choices), leave])

    def _watch(self, replay: Replay) -> None:
        self.game.scenes.push(ReplayScene(self.game, replay, self._options.train))
