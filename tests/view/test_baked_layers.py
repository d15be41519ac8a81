"""A designer's art can be far richer than the campaign's, and must still be prepared only once."""

from dataclasses import replace
from itertools import product
from unittest.mock import Mock

import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.tiled.art import (
    BackgroundLayer,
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


@pytest.mark.parametrize("rotation", [0, 30])
@pytest.mark.parametrize("frames", [[(3, 0)], [(3, 50), (6, 50)]], ids=["still", "animated"])
def test_a_giant_tile_costs_only_what_is_seen(tile, new_surfaces, frames, rotation):
    giant = PlacedTile(-1000, -1000, tile(*frames, size=2900, rotation=rotation))
    canvas = draw(bake_layers([giant]))
    assert pygame.transform.average_color(canvas)[:3] == TONES[3]
    pixels = sum(width * height for ((width, height),), _ in new_surfaces.call_args_list)
    assert pixels < 4 * SCREEN[0] * SCREEN[1]


def test_hundreds_of_sparse_layers_are_baked_once(tile, new_surfaces):
    baked = bake_layers(*[[PlacedTile(x, 0, tile((3, 0))) for x in (0, 240, 300, 600)]] * 200)
    draw(baked)
    draw(baked, -1)
    assert new_surfaces.call_count == 200 * 3


@pytest.mark.parametrize("repeat", [(True, True), (True, False), (False, True)])
@pytest.mark.parametrize("size", [(1, 1), (3, 2), (37, 5)])
def test_a_tiny_repeating_image_fills_the_screen_in_a_few_blits(tile, size, repeat):
    class Canvas(pygame.Surface):
        blit = Mock(side_effect=lambda *arguments: pygame.Surface.blit(canvas, *arguments))

    sprite = tile((3, 0))
    region = sprite.frames[0].region._replace(x=31, width=size[0], height=size[1])
    sprite = replace(sprite, frames=(TileFrame(region, 1),), width=size[0], height=size[1])
    layer = BackgroundLayer((PlacedTile(10, 20, sprite),), repeat=repeat)
    canvas = Canvas(SCREEN, 0, 32)
    canvas.fill((255, 0, 0))
    LevelGraphics(TrainArt((), "desert", (layer,))).draw_background_layers(canvas, -7, -9, False)
    assert Canvas.blit.call_count <= 40
    for x, y in product([*range(60), *range(250, 330), 639], (0, 29, 30, 200, 359)):
        is_covered = (repeat[0] or 0 <= x - 17 < size[0]) and (repeat[1] or 0 <= y - 29 < size[1])
        tone = TONES[(31 + (x - 17) % size[0]) // 16]
        assert canvas.get_at((x, y))[:3] == (tone if is_covered else (255, 0, 0))
