import pytest

from monorail.shell.screen_settings import ScreenSettings
from monorail.shell.viewport import (
    effective_scaling,
    fit_window_size,
    viewport_rect,
    window_to_canvas,
)


@pytest.mark.parametrize(
    ("desktop", "scale"),
    [((640, 480), 1), ((1920, 1080), 2), ((2560, 1440), 3), ((3840, 2160), 5)],
)
def test_the_window_opens_as_large_as_leaves_room_around_it(desktop, scale):
    assert fit_window_size(desktop) == (640 * scale, 360 * scale)


def test_the_window_spans_a_handheld_screen_but_never_overflows_a_narrower_one():
    assert fit_window_size((1280, 800)) == (1280, 720)
    assert fit_window_size((1152, 864)) == (1152, 648)


@pytest.mark.parametrize(
    ("desktop", "window", "fullscreen_width"),
    [
        ((1280, 720), (1152, 648), 1280),
        ((1366, 768), (1216, 684), 1280),
        ((1024, 768), (1024, 576), 1024),
        ((1024, 600), (960, 540), 1024),
        ((1280, 800), (1280, 720), 1280),
    ],
)
def test_the_picture_uses_a_small_screen(desktop, window, fullscreen_width):
    assert fit_window_size(desktop) == window
    assert viewport_rect(window, effective_scaling(ScreenSettings(), desktop)).size == window
    scaling = effective_scaling(ScreenSettings(fullscreen=True), desktop)
    assert viewport_rect(desktop, scaling).width == fullscreen_width


def test_whole_pixels_are_kept_at_a_chosen_size_and_on_a_large_screen():
    assert fit_window_size((1280, 720), 1) == (640, 360)
    assert effective_scaling(ScreenSettings(window_size=1), (1280, 720)) == "whole"
    assert effective_scaling(ScreenSettings(), (1920, 1080)) == "whole"


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((1920, 1080), (0, 0, 1920, 1080)),
        ((1280, 800), (0, 40, 1280, 720)),
        ((3440, 1440), (440, 0, 2560, 1440)),
        ((1279, 2000), (319, 820, 640, 360)),
    ],
)
def test_the_picture_is_a_whole_multiple_in_the_middle(size, area):
    assert viewport_rect(size) == area


@pytest.mark.parametrize(
    ("size", "area"),
    [
        ((1280, 800), (0, 40, 1280, 720)),
        ((1680, 1050), (0, 53, 1680, 945)),
        ((2560, 1080), (320, 0, 1920, 1080)),
        ((1366, 768), (1, 0, 1365, 768)),
    ],
)
def test_filling_keeps_the_shape_and_the_middle(size, area):
    assert viewport_rect(size, "fill") == area


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("scaling", ["whole", "fill"])
def test_the_mouse_and_the_picture_share_a_middle_at_any_desktop_scaling(density, scaling):
    points, pixels = (1440, 900), (int(1440 * density), int(900 * density))
    # A picture with an odd height has no exact middle.
    assert window_to_canvas((720, 450), points, pixels, scaling) == pytest.approx((320, 180), abs=1)
    assert window_to_canvas((720, 0), points, pixels, scaling)[1] < 0


def test_a_window_size_from_a_larger_desktop_shrinks_to_fit():
    assert fit_window_size((1920, 1080), 6) == (1920, 1080)
