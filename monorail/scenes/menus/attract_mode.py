"""The ride behind the title screen: the campaign's stored proofs, one after another."""

import gc
from itertools import cycle

import pygame

from monorail.profile import level_catalog
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH, seconds
from monorail.rules.world import World
from monorail.scenes.play.scenery_and_music import initial_scroll
from monorail.tiled import LevelError, load_train
from monorail.ui.iris_transition import IrisTransition
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.ride_view import RideView
from monorail.view.scenery.backdrop import Backdrop
from monorail.view.train.level_graphics import LevelGraphics

POSE_TICKS = seconds(1.5)  # before he sets off
BOW_TICKS = seconds(6)  # after the brake


class AttractMode:
    def __init__(self) -> None:
        self._trains = cycle(level_catalog.campaign())
        self._view: RideView | None = None
        self._next_train()

    def update(self) -> None:
        self._age += 1
        self._iris.update()
        if self._view is None:
            return
        world, played = self.world, self._age - POSE_TICKS
        if world.outcome:
            self._view.update(world, world.coast())
        elif 0 <= played < len(self._inputs):
            self._view.update(world, world.step(*self._inputs[played]))
        else:
            self._view.update(world, [])
        if played > len(self._inputs) + BOW_TICKS:
            self._next_train()
            gc.collect()  # or the last train's pictures would linger

    def draw(
        self, canvas: pygame.Surface, interpolation: float, accessibility: AccessibilitySettings
    ) -> None:
        if self._view:
            self._view.accessibility = accessibility
            self._view.draw(canvas, interpolation)
        else:
            Backdrop(DEFAULT_SCENERY).draw_behind(canvas, (self._age + interpolation) * 8, 320)
        self._iris.draw(canvas)

    def _next_train(self) -> None:
        """A designer may have edited the campaign: what is broken or unproved is not ridden."""
        self._age, self._iris = 0, IrisTransition(VIEW_WIDTH // 2, VIEW_HEIGHT // 2, ticks=36)
        try:
            train = load_train(next(self._trains))
        except (StopIteration, LevelError):
            return
        if proof := level_catalog.load_proof(train):
            self.world = World(train.level, proof.seed, proof.players, proof.car)
            self._inputs = proof.inputs
        else:
            self.world, self._inputs = World(train.level), ()
        self._view = RideView(LevelGraphics(train.art), self.world, None, initial_scroll(train, 0))
