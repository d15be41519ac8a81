"""What the campaign must hold as a whole, so that no train is like another."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from monorail.profile.level_catalog import campaign
from monorail.rules.props.passenger import passengers_of
from tests.campaign.proof_rides import level_at, proof_ride
from tools.difficulty.proof_measures import commonest_gap, share_outside_busiest_band

COMMON_TILESETS = {"things", "cars", "specials"}


@pytest.fixture(scope="module")
def levels():
    return {path: level_at(path) for path in campaign()}


def map_property(path, name):
    return ElementTree.parse(path).find(f"properties/property[@name='{name}']").get("value")


@cache
def tilesets(path):
    return {Path(each.get("source")).stem for each in ElementTree.parse(path).findall("tileset")}


@pytest.mark.parametrize("name", ["scenery", "music"])
def test_no_two_trains_share(name):
    assert len({map_property(path, name) for path in campaign()}) == len(campaign())


@pytest.mark.parametrize("path", campaign(), ids=lambda path: path.stem)
def test_each_train_has_rolling_stock_that_no_other_has(path):
    others = [tilesets(other) for other in campaign() if other != path]
    assert tilesets(path).difference(COMMON_TILESETS, *others)


def test_each_train_has_three_passengers_a_checkpoint_and_the_villain(levels):
    for path, level in levels.items():
        parts = [part for car in level.cars for part in (car, *car.movers)]
        kinds = [spawn.kind for part in (*parts, *level.movers) for spawn in part.spawns]
        found = len(passengers_of(level)), kinds.count("villain"), "checkpoint" in kinds
        assert found == (3, 1, True), path.name


def test_the_trains_are_numbered_from_one_with_none_missing():
    assert [int(path.name[:2]) for path in campaign()] == list(range(1, 17))


def test_every_train_but_the_first_has_the_down_shot(levels):
    assert [path for path, level in levels.items() if not level.down_shot] == campaign()[:1]


def test_half_of_the_trains_spend_a_quarter_of_their_proof_away_from_their_main_height():
    shares = [
        share_outside_busiest_band(each.feet for each in proof_ride(path).footings)
        for path in campaign()
    ]
    assert sum(share >= 0.25 for share in shares) >= len(shares) / 2, shares


def test_no_width_makes_up_half_of_the_gaps(levels):
    _width, share = commonest_gap(levels.values())
    assert share < 0.5
