import weakref

import numpy as np
import pygame
import pytest

from monorail.gfx import images
from monorail.gfx.nine_slice import CACHED_BOXES, nine_slice
from monorail.gfx.palette import COLORKEY
from monorail.gfx.sprites import sprite_sheet

every_sprite = pytest.mark.parametrize(
    ("name", "row"), [("panel", "card"), ("board", "sign"), ("keycap", "key"), ("keycap", "button")]
)


def pixels(surface):
    canvas = images.transparent_surface(surface.get_size())
    canvas.blit(surface)
    return pygame.surfarray.array3d(canvas)


@every_sprite
def test_a_box_of_the_drawn_size_is_the_drawing(name, row):
    drawing = sprite_sheet(name).frame(row)
    assert np.array_equal(pixels(nine_slice(name, drawing.get_size(), row)), pixels(drawing))


@every_sprite
def test_a_large_box_keeps_its_corners_and_has_no_holes(name, row):
    drawing, large = (
        pixels(sprite_sheet(name).frame(row)),
        pixels(nine_slice(name, (203, 101), row)),
    )
    wide, tall = sprite_sheet(name).origin
    for across in (slice(wide), slice(-wide, None)):
        for down in (slice(tall), slice(-tall, None)):
            assert np.array_equal(large[across, down], drawing[across, down])
    assert not (large[wide:-wide] == COLORKEY).all(axis=2).any()


def test_the_grain_of_a_board_repeats_rather_than_stretching():
    board = sprite_sheet("board")
    corner = board.origin[0]
    grain = pixels(board.frame("sign"))[corner:-corner]
    long = pixels(nine_slice("board", (2 * corner + 3 * len(grain), board.height)))
    assert np.array_equal(long[corner:-corner], np.concatenate([grain] * 3))


def test_a_panel_too_small_for_its_corners_still_has_a_border_on_every_side():
    small = pixels(nine_slice("panel", (41, 30)))
    assert np.array_equal(small, small[::-1, ::-1])
    assert small.max() > small.min()


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (5, 300), (640, 360)])
def test_a_box_is_the_size_asked_for(size):
    assert nine_slice("panel", size).get_size() == size


def test_the_first_row_is_the_default():
    default = pixels(nine_slice("keycap", (20, 13)))
    assert np.array_equal(default, pixels(nine_slice("keycap", (20, 13), "key")))
    assert not np.array_equal(default, pixels(nine_slice("keycap", (20, 13), "button")))


def test_a_box_is_cached_until_many_others_have_been_made():
    first = weakref.ref(nine_slice("board", (50, 20)))
    assert nine_slice("board", (50, 20)) is first()
    for width in range(CACHED_BOXES):
        nine_slice("board", (width, 21))
    assert first() is None
