"""Limits on how much may stand within one screen of train."""

import pytest

from monorail.tiled import LevelError, load_level
from tests.scenes.sample_levels import flatcar
from tests.tiled.maps import FLOOR


def crowded(folder, kind, count, spacing=0):
    draft = flatcar(tiles=20 + count * spacing // 16)
    for number in range(count):
        draft.put(kind, 120 + number * spacing, FLOOR)
    return draft.save(folder)


@pytest.mark.parametrize(
    ("kind", "most"), [("crate", 300), ("keg", 300), ("gunman", 300), ("loot", 998)]
)
def test_a_stack_is_refused_just_past_the_limit(kind, most, tmp_path):
    assert len(load_level(crowded(tmp_path, kind, most)).cars[0].spawns) == most + 1  # the brake
    with pytest.raises(LevelError, match="within 640 px of train"):
        load_level(crowded(tmp_path, kind, most + 1))


def test_an_ambush_counts_as_the_bad_guys_who_climb_out_of_it(tmp_path):
    assert load_level(crowded(tmp_path, "ambush", 100, spacing=1))  # three each
    with pytest.raises(LevelError, match="limit of 300 bad guys"):
        load_level(crowded(tmp_path, "ambush", 101, spacing=1))


def test_any_number_may_be_spread_along_a_car(tmp_path):
    assert len(load_level(crowded(tmp_path, "keg", 1000, spacing=16)).cars[0].spawns) == 1001
