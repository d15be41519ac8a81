"""The committed tilesets, read back as Tiled would read them."""

from functools import cache
from itertools import chain, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from monorail.folders import ASSETS, LEVELS
from monorail.gfx.palette import GREYS
from tools.art import cars
from tools.art.cars import PIECES, TILESETS, layout
from tools.art.drawing import sprite_sheet

FOLDER = LEVELS / "tilesets"
TILE = 16
CLEAR = -1
WHITE = GREYS[7]
ROLLING = [name for name, piece in PIECES.items() if piece.frames > 1 and piece.on_wheels]
CARS = [name for name in ROLLING if not PIECES[name].is_load]
OPEN_DECKS = ["sun_deck", "high_deck"]  # which are there to be dropped through
TOW_LINES = ["tow_line"]  # two trucks, which are there to make a gap
LOCOMOTIVES = [name for name in PIECES if name.endswith("locomotive")]
STRETCHY = [name for name, piece in PIECES.items() if piece.step]
ROUND = [name for name, piece in PIECES.items() if piece.is_round]
WALLED = [name for name in PIECES if f"{name}_wall" in PIECES]


@cache
def greys(path):
    red, _, _, alpha = Image.open(path).convert("RGBA").split()
    return np.where(np.asarray(alpha), np.asarray(red, np.int16), CLEAR)


@cache
def tile_elements():
    return {
        (tileset, int(tile.get("id"))): tile
        for tileset in TILESETS
        for tile in ElementTree.parse(FOLDER / f"{tileset}.tsx").iter("tile")
    }


@cache
def tiles(name, columns=None):
    """A layout in which each id is paired with its tileset."""
    tileset = PIECES[name].tileset
    return [[None if n is None else (tileset, n) for n in row] for row in layout(name, columns)]


