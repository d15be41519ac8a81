"""Every way of piling art up is measured, and art that is spread out is not taken for a pile."""

import pytest

from monorail.tiled import limits, read_train
from tests.tiled.maps import PLAIN, SPARE, Draft, child
from tests.tiled.oversized_levels import png_header

PAST = limits.OVERDRAW.maximum + 1


def stretched(draft, n, gid=PLAIN, spacing=1):
    draft.shape(None, n * spacing, 0, gid=gid, width=1000 - n, height=1000)


def rotated(draft, n):
    draft.shape(None, 0, 0, gid=PLAIN, width=2000, height=2, rotation=40 + n / 10)


def image_layer(draft, n, size=512, **attributes):
    draft.image(child(draft.root, "imagelayer", **attributes), "sky.png", size, size)


def repeating(draft, n):
    image_layer(draft, n, size=1, repeatx=1, repeaty=1)


def scrolling_together(draft, n):
    image_layer(draft, n, offsetx=5000 * n, parallaxx=n + 2)


def oversized_cells(draft, n):
    if not n:
        draft.sheet(100, "big.png", 1024, 1024, tilewidth=1024, tileheight=1024)
    draft.paint(100, n % 20, n // 20)


def causes(folder, add, count):
    draft = Draft()
    animation = child(child(draft.tileset, "tile", id=SPARE - 1), "animation")
    for frame in range(2):
        child(animation, "frame", tileid=frame, duration=50)
    for n in range(count):
        add(draft, n)
    return [problem.cause for problem in read_train(draft.save(folder)).problems]


@pytest.mark.parametrize(
    "add", [stretched, rotated, image_layer, repeating, scrolling_together, oversized_cells]
)
def test_a_pile_is_refused_just_past_the_limit(add, tmp_path):
    assert causes(tmp_path, add, PAST - 2) == []
    assert causes(tmp_path, add, PAST) == [limits.OVERDRAW.error().cause]


def test_animated_art_counts_for_more(tmp_path):
    found = causes(tmp_path, lambda draft, n: stretched(draft, n, SPARE), PAST // 3)
    assert found == [limits.OVERDRAW.error().cause]


def test_art_that_is_spread_along_the_train_is_no_pile(tmp_path):
    assert causes(tmp_path, lambda draft, n: stretched(draft, n, spacing=500), 500) == []


def test_an_image_counts_once_for_each_transparent_colour(draft, tmp_path):
    (tmp_path / "big.png").write_bytes(png_header(4096, 4096))
    for n in range(5):
        child(child(draft.root, "imagelayer"), "image", source="big.png", trans=f"00000{n}")
    assert read_train(draft.save(tmp_path)).problems[-1].cause == limits.ALL_PIXELS.error().cause
