"""The distant wreck of a car that was cut loose."""

from itertools import pairwise

import pygame
import pytest

from monorail.gfx import images
from monorail.profile.level_catalog import campaign
from monorail.rules.events import Event, EventKind
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.view.draw_context import DrawContext
from monorail.view.effects.wrecks import LANDS_AT, LIFETIME, TUMBLES, Wrecks
from monorail.view.interpolation import Interpolator
from monorail.view.train.level_graphics import LevelGraphics

RAILS_Y = 320


@pytest.fixture(scope="module")
def lives():
    train = load_train(campaign()[0])
    return [life_of(train, car) for car in range(len(TUMBLES))]


@pytest.fixture(params=range(len(TUMBLES)))
def extents(lives, request):
    return lives[request.param]


def life_of(train, car):
    """The box round all that a wreck draws, on each tick of its life."""
    world, wrecks = World(train.level, 1), Wrecks(LevelGraphics(train.art))
    cut = [Event(what, 10_000, 0, car=car) for what in (EventKind.CUT_LOOSE, EventKind.WRECKED)]
    wrecks.update(world, cut)
    boxes = []
    for tick in range(LIFETIME):
        canvas, top = images.transparent_surface((640, 360)), world.level.rails - RAILS_Y
        wrecks.draw(DrawContext(canvas, world, Interpolator(world), 0, tick, 0, top, 0))
        boxes.append(pygame.Rect(canvas.get_bounding_rect()))
        wrecks.update(world, [])
    return boxes


def test_a_wreck_comes_and_goes_by_the_left_edge_without_popping(extents):
    assert not extents[0]
    assert not extents[-1]
    assert 160 < max(box.right for box in extents) < 320


def test_a_wreck_rears_above_the_roofs_on_dust_that_reaches_the_ground(extents):
    assert min(box.top for box in extents if box) < 180
    assert all(box.bottom > RAILS_Y - 16 for box in extents if box.right > 60)


def test_neighbouring_cars_tumble_differently(lives):
    peaks = sorted(min(box.top for box in life[:LANDS_AT] if box) for life in lives)
    assert all(lower - higher > 20 for higher, lower in pairwise(peaks))
