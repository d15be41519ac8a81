"""Wikit's pitch: the game's own, the same as a designer might save it, and invalid ones."""

import base64
import shutil
import struct
import zlib
from xml.etree.ElementTree import SubElement, parse

import pytest

from monorail.lounge.wikit.pitch_file import PITCH_PATH, load_pitch
from monorail.tiled import LevelError

WALL, HOLE, POGO, FLAG = 1, 2, 3, 4


@pytest.fixture
def resaved(tmp_path):
    """Reads a copy of the pitch after a change to its <map>."""

    def read(change):
        shutil.copytree(PITCH_PATH.parent, tmp_path, dirs_exist_ok=True)
        tree = parse(PITCH_PATH)
        change(tree.getroot())
        tree.write(tmp_path / PITCH_PATH.name)
        return load_pitch(tmp_path / PITCH_PATH.name)

    return read


def compress(saved):
    for data in saved.iter("data"):
        gids = [int(gid) for gid in data.text.split(",")]
        data.text = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
        data.attrib = {"encoding": "base64", "compression": "zlib"}


def embed(saved, class_attribute="type"):
    tileset, external = saved.find("tileset"), parse(PITCH_PATH.with_suffix(".tsx")).getroot()
    tileset.attrib = external.attrib | {"firstgid": "1"}
    tileset.extend(external)
    for tile in tileset.iter("tile"):
        tile.set(class_attribute, tile.attrib.pop("type"))


def misspell(saved):
    embed(saved)
    saved.find("tileset/tile").set("type", "wal")


def place_as_object(saved):
    SubElement(SubElement(saved, "objectgroup"), "object", gid=str(WALL), x="0", y="20")


def paint(gid, column, row, **attributes):
    def on_a_new_layer(saved):
        gids = [gid if index == row * 29 + column else 0 for index in range(29 * 13)]
        layer = SubElement(saved, "layer", attributes, name="New", width="29", height="13")
        SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))

    return on_a_new_layer


def test_the_games_pitch_is_the_same_from_either_end():
    pitch = load_pitch()
    assert (pitch.width, pitch.height, len(pitch.holes), len(pitch.pogo_sticks)) == (29, 13, 2, 2)
    for squares in (pitch.walls, pitch.holes, pitch.pogo_sticks, [pitch.flag]):
        assert squares
        assert {(28 - column, row) for column, row in squares} == set(squares)


@pytest.mark.parametrize(
    "change", [compress, embed, lambda saved: embed(saved, "class"), paint(WALL, 5, 5, visible="0")]
)
def test_another_way_of_saving_reads_the_same(resaved, change):
    assert resaved(change) == load_pitch()


def test_a_flipped_wall_on_a_new_layer_is_a_wall(resaved):
    assert resaved(paint(WALL | 1 << 31, 5, 7)).walls == load_pitch().walls | {(5, 7)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (paint(FLAG, 5, 5), r"tile \(5, 5\).*second flag"),
        (paint(HOLE, 14, 6), "centre spot"),
        (paint(POGO, 6, 2), "shares its square with a wall"),
        (paint(WALL, 5, 5, offsetx="20"), "shifted"),
        (paint(999, 5, 5), r"tile \(5, 5\)"),
        (misspell, 'no class "wal"'),
        (place_as_object, "placed as an object"),
        (lambda saved: saved.set("width", "30"), "30x13"),
        (lambda saved: saved.set("width", "15"), "off the pitch"),
        (lambda saved: saved.set("tilewidth", "16"), "Use 20x20"),
        (lambda saved: saved.set("infinite", "1"), "infinite"),
        (lambda saved: saved.find("tileset").set("source", "gone.tsx"), "gone.tsx"),
    ],
)
def test_a_bad_pitch_is_refused_with_the_cause(resaved, change, cause):
    with pytest.raises(LevelError, match=cause):
        resaved(change)
