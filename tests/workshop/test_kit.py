"""The kit is derived from the code. If one of these fails, run: python -m tools.kit"""

import json
import os
import shutil
import subprocess
from textwrap import dedent
from xml.etree.ElementTree import SubElement, parse

import pygame
import pytest

from monorail.folders import LEVELS
from monorail.rules.level import classes
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.world import World
from monorail.tiled import load_level, read_train
from monorail.workshop.check import check_level
from monorail.workshop.checks.reachability import check_reachability
from monorail.workshop.new_project import OBJECT_TYPES, PALETTE, PROJECT, STARTER, TEMPLATES, YARD
from tests.real_window import require
from tests.rules.text_trains import JUMP, NONE, RIGHT, SHOOT, hold
from tests.workshop.test_reachability import two_cars
from tools.art.cars import PIECES
from tools.benchmark.suites.level_loading import TimedCase, save_train, time_cases
from tools.kit import map_builder
from tools.kit.extension_data import GAME_DATA
from tools.kit.manual_tables import MANUAL, update_tables, widest_gap
from tools.kit.map_builder import WALL, MapBuilder
from tools.kit.palette import save_palette, tile_ids
from tools.kit.regenerate import save_kit
from tools.kit.yard import rolling_stock

# People's maps refer to these, so the list can only grow.
PUBLISHED = """
    solid platform ladder hero brake gunman brawler ambush pin loot heart sign dynamiter lurker
    shieldman rider saboteur shotgun rifle crate keg beam spout tunnel gust gatling balloon
    leader birdman cooper barrel marksman sergeant bouncer springboard hook mounted_gun horse
    switch checkpoint passenger
"""
YARDS = sorted((LEVELS / YARD.parent).glob("*.tmx"))


@pytest.fixture
def kit(tmp_path):
    """Nothing but the palette, which remembers its ids."""
    (tmp_path / PALETTE).parent.mkdir()
    shutil.copy(LEVELS / PALETTE, tmp_path / PALETTE)
    return tmp_path


def content(path):
    if path.suffix == ".png":  # the bytes depend on the build of zlib
        return pygame.image.tobytes(pygame.image.load(path), "RGBA")
    return path.read_bytes()


def test_the_kit_is_up_to_date(kit):
    save_kit(kit)
    made = [path.relative_to(kit) for path in kit.rglob("*.*")]
    assert {PROJECT, OBJECT_TYPES, STARTER, YARD, PALETTE, GAME_DATA} <= set(made)
    assert [name for name in made if content(kit / name) != content(LEVELS / name)] == []


def test_a_picture_is_rewritten_only_if_its_pixels_have_changed(kit):
    save_palette(kit)
    same, changed = (kit / f"tilesets/things/{name}.png" for name in ("hero", "solid"))
    same.write_bytes(repacked := same.read_bytes() + b"other bytes")
    changed.write_bytes(repacked)
    save_palette(kit)
    assert same.read_bytes() == repacked
    assert content(changed) == content(LEVELS / changed.relative_to(kit))
    assert list(kit.rglob("*.draft.*")) == []


def test_the_manuals_tables_are_up_to_date():
    manual = MANUAL.read_text(encoding="utf-8")
    assert update_tables(manual) == manual
    for thing in classes.THINGS.values():
        assert thing.about in manual
    for declared in vars(classes).values():
        if isinstance(declared, tuple) and isinstance(declared[0], Property):
            assert all(wanted.about in manual for wanted in declared)


@pytest.mark.parametrize("rise", [-64, 0, 48])
def test_the_manuals_widest_gap_is_the_checkers(rise):
    assert not check_reachability(two_cars(widest_gap(rise), rise)).barriers
    assert check_reachability(two_cars(widest_gap(rise) + 1, rise)).barriers


def test_published_tile_ids_have_not_moved():
    ids = tile_ids(LEVELS)
    assert [ids[kind] for kind in PUBLISHED.split()] == list(range(len(PUBLISHED.split())))


