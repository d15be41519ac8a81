from itertools import product

import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.tiled.art import ImageRegion, TileSprite
from monorail.view.train.tile_sampling import sample_tile

SOURCE = images.indexed(np.random.default_rng(1).integers(0, 9, (20, 20), np.uint8))
REGION = ImageRegion(None, 3, 2, 12, 7)


def sampled(sprite, part=None, region=REGION):
    part = part or pygame.Rect((0, 0), sprite.rotated_size)
    return pygame.surfarray.array2d(sample_tile(SOURCE, region, sprite, part))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_it_agrees_with_pygames_own_transforms(rotation):
    for diagonal, flip_x, flip_y, scale in product((0, 1), (0, 1), (0, 1), (1, 4)):
        image = images.from_indexed(SOURCE, pygame.Rect(REGION[1:5]))
        if diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.scale_by(pygame.transform.flip(image, flip_x, flip_y), scale)
        sprite = TileSprite((), *image.size, diagonal, flip_x, flip_y, rotation)
        wanted = pygame.surfarray.array2d(pygame.transform.rotate(image, -rotation))
        assert np.array_equal(sampled(sprite), wanted)


def test_a_part_is_the_same_as_that_part_of_the_whole():
    sprite = TileSprite((), 101, 57, flip_x=True, rotation=33)
    part = sampled(sprite, pygame.Rect(40, 9, 30, 50))
    assert np.array_equal(part, sampled(sprite)[40:70, 9:59])


def test_what_is_outside_an_image_that_has_shrunk_is_transparent():
    pixels = sampled(TileSprite((), 24, 7), region=REGION._replace(x=14))
    assert (pixels[12:] == images.transparent_surface((1, 1)).get_at_mapped((0, 0))).all()
