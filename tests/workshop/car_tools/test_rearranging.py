"""The car tools, in a real Tiled. Every use also checks that one Undo restores the map."""

from xml.etree.ElementTree import parse

import pytest

from monorail.rules.units import TILE
from monorail.tiled import load_train
from monorail.workshop.check import check_level
from monorail.workshop.new_project import STARTER
from tests.tiled.maps import FLIP_X
from tests.workshop.car_tools.real_tiled import designs, gaps, lengths, things
from tools.art.cars import PIECES
from tools.kit.map_builder import MapBuilder


@pytest.fixture
def starter(tools):
    """Caboose, boxcar, flatcar, coach, tender, locomotive."""
    return tools.kit / STARTER


def built(tools, *cars):
    """A train of (kind, columns), as MapBuilder makes it."""
    builder = MapBuilder(tools.kit, monorail_format=2)
    builder.add_car("flatcar")
    builder.add_thing("hero", 3, 2)
    for name, columns in cars:
        builder.add_car(name, columns)
    builder.add_car("locomotive")
    builder.add_thing("brake", 3.5, 3)
    path = tools.kit / f"built {cars}.tmx"
    builder.save(path)
    return path


def painting(path):
    """Each layer's tiles, by tileset and id. Rows count up from the bottom of the map."""
    root = parse(path).getroot()
    sources = {int(each.get("firstgid")): each.get("source") for each in root.iter("tileset")}
    tiles = set()
    for layer in root.iter("layer"):
        for row, line in enumerate(reversed(layer.find("data").text.split())):
            for column, gid in enumerate(map(int, line.strip(",").split(","))):
                if gid:
                    first = max(each for each in sources if each <= gid & ~FLIP_X)
                    tiles.add((layer.get("name"), column, row, sources[first], gid - first))
    return tiles


# Two middles and an outer wall; no middle; one middle, on a car taller than the usual rectangle.
@pytest.mark.parametrize("name", ["coach", "bogie", "crane_car"])
def test_a_car_is_inserted_and_stretched_just_as_the_kit_builds_it(tools, name):
    kind, path = PIECES[name], built(tools)
    for tool, columns in (("insert", kind.shortest), ("stretch", kind.columns + 3 * kind.step)):
        if tool == "insert":
            train = tools.use(path, tool, 1, kind.name, columns)
        elif kind.step:
            train = tools.use(path, tool, 2, columns)
        path, wanted = train.path, built(tools, (kind.name, columns))
        assert train.level == load_train(wanted).level
        assert painting(path) == painting(wanted)


def test_a_car_that_faces_the_other_way_is_stretched_as_its_mirror_image(tools):
    def mirrored(columns):
        tree = parse(path := built(tools, ("coach", columns)))
        for data in tree.iter("data"):
            rows = [list(map(int, line.strip(",").split(","))) for line in data.text.split()]
            for row in rows:
                row[18 : 18 + columns] = [
                    gid and gid | FLIP_X for gid in row[17 + columns : 17 : -1]
                ]
            data.text = ",\n".join(",".join(map(str, row)) for row in rows)
        tree.write(path)
        return path

    for columns in (16, 24):
        stretched = tools.use(mirrored(18), "stretch", 2, columns)
        assert painting(stretched.path) == painting(mirrored(columns))


def test_an_inserted_car_goes_in_front_and_the_rest_move_up_whole(tools, starter):
    old = designs(load_train(starter))
    train = tools.use(starter, "insert", 2, "Double Deck", 90)
    assert lengths(train) == [12, 14, 90, 16, 18, 10, 20]
    assert (designs(train)[:2] + designs(train)[3:], gaps(train)) == (old, [2] * 6)
    assert listed_on(train, 90) == {
        "fuse": ("float", "6"),
        "path": ("object", "0"),
        "speed": ("float", "60"),
        "repeat": (None, "once"),
    }


def listed_on(train, columns):
    found = parse(train.path).iterfind(f"*/object[@width='{16 * columns}']//property")
    return {one.get("name"): (one.get("type"), one.get("value")) for one in found}


def test_a_car_inserted_in_a_map_of_format_1_lists_nothing_newer(tools, starter):
    tree = parse(starter)
    tree.find("*/property[@name='monorail_format']").set("value", "1")
    tree.write(starter)
    assert list(listed_on(tools.use(starter, "insert", 2, "reefer", 30), 30)) == ["fuse"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("refer 20", "reefer 20"), ("Box Car", "boxcar"), ("zeppelin", None)]
)
def test_a_misspelt_kind_gets_a_suggestion(tools, starter, typed, meant):
    assert tools.ask(starter, "suggest", 1, typed)["result"] == meant


def test_nothing_is_put_in_front_of_the_locomotive(tools, starter):
    assert lengths(tools.use(starter, "insert", 6, "reefer"))[-3:] == [10, 14, 20]
    copy, locomotive = tools.use(starter, "duplicate", 6).level.cars[-2:]
    assert copy.terrain == locomotive.terrain
    assert (len(things(copy, "brake")), len(things(locomotive, "brake"))) == (0, 1)