def tile_greys(tile):
    if tile is None:
        return np.full((TILE, TILE), CLEAR)
    tileset, number = tile
    whole = greys(FOLDER / f"{tileset}.png")
    row, column = divmod(number, whole.shape[1] // TILE)
    return whole[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]


def collision(tile):
    return tile_elements()[tile].get("type") if tile in tile_elements() else None


def has_property(tile, flag):
    return (
        tile in tile_elements() and tile_elements()[tile].find(f"*/*[@name='{flag}']") is not None
    )


def is_animated(tile):
    return tile in tile_elements() and tile_elements()[tile].find("animation") is not None


def with_tile_above(rows):
    """Every tile with the one above it."""
    for upper, lower in pairwise([[None] * len(rows[0]), *rows]):
        yield from zip(upper, lower, strict=True)


def widths(name):
    piece = PIECES[name]
    return [piece.shortest + piece.step * repeats for repeats in range(6)]


@pytest.mark.parametrize("name", ROUND)
def test_white_marks_the_top_of_a_round_piece_along_its_curve(name):
    picture = np.block([[tile_greys(tile) for tile in row] for row in tiles(name)])
    rows, columns = np.nonzero(picture == WHITE)
    radius = len(picture) / 2
    assert rows.max() < radius * 0.6
    assert np.ptp(columns) > radius * 1.5
    assert (np.hypot(rows + 0.5 - radius, columns + 0.5 - radius) > radius - 3).all()


@pytest.mark.parametrize("name", [name for name in PIECES if name not in ROUND])
def test_white_marks_every_edge_that_can_be_stood_on_and_nothing_else(name):
    for above, tile in with_tile_above(tiles(name)):
        covered = collision(above) == "solid" or collision(above) == collision(tile) == "ladder"
        expected = np.zeros((TILE, TILE), bool)
        expected[0] = collision(tile) is not None and not covered
        assert np.array_equal(tile_greys(tile) == WHITE, expected), tile


@pytest.mark.parametrize("name", PIECES)
def test_no_white_line_hangs_in_the_air(name):
    for tile in chain(*tiles(name)):
        line, beneath = tile_greys(tile)[:2]
        assert np.sum((line == WHITE) & (beneath == CLEAR)) <= 4, tile


@pytest.mark.parametrize("name", sorted(set(CARS) & set(STRETCHY) - {*OPEN_DECKS, *TOW_LINES}))
def test_a_car_keeps_an_unbroken_deck_at_every_length(name):
    for columns in widths(name):
        deck = tiles(name, columns)[-2]
        assert [collision(tile) for tile in deck] == ["solid"] * columns
        assert all((tile_greys(tile)[:8] != CLEAR).all() for tile in deck)


@pytest.mark.parametrize("name", OPEN_DECKS)
def test_an_open_deck_is_one_unbroken_platform_at_every_length(name):
    for columns in widths(name):
        rows = ([collision(tile) for tile in row] for row in tiles(name, columns))
        assert list(filter(any, rows)) == [["platform"] * columns]


@pytest.mark.parametrize("name", WALLED)
def test_an_outer_wall_covers_the_inside_of_its_car_at_every_length(name):
    for columns in widths(name):
        roof = [n for n, tile in enumerate(tiles(name, columns)[0]) if collision(tile) == "solid"]
        indoors = [roof[0] <= column <= roof[-1] for column in range(columns)]
        for row in tiles(f"{name}_wall", columns)[1:-2]:
            assert [tile is not None for tile in row] == indoors


@pytest.mark.parametrize("name", WALLED)
def test_nothing_blocks_the_way_through_a_car_with_an_inside(name):
    assert "solid" not in map(collision, chain(*tiles(name)[1:-2]))


@pytest.mark.parametrize("name", CARS)
def test_only_turning_wheels_touch_the_rails(name):
    touching = [tile for tile in tiles(name)[-1] if (tile_greys(tile)[-1] != CLEAR).any()]
    assert touching
    assert all(has_property(tile, "rolling") for tile in touching)


@pytest.mark.parametrize("name", ROLLING)
def test_a_body_bobbing_on_its_wheels_opens_no_gap(name):
    for above, tile in with_tile_above(tiles(name)):
        if has_property(above, "rolling") and not has_property(tile, "rolling"):
            touching = (tile_greys(above)[-1] != CLEAR) & (tile_greys(tile)[0] != CLEAR)
            assert not touching.any(), tile


@pytest.mark.parametrize("name", TOW_LINES)
def test_a_tow_line_has_a_floor_only_on_its_trucks(name):
    for columns in widths(name):
        deck = [collision(tile) for tile in tiles(name, columns)[-2]]
        assert deck == ["solid"] * 3 + [None] * (columns - 6) + ["solid"] * 3


def test_no_two_pieces_share_a_name():
    assert len(PIECES) == sum(map(len, TILESETS.values()))


def test_only_the_locomotives_smoke_each_from_one_tile_of_its_chimney():
    smoking = [
        (name, collision(above))
        for name in PIECES
        for above, tile in with_tile_above(tiles(name))
        if has_property(tile, "smoke")
    ]
    assert smoking == [(name, None) for name in LOCOMOTIVES]


@pytest.mark.parametrize("name", LOCOMOTIVES)
def test_a_firebox_flickers_even_when_the_wheels_are_still(name):
    assert any(
        is_animated(tile) and not has_property(tile, "rolling") for tile in chain(*tiles(name))
    )


@pytest.mark.parametrize(
    ("last", "corner"), [("herald", 2194), ("snowplough", 3121), ("mono_flat", 1361)]
)
def test_tiles_stay_where_levels_expect_them(last, corner):
    assert layout(last)[0][0] == corner


@pytest.mark.parametrize(("name", "columns"), [("boxcar", 15), ("boxcar", 8), ("locomotive", 22)])
def test_a_width_that_a_piece_cannot_take_is_refused(name, columns):
    with pytest.raises(ValueError, match=name):
        layout(name, columns)


def test_the_committed_files_are_what_the_source_draws(tmp_path, monkeypatch):
    monkeypatch.setattr(cars, "LEVELS", tmp_path)
    monkeypatch.setattr(sprite_sheet, "ASSETS", tmp_path)
    cars.draw()
    sheets = [(LEVELS, f"tilesets/{name}", "tsx") for name in TILESETS]
    for folder, stem, suffix in [*sheets, (ASSETS, "sprites/coupling", "json")]:
        image, text = f"{stem}.png", f"{stem}.{suffix}"
        assert np.array_equal(greys(tmp_path / image), greys(folder / image))
        assert (tmp_path / text).read_text("utf-8") == (folder / text).read_text("utf-8")
