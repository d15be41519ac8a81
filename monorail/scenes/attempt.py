"""One try at a train, from waiting for the first press to the aftermath."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from monorail.controls import Input
from monorail.profile.best_runs import best_run
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from monorail.runs.replay import Replay
from monorail.scenes.game import Game
from monorail.scenes.showing import Showing
from monorail.shell.tempo import Relay, Tempo
from monorail.tiled import Train
from monorail.ui.iris import Iris
from monorail.view.font import body, display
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


class Attempt:
    def __init__(self, game: Game, ticket: Ticket, livery: Livery, ghost: Replay | None) -> None:
        self.world = world = World(ticket.train.level, ticket.seed, ticket.players, ticket.car)
        self.recorder = Recorder(world, ticket.train.path, ticket.seed, ticket.car)
        self.tempo = Tempo()
        self._speaker, self._ghost = game.speaker, ghost
        self._showing = Showing(game, livery, world)
        self._relays = [Relay() for _ in world.heroes]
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
        world = self.world
        if world.outcome:
            events = world.coast()
        elif world.tick or any(relay.has_news for relay in self._relays):
            if not world.tick:
                self._speaker.play("whistle", pan=0.6)
            events = self.recorder.step(*(relay.pass_on() for relay in self._relays))
            self.tempo.feel(events)
            self._showing.rumble(world, events)
        else:
            events = []  # the land rushes by, but no fuse burns until the first press
        self._showing.show(world, events)

    def draw(self, canvas: pygame.Surface, blend: float) -> Moment:
        world = self.world
        guests: list[Callable[[Moment], None]] = []
        if self._ghost and 0 < world.tick < self._ghost.ticks and not world.outcome:
            guests.append(partial(draw_ghost, replay=self._ghost, tick=world.tick))
        moment = self._showing.view.draw(canvas, blend, guests)
        if not world.tick:
            title = display().shorten(world.level.title, VIEW_WIDTH - 40)
            display().draw(canvas, title, VIEW_WIDTH // 2, 62, align="centre", outline=0)
            order = "Reach the locomotive and pull the brake!"
            body().draw(canvas, order, VIEW_WIDTH // 2, 84, align="centre", outline=0)
        self._iris.draw(canvas)
        return moment
