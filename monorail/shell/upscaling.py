"""Scales the canvas up to the window with sharp pixels, and tints it."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture

from monorail.gfx.images import opaque_surface
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.shell.screen_settings import TINTS, ScreenSettings
from monorail.shell.video_driver import has_graphics_card
from monorail.shell.viewport import CANVAS_SIZE, WHOLE_CANVAS, integer_scale, viewport_rect

_RENDER_ERRORS = (pygame.error, sdl2.error)  # neither is a subclass of the other


class Upscaler:
    """Scales on the graphics card. Without one, `create_upscaler` gives a `SoftwareUpscaler`."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._renderer.draw_color = pygame.Color("black")
        self._texture: Texture | None = None
        self._prescaled: Texture | None = None
        self._tinted = opaque_surface(CANVAS_SIZE)

    @property
    def pixel_size(self) -> tuple[int, int]:
        """The window's size in true pixels, where its own `size` may be in points."""
        return self._renderer.get_viewport().size

    def present(self, canvas: pygame.Surface, screen: ScreenSettings, dirty: pygame.Rect) -> bool:
        """Outside `dirty`, the canvas and the window are as they were the last time.

        Returns False while the graphics device is lost, as on Windows when the screen is locked.
        """
        try:
            self._draw(canvas, screen, dirty)
        except _RENDER_ERRORS:
            with suppress(*_RENDER_ERRORS):
                self._renderer.target = None
            self.discard_textures()
            return False
        finally:
            self._renderer.present()  # even after an error: SDL restores a lost device here
        return True

    def discard_textures(self) -> None:
        """They are made again when they are next needed."""
        self._texture = self._prescaled = None

    def close(self) -> None:
        self.discard_textures()  # before their renderer
        del self._renderer

    def _draw(self, canvas: pygame.Surface, screen: ScreenSettings, dirty: pygame.Rect) -> None:
        if screen.tint != "none":
            self._tinted.fill(TINTS[screen.tint])
            self._tinted.blit(canvas, special_flags=pygame.BLEND_RGB_MULT)
            canvas = self._tinted
        viewport = viewport_rect(self.pixel_size, screen.scaling)
        if viewport.width % VIEW_WIDTH:
            # Sharp bilinear scaling: by a whole number first, so smoothing blurs only the seams.
            scale = max(integer_scale(viewport.size), 2)
            prescaled = self._prescale(canvas, (VIEW_WIDTH * scale, VIEW_HEIGHT * scale))
            self._renderer.clear()
            prescaled.draw(dstrect=viewport)
        else:
            self._draw_integer_scaled(canvas, viewport, dirty)

    def _upload(self, canvas: pygame.Surface) -> Texture:
        if self._texture is None:
            self._texture = self._create_canvas_texture()
        self._texture.update(canvas)
        return self._texture

    def _create_canvas_texture(self) -> Texture:
        return Texture(
            self._renderer, CANVAS_SIZE, streaming=True, scale_quality=SCALEQUALITY_NEAREST
        )

    def _draw_integer_scaled(
        self, canvas: pygame.Surface, viewport: pygame.Rect, dirty: pygame.Rect
    ) -> None:
        self._renderer.clear()
        self._upload(canvas).draw(dstrect=viewport)

    def _prescale(self, canvas: pygame.Surface, size: tuple[int, int]) -> Texture:
        if self._prescaled is None or self._prescaled.width != size[0]:
            self._prescaled = Texture(
                self._renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR
            )
        texture = self._upload(canvas)
        self._renderer.target = self._prescaled
        texture.draw()
        self._renderer.target = None
        return self._prescaled


class SoftwareUpscaler(Upscaler):
    """Scales on the CPU. The window keeps its pixels, so only the dirty rectangle is drawn."""

    _scaled_surface: pygame.Surface

    def _create_canvas_texture(self) -> Texture:
        return self._opaque_texture(opaque_surface(CANVAS_SIZE), "nearest")

    def _draw_integer_scaled(
        self, canvas: pygame.Surface, viewport: pygame.Rect, dirty: pygame.Rect
    ) -> None:
        if dirty == WHOLE_CANVAS and viewport.size != self.pixel_size:
            self._renderer.clear()
        scale = viewport.width // VIEW_WIDTH
        self._upload(canvas).draw(
            dirty, pygame.Rect([side * scale for side in dirty]).move(viewport.topleft)
        )

    def _prescale(self, canvas: pygame.Surface, size: tuple[int, int]) -> Texture:
        if self._prescaled is None or self._prescaled.width != size[0]:
            self._scaled_surface = opaque_surface(size)
            self._prescaled = self._opaque_texture(self._scaled_surface, "linear")
        self._prescaled.update(pygame.transform.scale(canvas, size, self._scaled_surface))
        return self._prescaled

    def _opaque_texture(self, surface: pygame.Surface, scale_quality: str) -> Texture:
        """A texture in the window's own format, which SDL scales without converting each pixel."""
        # `from_surface` has no argument for the scale quality.
        os.environ["SDL_RENDER_SCALE_QUALITY"] = scale_quality
        return Texture.from_surface(self._renderer, surface)


def create_upscaler(window: pygame.Window, vsync: bool) -> Upscaler:
    if has_graphics_card():
        return Upscaler(Renderer(window, vsync=vsync))
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or OpenGL is used after all
    return SoftwareUpscaler(Renderer(window, accelerated=0))
