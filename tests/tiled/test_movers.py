"""Movers, paths, and things that hang outside the cars."""

import pytest

from monorail.folders import LEVELS
from monorail.rules import rails
from monorail.rules.level.path import Path, Repeat
from monorail.rules.level.plan import Track
from monorail.rules.level.terrain import Box
from monorail.rules.units import px, px_per_second, seconds
from monorail.rules.world import World
from monorail.tiled import load_train, read_train
from tests.tiled.maps import FLOOR, PLAIN, PLATFORM, SOLID, SPARE, Draft, child, give
from tools.kit.map_builder import MapBuilder

GAP_COLUMN = 9  # two cells between the first two cars


@pytest.fixture
def draft():
    draft = Draft()
    give(draft.root, {"monorail_format": 2})
    return draft


def kinds(plan):
    return [spawn.kind for spawn in plan.spawns]


def test_a_passing_train_is_the_lines_and_takes_only_what_stands_on_its_floors(tmp_path):
    train = MapBuilder(LEVELS, monorail_format=2)
    train.add_car("flatcar", 30)
    train.add_mover("immediate_coach", 6, 0, 16, 6, path=[(-20, 0)], repeat="pass")
    for kind, column, height in (
        ("hero", 2, 2),
        ("brake", 12, 2),
        ("loot", 14, 5),
        ("heart", 9, 6),
    ):
        train.add_thing(kind, column, height)
    train.save(tmp_path / "a.tmx")
    level = load_train(tmp_path / "a.tmx").level
    assert (kinds(level.cars[0]), kinds(level.movers[0])) == (["heart", "brake"], ["loot"])


def test_a_mover_takes_the_terrain_art_and_things_inside_it_or_on_it(draft, load):
    give(draft.mover(4, 3), {"path": draft.line(300, 7, "0,0 40,0 40,-30")})
    draft.put("loot", 72, 48)
    draft.put("sign", 80, 45, {"text": "Up"})
    draft.put("keg", 80, FLOOR)
    train = load()
    (mover,), (art,) = train.level.cars[0].movers, train.art.cars[0].movers
    assert (mover.x, mover.y, mover.width, mover.height) == (48, 32, 32, 16)
    assert mover.terrain.solids == (Box(0, 0, px(32), px(16)),)
    assert mover.path == Path(((0, 0), (40, 0), (40, -30)), px_per_second(60))
    assert [(one.kind, one.x, one.y) for one in mover.spawns] == [("loot", 8, 0)]
    assert [(tile.x, tile.y) for tile in art.layers[0].tiles] == [(0, 0), (16, 0)]
    assert art.signs == ((16, -3, "Up"),)
    car = train.level.cars[0]
    assert (kinds(car), len(car.terrain.solids)) == (["keg"], 1)
    assert (car.track, mover.track, train.level.classic) == (Track.BELOW, Track.NONE, False)


@pytest.mark.parametrize(("column", "row"), [(GAP_COLUMN, 6), (4, 0)], ids=["gap", "sky"])
def test_a_mover_outside_every_car_is_the_lines(column, row, draft, load):
    draft.mover(column, row)
    train = load()
    assert [(mover.x, mover.y) for mover in train.level.movers] == [(16 * column, 16 * row)]
    assert len(train.art.movers[0].layers[0].tiles) == 2
    assert (train.level.cars[0].movers, train.art.backgrounds) == ((), ())


def test_a_sloppy_rectangle_is_the_same_mover(draft, load):
    mover = draft.mover(4, 3)
    neat = load().level
    mover.attrib |= {"x": "59.5", "y": "51", "width": "41", "height": "17.25"}
    assert load().level == neat


def test_a_fixed_layer_stays_behind(draft, load):
    wall = draft.tile_layer("wall", properties={"fixed": True})
    draft.paint(PLAIN, 4, 3, layer=wall)
    draft.paint(PLATFORM, 5, 3, layer=wall)
    draft.mover(4, 3)
    train = load()
    assert len(train.art.cars[0].movers[0].layers) == 1
    assert len(train.art.cars[0].layers[-1].tiles) == 2
    assert len(train.level.cars[0].terrain.platforms) == 1


def test_a_tile_object_or_a_painted_tile_can_be_a_mover(draft, load):
    draft.line(0, 0, "0,0 0,-20", name="Lift")
    draft.shape("mover", 67, 61, {"path": "lift"}, gid=PLATFORM, width=48, height=16)
    child(draft.tileset, "tile", {"path": "lift"}, id=SPARE - 1, kind="mover")
    draft.paint(SPARE, 12, 3, layer=draft.tile_layer("markers"))
    draft.paint(SOLID, 12, 3)
    (first,), (second,) = (car.movers for car in load().level.cars)
    assert (first.x, first.y, first.terrain.platforms) == (51, 29, (Box(0, 0, px(48), px(16)),))
    assert second.terrain.solids == (Box(0, 0, px(16), px(16)),)
    assert first.path == second.path is not None


