"""Attract mode: the campaign's stored proofs play one after another behind the title screen."""

import gc
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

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

LEAD_IN_TICKS = seconds(1.5)  # before the proof's first input
LEAD_OUT_TICKS = seconds(6)  # after its last


class AttractMode:
    def __init__(self, paths: Sequence[Path] = (), ace: bool = False, from_car: int = 0) -> None:
        """With no paths, it rides the campaign. `from_car` skips the ride up to that index."""
        self._from_car = from_car
        self._paths, self._ace = cycle(paths or level_catalog.campaign()), ace
        self._view: RideView | None = None
        self._next_train()

    def update(self) -> None:
        self._age += 1
        self._iris.update()
        if self._view is None:
            return
        world, proof_tick = self.world, self._age - LEAD_IN_TICKS
        if world.outcome:
            self._view.update(world, world.step_aftermath())
        elif 0 <= proof_tick < len(self._inputs):
            self._view.update(world, world.step(*self._inputs[proof_tick]))
        else:
            self._view.update(world, [])
        if proof_tick > len(self._inputs) + LEAD_OUT_TICKS:
            self._next_train()
            gc.collect()  # frees the last train's images: automatic collection is off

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
            train = load_train(next(self._paths))
        except (StopIteration, LevelError):
            return
        if proof := level_catalog.load_proof(train, self._ace):
            self.world = World(train.level, proof.seed, proof.players, proof.car)
            self._inputs = proof.inputs
        else:
            self.world, self._inputs = World(train.level), ()
        for buttons in self._inputs:
            if self.world.heroes[0].car >= self._from_car:
                break
            self.world.step(*buttons)
            self._age = LEAD_IN_TICKS + self.world.tick - 1
        self._view = RideView(LevelGraphics(train.art), self.world, None, initial_scroll(train, 0))
