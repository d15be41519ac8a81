import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.view.accessibility import AccessibilitySettings
from monorail.view.ride_view import RideView
from monorail.view.scenery.weather import LIGHTNING_PERIOD
from monorail.view.train.level_graphics import LevelGraphics
from tests.scenes import sample_levels


def ride(folder, accessibility, scenery="desert"):
    train = load_train(sample_levels.flatcar(scenery=scenery).save(folder))
    world = World(train.level)
    view = RideView(LevelGraphics(train.art), world, None)
    view.accessibility = accessibility
    return world, view, images.opaque_surface((640, 360))


@pytest.mark.parametrize(("shake", "still"), [(100, False), (0, True)])
def test_shake_can_be_turned_off(tmp_path, shake, still):
    world, view, canvas = ride(tmp_path, AccessibilitySettings(shake=shake))
    camera_positions = set()
    for events in [[Event(EventKind.EXPLODED, 90, 40)], *[[]] * 10]:
        view.update(world, events)
        ctx = view.draw(canvas, 1)
        camera_positions.add((ctx.left, ctx.top))
    assert (len(camera_positions) == 1) is still


@pytest.mark.parametrize("reduced", [False, True])
def test_lightning_can_be_turned_off(tmp_path, reduced):
    world, view, canvas = ride(tmp_path, AccessibilitySettings(reduced_flashing=reduced), "storm")
    brightness = []
    for tick in range(LIGHTNING_PERIOD):
        view.update(world, [])
        if tick % 8 == 0:
            view.draw(canvas, 1)
            brightness.append(pygame.transform.average_color(canvas)[0])
    assert (np.abs(np.diff(brightness)).max() < 10) == reduced
