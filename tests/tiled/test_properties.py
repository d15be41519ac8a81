import json

import pytest

from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import Property, ThingClass
from monorail.tiled import load_level, read_train
from tests.tiled.maps import FLOOR, SPARE, child, give

AREAS = {name for name, thing in THINGS.items() if thing.is_area}


def write_project(folder, *types, **more):
    path = folder / "game.tiled-project"
    path.write_text(json.dumps({"folders": ["."], "propertyTypes": types} | more))
    return path


def project_class(name, **defaults):
    members = [{"name": key, "value": value} for key, value in defaults.items()]
    return {"type": "class", "name": name, "members": members}


def test_an_arena_is_placed_by_its_middle_and_its_width(draft, load, problems):
    area = draft.shape("arena", -80, 16, width=320, height=80)
    (spawn,) = load().level.cars[0].spawns
    assert (spawn.kind, spawn.x, spawn["width"]) == ("arena", 64, 320)
    area.set("width", "0")
    assert [problem.cause for problem in problems()] == ["This arena is 0 pixels wide."]


@pytest.mark.parametrize("name", sorted(set(THINGS) - AREAS - {"hero", "sign"}))
def test_every_declared_class_is_placed_with_its_defaults(name, draft, load):
    give(draft.root, {"monorail_format": THINGS[name].since_format})
    draft.put(name, 80, FLOOR)
    (spawn,) = load().level.cars[0].spawns
    assert spawn.kind == name
    # What is newer than its class is left out at its default, and a target becomes tags.
    kept = [one for one in THINGS[name].properties if one.since_format <= THINGS[name].since_format]
    kept.sort(key=lambda one: one.cosmetic)
    expected = [
        (one.name, one.default) for one in kept if not (one.names_objects or one.is_addition)
    ]
    assert list(spawn.properties + spawn.cosmetics) == expected


def test_a_new_class_needs_only_its_declaration(draft, load, monkeypatch):
    declared = (Property("speed", 1.0, "", 0, 9), Property("angry", False, ""))
    monkeypatch.setitem(THINGS, "mule", ThingClass("mule", "", 20, 20, declared))
    draft.put("Mule", 80, FLOOR, {"Angry": "yes", "speed": "2,5"})
    assert load().level.cars[0].spawns[0].properties == (("speed", 2.5), ("angry", True))


@pytest.mark.parametrize("highest", [1, 2, 3, 4], ids=["class", "tile", "template", "object"])
def test_an_object_outranks_its_template_its_tile_and_its_class(highest, draft, load, tmp_path):
    def count(rank):
        return {"count": 5 + rank} if rank <= highest else {}

    write_project(tmp_path, project_class("Ambush", **count(1)))
    # The map does not list this tileset: only the template does.
    tileset = draft.sheet(50, "hatch.png", 16, 16)
    child(tileset, "tile", count(2), id=0, kind="ambush")
    draft.root.remove(draft.externalise(tileset, "hatch.tsx"))
    draft.template("kit/hatch.tx", None, count(3), gid=1, width=16, height=16)
    child(draft.beside["kit/hatch.tx"], "tileset", firstgid=1, source="../hatch.tsx")
    draft.shape(None, 72, FLOOR, count(4), template="kit/hatch.tx")
    (spawn,) = load().level.cars[0].spawns
    assert (spawn.kind, spawn.x, spawn["count"]) == ("ambush", 64, 5 + highest)


def test_a_json_template_gives_its_class_shape_and_properties(draft, load, tmp_path):
    aim = {"name": "aim", "type": "string", "value": "high"}
    saved = {"type": "gunman", "width": 20, "height": 30, "properties": [aim]}
    (tmp_path / "gunman.tj").write_text(json.dumps({"type": "template", "object": saved}))
    draft.shape(None, 70, FLOOR - 30, template="gunman.tj")
    (spawn,) = load().level.cars[0].spawns
    assert (spawn.x, spawn.y, spawn["aim"]) == (64, 80, "high")


def test_a_project_above_the_map_gives_defaults_to_maps_layers_and_tiles(draft, tmp_path):
    write_project(
        tmp_path,
        project_class("express", time=30),
        project_class("wall", facade=True),
        project_class("chimney", smoke=True),
    )
    draft.root.set("class", "express")
    child(draft.tileset, "tile", id=SPARE - 1, kind="chimney")
    draft.paint(SPARE, 2, 2, layer=draft.tile_layer("outside", **{"class": "wall"}))
    train = read_train(draft.save(tmp_path / "trains" / "west")).train
    layer = train.art.cars[0].layers[1]
    assert (train.level.time, layer.facade, layer.tiles[0].sprite.smoke) == (1800, True, True)


@pytest.mark.parametrize(
    "types",
    [
        '<objecttypes><objecttype name="car"><property name="fuse" type="float" default="2"/>'
        "</objecttype></objecttypes>",
        '[{"name": "car", "properties": [{"name": "fuse", "type": "float", "value": 2}]}]',
    ],
    ids=["xml", "json"],
)
def test_the_object_types_of_tiled_1_8_give_defaults(types, draft, tmp_path):
    write_project(tmp_path, objectTypesFile="types")
    (tmp_path / "types").write_text(types)
    assert load_level(draft.save(tmp_path)).cars[0].fuse == 120


def test_an_enum_saved_as_a_number_is_read_by_name(draft, load, tmp_path):
    values = ["High", "Low"]
    write_project(tmp_path, {"type": "enum", "name": "Aim", "storageType": "int", "values": values})
    draft.put("gunman", 80, FLOOR, {"aim": 1}).find(".//property").set("propertytype", "Aim")
    assert load().level.cars[0].spawns[0]["aim"] == "low"


@pytest.mark.parametrize(
    ("written", "ticks"), [(0, 0), (0.001, 1), ("", 360), ("+1.5", 90), (",5", 30), ("1e1", 600)]
)
def test_seconds_become_ticks(written, ticks, draft, load):
    give(draft.cars[0], {"fuse": written})
    assert load().level.cars[0].fuse == ticks


def test_every_file_read_or_looked_for_is_listed_for_a_watcher(draft, tmp_path):
    project = write_project(tmp_path)
    draft.externalise(draft.tileset, "tiles.tsx")
    draft.shape(None, 0, 0, template="gone.tx")
    path = draft.save(tmp_path)
    others = [tmp_path / name for name in ("tiles.tsx", "tiles.png", "gone.tx")]
    assert read_train(path).files == (path, project, *others)
