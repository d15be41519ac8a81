"""Passes each tick of a ride on to the eyes, the ears and the hands."""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.soundtrack import Soundtrack
from monorail.rules.events import Event, Happening
from monorail.rules.world import World
from monorail.scenes.game import Game
from monorail.scenes.setting import milepost_of, tune_of
from monorail.tiled import Train
from monorail.view.journey import FULL_SPEED
from monorail.view.livery import Livery
from monorail.view.moment import Moment
from monorail.view.ride import RideView

# Strength, and milliseconds.
RUMBLES = {
    Happening.BAD_GUY_DOWN: (0.25, 60),
    Happening.FUSE_WARNING: (0.15, 50),
    Happening.CUT_LOOSE: (0.6, 200),
    Happening.EXPLODED: (0.7, 200),
    Happening.BOSS_DOWN: (1.0, 700),
    Happening.LEAPT: (0.5, 100),
    Happening.HERO_HIT: (0.9, 220),
    Happening.HERO_DOWN: (1.0, 400),
    Happening.BRAKED: (0.6, 2500),
    Happening.CRASHED: (1.0, 1200),
}


class Showing:
    def __init__(
        self, game: Game, train: Train, livery: Livery, world: World, seed: int = 0
    ) -> None:
        travelled = milepost_of(train, seed) + world.tick * FULL_SPEED
        self.view = RideView(livery, world, game.controls.label, travelled)
        self._soundtrack = Soundtrack(game.speaker, livery.art.scenery)
        self._tune = tune_of(train, seed)
        self._speaker, self._controls, self._settings = game.speaker, game.controls, game.settings

    def draw(
        self, canvas: pygame.Surface, blend: float, guests: Sequence[Callable[[Moment], None]]
    ) -> Moment:
        self.view.comfort = self._settings.comfort
        return self.view.draw(canvas, blend, guests)

    def show(self, world: World, events: list[Event]) -> None:
        self.view.update(world, events)
        self._soundtrack.update(world, events, self.view.journey.travelled, self.view.journey.pace)
        self._speaker.music(None if world.outcome else "boss" if world.arena else self._tune)
        if self.view.thunders:
            self._speaker.play("thunder")

    def rumble(self, world: World, events: list[Event]) -> None:
        for event in events:
            if event.what in RUMBLES:
                his_own = event.what is Happening.HERO_HIT and len(world.heroes) > 1
                self._controls.rumble(*RUMBLES[event.what], event.who if his_own else None)
