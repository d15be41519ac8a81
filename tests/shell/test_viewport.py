import pytest

from monorail.shell.viewport import fit_window_size, viewport_rect, window_to_canvas


@pytest.mark.parametrize(
    ("desktop", "scale"),
    [((640, 480), 1), ((1366, 768), 1), ((1920, 1080), 2), ((2560, 1440), 3), ((3840, 2160), 5)],
)
def test_the_window_opens_as_large_as_leaves_room_around_it(desktop, scale):
    assert fit_window_size(desktop) == (640 * scale, 360 * scale)


def test_the_window_spans_a_handheld_screen_but_never_overflows_a_narrower_one():
    assert fit_window_size((1280, 800)) == (1280, 720)
    assert fit_window_size((1152, 864)) == (640, 360)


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
