"""Polylines of the class tub_rail, as they are loaded and checked."""

import pytest

from monorail.folders import LEVELS
from monorail.tiled import load_level
from monorail.workshop.check import check_level
from tools.kit.map_builder import MapBuilder

RAIL = [(12, 2), (40, -4), (74, 2)]


@pytest.fixture
def save(tmp_path):
    def save(points=RAIL, tub_height=2, edit=("", ""), **properties):
        train = MapBuilder(LEVELS, monorail_format=2)
        train.add_car("flatcar", 12, fuse=0.0)
        train.add_thing("hero", 2, 2)
        if tub_height is not None:
            train.add_thing("tub", 13, tub_height)
        train.add_tub_rail(points, **properties)
        train.add_car("flatcar", 20, gap=60)
        train.add_thing("brake", 18, 2)
        train.save(path := tmp_path / "a.tmx")
        path.write_text(path.read_text().replace(*edit))
        return path

    return save


def causes(path):
    return [each.cause for each in check_level(path)]


def test_a_rail_bridges_a_gap_whichever_way_it_is_drawn_and_is_part_of_the_identity(save):
    assert causes(save()) == []
    identity = load_level(save()).identity
    assert load_level(save(RAIL[::-1])).identity == identity
    assert load_level(save(end="buffer")).identity != identity


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"edit": ("<polyline", "<polygon")}, "This tub_rail is a closed polygon."),
        ({"points": RAIL[:1] * 2}, "This tub_rail has no length."),
        (
            {"points": [(12, 2), (13_000, 2)]},
            "This is past the limit of 200,000 pixels of tub rail.",
        ),
        ({"tub_height": 6}, "This tub is on no tub_rail, so it will never move."),
        ({"tub_height": None}, "This train has a tub_rail, and no tub to ride it in."),
    ],
)
def test_each_mistake_is_named(save, mistake, cause):
    assert cause in causes(save(**mistake))
