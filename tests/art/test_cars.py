"""The committed tileset, read back as Tiled would read it."""

from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from monorail.folders import ASSETS, LEVELS
from monorail.view.tones import GREYS
from tools.art import cars, sheet
from tools.art.cars import PIECES, layout

TILESETS = LEVELS / "tilesets"
TILE = 16
CLEAR = -1
WHITE = GREYS[7]
CARS = [name for name, piece in PIECES.items() if piece.frames > 1]
STRETCHY = [name for name, piece in PIECES.items() if piece.step]


@cache
def greys(path):
    image = pygame.image.load(path)
    grey = pygame.surfarray.array_red(image).astype(int)
    return np.where(pygame.surfarray.array_alpha(image), grey, CLEAR).T


@cache
def described():
    return {int(t.get("id")): t for t in ElementTree.parse(TILESETS / "cars.tsx").iter("tile")}


def picture(tile):
    if tile is None:
        return np.full((TILE, TILE), CLEAR)
    whole = greys(TILESETS / "cars.png")
    row, column = divmod(tile, whole.shape[1] // TILE)
    return whole[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]


def collision(tile):
    return described()[tile].get("type") if tile in described() else None


def has(tile, flag):
    return tile in described() and described()[tile].find(f"*/*[@name='{flag}']") is not None


def stacked(rows):
    """Every tile with the one above it."""
    for upper, lower in pairwise([[None] * len(rows[0]), *rows]):
        yield from zip(upper, lower, strict=True)


def widths(name):
    piece = PIECES[name]
    return [piece.shortest + piece.step * repeats for repeats in range(6)]


@pytest.mark.parametrize("name", PIECES)
def test_white_marks_every_edge_that_can_be_stood_on_and_nothing_else(name):
    for above, tile in stacked(layout(name)):
        covered = collision(above) == "solid" or collision(above) == collision(tile) == "ladder"
        expected = np.zeros((TILE, TILE), bool)
        expected[0] = collision(tile) is not None and not covered
        assert np.array_equal(picture(tile) == WHITE, expected), tile


@pytest.mark.parametrize("name", PIECES)
def test_no_white_line_hangs_in_the_air(name):
    for tile in np.ravel(layout(name)):
        line, beneath = picture(tile)[:2]
        assert np.sum((line == WHITE) & (beneath == CLEAR)) <= 4, tile


@pytest.mark.parametrize("name", sorted(set(CARS) & set(STRETCHY)))
def test_a_car_keeps_an_unbroken_deck_at_every_length(name):
    for columns in widths(name):
        deck = layout(name, columns)[-2]
        assert [collision(tile) for tile in deck] == ["solid"] * columns
        assert all((picture(tile)[:8] != CLEAR).all() for tile in deck)


@pytest.mark.parametrize("name", ["coach", "express"])
def test_an_outer_wall_covers_the_inside_of_its_car_at_every_length(name):
    for columns in widths(name):
        roof = [collision(tile) == "solid" for tile in layout(name, columns)[0]]
        for row in layout(f"{name}_wall", columns)[1:4]:
            assert [tile is not None for tile in row] == roof


@pytest.mark.parametrize("name", CARS)
def test_only_turning_wheels_touch_the_rails(name):
    touching = [tile for tile in layout(name)[-1] if (picture(tile)[-1] != CLEAR).any()]
    assert touching
    assert all(has(tile, "rolling") for tile in touching)


@pytest.mark.parametrize("name", CARS)
def test_a_body_bobbing_on_its_wheels_opens_no_gap(name):
    for above, tile in stacked(layout(name)):
        if has(above, "rolling") and not has(tile, "rolling"):
            assert not ((picture(above)[-1] != CLEAR) & (picture(tile)[0] != CLEAR)).any(), tile


def test_only_the_top_of_the_locomotive_smokes():
    (chimney,) = [tile for tile in described() if has(tile, "smoke")]
    assert chimney in layout("locomotive")[0]


@pytest.mark.parametrize(("name", "columns"), [("boxcar", 15), ("boxcar", 8), ("locomotive", 22)])
def test_a_width_that_a_piece_cannot_take_is_refused(name, columns):
    with pytest.raises(ValueError, match=name):
        layout(name, columns)


def test_the_committed_files_are_what_the_source_draws(tmp_path, monkeypatch):
    monkeypatch.setattr(cars, "LEVELS", tmp_path)
    monkeypatch.setattr(sheet, "ASSETS", tmp_path)
    cars.draw()
    for folder, path in ((LEVELS, "tilesets/cars.png"), (ASSETS, "sprites/coupling.png")):
        assert np.array_equal(greys(tmp_path / path), greys(folder / path))
    for folder, path in ((LEVELS, "tilesets/cars.tsx"), (ASSETS, "sprites/coupling.json")):
        assert (tmp_path / path).read_text("utf-8") == (folder / path).read_text("utf-8")