@pytest.mark.parametrize(
    ("points", "more", "repeat", "expected"),
    [
        ("5,5 25.4,5 25.4,5.2", {}, "once", [(20, 0)]),
        ("0,0 30,0", {"rotation": 90}, "bounce", [(0, 30)]),
        ("0,0 30,0 30,40", {"shape": "polygon"}, "once", [(30, 0), (30, 40), (0, 0)]),
        ("0,0 30,0 30,40", {"shape": "polygon"}, "loop", [(30, 0), (30, 40)]),
    ],
)
def test_a_path_is_the_shape_of_its_line(points, more, repeat, expected, draft, load):
    motion = {"speed": 90, "repeat": repeat, "pause": 0.5, "ease": True, "derails": True}
    give(draft.cars[0], {"path": draft.line(9, 9, points, **more), **motion})
    car = load().level.cars[0]
    speed, rest = px_per_second(90), seconds(0.5)
    assert car.path == Path(((0, 0), *expected), speed, Repeat(repeat), rest, ease=True)
    assert car.derails


def test_a_mover_and_its_path_may_come_from_templates_and_share_a_name(draft, load):
    child(draft.template("rise.tx"), "polyline", points="0,0 0,-32")
    draft.template("lift.tx", "mover", {"path": "lift", "speed": 20}, width=32, height=16)
    draft.shape(None, 0, 0, template="rise.tx", name="lift")
    draft.shape(None, 64, 48, template="lift.tx", name="lift")
    (mover,) = load().level.cars[0].movers
    assert mover.path == Path(((0, 0), (0, -32)), px_per_second(20))


def test_a_reference_is_never_taken_for_a_name(draft, load):
    line = draft.line(0, 0, "0,0 10,0")
    draft.line(0, 0, "0,0 99,0", name=line.get("id"))
    draft.mover(4, 3, properties={"path": line})
    assert load().level.cars[0].movers[0].path.points[-1] == (10, 0)


@pytest.mark.parametrize("column", [4, GAP_COLUMN])
def test_the_hero_can_start_on_a_mover_and_is_carried(column, draft, load):
    draft.mover(column, 3, properties={"path": draft.line(0, 0, "0,0 0,-30")})
    draft.hero.attrib |= {"x": str(16 * column + 16), "y": "50"}
    world = World(load().level)
    for _ in range(60):
        world.step()
    assert (world.heroes[0].x, world.heroes[0].y) == (16 * column + 16, 18)


def test_a_thing_is_nudged_out_of_a_movers_wall(draft, load):
    draft.mover(4, 5)
    draft.put("gunman", 62, FLOOR)
    assert load().level.cars[0].spawns[0].x == 58 - 16


def test_a_thing_that_hangs_above_a_car_is_that_cars(draft, load):
    draft.put("hook", 80, -50)
    level = load().level
    assert (kinds(level.cars[0]), level.movers) == (["hook"], ())


@pytest.mark.parametrize(
    ("kind", "saves"),
    [("bouncer", True), ("hook", True), ("horse", False), ("switch", False), ("trigger", False)],
)
def test_only_what_can_break_a_fall_deepens_it(kind, saves, draft, load):
    draft.put(kind, 160, 200)
    level = load().level
    (holder,) = level.movers
    (spawn,) = holder.spawns
    assert (holder.x + spawn.x, holder.y + spawn.y, any(holder.terrain.boxes)) == (160, 200, False)
    assert rails.fatal_depth(World(level), px(160)) == px(232 if saves else 128)


def test_an_endless_library_keeps_what_hangs_and_leaves_out_the_line(draft, tmp_path):
    give(draft.root, {"endless": True})
    draft.put("bouncer", 150, 60)
    mover = draft.mover(GAP_COLUMN, 6)
    result = read_train(draft.save(tmp_path))
    (problem,) = result.problems
    assert (problem.severity, problem.object_id) == ("warning", int(mover.get("id")))
    assert "an endless train leaves it out" in problem.cause
    level = result.train.level
    assert (level.movers, kinds(level.cars[0].movers[0])) == ((), ["bouncer"])


