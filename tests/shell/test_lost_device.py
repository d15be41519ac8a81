"""SDL's software renderer, made to fail as Direct3D does when Windows takes its device away."""

from contextlib import closing
from itertools import product
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from monorail.shell import upscaling
from monorail.shell.screen_settings import ScreenSettings, SharedScreenSettings
from monorail.shell.video_driver import open_display
from monorail.shell.viewport import EMPTY_RECT
from monorail.shell.window import Window


@pytest.fixture
def device(monkeypatch):
    """The call named `failing` raises until a `present` finds the screen unlocked."""
    device = SimpleNamespace(failing=None, locked=False, resets=0, errors=0, shown=None)

    def call(name, is_stale=False):
        if device.failing in (name, "everything") or is_stale:
            device.errors += 1
            raise sdl2.error(f"{name}: INVALIDCALL")

    class LosableRenderer(Renderer):
        def __setattr__(self, name, value):
            call(name)
            super().__setattr__(name, value)

        def present(self):
            if not device.failing:
                device.shown = self.to_surface()
            elif not device.locked:
                device.failing = None

    class LosableTexture(Texture):
        def __init__(self, *arguments, **options):
            call("create")
            super().__init__(*arguments, **options)
            self.resets = device.resets

        def update(self, surface):
            call("update", self.resets != device.resets)
            super().update(surface)

        def draw(self, **options):
            call("draw", self.resets != device.resets)
            super().draw(**options)

    monkeypatch.setattr(upscaling, "Renderer", LosableRenderer)
    monkeypatch.setattr(upscaling, "Texture", LosableTexture)
    monkeypatch.setattr(upscaling, "has_graphics_card", lambda: True)
    return device


@pytest.fixture
def window(device, request):
    open_display()
    with closing(Window(SharedScreenSettings(ScreenSettings(scaling=request.param)))) as window:
        window._window.size = (800, 450)
        pygame.event.pump()
        window.present()
        yield window
    pygame.display.quit()


def is_white(picture):
    return picture.size == (800, 450) and picture.get_at((400, 225)) == pygame.Color("white")


@pytest.mark.parametrize(
    ("window", "failing"),
    [*product(["whole", "fill"], ["everything", "update", "draw", "create"]), ("fill", "target")],
    indirect=["window"],
)
def test_a_still_picture_is_back_once_the_screen_is_unlocked(window, device, failing):
    device.failing, device.locked = failing, True
    device.resets += 1
    window.canvas.fill("white")
    window.present()
    for _ in range(3):
        window.present(EMPTY_RECT)
    assert device.errors
    assert not is_white(device.shown)
    device.locked = False
    for _ in range(2):
        window.present(EMPTY_RECT)
    assert is_white(device.shown)


@pytest.mark.parametrize("window", ["whole", "fill"], indirect=True)
@pytest.mark.parametrize("event", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_a_reset_is_followed_by_new_textures_and_a_whole_picture(window, device, event):
    window.canvas.fill("white")
    device.resets += 1
    window.handle_event(pygame.Event(event))
    window.present(EMPTY_RECT)
    assert is_white(device.shown)
    assert not device.errors
