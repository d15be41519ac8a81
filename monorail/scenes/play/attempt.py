"""One try at a train, from waiting for the first press to the aftermath."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame

from monorail.controls import Input
from monorail.controls.button_latch import ButtonLatch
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
from monorail.scenes.play.presenter import RidePresenter
from monorail.scenes.play.rewind import SPEED, RewindBuffer, draw_rewinding
from monorail.shell.hit_stop import WorldClock
from monorail.tiled import Train
from monorail.ui.iris_transition import IrisTransition
from monorail.view.actors.ghost import draw_ghost
from monorail.view.draw_context import DrawContext
from monorail.view.train.level_graphics import LevelGraphics


@dataclass(frozen=True)
class RideOptions:
    """What to ride, and how."""

    train: Train
    players: int = 1
    seed: int = 0
    car: int | None = None  # counting from 0; None is where the level starts
    record: Path | None = None

    def ghost(self, assists: Assists) -> Replay | None:
        """The best run of the same kind, or failing that of the other."""
        kinds = (bool(assists), not assists) if self.car is None else ()
        return next(
            filter(None, (load_best_run(self.train.path, self.players, k) for k in kinds)), None
        )


@dataclass
class RideState:
    """All that a ride has come to so far. A checkpoint is a copy of it."""

    recorder: Recorder
    counts: bool  # towards records and medals
    hurt: bool = False

    @classmethod
    def booked(cls, ticket: RideOptions) -> "RideState":
        world = World(ticket.train.level, ticket.seed, ticket.players, ticket.car)
        return cls(Recorder(world, ticket.train.path, ticket.seed, ticket.car), ticket.car is None)

    def copy(self) -> "RideState":
        return replace(self, recorder=self.recorder.copy())


class Attempt:
    def __init__(
        self,
        game: GameContext,
        ticket: RideOptions,
        graphics: LevelGraphics,
        ghost: Replay | None,
        checkpoint: RideState | None = None,
    ) -> None:
        self.ticket, self.checkpoint = ticket, checkpoint
        self.ride = checkpoint.copy() if checkpoint else RideState.booked(ticket)
        self.world = world = self.ride.recorder.world
        game.crash_reporter.latest_replay = self.ride.recorder.replay
        self.begun = self.rewinding = False
        self.footage = RewindBuffer()
        self._waiting = True  # for a press, at the start and after a rewind
        self.world_clock = WorldClock()
        self._game, self._ghost, self._graphics = game, ghost, graphics
        self._showing = RidePresenter(game, ticket.train, graphics, world, ticket.seed)
        self._latches = [ButtonLatch.for_hero(Buttons(hero.held)) for hero in world.heroes]
        hero, camera = world.heroes[0], world.camera
        x, y = (hero.middle - camera.left) // SUBPIXELS, (hero.feet - camera.top) // SUBPIXELS
        self._iris = IrisTransition(x, y - 16)
        self.take_assists()

    @property
    def can_rewind(self) -> bool:
        won = self.world.outcome is Outcome.WON
        return self._game.settings.assists.rewind and bool(self.footage) and not won

    def take_assists(self) -> None:
        self.world.assists = self._game.settings.assists

    def rewind(self) -> None:
        """A little further each time that it is called."""
        if self.can_rewind:
            self.world, self.ride.hurt = self.footage.wind_back()
            self.ride.recorder.rewind_to(self.world)
            if self.checkpoint and self.checkpoint.recorder.world.tick > self.world.tick:
                self.checkpoint = None
            if not self.rewinding:
                self._clear_the_scene()
            self._showing.view.rewind(self.world, SPEED)
            self._latches = [ButtonLatch.for_hero(Buttons(hero.held)) for hero in self.world.heroes]
            self.world_clock = WorldClock()
        self.rewinding = self._waiting = True

    def resume(self) -> None:
        for latch in self._latches:
            latch.ignore_jump_and_shoot()

    def listen(self, input: Input) -> None:
        self._iris.update()
        self.rewinding = False
        self.take_assists()
        for latch, held in zip(self._latches, input.buttons(len(self._latches)), strict=True):
            latch.update(held)

    def advance(self) -> None:
        if self._waiting and any(latch.has_unread_press for latch in self._latches):
            if not self.begun:
                self._game.mixer.play("whistle", pan=0.6)
            self.begun, self._waiting = True, False
        if self.world.outcome:
            events = self.world.coast()
        elif not self._waiting:
            events = self._step()
        else:
            events = []  # the land rushes by, but no fuse burns until the first press
        self._showing.show(self.world, events)

    def draw(self, canvas: pygame.Surface, interpolation: float, briefing: bool) -> DrawContext:
        world = self.world
        guests: list[Callable[[DrawContext], None]] = []
        racing = self._game.settings.accessibility.ghost and self.begun and not world.outcome
        if self._ghost and racing and world.tick < self._ghost.ticks:
            guests.append(partial(draw_ghost, replay=self._ghost, tick=world.tick))
        ctx = self._showing.draw(canvas, interpolation, guests)
        if briefing and not self.begun:
            draw_briefing(ctx, self.ticket.seed, self._game.controls)
        elif briefing and self._waiting:
            draw_rewinding(canvas, self.footage, self.rewinding, ctx.clock)
        self._iris.draw(canvas)
        return ctx

    def _clear_the_scene(self) -> None:
        """Of smoke, bodies and wreckage that have not happened yet."""
        ticket, travelled = self.ticket, self._showing.view.scroll.travelled
        self._showing = RidePresenter(
            self._game, ticket.train, self._graphics, self.world, ticket.seed
        )
        self._showing.view.scroll.travelled = travelled
        self._game.mixer.play("whoosh_past", pitch=-5)

    def _step(self) -> list[Event]:
        self.footage.keep(self.world, self.ride.hurt)
        events = self.ride.recorder.step(*(latch.read() for latch in self._latches))
        self.world_clock.start_hit_stop(events)
        if events:
            self._heed(events)
        return events

    def _heed(self, events: list[Event]) -> None:
        world = self.world
        self._showing.rumble(world, events)
        happened = {event.what for event in events}
        self.ride.hurt |= not happened.isdisjoint({EventKind.HERO_HIT, EventKind.HERO_DOWN})
        if EventKind.ARENA_ENTERED in happened and not (world.outcome or world.level.endless):
            self.checkpoint = self.ride.copy()
