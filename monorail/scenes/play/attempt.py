"""One attempt at a train: it feeds input to the world, and handles checkpoints and rewinding."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import pygame

from monorail.controls import Input
from monorail.controls.button_latch import ButtonLatch
from monorail.profile import level_catalog
from monorail.profile.best_runs import load_best_run
from monorail.rules.assists import Assists
from monorail.rules.buttons import Buttons
from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from monorail.runs.replay import Replay
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.briefing import draw_briefing
from monorail.scenes.play.feats import FeatWatch
from monorail.scenes.play.flight_log import FlightLog
from monorail.scenes.play.passengers import rescued_places
from monorail.scenes.play.presenter import RidePresenter
from monorail.scenes.play.prize_notices import PrizeNotices
from monorail.scenes.play.rewind import REWIND_SPEED, RewindBuffer, draw_rewind_overlay
from monorail.scenes.play.rumble import rumble_pads
from monorail.shell.hit_stop import WorldClock
from monorail.tiled import Train
from monorail.ui.iris_transition import IrisTransition
from monorail.view.actors.ghost import draw_ghost
from monorail.view.draw_context import DrawContext
from monorail.view.train.level_graphics import LevelGraphics

CHECKPOINT_EVENTS = (EventKind.CHECKPOINT, EventKind.ARENA_ENTERED)


@dataclass(frozen=True)
class RideOptions:
    """What to ride, and how."""

    train: Train
    players: int = 1
    seed: int = 0
    car: int | None = None  # counting from 0; None is where the level starts
    record: Path | None = None  # where to save a replay of each attempt
    show_intro: bool = True  # in the first briefing; False if the player has just read it
    objective: str = ""  # in the briefing, in place of the usual one
    rival: Replay | None = None  # raced as the ghost, in place of the best run

    @cached_property
    def is_practice(self) -> bool:
        return level_catalog.is_practice_yard(self.train.path)

    @cached_property
    def earns_feats(self) -> bool:
        return level_catalog.is_the_games_own(self.train.path)

    def load_ghost(self, assists: Assists) -> Replay | None:
        """The best run on this version, preferably one that is assisted just if this ride is."""
        if self.car is not None:
            return None
        if self.rival:
            return self.rival
        load = partial(load_best_run, self.train.path, self.players)
        identity, assisted = self.train.level.identity, bool(assists)
        return load(assisted, identity) or load(not assisted, identity)


@dataclass
class RideState:
    """The world and its recording so far. A checkpoint is a copy of it."""

    recorder: Recorder
    earns_records: bool  # and medals
    hurt: bool = False
    has_fired: bool = False
    longest_chain: int = 0  # of down-shot hits
    dialogue: tuple[str, ...] = ()  # in a checkpoint: the lines that were yet to be read

    @classmethod
    def start(cls, options: RideOptions) -> "RideState":
        world = World(options.train.level, options.seed, options.players, options.car)
        recorder = Recorder(world, options.train.path, options.seed, options.car)
        return cls(recorder, earns_records=options.car is None and not options.is_practice)

    @property
    def world(self) -> World:
        return self.recorder.world

    def copy(self) -> "RideState":
        return replace(self, recorder=self.recorder.copy())


class Attempt:
    """It lasts from the wait for the first press until a retry, and runs on after the outcome."""

    def __init__(
        self,
        game: GameContext,
        options: RideOptions,
        graphics: LevelGraphics,
        ghost: Replay | None,
        notices: PrizeNotices,
        checkpoint: RideState | None = None,
    ) -> None:
        self.options = options
        self._checkpoints = [checkpoint] if checkpoint else []  # oldest first
        self.ride = checkpoint.copy() if checkpoint else RideState.start(options)
        self.world = world = self.ride.recorder.world
        game.crash_reporter.latest_replay = self.ride.recorder.replay
        self.started = self.rewinding = False
        self.rewind_buffer, self.flight_log = RewindBuffer(), FlightLog(len(world.heroes))
        self._waiting = True  # for a press, at the start and after a rewind
        self.world_clock = WorldClock()
        self._game, self._ghost, self._graphics = game, ghost, graphics
        self._rescued_before = rescued_places(game, options.train)
        self._presenter = self._new_presenter()
        self.feats = FeatWatch(game, world, self.ride.has_fired, notices)
        self._latches = [ButtonLatch.for_hero(Buttons(hero.held)) for hero in world.heroes]
        hero, camera = world.heroes[0], world.camera
        x, y = (hero.middle - camera.left) // SUBPIXELS, (hero.feet - camera.top) // SUBPIXELS
        self._iris = IrisTransition(x, y - 16)
        self.apply_assists()

    @property
    def checkpoint(self) -> RideState | None:
        return self._checkpoints[-1] if self._checkpoints else None

    @property
    def can_rewind(self) -> bool:
        won = self.world.outcome is Outcome.WON
        return self._game.settings.assists.rewind and bool(self.rewind_buffer) and not won

    def apply_assists(self) -> None:
        """Nothing can be lost in the practice yard, whatever the options say."""
        assists = self._game.settings.assists
        if self.options.is_practice:
            assists = replace(assists, keep_hearts=True, soft_falls=True)
        self.world.assists = assists

    def rewind(self) -> None:
        """Goes back a few ticks. Call it on each tick that Rewind is held."""
        if self.can_rewind:
            self.world, self.ride.hurt = self.rewind_buffer.pop()
            self.ride.recorder.rewind_to(self.world)
            self.feats.restart(self.world)
            while self.checkpoint and self.checkpoint.world.tick > self.world.tick:
                self._checkpoints.pop()
            if not self.rewinding:
                self._clear_effects()
                self._game.mixer.play("whoosh_past", pitch=-5)
            self._presenter.view.rewind(self.world, REWIND_SPEED)
            self._latches = [ButtonLatch.for_hero(Buttons(hero.held)) for hero in self.world.heroes]
            self.world_clock = WorldClock()
        self.rewinding = self._waiting = True

    def resume(self) -> None:
        """After a pause."""
        for latch in self._latches:
            latch.ignore_jump_and_shoot()

    def handle_input(self, input: Input) -> None:
        """Call it on every tick of the loop, even one in which the world does not advance."""
        self._iris.update()
        self.rewinding = False
        self.apply_assists()
        for latch, held in zip(self._latches, input.buttons(len(self._latches)), strict=True):
            latch.update(held)

    def advance(self) -> None:
        """One tick of the world. Hit-stop and slow motion make these fewer than the loop's."""
        if self._waiting and any(latch.has_unread_press for latch in self._latches):
            if not self.started:
                self._game.mixer.play("whistle", pan=0.6)
                if dialogue := self._presenter.view.dialogue:
                    dialogue.repeat(self.ride.dialogue)
            self.started, self._waiting = True, False
        if self.world.outcome:
            events = self.world.step_aftermath()
        elif not self._waiting:
            events = self._step()
        else:
            events = []  # the scenery scrolls, but the world waits for the first press
        self._presenter.update(self.world, events)
        if any(event.what in CHECKPOINT_EVENTS for event in events):
            self._keep_checkpoint()

    def draw(
        self, canvas: pygame.Surface, interpolation: float, show_messages: bool
    ) -> DrawContext:
        world = self.world
        extras: list[Callable[[DrawContext], None]] = []
        wanted = self.options.rival or self._game.settings.accessibility.ghost
        racing = wanted and self.started and not world.outcome
        if self._ghost and racing and world.tick < self._ghost.ticks:
            extras.append(partial(draw_ghost, replay=self._ghost, tick=world.tick))
        ctx = self._presenter.draw(canvas, interpolation, extras)
        if show_messages and not self.started:
            options, controls = self.options, self._game.controls
            intro = world.level.intro if options.show_intro else ""
            draw_briefing(
                ctx, options.seed, controls, intro, options.is_practice, options.objective
            )
        elif show_messages and self._waiting:
            draw_rewind_overlay(canvas, self.rewind_buffer, self.rewinding, ctx.clock)
        self._iris.draw(canvas)
        return ctx

    def _clear_effects(self) -> None:
        """A new presenter has no smoke, bodies or wreckage from the ticks that are being undone."""
        travelled = self._presenter.view.scroll.travelled
        self._presenter = self._new_presenter()
        self._presenter.view.scroll.travelled = travelled

    def _new_presenter(self) -> RidePresenter:
        train, seed = self.options.train, self.options.seed
        return RidePresenter(
            self._game, train, self._graphics, self.world, seed, self._rescued_before
        )

    def _keep_checkpoint(self) -> None:
        """Older ones are kept for as long as a rewind could make them the latest again."""
        world, checkpoints = self.world, self._checkpoints
        if world.outcome or world.level.endless:
            return
        dialogue = self._presenter.view.dialogue
        checkpoints.append(replace(self.ride.copy(), dialogue=dialogue.lines if dialogue else ()))
        earliest_tick = world.tick - len(self.rewind_buffer)
        while len(checkpoints) > 1 and checkpoints[1].world.tick <= earliest_tick:
            del checkpoints[0]

    def _step(self) -> list[Event]:
        self.rewind_buffer.push(self.world, self.ride.hurt)
        events = self.ride.recorder.step(*(latch.read() for latch in self._latches))
        self.world_clock.start_hit_stop(events)
        self.flight_log.update(self.world)
        if events:
            self._handle_events(events)
        return events

    def _handle_events(self, events: list[Event]) -> None:
        world = self.world
        rumble_pads(self._game.controls, world, events)
        kinds = {event.what for event in events}
        self.ride.hurt |= not kinds.isdisjoint({EventKind.HERO_HIT, EventKind.HERO_DOWN})
        self.ride.has_fired |= EventKind.FIRED in kinds
        if self.ride.earns_records and self.options.earns_feats:
            self.feats.update(events)
        self.ride.longest_chain = max(self.ride.longest_chain, *(h.chain for h in world.heroes))