def test_a_new_class_gets_its_tile_its_classes_and_its_row_and_moves_nothing(kit, monkeypatch):
    temper = Property("temper", "calm", "How soon she kicks.", choices=("calm", "foul"))
    mule_first = {"mule": ThingClass("mule", "Kicks.", 20, 20, (temper,))} | classes.THINGS
    for module in ("classes", "manual_tables"):
        monkeypatch.setattr(f"tools.kit.{module}.THINGS", mule_first)
    before = {tile.get("type"): int(tile.get("id")) for tile in parse(kit / PALETTE).iter("tile")}
    save_kit(kit)

    assert tile_ids(kit) == before | {"mule": max(before.values()) + 1}
    assert (kit / "tilesets/things/mule.png").is_file()
    types = {
        each["name"]: each for each in json.loads((kit / PROJECT).read_bytes())["propertyTypes"]
    }
    assert types[types["mule"]["members"][0]["propertyType"]]["values"] == ["calm", "foul"]
    assert parse(kit / OBJECT_TYPES).find("*[@name='mule']/property").get("default") == "calm"
    assert "| `mule` | `temper` | calm, foul |" in update_tables(MANUAL.read_text("utf-8"))


def test_every_class_is_in_the_palette_or_else_has_a_template():
    tiles = {tile.get("type") for tile in parse(LEVELS / PALETTE).iter("tile")}
    areas = {parse(path).find("object").get("type") for path in (LEVELS / TEMPLATES).iterdir()}
    assert areas - {"car", "mover"} == {name for name, one in classes.THINGS.items() if one.is_area}
    assert areas >= {"car", "mover"}
    assert tiles | areas >= set(classes.THINGS)


def test_no_object_type_replaces_the_unfilled_class_of_a_rectangle():
    """From 1.9 on, Tiled puts each object type in the place of the class of the same name."""
    areas = {parse(path).find("object").get("type") for path in (LEVELS / TEMPLATES).iterdir()}
    types = json.loads((LEVELS / PROJECT).read_bytes())["propertyTypes"]
    replaced = {kind.get("name") for kind in parse(LEVELS / OBJECT_TYPES).getroot()}
    assert {kind["name"] for kind in types if kind.get("drawFill") is False} - replaced >= areas


def test_tiled_gives_a_car_its_defaults_from_the_template(starter):
    require("tiled")
    placed, saved = starter.with_name("placed.tmx"), starter.with_name("saved.tmx")
    placed.write_text(
        '<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">'
        '<objectgroup><object id="1" template="templates/car.tx"/></objectgroup></map>'
    )
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    export = ["tiled", "--detach-templates", "--export-map", "tmx", placed, saved]
    subprocess.run(export, env=environment, check=True)
    shown = {each.get("name"): float(each.get("value")) for each in parse(saved).iter("property")}
    assert shown == {"fuse": 6, "tier": 1}


def test_the_kit_hands_a_format_1_map_nothing_that_it_is_warned_of(starter):
    builder = MapBuilder(starter.parent)
    builder.add_car("flatcar", 40)
    for name, thing in classes.THINGS.items():
        if thing.since_format == 1 and not thing.is_area:
            builder.add_thing(name, 20, 2)
    builder.save(starter)
    tree = parse(starter)
    tree.getroot().set("class", "train")
    for name in ("car", "arena"):
        SubElement(
            tree.find("objectgroup"), "object", template=f"templates/{name}.tx", x="999", y="64"
        )
    tree.find("objectgroup/object[last()]").set("x", "0")
    tree.write(starter)
    assert [problem.cause for problem in read_train(starter).problems] == [
        "This car has nothing to stand on."
    ]
    old = [tile for tile in parse(LEVELS / PALETTE).iter("tile") if int(tile.get("id")) < 28]
    old += [parse(LEVELS / TEMPLATES / name).getroot() for name in ("car.tx", "arena.tx")]
    written = {each.get("name") for element in old for each in element.iter("property")}
    assert written.isdisjoint({"health", "cuts", "path", "speed"})


