"""The car tools keep movers, paths, targets and arenas working."""

from xml.etree.ElementTree import fromstring, parse

import pytest

from monorail.rules.units import TILE
from monorail.tiled import load_train
from tests.workshop.car_tools.real_tiled import designs, gaps, things
from tools.kit.map_builder import MapBuilder


@pytest.fixture
def builder(tools):
    builder = MapBuilder(tools.kit, monorail_format=2)
    builder.add_car("flatcar")
    builder.add_thing("hero", 3, 2)
    return builder


@pytest.fixture
def finish(tools, builder, request):
    def save():
        builder.add_car("locomotive")
        builder.add_thing("brake", 3.5, 3)
        path = tools.kit / f"{request.node.originalname}.tmx"
        builder.save(path)
        return path

    return save


def width_of(kind, train):
    (area,) = parse(train.path).iterfind(f"*/object[@type='{kind}']")
    return float(area.get("x")) / TILE, float(area.get("width")) / TILE


def test_a_duplicate_starts_its_own_movers_and_bad_guys(tools, builder, finish):
    builder.add_car("flatcar", 20)
    door = builder.add_mover("solid", 12, 2, 1, 3, path=[(0, 4)])
    builder.add_thing("switch", 9, 2, target=door, delay=0.5)
    builder.add_area("trigger", 1, 2, 2, 8, target="Gang, lookout")
    builder.add_thing("gunman", 15, 2, called="gang", aim="low")
    builder.add_thing("gunman", 17, 2, called="gang")
    builder.add_thing("loot", 19, 2, called="lookout")  # which no trigger can start
    builder.add_car("flatcar")
    builder.add_thing("gunman", 5, 2, called="lookout")
    train = tools.use(finish(), "duplicate", 2)

    _, original, copy, other, _ = train.level.cars
    assert designs(train)[1] == designs(train)[2]
    (lookout,) = things(other, "gunman")
    for car in (original, copy):
        assert things(car, "switch")[0].targets == car.movers[0].tags
        gang = {tag for one in things(car, "gunman") for tag in one.tags}
        assert set(things(car, "trigger")[0].targets) == gang | set(lookout.tags)
    assert original.movers[0].tags != copy.movers[0].tags
    assert things(original, "gunman")[0].tags != things(copy, "gunman")[0].tags
    tree = parse(train.path)
    assert len({one.get("value") for one in tree.iterfind(".//property[@name='path']")}) == 2
    assert len(tree.findall("*/object[@name='Gang 2']")) == 2


def test_deleting_mends_the_targets_and_keeps_a_path_that_is_shared(tools, builder, finish):
    builder.add_area("trigger", 5, 2, 2, 8, target="lost, kept")
    switch = builder.add_thing("switch", 9, 2)
    builder.add_car("flatcar")
    builder.add_thing("gunman", 5, 2, called="lost")
    builder.add_mover("platform", 8, 5, 2, path=[(0, 2)])
    builder.add_car("flatcar")
    builder.add_thing("gunman", 5, 2, called="kept")
    builder.add_mover("platform", 8, 5, 2, path="up")
    path = finish()
    tree = parse(path)
    tree.find("*/object[polyline]").set("name", "up")
    lost = tree.find("*/object[@name='lost']").get("id")
    switch = tree.find(f"*/object[@gid='{switch.get('gid')}']")
    switch.append(
        fromstring(
            f'<properties><property name="target" type="object" value="{lost}"/></properties>'
        )
    )
    tree.write(path)

    first, second, _ = tools.use(path, "delete", 2).level.cars
    assert things(first, "trigger")[0].targets == things(second, "gunman")[0].tags != ()
    assert things(first, "switch")[0].targets == ()
    assert second.movers[0].path.points == ((0, 0), (0, -32))


def test_a_mover_that_overhangs_goes_whole_with_its_car(tools, builder, finish):
    builder.add_car("flatcar")
    builder.add_mover("platform", -3, 6, 8, path=[(0, 2)])
    builder.add_thing("loot", -2, 7)
    path = finish()
    old = designs(load_train(path))
    assert designs(tools.use(path, "gap", 1, 7)) == old
    # It now sticks out behind column 0, so the map grows at the rear.
    assert designs(tools.use(path, "move", 2, -1)) == [old[1], old[0], old[2]]


def test_a_thing_over_a_mover_with_no_floor_stays_with_its_own_car(tools, builder, finish):
    builder.add_area("mover", 9, 5, 18, 3)
    builder.add_thing("loot", 12, 8)
    builder.add_car("flatcar")
    train = tools.use(finish(), "gap", 1, 9)
    assert things(train.level.cars[0], "loot")[0].x == 12 * TILE


def test_a_gap_closes_round_a_ferry_but_not_over_it(tools, builder, finish):
    builder.add_mover("platform", 20, 1, 3, path=[(2, 0)])
    builder.add_car("flatcar", gap=10)
    path = finish()
    train = tools.use(path, "gap", 1, 3)
    (ferry,), first = train.level.movers, train.level.cars[0]
    assert (gaps(train), ferry.x) == ([3, 2], first.x + first.width)
    assert ferry.terrain == load_train(path).level.movers[0].terrain
    assert "needs 3 tiles" in tools.refusal(path, "gap", 1, 2)


def test_a_trigger_that_spans_a_change_stretches(tools, builder, finish):
    builder.add_area("trigger", 10, 2, 24, 8, text="Look out!")
    builder.add_car("flatcar")
    builder.add_car("flatcar")
    path = finish()
    assert width_of("trigger", tools.use(path, "insert", 1, "boxcar")) == (12, 40)
    assert width_of("trigger", tools.use(path, "delete", 2)) == (12, 8)


def test_an_arena_stretches_while_it_may_and_then_goes_with_its_boss(tools, builder, finish):
    builder.add_car("flatcar")
    builder.add_area("arena", 0, 0, 30, 10)
    builder.add_car("flatcar")
    builder.add_thing("leader", 10, 2)
    path = finish()
    assert width_of("arena", tools.use(path, "gap", 2, 6)) == (18, 34)
    assert width_of("arena", tools.use(path, "insert", 2, "boxcar")) == (34, 30)
    assert parse(tools.use(path, "delete", 3).path).find("*/object[@type='arena']") is None


def test_a_car_that_a_trigger_cuts_cannot_become_the_locomotive(tools, builder, finish):
    builder.add_area("trigger", 5, 2, 2, 8, target="van")
    builder.add_car("boxcar", called="van")
    assert "the target of a trigger" in tools.refusal(finish(), "move", 2, +1)


def test_nobody_is_squeezed_into_a_wall(tools, builder, finish):
    builder.add_car("flatcar", 14)
    builder.add_load("crate", 8, 2)
    builder.add_thing("gunman", 6.4, 2)
    assert "inside a wall" in tools.refusal(finish(), "stretch", 2, 12)
