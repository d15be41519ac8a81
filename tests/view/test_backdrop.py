import gc
import weakref
from itertools import pairwise

import numpy as np
import pygame
import pytest

from monorail.appearance.scenery import SCENERIES
from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, GREYS, TONES
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.scenery.backdrop import USUAL_RAILS_Y, Backdrop
from monorail.view.scenery.parallax import ParallaxLayer

NAMES = sorted(folder.name for folder in SCENERIES.iterdir())
INSIDE_A_TORNADO = {"whirlwind", "eye"}
TWO_MINUTES = 2 * 60 * 60 * 8
DISTANCES = (-70_001.5, -1, 0, 0.4, 777, 26_400, 57_600.25, 1e9)
HEIGHTS = (312, 319, 320, 321, 360, 450, 700, 1500, 9000)
# Only one, because SDL encodes a run-length image afresh whenever it is drawn on another surface.
CANVAS = images.transparent_surface((VIEW_WIDTH, VIEW_HEIGHT))


@pytest.fixture(params=NAMES, scope="module")
def backdrop(request):
    return Backdrop(request.param)


@pytest.fixture(params=sorted(set(NAMES) - INSIDE_A_TORNADO), scope="module")
def country(request):
    """A backdrop that has a track and land."""
    return Backdrop(request.param)


def drawn(draw, *arguments):
    """The pixels, as [x, y], that a drawing leaves on a clear screen."""
    CANVAS.fill(COLORKEY)
    draw(CANVAS, *arguments)
    return pygame.surfarray.pixels2d(CANVAS).copy(order="K")


def pixel(colour):
    return images.opaque_surface((1, 1)).map_rgb(colour)


def scrolled(layer, pixels):
    return drawn(layer.draw, (pixels + 0.5) / layer.parallax_x, 0)


def moving(backdrop):
    return [layer for layer in (*backdrop.behind, *backdrop.in_front) if layer.parallax_x]


# The heights are the inner loop, because each new distance has new chunks to unpack.
@pytest.mark.parametrize("travelled", DISTANCES)
def test_every_pixel_is_covered_with_one_of_the_eight_greys(backdrop, travelled):
    for rails_y in HEIGHTS:
        picture = drawn(backdrop.draw_behind, travelled, rails_y)
        covered = sum(np.count_nonzero(picture == pixel(tone)) for tone in TONES)
        assert covered == picture.size, rails_y


@pytest.mark.parametrize("travelled", DISTANCES)
def test_skipping_hidden_rows_changes_nothing(backdrop, travelled):
    def every_layer_whole(canvas, rails_y):
        for layer in backdrop.behind:
            layer.draw(canvas, travelled, rails_y - USUAL_RAILS_Y)

    for rails_y in HEIGHTS:
        quick = drawn(backdrop.draw_behind, travelled, rails_y)
        assert np.array_equal(quick, drawn(every_layer_whole, rails_y)), rails_y


def test_layers_slide_left_in_one_piece_as_they_wrap(backdrop):
    for layer in moving(backdrop):
        for start in (layer.x - 330, layer.x - 5, layer.x + layer.period - 5):
            before, after = scrolled(layer, start), scrolled(layer, start + 10)
            assert np.array_equal(before[10:], after[:-10])


def test_a_picture_joins_its_own_start_as_smoothly_as_it_runs_elsewhere(backdrop):
    for layer in moving(backdrop):
        picture = scrolled(layer, layer.x - VIEW_WIDTH // 2)
        changes = (picture[1:] != picture[:-1]).sum(axis=1)
        join = VIEW_WIDTH // 2 - 1
        if layer.period == layer.width:
            assert changes[join] <= np.delete(changes, join).max()


def test_nearer_layers_move_faster_and_drop_further(country):
    for far, near in pairwise((*country.behind, *country.in_front)):
        assert far.parallax_x <= near.parallax_x
        assert far.parallax_y <= near.parallax_y
    assert len({layer.parallax_x for layer in moving(country)}) >= 7


def test_a_landmark_moves_by_its_parallax_and_comes_round_again():
    post = images.opaque_surface((1, 1))
    layer = ParallaxLayer(post, y=100, parallax_x=0.25, parallax_y=0.5, x=300, period=1000)

    def positions(travelled, climb):
        return np.argwhere(drawn(layer.draw, travelled, climb) != pixel(COLORKEY)).tolist()

    assert positions(0, 0) == [[300, 100]]
    assert positions(400, 40) == [[200, 120]]
    assert positions(2000, 0) == []
    assert positions(4000, 0) == [[300, 100]]


def test_the_rail_keeps_pace_with_the_track_at_the_height_asked_for(country):
    before = drawn(country.draw_behind, 100, 320)[8:, 320:332]
    after = drawn(country.draw_behind, 108, 335)[:-8, 335:347]
    assert np.array_equal(before, after)


def test_the_foreground_is_rare_and_never_hides_the_play(country):
    frames = [
        drawn(country.draw_in_front, travelled, 316) != pixel(COLORKEY)
        for travelled in range(0, 10_000, 100)
    ]
    assert 0 < sum(frame.any() for frame in frames) < len(frames) / 3
    assert not any(frame[:, :300].any() for frame in frames)


def test_the_desert_is_light_enough_behind_the_wheels_to_show_them():
    for travelled in DISTANCES:
        behind_wheels = drawn(Backdrop("desert").draw_behind, travelled, 320)[:, 296:320]
        assert ((behind_wheels & 0xFF) >= GREYS[4]).mean() > 0.95


def test_three_landmarks_or_more_pass_once_in_two_minutes(country):
    def passes(layer):
        repeats = (layer.x + lap * layer.period for lap in range(-1, 99))
        return sum(-layer.width < x < TWO_MINUTES * layer.parallax_x + VIEW_WIDTH for x in repeats)

    assert sum(layer.period > layer.width and passes(layer) == 1 for layer in country.behind) >= 3


def test_a_retry_reuses_its_scenery_but_old_ones_are_freed():
    for name in NAMES[1:3]:  # push out the copy that another test may be holding
        Backdrop(name)
    sky = weakref.ref(Backdrop(NAMES[0]).behind[0])
    assert Backdrop(NAMES[0]).behind[0] is sky()
    for name in NAMES[1:3]:
        Backdrop(name)
    gc.collect()
    assert sky() is None


def test_drawing_keeps_to_the_canvas_clip_and_leaves_it_as_it_was(backdrop):
    window = pygame.Rect(50, 100, 200, 240)
    canvas = images.transparent_surface((VIEW_WIDTH, VIEW_HEIGHT))
    canvas.set_clip(window)
    backdrop.draw_behind(canvas, 0, 320)
    assert canvas.get_clip() == window
    assert canvas.get_bounding_rect() == window
