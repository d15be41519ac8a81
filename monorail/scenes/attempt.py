"""One try at a train, from waiting for the first press to the aftermath."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame

from monorail.controls import Input
from monorail.profile.best_runs import best_run
from monorail.rules.buttons import Buttons
from monorail.rules.events import Event, Happening
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from monorail.runs.replay import Replay
from monorail.scenes.briefing import draw_briefing
from monorail.scenes.game import Game
from monorail.scenes.showing import Showing
from monorail.shell.tempo import Relay, Tempo
from monorail.tiled import Train
from monorail.ui.iris import Iris
from monorail.view.ghost import draw_ghost
from monorail.view.livery import Livery
from monorail.view.moment import Moment


@dataclass(frozen=True)
class Ticket:
    """What to ride, and how."""

    train: Train
    players: int = 1
    seed: int = 0
    car: int | None = None  # counting from 0; None is where the level starts
    record: Path | None = None

    def ghost(self) -> Replay | None:
        return best_run(self.train.path, self.players) if self.car is None else None


@dataclass
class Ride:
    """All that a ride has come to so far. A checkpoint is a copy of it."""

    recorder: Recorder
    counts: bool  # towards records and medals
    hurt: bool = False

    @classmethod
    def booked(cls, ticket: Ticket) -> "Ride":
        world = World(ticket.train.level, ticket.seed, ticket.players, ticket.car)
        return cls(Recorder(world, ticket.train.path, ticket.seed, ticket.car), ticket.car is None)

    def copy(self) -> "Ride":
        return replace(self, recorder=self.recorder.copy())


class Attempt:
    def __init__(
        self,
        game: Game,
        ticket: Ticket,
        livery: Livery,
        ghost: Replay | None,
        checkpoint: Ride | None = None,
    ) -> None:
        self.ticket, self.checkpoint = ticket, checkpoint
        self.ride = checkpoint.copy() if checkpoint else Ride.booked(ticket)
        self.world = world = self.ride.recorder.world
        game.black_box.latest_ride = lambda: self.ride.recorder.replay()
        self.begun = False
        self.tempo = Tempo()
        self._game, self._ghost = game, ghost
        self._showing = Showing(game, ticket.train, livery, world, ticket.seed)
        self._relays = [Relay(Buttons(hero.held)) for hero in world.heroes]
        hero, camera = world.heroes[0], world.camera
        x, y = (hero.middle - camera.left) // SUBPIXELS, (hero.feet - camera.top) // SUBPIXELS
        self._iris = Iris(x, y - 16)

    def resume(self) -> None:
        for relay in self._relays:
            relay.ignore_held_triggers()

    def listen(self, input: Input) -> None:
        self._iris.tick()
        for relay, held in zip(self._relays, input.buttons(len(self._relays)), strict=True):
            relay.listen(held)

    def advance(self) -> None:
        if not self.begun and any(relay.has_news for relay in self._relays):
            self.begun = True
            self._game.speaker.play("whistle", pan=0.6)
        if self.world.outcome:
            events = self.world.coast()
        elif self.begun:
            events = self._step()
        else:
            events = []  # the land rushes by, but no fuse burns until the first press
        self._showing.show(self.world, events)

    def draw(self, canvas: pygame.Surface, blend: float, briefing: bool) -> Moment:
        world = self.world
        guests: list[Callable[[Moment], None]] = []
        if self._ghost and self.begun and world.tick < self._ghost.ticks and not world.outcome:
            guests.append(partial(draw_ghost, replay=self._ghost, tick=world.tick))
        moment = self._showing.view.draw(canvas, blend, guests)
        if briefing and not self.begun:
            draw_briefing(moment, self.ticket.seed, self._game.controls)
        self._iris.draw(canvas)
        return moment

    def _step(self) -> list[Event]:
        world = self.world
        events = self.ride.recorder.step(*(relay.pass_on() for relay in self._relays))
        self.tempo.feel(events)
        self._showing.rumble(world, events)
        happened = {event.what for event in events}
        self.ride.hurt |= not happened.isdisjoint({Happening.HERO_HIT, Happening.HERO_DOWN})
        if Happening.ARENA_ENTERED in happened and not (world.outcome or world.level.endless):
            self.checkpoint = self.ride.copy()
        return events
