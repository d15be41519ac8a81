from itertools import count

import pytest

from monorail.rules.units import seconds
from monorail.workshop.hot_reload import LevelWatcher
from tests.tiled.maps import Draft, give


def save(folder, title, cars=3):
    draft = Draft(cars)
    give(draft.root, {"title": title})
    return draft.save(folder)


@pytest.fixture
def designer(player, tmp_path):
    """Playing the second of three cars, with a watcher whose clock goes by ticks."""
    path, ticks = save(tmp_path, "Before"), count()
    player.play(path, LevelWatcher(path, lambda: next(ticks) / 60), car=1)
    return player


def test_a_save_is_played_within_half_a_second_on_the_same_car(designer, tmp_path):
    save(tmp_path, "After")
    designer.wait(seconds(0.5))
    assert (designer.world.level.title, designer.world.heroes[0].car) == ("After", 1)


def test_a_save_that_removes_the_heros_car_puts_him_on_the_last(designer, tmp_path):
    save(tmp_path, "Short", cars=1)
    designer.wait(seconds(0.5))
    assert (designer.world.level.title, designer.world.heroes[0].car) == ("Short", 0)


def test_a_broken_save_shows_its_errors_over_the_last_good_level(designer, tmp_path):
    designer.tap("pause")
    world, clear = designer.world, designer.screenshot()
    (tmp_path / "train.tmx").write_text("<map")
    designer.wait(32)  # a whole turn of the menu's cursor
    assert designer.world is world
    assert "train.tmx: error" in designer.scene.debug_tools.errors[0]
    assert designer.screenshot() != clear
    save(tmp_path, "Fixed")
    designer.wait(seconds(0.5))
    assert (designer.world.level.title, designer.scene.debug_tools.errors) == ("Fixed", [])


def test_the_whole_train_can_be_ridden_from_the_pause_menu(designer):
    designer.tap("pause")
    designer.choose("From the first car")
    assert designer.world.heroes[0].car == 0


def test_f3_shows_the_hitboxes_and_hides_them(designer):
    designer.wait(30)
    designer.tap("f6")
    plain = designer.screenshot()
    designer.tap("f3")
    assert designer.screenshot() != plain
    designer.tap("f3")
    assert designer.screenshot() == plain


def test_f4_slows_the_world_and_f6_steps_it(designer):
    designer.tap("up")
    played = []
    for key in ("f4", "f6", "f6", "f4"):
        before = designer.world.tick
        designer.tap(key)
        designer.wait(18)
        played.append(designer.world.tick - before)
    assert played == [5, 1, 1, 20]
