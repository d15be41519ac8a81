"""Passes each tick of a ride on to the eyes, the ears and the hands."""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.ride_sounds import RideSounds
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.scenery_and_music import initial_scroll, tune_of
from monorail.tiled import Train
from monorail.view.draw_context import DrawContext
from monorail.view.ride_view import RideView
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.train.level_graphics import LevelGraphics

# Strength, and milliseconds.
RUMBLES = {
    EventKind.BAD_GUY_DOWN: (0.25, 60),
    EventKind.FUSE_WARNING: (0.15, 50),
    EventKind.CUT_LOOSE: (0.6, 200),
    EventKind.EXPLODED: (0.7, 200),
    EventKind.BOSS_DOWN: (1.0, 700),
    EventKind.LEAPT: (0.5, 100),
    EventKind.HERO_HIT: (0.9, 220),
    EventKind.HERO_DOWN: (1.0, 400),
    EventKind.BRAKED: (0.6, 2500),
    EventKind.CRASHED: (1.0, 1200),
}


class RidePresenter:
    def __init__(
        self, game: GameContext, train: Train, graphics: LevelGraphics, world: World, seed: int = 0
    ) -> None:
        travelled = initial_scroll(train, seed) + world.tick * FULL_SPEED
        self.view = RideView(graphics, world, game.controls.label, travelled)
        self._soundtrack = RideSounds(game.mixer, graphics.art.scenery)
        self._tune = tune_of(train, seed)
        self._mixer, self._controls, self._settings = game.mixer, game.controls, game.settings

    def draw(
        self,
        canvas: pygame.Surface,
        interpolation: float,
        guests: Sequence[Callable[[DrawContext], None]],
    ) -> DrawContext:
        self.view.accessibility = self._settings.accessibility
        return self.view.draw(canvas, interpolation, guests)

    def show(self, world: World, events: list[Event]) -> None:
        self.view.update(world, events)
        self._soundtrack.update(world, events, self.view.scroll.travelled, self.view.scroll.pace)
        self._mixer.play_music(None if world.outcome else "boss" if world.arena else self._tune)
        if self.view.thunders:
            self._mixer.play("thunder")

    def rumble(self, world: World, events: list[Event]) -> None:
        for event in events:
            if event.what in RUMBLES:
                his_own = event.what is EventKind.HERO_HIT and len(world.heroes) > 1
                self._controls.rumble(*RUMBLES[event.what], event.player if his_own else None)
