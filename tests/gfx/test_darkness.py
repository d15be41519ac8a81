import numpy as np
import pygame
from hypothesis import given
from hypothesis import strategies as st

from monorail.gfx import images
from monorail.gfx.darkness import FALLOFF, Light, darken, exclude_from_lighting
from monorail.gfx.palette import GREYS, TONES
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.scenery.backdrop import Backdrop

X, Y = np.indices((VIEW_WIDTH, VIEW_HEIGHT))
STRIPES = X % len(GREYS)
LIGHTS = st.builds(Light, st.floats(-300, 900), st.floats(-300, 700), st.floats(-5, 400))


def tones(canvas):
    """As [x, y]. Any colour that is not one of the eight fails the test."""
    pixels = pygame.surfarray.array2d(canvas)
    palette = [canvas.map_rgb(tone) for tone in TONES]
    assert np.isin(pixels, palette).all()
    return np.searchsorted(palette, pixels)


def striped():
    canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    pygame.surfarray.blit_array(canvas, np.array(GREYS)[STRIPES] * 0x010101)
    return canvas


def darkened(lights, area=None):
    canvas = striped()
    darken(canvas, lights, area)
    return tones(canvas)


def test_the_middle_tones_go_two_down_and_white_stays_well_above_them():
    dark = darkened([])[:8, 0]
    assert dark[3:7].tolist() == [1, 2, 3, 4]
    assert (np.diff(dark) >= 0).all()
    assert dark[7] - dark[:7].max() >= 2


def test_a_light_is_full_within_its_falloff_and_dark_beyond_it():
    picture, dark = darkened([Light(200, 150, 60)]), darkened([])
    reach = np.hypot(X + 0.5 - 200, Y + 0.5 - 150)
    assert (picture == STRIPES)[reach < 60 - FALLOFF].all()
    assert (picture == dark)[reach > 60].all()
    assert ((dark < picture) & (picture < STRIPES)).any()


@given(LIGHTS, LIGHTS)
def test_where_lights_meet_the_brighter_wins(one, other):
    assert np.array_equal(darkened([one, other]), np.maximum(darkened([one]), darkened([other])))


@given(LIGHTS, st.integers(-700, 700), st.integers(-400, 400), st.integers(0, 900))
def test_a_tunnel_darkens_only_its_own_area(light, left, top, size):
    inside = (left <= X) & (left + size > X) & (top <= Y) & (top + size > Y)
    expected = np.where(inside, darkened([light]), STRIPES)
    assert np.array_equal(darkened([light], pygame.Rect(left, top, size, size)), expected)


@given(LIGHTS)
def test_light_falls_on_the_train_and_the_track_but_not_on_the_sky_behind(light):
    canvas, car = striped(), pygame.Rect(100, 220, 300, 70)
    exclude_from_lighting(canvas, pygame.Rect(0, 0, VIEW_WIDTH, 320))
    canvas.blit(striped(), car, car)
    darken(canvas, [light])
    near = (Y >= 320) | (X >= 100) & (X < 400) & (Y >= 220) & (Y < 290)
    assert np.array_equal(tones(canvas), np.where(near, darkened([light]), darkened([])))


def test_the_night_is_pale_enough_behind_the_wheels_to_show_the_gaps():
    canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    for travelled in range(0, 60_000, 5000):
        Backdrop("storm").draw_behind(canvas, travelled, 320)
        darken(canvas, [])
        assert (tones(canvas)[:, 296:320] >= 2).mean() > 0.95
