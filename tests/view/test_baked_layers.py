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
from monorail.view.train.baked_layers import CHUNK_SIZE
from monorail.view.train.level_graphics import LevelGraphics

SCREEN = (640, 360)


@pytest.fixture
def tile(tmp_path):
    """Makes a TileSprite from (tone, milliseconds) pairs."""
    sheet, path = images.opaque_surface((16 * len(TONES), 16)), tmp_path / "tones.png"
    for number, tone in enumerate(TONES):
        sheet.fill(tone, (16 * number, 0, 16, 16))
    pygame.image.save(sheet, path)

    def sprite(*frames, size=16, **transform):
        tile_frames = (
            TileFrame(ImageRegion(path, 16 * tone, 0, 16, 16), ms) for tone, ms in frames
        )
        return TileSprite(tuple(tile_frames), size, size, **transform)

    return sprite


@pytest.fixture
def new_surfaces(monkeypatch):
    monkeypatch.setattr(images, "transparent_surface", Mock(wraps=images.transparent_surface))
    return images.transparent_surface


def bake_layers(*layers):
    car = CarArt(tuple(CarLayer(tuple(tiles)) for tiles in layers))
    return LevelGraphics(TrainArt((car,), "desert")).car(0).layers


def draw(baked, x=0, y=0, ms=0):
    canvas = images.opaque_surface(SCREEN)
    for layer in baked:
        layer.draw(canvas, x, y, ms)
    return canvas


def test_sixteen_layers_that_fill_the_screen_are_baked_once(tile, new_surfaces):
    corners = product(
        range(CHUNK_SIZE - 8, 4 * CHUNK_SIZE, 2 * CHUNK_SIZE),
        range(CHUNK_SIZE - 8, 3 * CHUNK_SIZE, CHUNK_SIZE),
    )
    baked = bake_layers(*[[PlacedTile(x, y, tile((3, 0))) for x, y in corners]] * 16)
    draw(baked, -200, -200)
    assert new_surfaces.call_count == 16 * 4 * 3
    draw(baked, -201, -200)
    assert new_surfaces.call_count == 16 * 4 * 3


def test_a_screenful_of_different_animated_tiles_is_rendered_once(tile, new_surfaces):
    cells = product(range(0, 640, 16), range(0, 352, 16))
    baked = bake_layers([PlacedTile(x, y, tile((1, 50), (6, 50))) for x, y in cells])
    for ms in (0, 50, 100, 150):
        draw(baked, ms=ms)
    assert new_surfaces.call_count == 2 * 40 * 22


def test_a_car_image_renders_only_the_tiles_that_it_shows(tile, new_surfaces):
    (tower,) = bake_layers(
        [PlacedTile(0, y, tile((5, 0), flip_x=True)) for y in range(0, 4096, 16)]
    )
    image = images.opaque_surface((16, CHUNK_SIZE))
    tower.bake_into(image, 0, CHUNK_SIZE - 4096)
    assert new_surfaces.call_count == CHUNK_SIZE // 16
    assert pygame.transform.average_color(image)[:3] == TONES[5]


def test_a_frame_of_no_length_is_in_neither_the_ride_nor_a_car_image(tile):
    (layer,) = bake_layers([PlacedTile(0, 0, tile((2, 0), (6, 100)))])
    image = images.opaque_surface((16, 16))
    layer.bake_into(image, 0, 0)
    assert image.get_at((8, 8))[:3] == draw([layer]).get_at((8, 8))[:3] == TONES[6]


def test_animated_tiles_overlap_in_their_own_order_across_the_edge_of_a_chunk(tile):
    under, over = tile((2, 50), (3, 50), size=64), tile((6, 50), (7, 50))
    baked = bake_layers(
        [PlacedTile(CHUNK_SIZE - 32, 0, under), PlacedTile(CHUNK_SIZE - 24, 0, over)]
    )
    assert draw(baked).get_at((CHUNK_SIZE - 16, 8))[:3] == TONES[6]


@pytest.mark.parametrize("flipped", [False, True])
def test_a_bad_save_of_an_image_leaves_the_train_as_it_was(tile, flipped):
    sprite = tile((6, 0), flip_x=flipped)
    baked = bake_layers([PlacedTile(0, 0, sprite)])
    sprite.frames[0].region.image.write_bytes(b"")
    assert draw(baked).get_at((8, 8))[:3] == TONES[6]


def test_a_repainted_image_is_seen_when_the_train_is_next_loaded(tile):
    sprite, repainted = tile((0, 0)), images.opaque_surface((16, 16))
    draw(bake_layers([PlacedTile(0, 0, sprite)]))
    repainted.fill(TONES[5])
    pygame.image.save(repainted, sprite.frames[0].region.image)
    assert draw(bake_layers([PlacedTile(0, 0, sprite)])).get_at((8, 8))[:3] == TONES[5]
