"""What the loader and `check` say of signals and branches."""

import pytest

from monorail.folders import LEVELS
from monorail.tiled import load_level
from monorail.workshop.check import check_level
from tools.kit.map_builder import MapBuilder

FLYOVER = "///" + "_" * 10 + "\\\\\\"


def saved(folder, high="slip", low="", **slip):
    """The second car fits the gap before the fourth if it gains 400 px."""
    train = MapBuilder(LEVELS, monorail_format=2)
    train.add_car("flatcar", 14, fuse=0.0, called="rear")
    train.add_thing("hero", 2, 2)
    train.add_thing("signal", 8, 2, high=high, low=low)
    train.add_car("signal_flat", 10, fuse=0.0, called="slip", **{"branch": FLYOVER} | slip)
    train.add_car("signal_flat", 12, fuse=0.0)
    train.add_car("signal_flat", 12, gap=12, fuse=0.0)
    train.add_thing("brake", 3, 2)
    train.save(folder / "a.tmx")
    return folder / "a.tmx"


def test_each_line_starts_what_it_names(tmp_path):
    path = saved(tmp_path, low="rear", gains=400)
    assert check_level(path) == []
    rear, slip, *_ = load_level(path).cars
    assert [spawn.cues for spawn in rear.spawns] == [(slip.tags, rear.tags)]
    assert slip.tags != rear.tags


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"branch": "//_"}, "ends in the air"),
        ({"branch": "\\/"}, "below the main line"),
        ({"branch": "/|_"}, "not at the end"),
        ({"branch": "|"}, "not at the end"),
        ({"branch": "_" * 201}, "more than 200 letters"),
        ({"gains": 700}, "gain only 640 px"),
        ({"speed": 100.0}, "both a branch and a speed"),
        ({"gains": 200}, "on top of car 3"),
        ({"high": ""}, "starts nothing"),
        ({"high": "rear"}, "Nothing names this car"),
        ({"low": "nowhere"}, "no object has that name"),
    ],
)
def test_a_mistake_is_named(tmp_path, changes, words):
    assert any(words in each.cause for each in check_level(saved(tmp_path, **changes)))
