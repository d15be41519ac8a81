"""The steed, and what she meets, as they are drawn."""

from dataclasses import replace

import pygame
import pytest

from monorail.folders import LEVELS
from monorail.rules.entities.steed import Gait
from monorail.rules.gallop.lineside import LINESIDE, Stampede
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics


@pytest.fixture(scope="module")
def train():
    return load_train(LEVELS / "campaign" / "11-the-early-departure.tmx")


def picture(train, world):
    canvas = pygame.Surface((640, 360))
    RideView(LevelGraphics(train.art), world, None).draw(canvas, 1)
    return pygame.surfarray.array_red(canvas)


@pytest.mark.parametrize("kind", LINESIDE.values())
def test_each_thing_beside_the_line_is_drawn_where_it_is(train, kind):
    world = World(train.level)
    bare, left = picture(train, world), world.camera.left + px(400)
    world.hazards.append(kind(left, kind.least_length, world.steeds[0].feet))
    changed = picture(train, world) != bare
    assert changed[400:].sum() > 500
    assert not changed[260:330].any()
    assert changed[230:250].any() == (kind is not Stampede)  # the cue: he is not gaining on that


def test_each_washing_and_each_gait_changes_how_she_looks(train):
    world = World(train.level)
    steed = replace(world.steeds[0], vx=-1)
    looks = [replace(steed, washings=count) for count in range(4)]
    looks += [replace(steed, gait=gait) for gait in (Gait.HOP, Gait.BALK, Gait.WAIT)]
    pictures = set()
    for look in looks:
        world.steeds = [look]
        pictures.add(picture(train, world).tobytes())
    assert len(pictures) == len(looks)
