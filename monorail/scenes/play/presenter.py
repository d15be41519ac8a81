"""Passes each tick of a ride to the view, the sound effects and the music."""

from collections.abc import Callable, Sequence

import pygame

from monorail.audio.ride_sounds import RideSounds
from monorail.rules.events import Event
from monorail.rules.state import Place
from monorail.rules.world import World
from monorail.scenes.game_context import GameContext
from monorail.scenes.play.scenery_and_music import initial_scroll, tune_of
from monorail.tiled import Train
from monorail.view.draw_context import DrawContext
from monorail.view.ride_view import RideView
from monorail.view.scenery.scrolling import FULL_SPEED
from monorail.view.train.level_graphics import LevelGraphics


class RidePresenter:
    def __init__(
        self,
        game: GameContext,
        train: Train,
        graphics: LevelGraphics,
        world: World,
        seed: int = 0,
        rescued_before: frozenset[Place] = frozenset(),
    ) -> None:
        travelled = initial_scroll(train, seed) + world.tick * FULL_SPEED
        self.view = RideView(graphics, world, game.controls.label, travelled, rescued_before)
        self._sounds = RideSounds(game.mixer, world.scenery or graphics.art.scenery)
        self._tune, self._tune_files = tune_of(train, seed), train.tune_files
        self._mixer, self._settings = game.mixer, game.settings
        self._assets = graphics.art.assets

    def update(self, world: World, events: list[Event]) -> None:
        self.view.update(world, events)
        tune = "boss" if world.arena else world.music or self._tune
        with self._assets.mounted():
            self._mixer.play_music(None if world.outcome else self._tune_files.get(tune, tune))
            self._sounds.update(world, events, self.view.scroll.travelled, self.view.scroll.pace)
            if self.view.thunders:
                self._mixer.play("thunder")

    def draw(
        self,
        canvas: pygame.Surface,
        interpolation: float,
        extras: Sequence[Callable[[DrawContext], None]],
    ) -> DrawContext:
        """`extras` draw what is not in the world, such as a ghost."""
        self.view.accessibility = self._settings.accessibility
        return self.view.draw(canvas, interpolation, extras)