def test_a_duplicate_has_all_that_its_car_has_but_the_hero(tools, starter):
    old = designs(load_train(starter))
    for car in (1, 3, 4):
        train = tools.use(starter, "duplicate", car)
        assert designs(train) == old[:car] + old[car - 1 :]
        assert train.level.start_car == 0
        assert check_level(train.path) == []
    assert len(tools.use(starter, "duplicate", 1).signs) == 2


def test_cars_change_places_and_the_gaps_stay(tools, starter):
    path = tools.use(starter, "gap", 1, 5).path
    old = designs(load_train(starter))
    for car, direction in ((1, +1), (2, -1)):
        train = tools.use(path, "move", car, direction)
        assert (designs(train), gaps(train)) == ([old[1], old[0], *old[2:]], [5, 2, 2, 2, 2])
        assert train.level.start_car == 1


@pytest.mark.parametrize(
    ("car", "columns", "wanted"), [(2, 0, [2, 0, 2, 2, 2]), (6, 99, [2] * 4 + [99])]
)
def test_a_gap_is_set_in_front_of_a_car_or_behind_the_last(tools, starter, car, columns, wanted):
    train = tools.use(starter, "gap", car, columns)
    assert (designs(train), gaps(train)) == (designs(load_train(starter)), wanted)


def test_a_deleted_car_takes_the_narrower_gap_with_it(tools, starter):
    old = designs(load_train(starter))
    train = tools.use(tools.use(starter, "gap", 2, 6).path, "delete", 3)
    assert (designs(train), gaps(train)) == (old[:2] + old[3:], [2, 6, 2, 2])


def test_stretching_keeps_loads_whole_and_things_on_them(tools, starter):
    def loads(path):
        return sorted((row, id) for layer, _, row, _, id in painting(path) if layer == "loads")

    for columns, gunman in ((22, 19), (12, 9)):
        train = tools.use(starter, "stretch", 3, columns)
        assert (lengths(train)[2], gaps(train)) == (columns, [2] * 5)
        assert things(train.level.cars[2], "gunman")[0].x == gunman * TILE
        assert loads(train.path) == loads(starter)
        assert check_level(train.path) == []


@pytest.mark.parametrize(
    ("use", "words"),
    [
        (("delete", 1), "hero would be deleted"),
        (("delete", 6), "brake would be deleted"),
        (("move", 1, -1), "at the rear already"),
        (("move", 6, +1), "at the front already"),
        (("insert", 1, "zeppelin"), 'No kind of car is called "zeppelin"'),
        (("insert", 1, "t"), "tender or tanker or timber_car"),
        (("insert", 1, "boxcar", 13), "10, 12, 14... tiles long, but not 13"),
        (("stretch", 2, 8), "10, 12, 14... tiles long, but not 8"),
        (("insert", 1, "loco", 22), "always 20 tiles long"),
        (("stretch", 6, 22), "one length only"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(tools, starter, use, words):
    assert words in tools.refusal(starter, *use)


def test_this_car_is_the_one_with_the_selected_thing_or_tiles(tools, starter):
    def which(**selection):
        return tools.ask(starter, "which", None, **selection)["result"]

    on_the_coach, gunman_on_the_flatcar = [55, 9, 2, 2], 12
    assert which(object=gunman_on_the_flatcar) == 3
    assert which(area=on_the_coach) == 4
    assert which(object=gunman_on_the_flatcar, area=on_the_coach) == 3
    assert which(object=gunman_on_the_flatcar, area=on_the_coach, layer="cars") == 4
    train = tools.use(starter, "delete", None, area=on_the_coach)
    assert lengths(train) == [12, 14, 16, 10, 20]
    assert check_level(train.path) == []


def test_the_first_car_of_an_empty_map_brings_its_tileset_and_layers(tools):
    path = tools.kit / "empty.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">'
        '<layer name="cars" width="9" height="4"><data encoding="csv">'
        f"{','.join('0' * 36)}</data></layer></map>"
    )
    assert "no cars yet" in tools.refusal(path, "duplicate", None)
    assert tools.ask(path, "insert", None, "coach") == {}
    tiles = painting(path.with_name("empty.tmx.after.tmx"))
    assert {(layer, source) for layer, _, _, source, _ in tiles} == {
        ("cars", "tilesets/cars.tsx"),
        ("walls", "tilesets/cars.tsx"),
    }


def test_a_campaign_train_takes_a_car_from_a_new_tileset_and_keeps_the_others(tools):
    path = tools.kit / "campaign/09-the-rattletrap.tmx"
    old = designs(load_train(path))
    new = designs(tools.use(path, "insert", 2, "mono_coach"))
    assert new[:2] + new[3:] == old
