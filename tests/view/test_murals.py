"""A designer's art can be far richer than the campaign's, and must still be prepared only once."""

from itertools import product
from unittest.mock import Mock

import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.tiled.art import (
    CarArt,
    CarLayer,
    ImageRegion,
    PlacedTile,
    TileFrame,
    TileSprite,
    TrainArt,
)
from monorail.view.train.baked_layers import PANEL
from monorail.view.train.level_graphics import LevelGraphics

SCREEN = (640, 360)


@pytest.fixture
def tile(tmp_path):
    """Makes a look from (tone, milliseconds) pairs."""
    sheet, path = images.opaque_surface((16 * len(TONES), 16)), tmp_path / "tones.png"
    for number, tone in enumerate(TONES):
        sheet.fill(tone, (16 * number, 0, 16, 16))
    pygame.image.save(sheet, path)

    def look(*frames, size=16, **pose):
        clips = (TileFrame(ImageRegion(path, 16 * tone, 0, 16, 16), ms) for tone, ms in frames)
        return TileSprite(tuple(clips), size, size, **pose)

    return look


@pytest.fixture
def new_surfaces(monkeypatch):
    monkeypatch.setattr(images, "blank", Mock(wraps=images.transparent_surface))
    return images.transparent_surface


def murals_of(*layers):
    car = CarArt(tuple(CarLayer(tuple(stamps)) for stamps in layers))
    return LevelGraphics(TrainArt((car,), "desert")).car(0).coats


def draw(murals, x=0, y=0, ms=0):
    canvas = images.opaque_surface(SCREEN)
    for mural in murals:
        mural.draw(canvas, x, y, ms)
    return canvas


def test_sixteen_layers_that_fill_the_screen_are_baked_once(tile, new_surfaces):
    corners = product(range(PANEL - 8, 4 * PANEL, 2 * PANEL), range(PANEL - 8, 3 * PANEL, PANEL))
    murals = murals_of(*[[PlacedTile(x, y, tile((3, 0))) for x, y in corners]] * 16)
    draw(murals, -200, -200)
    assert new_surfaces.call_count == 16 * 4 * 3
    draw(murals, -201, -200)
    assert new_surfaces.call_count == 16 * 4 * 3


def test_a_screenful_of_different_animated_tiles_is_cut_once(tile, new_surfaces):
    cells = product(range(0, 640, 16), range(0, 352, 16))
    murals = murals_of([PlacedTile(x, y, tile((1, 50), (6, 50))) for x, y in cells])
    for ms in (0, 50, 100, 150):
        draw(murals, ms=ms)
    assert new_surfaces.call_count == 2 * 40 * 22


def test_a_portrait_cuts_only_the_tiles_that_it_shows(tile, new_surfaces):
    (tower,) = murals_of([PlacedTile(0, y, tile((5, 0), flip_x=True)) for y in range(0, 4096, 16)])
    picture = images.opaque_surface((16, PANEL))
    tower.paint(picture, 0, PANEL - 4096)
    assert new_surfaces.call_count == PANEL // 16
    assert pygame.transform.average_color(picture)[:3] == TONES[5]


def test_a_frame_of_no_length_is_in_neither_the_ride_nor_a_portrait(tile):
    (mural,) = murals_of([PlacedTile(0, 0, tile((2, 0), (6, 100)))])
    picture = images.opaque_surface((16, 16))
    mural.paint(picture, 0, 0)
    assert picture.get_at((8, 8))[:3] == draw([mural]).get_at((8, 8))[:3] == TONES[6]


def test_animated_tiles_overlap_in_their_own_order_across_the_edge_of_a_panel(tile):
    under, over = tile((2, 50), (3, 50), size=64), tile((6, 50), (7, 50))
    murals = murals_of([PlacedTile(PANEL - 32, 0, under), PlacedTile(PANEL - 24, 0, over)])
    assert draw(murals).get_at((PANEL - 16, 8))[:3] == TONES[6]


@pytest.mark.parametrize("flipped", [False, True])
def test_a_bad_save_of_an_image_leaves_the_train_as_it_was(tile, flipped):
    look = tile((6, 0), flip_x=flipped)
    murals = murals_of([PlacedTile(0, 0, look)])
    look.frames[0].region.image.write_bytes(b"")
    assert draw(murals).get_at((8, 8))[:3] == TONES[6]


def test_a_repainted_image_is_seen_when_the_train_is_next_loaded(tile):
    look, repainted = tile((0, 0)), images.opaque_surface((16, 16))
    draw(murals_of([PlacedTile(0, 0, look)]))
    repainted.fill(TONES[5])
    pygame.image.save(repainted, look.frames[0].region.image)
    assert draw(murals_of([PlacedTile(0, 0, look)])).get_at((8, 8))[:3] == TONES[5]