def test_only_a_mover_can_be_rolled(draft, load, problems):
    rolled = {"path": draft.line(0, 0, "0,0 90,0"), "repeat": "roll"}
    draft.mover(4, 3, properties=rolled | {"rope": 40, "hoisted": True})
    (mover,) = load().level.cars[0].movers
    assert (mover.rolls, mover.rope, mover.hoisted) == (True, 40, True)
    give(draft.cars[0], rolled)
    (problem,) = problems()
    assert (problem.severity, "only a mover" in problem.cause) == ("error", True)


def test_how_a_mover_floats_is_read_and_is_part_of_the_levels_identity(draft, load):
    mover = draft.mover(4, 3)
    identities = {load().level.identity}
    for properties in ({"floats": 6}, {"sinks": 30.0}):
        give(mover, properties)
        identities.add(load().level.identity)
    (plan,) = load().level.cars[0].movers
    assert (plan.floats, plan.sinks, len(identities)) == (6, 120, 3)


def bad_paths(draft):
    return {
        "not in this map": draft.root.makeelement("object", {"id": "999"}),
        'did you mean "lift"': draft.line(0, 0, "0,0 9,9", name="lift").get("name") + "s",
        "not a polyline": draft.hero,
        "has no length": draft.line(0, 0, "0,0 0.2,0"),
        "2 different lines": [draft.line(0, 0, f"0,0 {x},0", name="a") for x in (5, 6)] and "a",
    }


@pytest.mark.parametrize("cause", list(bad_paths(Draft())))
def test_a_bad_path_is_an_error_on_its_mover(cause, draft, problems):
    mover = draft.mover(4, 3, properties={"path": bad_paths(draft)[cause]})
    (problem,) = problems()
    assert (problem.severity, problem.object_id) == ("error", int(mover.get("id")))
    assert cause in problem.cause


def test_mistakes_with_movers_are_named(draft, problems):
    draft.mover(4, 3, properties={"speed": 9})
    draft.paint(SOLID, 5, 3, layer=draft.tile_layer("wall", properties={"fixed": True}))
    draft.mover(12, 3, 4, {"path": draft.line(0, 0, "0,0 9,9")})
    draft.mover(13, 3, 1)
    assert [problem.cause for problem in problems()] == [
        "This mover has no path, so its speed does nothing.",
        "This mover starts in a solid tile of the car that is object 1, at x=80, y=48.",
        "This mover is inside the mover that is object 7, but it will not move with that.",
    ]
    draft.mover(13, 3, 1)
    assert "lies exactly on object 8" in problems()[0].cause


def test_too_many_movers_that_can_meet_are_refused(draft, problems):
    line = draft.line(0, 0, "0,0 10,0")
    for n in range(101):
        draft.shape("mover", 1000 * n, 0, {"path": line}, width=16, height=16)
    assert problems() == ()
    line.find("polyline").set("points", "0,0 100000,0")
    (problem,) = problems()
    assert "limit of 100 movers" in problem.cause


NEW = {
    "down_shot": lambda draft: give(draft.root, {"down_shot": True}),
    "mover": lambda draft: draft.mover(4, 3),
    "path": lambda draft: give(draft.cars[0], {"path": draft.line(0, 0, "0,0 9,9")}),
    "trigger": lambda draft: draft.shape("trigger", 0, 0, width=900, height=90),
    "passenger": lambda draft: draft.put("passenger", 80, FLOOR),
    "health": lambda draft: draft.put("gunman", 80, FLOOR, {"health": 4}),
    "cuts": lambda draft: draft.shape("arena", 0, 0, {"cuts": True}, width=200, height=9),
    "bottom edge": lambda draft: draft.cars[0].set("height", "128"),
}


@pytest.mark.parametrize("name", NEW)
def test_what_is_new_acts_only_in_format_2_and_format_1_says_so(name, tmp_path):
    draft = Draft()
    NEW[name](draft)
    old = read_train(draft.save(tmp_path))
    assert old.train.level.classic
    assert old.train.level.movers + old.train.level.cars[0].movers == ()
    assert {name in problem.cause for problem in old.problems} == {True}
    give(draft.root, {"monorail_format": 2})
    new = read_train(draft.save(tmp_path))
    assert (new.problems, new.train.level.classic) == ((), False)
    assert new.train.level.identity != old.train.level.identity


def test_what_changes_no_play_leaves_a_level_classic(draft, load, tmp_path):
    gunman = draft.put("gunman", 80, FLOOR)
    before = load_train(draft.save(tmp_path)).level
    give(draft.root, {"ace": 5, "down_shot": False})
    give(draft.cars[0], {"track": "above", "speed": 60})
    give(gunman, {"health": 0})
    level = load().level
    assert (level.classic, level.identity, level.cars[0].track) == (True, before.identity, "above")
