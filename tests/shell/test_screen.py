from contextlib import closing
from ctypes import c_void_p
from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame._sdl2.video import Renderer

from monorail.controls import sdl
from monorail.gfx.images import opaque_surface
from monorail.shell.hit_stop import WorldClock
from monorail.shell.screen_settings import (
    WHOLE_CANVAS,
    ScreenSettings,
    SharedScreenSettings,
    on_canvas,
    opening_size,
    picture_area,
)
from monorail.shell.upscaling import SoftwareUpscaler, Upscaler
from monorail.shell.video_driver import open_display
from monorail.shell.window import Window
from tests.controls.desk import post_key

SDL_WINDOW_FULLSCREEN_DESKTOP = 0x1001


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
    assert picture_area(size, "fill") == area


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("scaling", ["whole", "fill"])
def test_the_mouse_and_the_picture_share_a_middle_at_any_desktop_scaling(density, scaling):
    points, pixels = (1440, 900), (int(1440 * density), int(900 * density))
    # A picture with an odd height has no exact middle.
    assert on_canvas((720, 450), points, pixels, scaling) == pytest.approx((320, 180), abs=1)
    assert on_canvas((720, 0), points, pixels, scaling)[1] < 0


def test_a_window_size_from_a_larger_desktop_shrinks_to_fit():
    assert opening_size((1920, 1080), 6) == (1920, 1080)


def test_f11_changes_the_setting_and_the_window_outlives_every_change():
    open_display()
    settings = SharedScreenSettings()
    with closing(Window(settings)) as window:
        pygame.event.clear()
        post_key(pygame.KEYDOWN, pygame.KSCAN_F11)
        assert window.handle_event(pygame.event.get(pygame.KEYDOWN)[0])
        assert settings.screen == ScreenSettings(fullscreen=True)
        for change in ({"scaling": "fill"}, {"vsync": False}, {"window_size": 1}, {"tint": "rose"}):
            settings.screen = replace(settings.screen, **change)
            window.present()
    pygame.display.quit()


@pytest.mark.parametrize("speed", [50, 60, 70, 80, 90])
def test_at_any_game_speed_the_picture_moves_on_evenly(speed):
    world_clock, ticks, shown = WorldClock(), 0, []
    world_clock.slowdown = 100 / speed
    for _ in range(60):
        ticks += world_clock.should_step()
        shown.append(ticks + world_clock.interpolation(1))
    assert shown == pytest.approx([shown[0] + n * speed / 100 for n in range(60)])


def test_fullscreen_never_asks_the_display_for_another_resolution():
    """A virtual screen has only one, so SDL is asked which kind of fullscreen this is."""
    open_display()
    with closing(Window(SharedScreenSettings(ScreenSettings(fullscreen=True)))) as window:
        window.present()
        library = sdl.library()
        library.SDL_GetWindowFromID.restype = c_void_p
        flags = library.SDL_GetWindowFlags(c_void_p(library.SDL_GetWindowFromID(window._window.id)))
    pygame.display.quit()
    assert flags & SDL_WINDOW_FULLSCREEN_DESKTOP == SDL_WINDOW_FULLSCREEN_DESKTOP


@pytest.mark.parametrize(
    ("size", "screen"),
    [((1300, 800), ScreenSettings(tint="sepia")), ((1000, 700), ScreenSettings(scaling="fill"))],
)
def test_the_software_projector_paints_a_change_just_as_the_other_paints_it_all(size, screen):
    open_display()
    canvas, patch, pictures = opaque_surface(WHOLE_CANVAS.size), pygame.Rect(101, 53, 16, 9), set()
    noise = np.random.default_rng(0).integers(2**24, size=canvas.size)
    for kind in (Upscaler, SoftwareUpscaler):
        window = pygame.Window(size=size)
        with closing(kind(Renderer(window, accelerated=0))) as projector:
            pygame.surfarray.blit_array(canvas, noise)
            projector.show(canvas, screen, WHOLE_CANVAS)
            projector.show(canvas, screen, canvas.fill("white", patch))
            pictures.add(pygame.image.tobytes(projector._renderer.to_surface(), "RGB"))
        window.destroy()
    pygame.display.quit()
    assert len(pictures) == 1
