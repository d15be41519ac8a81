"""What `check` says of the things beside the line."""

import pytest

from monorail.folders import LEVELS
from monorail.workshop.check import check_level
from tools.kit.map_builder import MapBuilder


@pytest.mark.parametrize(
    ("steed", "at", "ravine", "cause"),
    [
        (True, 36, {"length": 200}, None),
        (True, 18, {"length": 200, "leap": True}, None),
        (True, 18, {"length": 200}, "has no floor to get onto"),
        (False, 36, {"length": 200}, "has no steed to meet"),
    ],
)
def test_a_ravine_needs_a_steed_and_a_way_across(tmp_path, steed, at, ravine, cause):
    train = MapBuilder(LEVELS, monorail_format=2)
    train.add_car("flatcar", fuse=0.0)
    train.add_thing("hero", 2, 2)
    train.add_thing("steed" if steed else "horse", 2, 0)
    train.add_thing("ravine", at, 0, **ravine)
    train.add_car("flatcar", gap=22)
    train.add_thing("brake", 4, 2)
    train.save(tmp_path / "a.tmx")
    problems = [str(each) for each in check_level(tmp_path / "a.tmx")]
    assert [cause in each for each in problems] == [True] * bool(cause)
