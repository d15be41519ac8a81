from contextlib import closing
from ctypes import c_void_p
from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame._sdl2.video import Renderer

from monorail.controls import sdl
from monorail.gfx.images import opaque_surface
from monorail.shell.screen_settings import ScreenSettings, SharedScreenSettings
from monorail.shell.upscaling import SoftwareUpscaler, Upscaler
from monorail.shell.video_driver import open_display
from monorail.shell.viewport import WHOLE_CANVAS
from monorail.shell.window import Window
from tests.controls.virtual_devices import post_key

SDL_WINDOW_FULLSCREEN_DESKTOP = 0x1001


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
def test_the_software_upscaler_draws_a_dirty_rect_as_the_other_draws_everything(size, screen):
    open_display()
    canvas, patch, pictures = opaque_surface(WHOLE_CANVAS.size), pygame.Rect(101, 53, 16, 9), set()
    noise = np.random.default_rng(0).integers(2**24, size=canvas.size)
    for kind in (Upscaler, SoftwareUpscaler):
        window = pygame.Window(size=size)
        with closing(kind(Renderer(window, accelerated=0))) as upscaler:
            pygame.surfarray.blit_array(canvas, noise)
            upscaler.present(canvas, screen, WHOLE_CANVAS)
            upscaler.present(canvas, screen, canvas.fill("white", patch))
            pictures.add(pygame.image.tobytes(upscaler._renderer.to_surface(), "RGB"))
        window.destroy()
    pygame.display.quit()
    assert len(pictures) == 1
