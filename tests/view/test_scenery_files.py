"""Adding a scenery is adding a folder, and its scenery.toml sets all but its pictures."""

import re
import shutil
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from monorail.appearance import scenery
from monorail.appearance.scenery import endless_scenery
from monorail.audio.ambience import Ambience
from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.rules.world import World
from monorail.tiled import load_train
from monorail.typed_toml import DataFileError
from monorail.view.ride_view import RideView
from monorail.view.scenery import backdrop
from monorail.view.train.level_graphics import LevelGraphics
from tests.scenes import sample_levels

RELEASED_ORDER = ["desert", "canyon", "pines", "storm", "snow", "city"]
MANUAL = (ASSETS.parent / "docs" / "art.md").read_text(encoding="utf-8")
RAIN = '[[weather]]\nsprite = "motes/rain"\n'


def clear_caches():
    for cached in (scenery.load_scenery, scenery._load_all, backdrop._load_layers):
        cached.cache_clear()


@pytest.fixture
def add_moor(tmp_path, monkeypatch):
    """Adds a scenery with the desert's pictures, and this text as its scenery.toml."""
    folder = shutil.copytree(scenery.SCENERIES, tmp_path / "scenery")
    shutil.copytree(folder / "desert", folder / "moor", ignore=shutil.ignore_patterns("*.toml"))
    for module in (scenery, backdrop):
        monkeypatch.setattr(module, "SCENERIES", folder)

    def add(text=None):
        if text is not None:
            (folder / "moor" / "scenery.toml").write_text(text, encoding="utf-8")
        clear_caches()

    yield add
    clear_caches()


@pytest.fixture
def train(tmp_path):
    return load_train(sample_levels.flatcar().save(tmp_path))


def first_frame(train):
    world, canvas = World(train.level), images.opaque_surface((640, 360))
    RideView(LevelGraphics(replace(train.art, scenery="moor")), world, None).draw(canvas, 1)
    return pygame.surfarray.array_red(canvas)


def rail_joint_sound(train):
    mixer = Mock()
    Ambience(mixer, "moor").update(World(train.level), 300, 1)
    return mixer.play.call_args.args[0]


def test_a_folder_with_no_toml_is_a_clear_day_on_the_ground(add_moor, train):
    add_moor()
    assert first_frame(train).mean() > 150
    assert rail_joint_sound(train) == "rail_joint"


def test_the_manuals_example_is_a_rainy_night_on_a_trestle(add_moor, train):
    example = re.search(r"## Sceneries.*?```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
    add_moor()
    day = first_frame(train)
    add_moor(example.partition("[[weather]]")[0])
    dry_night = first_frame(train)
    add_moor(example)
    assert dry_night.mean() < 0.75 * day.mean()
    assert not np.array_equal(first_frame(train), dry_night)
    assert rail_joint_sound(train) == "trestle_joint"


@pytest.mark.parametrize("text", [None, "night = true"])
def test_a_new_folder_changes_no_seeds_scenery(add_moor, text):
    add_moor(text)
    assert [endless_scenery(seed) for seed in range(12)] == RELEASED_ORDER * 2


def test_a_scenery_can_join_the_endless_train(add_moor):
    add_moor("endless_order = 7")
    assert [endless_scenery(seed) for seed in range(7)] == [*RELEASED_ORDER, "moor"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("nite = true", "nite: unknown key"),
        ('night = "yes"', "night: it must be true or false"),
        (RAIN, "weather[1].count: it is missing"),
        (RAIN + "count = 1001", "weather[1].count: it must be from 1 to 1,000"),
        (RAIN + "count = 1\nperiod = 0", "weather[1].period: it must be from 1 to 1,000,000"),
        (RAIN + "count = 1\nrows = [9, 9]", "weather[1].rows: the top row must be less"),
        (RAIN.replace("rain", "frogs") + "count = 1", 'weather[1].sprite: "motes" has no row'),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(add_moor, text, problem):
    add_moor(text)
    with pytest.raises(DataFileError, match=re.escape(f"moor/scenery.toml: {problem}")):
        scenery.load_scenery("moor")
