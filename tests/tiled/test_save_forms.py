import codecs
import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from monorail.rules.level.plan import Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.units import px
from monorail.tiled import load_level, load_train, read_train
from tests.tiled import maps
from tests.tiled.maps import ENCODINGS, Draft, child
from tests.tiled.save_forms import FORMS, as_json, external_tileset, sample_draft

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


@pytest.fixture
def plays_the_same(tmp_path):
    plain = load_level(sample_draft().save(tmp_path / "plain"))

    def check(path):
        result = read_train(path)
        assert result.problems == ()
        assert result.train.level == plain
        assert result.train.level.identity == plain.identity
        assert result.train.level.title == plain.title

    return check


def resaved(path, name, *options, what="map"):
    """By Tiled itself."""
    home = str(path.parent / "tiled-home")
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), home)
    form = "json" if name.endswith("j") else name[-3:]
    subprocess.run(
        ["tiled", *options, f"--export-{what}", form, path, path.with_name(name)],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
        timeout=60,
    )
    return path.with_name(name)


def test_the_plain_form_reads_as_it_was_drawn(tmp_path):
    train = load_train(str(sample_draft().save(tmp_path)))
    level, (rear, front) = train.level, train.level.cars
    assert (level.title, level.time) == ("Le Café Express", 3750)
    assert (level.start_car, level.start) == (0, (24, 80))
    assert (rear.x, rear.y, rear.width, rear.height, rear.fuse) == (16, 16, 128, 112, 150)
    assert (front.x, front.fuse) == (176, 360)
    assert rear.terrain.solids == (Box(0, px(80), px(128), px(96)),)
    assert rear.terrain.platforms == (Box(px(32), px(32), px(80), px(48)),)
    assert front.terrain.ladders == (Box(px(16), px(16), px(32), px(80)),)
    assert rear.spawns == (Spawn(84, 80, "ambush", (("count", 5),)),)
    assert [(one.kind, one.x) for one in front.spawns] == [("gunman", 56), ("brake", 104)]
    assert front.spawns[0]["aim"] == "low"
    assert train.car_ids == ((1, "things"), (2, "things"))
    assert train.path == tmp_path / "train.tmx"
    assert pickle.loads(pickle.dumps(level)) == level


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_layer_encoding_plays_the_same(encoding, infinite, tmp_path, plays_the_same):
    plays_the_same(sample_draft(encoding=encoding, infinite=infinite).save(tmp_path))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_plays_the_same(form, tmp_path, plays_the_same):
    draft = sample_draft()
    form(draft)
    plays_the_same(draft.save(tmp_path))


def test_all_forms_at_once_play_the_same(tmp_path, plays_the_same):
    draft = sample_draft(encoding="zstd", infinite=True)
    for form in FORMS:
        form(draft)
    plays_the_same(draft.save(tmp_path))


@pytest.mark.parametrize("encoding", ["csv", "zlib"])
def test_json_plays_the_same_whatever_the_files_are_called(encoding, tmp_path, plays_the_same):
    draft = sample_draft(encoding=encoding)
    draft.externalise(draft.tileset, "tiles.xml")
    path = draft.save(tmp_path)
    path.write_text(json.dumps(as_json(draft.root)))
    (tmp_path / "tiles.xml").write_text(json.dumps(as_json(draft.tileset)))
    plays_the_same(path)


@pytest.mark.parametrize("spelling", [str, float])
def test_json_from_a_script_plays_the_same(spelling, tmp_path, plays_the_same):
    draft = sample_draft()
    path = draft.save(tmp_path)
    record = as_json(draft.root)
    body = record["layers"][0]
    body |= {"type": "TileLayer", "width": spelling(20), "data": list(map(spelling, body["data"]))}
    path.write_text(json.dumps(record))
    plays_the_same(path)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: f"\n {text}\n\n".encode(),
        lambda text: text.replace("sets/tiles", ".\\SETS\\Tiles").encode(),
        lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map').encode(),
    ],
    ids=["bom", "crlf", "utf-16", "ansi", "blank lines", "backslashes and case", "doctype"],
)
def test_what_windows_and_editors_do_to_a_file_changes_nothing(rewrite, tmp_path, plays_the_same):
    draft = sample_draft()
    external_tileset(draft)
    path = draft.save(tmp_path / "Züge 列車")
    path.write_bytes(rewrite(path.read_text("utf-8")))
    plays_the_same(path)


