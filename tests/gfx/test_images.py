import numpy as np
import pygame
import pytest
from PIL import Image

from monorail.folders import ASSETS
from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, GREYS, TONES
from monorail.gfx.sprites import MAX_CACHED_PIXELS, SpriteSheet


def pixels(path, transparent=None):
    picture = images.from_indexed(images.load(path, transparent))
    return [tuple(picture.get_at((x, 0)))[:3] for x in range(picture.width)]


def indexed(path, palette, **options):
    picture = Image.fromarray(np.arange(len(palette), dtype=np.uint8)[None])
    picture.putpalette([level for colour in palette for level in colour])
    picture.save(path, **options)
    return path


def test_every_picture_of_ours_is_saved_ready_to_use():
    for path in ASSETS.rglob("*.png"):
        with Image.open(path) as picture:
            assert picture.getpalette() == [level for tone in images.PALETTE for level in tone]
            assert picture.info["transparency"] == images.TRANSPARENT_INDEX


@pytest.mark.parametrize("mode", ["P", "RGBA", "LA"])
def test_a_picture_reads_the_same_however_an_editor_saved_it(tmp_path, mode):
    path = indexed(tmp_path / "ours.png", images.PALETTE, transparency=images.TRANSPARENT_INDEX)
    with Image.open(path) as picture:
        (picture if mode == "P" else picture.convert("RGBA").convert(mode)).save(tmp_path / "a.png")
    assert pixels(tmp_path / "a.png") == [*TONES, COLORKEY]


def test_another_palette_is_not_taken_for_ours(tmp_path):
    palette = [(0, 0, 0), (255, 255, 255), (255, 0, 0)]
    path = indexed(tmp_path / "a.png", palette, transparency=0)
    assert pixels(path) == [COLORKEY, TONES[7], TONES[2]]


def test_our_palette_with_another_colour_transparent_is_read_as_it_says(tmp_path):
    path = indexed(tmp_path / "a.png", images.PALETTE, transparency=3)
    assert pixels(path) == [*TONES[:3], COLORKEY, *TONES[4:], TONES[0]]


def test_tiled_can_leave_out_one_of_our_tones(tmp_path):
    path = indexed(tmp_path / "a.png", images.PALETTE, transparency=images.TRANSPARENT_INDEX)
    assert pixels(path, (GREYS[7],) * 3) == [*TONES[:7], COLORKEY, COLORKEY]


def test_a_large_sheet_evicts_old_frames_and_renders_them_again_alike():
    mountain = SpriteSheet.load("mountain")
    assert mountain.frame_counts["strata"] * mountain.width * mountain.height > MAX_CACHED_PIXELS
    first = mountain.frame("strata", 0)
    assert mountain.frame("strata", 0) is first
    for number in range(mountain.frame_counts["strata"]):
        mountain.frame("strata", number)
    again = mountain.frame("strata", 0)
    assert again is not first
    assert pygame.image.tobytes(again, "RGB") == pygame.image.tobytes(first, "RGB")
