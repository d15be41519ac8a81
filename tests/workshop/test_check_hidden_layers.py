"""A layer that was left hidden is warned of, and a collision layer is not."""

from xml.etree.ElementTree import parse

import pytest

from monorail.workshop.check import check_level
from tests.tiled.maps import FLOOR, PLAIN, Draft, child


@pytest.mark.parametrize("hiding", [{"visible": "0"}, {"opacity": "0"}])
@pytest.mark.parametrize(("name", "warnings"), [("loads", 1), ("cars", 1), ("walls", 0)])
def test_hiding_a_layer_of_the_starter_is_warned_of_if_it_has_terrain(
    starter, hiding, name, warnings
):
    tree = parse(starter)
    tree.find(f"layer[@name='{name}']").attrib |= hiding
    tree.write(starter)
    found = [(one.severity, one.layer, "invisible" in one.cause) for one in check_level(starter)]
    assert found == [("warning", name, True)] * warnings


@pytest.fixture
def collision_only():
    """Sixteen hidden tiles of floor."""
    draft = Draft()
    draft.body.set("visible", "0")
    return draft


@pytest.mark.parametrize(("columns", "warnings"), [(0, 0), (5, 1), (12, 0), (20, 0)])
def test_a_collision_layer_needs_art_over_half_of_it_if_there_is_any(
    collision_only, tmp_path, columns, warnings
):
    collision_only.paint(PLAIN, 0, FLOOR // 16, columns, layer=collision_only.tile_layer("art"))
    assert len(check_level(collision_only.save(tmp_path))) == warnings


@pytest.mark.parametrize(
    ("width", "settings", "warnings"),
    [(320, {}, 0), (32, {}, 1), (32, {"repeatx": 1}, 0), (320, {"parallaxx": 0.5}, 1)],
)
def test_the_art_may_be_an_image_layer(collision_only, tmp_path, width, settings, warnings):
    layer = child(collision_only.root, "imagelayer", name="art", **settings)
    collision_only.image(layer, "art.png", width, 128)
    assert len(check_level(collision_only.save(tmp_path))) == warnings


def test_the_art_may_be_a_stretched_tile_object(collision_only, tmp_path):
    collision_only.shape(None, 0, 128, gid=PLAIN, width=320, height=128)
    assert check_level(collision_only.save(tmp_path)) == []