@pytest.mark.parametrize(
    ("text", "encoding"), [("€5", "utf-8"), ("ñ¿", "cp1252"), ("列車", "utf-16")]
)
def test_a_few_odd_characters_in_a_short_file_are_read_as_written(text, encoding, draft, tmp_path):
    properties = f'<properties><property name="text" value="{text}"/></properties>'
    template = f'<template><object type="sign">{properties}</object></template>'
    (tmp_path / "sign.tx").write_text(template, encoding)
    draft.shape(None, 50, 50, template="sign.tx")
    assert load_train(draft.save(tmp_path)).art.cars[0].signs[0].text == text


def test_a_byte_of_no_known_encoding_is_replaced(tmp_path):
    path = sample_draft().save(tmp_path)
    path.write_bytes(path.read_bytes().replace("é".encode(), b"\x81"))
    assert load_level(path).title == "Le Caf\ufffd Express"


def test_attributes_named_like_the_fields_of_pytmx_change_nothing(tmp_path, plays_the_same):
    draft = sample_draft()
    for element in draft.root.iter():
        element.attrib |= {"parent": "x", "properties": "x", "points": "x", "probability": "x"}
    plays_the_same(draft.save(tmp_path))


def test_an_infinite_map_may_lie_at_negative_coordinates(tmp_path):
    draft = Draft(infinite=True)
    cells = draft.cells[draft.body]
    draft.cells[draft.body] = {(x - 40, y - 20): gid for (x, y), gid in cells.items()}
    draft.things.attrib |= {"offsetx": "-640", "offsety": "-320"}
    draft.paint(maps.PLAIN, 90_000, 90_000)
    moved, plain = load_level(draft.save(tmp_path)), load_level(Draft().save(tmp_path))
    assert (moved.cars[0].x, moved.cars[0].y, moved.start) == (-624, -304, plain.start)
    assert [car.terrain for car in moved.cars] == [car.terrain for car in plain.cars]


def test_a_relative_path_works_and_names_the_untitled_train(draft, tmp_path, monkeypatch):
    draft.save(tmp_path / "mine", "Night mail.tmx")
    monkeypatch.chdir(tmp_path)
    train = load_train("mine/Night mail.tmx")
    assert train.level.title == "Night mail"
    assert train.art.cars[0].layers[0].tiles[0].sprite.frames[0].region.image.is_absolute()


def test_loading_needs_no_display_and_prints_nothing(draft, tmp_path):
    script = "import sys; from monorail.tiled import load_level; load_level(sys.argv[1])"
    done = subprocess.run(
        [sys.executable, "-c", script, draft.save(tmp_path)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SDL_VIDEODRIVER": "none", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@needs_tiled
@pytest.mark.parametrize("name", ["again.tmx", "again.tmj"])
@pytest.mark.parametrize(
    ("encoding", "infinite", "options"),
    [
        ("csv", False, []),
        ("gzip", True, ["--detach-templates", "--embed-tilesets"]),
        ("xml", True, ["--minimize", "--resolve-types-and-properties"]),
    ],
)
def test_saving_again_in_tiled_changes_nothing(
    name, encoding, infinite, options, tmp_path, plays_the_same
):
    draft = sample_draft(encoding=encoding, infinite=infinite)
    for form in FORMS:
        if form.__name__ != "class_attribute":  # Tiled 1.8 would drop it
            form(draft)
    plays_the_same(resaved(draft.save(tmp_path), name, *options))


@needs_tiled
def test_a_tileset_that_tiled_exported_as_json_looks_the_same(draft, tmp_path):
    tileset = draft.sheet(20, "wheels.png", 55, 37, margin=2, spacing=1)
    child(tileset, "tileoffset", x=3, y=-2)
    animation = child(child(tileset, "tile", {"rolling": True}, id=4), "animation")
    for tile_id in (4, 1):
        child(animation, "frame", tileid=tile_id, duration=70)
    draft.paint(24, 2, 7)
    reference = draft.externalise(tileset, "wheels.tsx")
    from_xml = load_train(draft.save(tmp_path)).art
    reference.set("source", resaved(tmp_path / "wheels.tsx", "wheels.tsj", what="tileset").name)
    assert repr(load_train(draft.save(tmp_path)).art) == repr(from_xml)