@pytest.mark.parametrize("form", ["tmx", "json"])
def test_a_built_set_piece_plays_the_same_once_tiled_has_saved_it(starter, form):
    require("tiled")
    builder = MapBuilder(starter.parent, monorail_format=2, down_shot=True)
    builder.add_car("coach", fuse=0.0)
    builder.add_thing("hero", 3, 2)
    door = builder.add_mover("solid", 9, 2, 1, 3, path=[(0, -3)], speed=90.0)
    builder.add_thing("switch", 7, 2, target=door, delay=0.5)
    builder.add_area("trigger", 12, 0, 20, 20, target="gang, hoist", delay=1.0, text="Now!")
    builder.add_mover("boxcar", 4, 16, path=[(9, 0), (9, 2)], called="hoist", track="below")
    builder.add_thing("gunman", 8, 23, called="gang", health=3)
    builder.add_thing("bouncer", 19, 1)
    builder.add_car("flatcar", lift=-2, path=[(0, 1)], repeat="bounce")
    builder.add_thing("springboard", 3, 2, height=200)
    builder.add_thing("brake", 9, 2)
    builder.save(starter)

    assert check_level(starter) == []
    level = load_level(starter)
    (door,), hoist = level.cars[0].movers, level.movers[0]
    assert (door.path.points, door.tags) == (((0, 0), (0, 48)), level.cars[0].spawns[0].targets)
    assert (hoist.y, hoist.tags, hoist.path.points[-1]) == (0, hoist.spawns[0].tags, (144, -32))
    saved = starter.with_name(f"saved.{form}")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    export = ["tiled", "--resolve-types-and-properties", "--export-map", form, starter, saved]
    subprocess.run(export, env=environment, check=True)
    assert load_level(saved) == level


def test_the_builders_example_builds_a_train_that_can_be_won(starter):
    script = dedent(map_builder.__doc__.split(":\n", 1)[1])
    script = script.replace("from monorail.folders import LEVELS", "")
    exec(script, {"LEVELS": starter.parent})
    assert check_level(starter.with_name("ferry.tmx")) == []
    world = World(load_level(starter.with_name("ferry.tmx")))
    for buttons, ticks in (SHOOT, 120), (RIGHT, 102), (NONE, 270), (RIGHT | JUMP, 60):
        hold(world, buttons, ticks)
    assert world.outcome is Outcome.WON


def test_every_piece_is_labelled_in_the_yard():
    labels = {text.text for path in YARDS for text in parse(path).iter("text")}
    assert {name.removesuffix(WALL) for name in PIECES} <= labels


@pytest.mark.parametrize("path", YARDS, ids=lambda path: path.stem)
def test_each_map_of_the_yard_is_a_sound_train(path):
    assert check_level(path) == []


def test_the_yard_opens_on_its_loads():
    notes = {
        one.findtext("text"): float(one.get("x")) for one in parse(LEVELS / YARD).iter("object")
    }
    cars = [notes[car.name] for car in rolling_stock() if car.name in notes]
    assert max(notes["crate"], notes["hay_bale"]) < min(cars)
    assert min(x for text, x in notes.items() if text in PIECES) < 100


def test_the_starter_lists_what_a_designer_sets_and_plays_as_if_it_did_not(starter):
    tree, listed = parse(starter), load_level(starter)
    on_the_map = {one.get("name") for one in tree.iterfind("properties/property")}
    assert on_the_map >= {"music", "intro", "par", "ace", "down_shot"}
    for car in tree.iterfind("*/object[@type='car']"):
        assert {one.get("name") for one in car.iter("property")} >= {"fuse", "path"}
    for holder in tree.iter("properties"):
        defaults = ("", "0", "6", "false", "once")
        holder[:] = [
            x for x in holder if x.get("value") not in defaults and x.get("name") != "speed"
        ]
    tree.write(starter)
    assert load_level(starter) == listed


@pytest.mark.parametrize("form", ["tmx", "json"])
def test_the_starter_plays_the_same_once_tiled_has_saved_it(starter, form):
    require("tiled")
    saved = starter.with_name(f"saved.{form}")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    subprocess.run(["tiled", "--export-map", form, starter, saved], env=environment, check=True)
    assert load_level(saved) == load_level(starter)


def test_the_benchmark_times_a_valid_train_of_the_length_it_says(starter):
    path, turns = save_train(30, starter.parent), []
    assert (len(load_level(path).cars), check_level(path)) == (30, [])
    cases = [
        TimedCase("a", lambda: turns.append("a")),
        TimedCase("b", lambda: turns.append("b"), "a"),
    ]
    assert set(time_cases(cases, 2)["b"]) == {"median_ms", "best_ms", "ratio"}
    assert turns == ["a", "b", "a", "b"]
