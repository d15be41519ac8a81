import pytest

from monorail.rules.level.terrain import Box
from monorail.rules.units import px
from monorail.tiled import load_level
from monorail.tiled.art import PlacedSign
from tests.tiled import maps
from tests.tiled.maps import FLOOR, SOLID, Draft, child


def feet(train, car=0):
    return [(one.x, one.y) for one in train.level.cars[car].spawns if one.kind != "brake"]


def test_cars_run_rear_to_front_in_whatever_order_they_were_drawn(draft, load):
    draft.things[:] = reversed(draft.things)
    draft.hero.set("x", "200")
    train = load()
    assert [car.x for car in train.level.cars] == [16, 176]
    assert (train.level.start_car, train.level.start) == (1, (24, 80))


def test_one_car_is_a_train(tmp_path):
    assert len(load_level(Draft(cars=1).save(tmp_path)).cars) == 1


@pytest.mark.parametrize("slip", [-7, -2.6, 0.4, 3, 7])
def test_a_car_drawn_off_the_grid_plays_as_if_on_it(slip, draft, load):
    neat = load().level
    sloppy = {"x": 16 + slip, "y": 16 - slip, "width": 128 - 2 * slip, "height": 112 + 2 * slip}
    draft.cars[0].attrib |= {key: str(value) for key, value in sloppy.items()}
    assert load().level == neat


def test_a_car_squares_up_to_the_grid_of_its_own_layer(draft, load):
    draft.paint(SOLID, 21, 6, across=8, layer=draft.tile_layer("shifted", offsetx=5))
    draft.width = 30
    draft.car(16 * 21 + 7)
    rear, _, front = load().level.cars
    assert (front.x, front.terrain) == (16 * 21 + 5, rear.terrain)


def test_cars_may_touch_and_a_thing_on_the_seam_rides_the_front_one(draft, load):
    draft.cars[0].set("width", "163")
    draft.put("loot", 176, 40)
    train = load()
    assert (train.level.cars[0].width, feet(train, 1)) == (160, [(0, 24)])


@pytest.mark.parametrize(
    ("placed", "standing"),
    [
        ((80, FLOOR + 4), (64, 80)),
        ((80.4, FLOOR + 0.6), (64, 80)),
        ((80, FLOOR - 3), (64, 77)),
        ((16, FLOOR), (0, 80)),
        ((144, FLOOR), (128, 80)),
        ((80, -50), (64, -66)),
    ],
    ids=["sunk", "between pixels", "hovering", "rear edge", "front edge", "above the car"],
)
def test_hand_placement_is_forgiven(placed, standing, draft, load):
    draft.put("gunman", *placed)
    assert feet(load()) == [standing]


def test_feet_are_lifted_onto_a_platform_too(draft, load):
    draft.paint(maps.PLATFORM, 4, 3, across=2)
    draft.put("gunman", 80, 51)
    assert feet(load()) == [(64, 32)]


def test_a_shoulder_in_a_wall_is_eased_out(draft, load):
    draft.paint(SOLID, 5, 3, down=3)
    draft.put("gunman", 78, FLOOR)
    assert feet(load()) == [(58, 80)]


def test_any_shape_stands_on_the_middle_of_its_bottom_edge(draft, load):
    draft.shape("loot", 70, 40, width=20, height=10)
    child(draft.shape("loot", 70, 40, width=20, height=10), "ellipse")
    child(draft.shape("loot", 80, 45), "polygon", points="-10,0 10,5 0,-20")
    draft.shape("loot", 85, 30, width=20, height=10, rotation=90)
    assert feet(load()) == [(64, 34)] * 4


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("unspecified", 70, 60),
        ("topleft", 70, 30),
        ("top", 80, 30),
        ("topright", 90, 30),
        ("left", 70, 45),
        ("center", 80, 45),
        ("right", 90, 45),
        ("bottomleft", 70, 60),
        ("bottom", 80, 60),
        ("bottomright", 90, 60),
    ],
)
def test_a_tile_object_stands_where_it_is_seen_under_any_alignment(alignment, x, y, draft, load):
    draft.tileset.set("objectalignment", alignment)
    draft.shape(None, x, y, gid=maps.GUNMAN, width=20, height=30)
    train = load()
    assert feet(train) == [(64, 44)]
    assert len(train.art.cars[0].layers) == 1


def test_a_things_tile_painted_on_a_layer_is_that_thing_and_not_art(draft, load):
    draft.paint(maps.GUNMAN, 4, 5)
    train = load()
    assert feet(train) == [(56, 80)]
    assert len(train.art.cars[0].layers[0].tiles) == 8


def test_a_stretched_tile_object_is_terrain_all_over(draft, load):
    draft.shape(None, 80, FLOOR, gid=SOLID, width=32, height=40)
    draft.shape(None, 32, 64, gid=maps.PLATFORM, width=32, height=32)
    terrain = load().level.cars[0].terrain
    assert Box(px(64), px(40), px(96), px(80)) in terrain.solids
    assert terrain.platforms == (Box(px(16), px(16), px(48), px(32)),)


def test_a_big_solid_tile_fills_the_cells_it_covers_but_not_its_overhang(draft, load):
    child(
        draft.sheet(20, "crate.png", 32, 36, tilewidth=32, tileheight=36),
        "tile",
        id=0,
        kind="solid",
    )
    draft.paint(20, 5, 5)
    assert Box(px(64), px(48), px(96), px(80)) in load().level.cars[0].terrain.solids


def test_signs_are_art_and_never_change_how_a_level_plays(draft, load):
    bare = load().level
    draft.put("sign", 50, FLOOR, {"text": "{jump} jumps"})
    child(draft.shape("sign", 60, 20, width=40, height=20), "text").text = "Mind\nthe gap"
    several_lines = draft.put("sign", 100, FLOOR + 10, {"text": ""}).find(".//property")
    several_lines.attrib, several_lines.text = {"name": "text"}, "On\nthe wall"
    draft.put("sign", 120, FLOOR, {"text": "unseen"}, visible=0)
    train = load()
    assert train.level == bare
    assert train.art.cars[0].signs == (
        PlacedSign(34, 80, "{jump} jumps"),
        PlacedSign(64, 24, "Mind\nthe gap"),
        PlacedSign(84, 90, "On\nthe wall"),
    )
