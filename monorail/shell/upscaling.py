"""Throws the canvas on to a window: tinted, enlarged and sharp."""

import os

import pygame
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture

from monorail.gfx.images import opaque_surface
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.shell.screen_settings import (
    TINTS,
    WHOLE_CANVAS,
    ScreenSettings,
    largest_scale,
    picture_area,
)
from monorail.shell.video_driver import has_graphics_card

CANVAS_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)


class Upscaler:
    """With a graphics card. `create_upscaler` chooses between this and `SoftwareUpscaler`."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._renderer.draw_color = pygame.Color("black")
        self._film = self._blank_film()
        self._enlargement: Texture | None = None
        self._dyed = opaque_surface(CANVAS_SIZE)

    @property
    def pixels(self) -> tuple[int, int]:
        """The window's size in true pixels, where its own `size` may be in points."""
        return self._renderer.get_viewport().size

    def show(self, canvas: pygame.Surface, screen: ScreenSettings, changed: pygame.Rect) -> None:
        """Outside `changed`, the canvas and the window are as they were the last time."""
        if screen.tint != "none":
            self._dyed.fill(TINTS[screen.tint])
            self._dyed.blit(canvas, special_flags=pygame.BLEND_RGB_MULT)
            canvas = self._dyed
        area = picture_area(self.pixels, screen.scaling)
        if area.width % VIEW_WIDTH:
            # By a whole number first, so that smoothing the rest of the way softens only the seams.
            scale = max(largest_scale(area.size), 2)
            enlargement = self._enlarged(canvas, (VIEW_WIDTH * scale, VIEW_HEIGHT * scale))
            self._renderer.clear()
            enlargement.draw(dstrect=area)
        else:
            self._draw_sharp(canvas, area, changed)
        self._renderer.present()

    def close(self) -> None:
        del self._enlargement, self._film, self._renderer  # each before what it was made from

    def _blank_film(self) -> Texture:
        return Texture(
            self._renderer, CANVAS_SIZE, streaming=True, scale_quality=SCALEQUALITY_NEAREST
        )

    def _draw_sharp(self, canvas: pygame.Surface, area: pygame.Rect, changed: pygame.Rect) -> None:
        self._film.update(canvas)
        self._renderer.clear()
        self._film.draw(dstrect=area)

    def _enlarged(self, canvas: pygame.Surface, size: tuple[int, int]) -> Texture:
        if self._enlargement is None or self._enlargement.width != size[0]:
            self._enlargement = Texture(
                self._renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR
            )
        self._film.update(canvas)
        self._renderer.target = self._enlargement
        self._film.draw()
        self._renderer.target = None
        return self._enlargement


class SoftwareUpscaler(Upscaler):
    """Where the processor moves every pixel, and the window keeps those that it is not given."""

    _large: pygame.Surface

    def _blank_film(self) -> Texture:
        return self._without_alpha(opaque_surface(CANVAS_SIZE), "nearest")

    def _draw_sharp(self, canvas: pygame.Surface, area: pygame.Rect, changed: pygame.Rect) -> None:
        if changed == WHOLE_CANVAS and area.size != self.pixels:
            self._renderer.clear()
        scale = area.width // VIEW_WIDTH
        self._film.update(canvas)
        self._film.draw(changed, pygame.Rect([side * scale for side in changed]).move(area.topleft))

    def _enlarged(self, canvas: pygame.Surface, size: tuple[int, int]) -> Texture:
        if self._enlargement is None or self._enlargement.width != size[0]:
            self._large = opaque_surface(size)
            self._enlargement = self._without_alpha(self._large, "linear")
        self._enlargement.update(pygame.transform.scale(canvas, size, self._large))
        return self._enlargement

    def _without_alpha(self, picture: pygame.Surface, smoothing: str) -> Texture:
        """A texture in the window's own format, which SDL scales without converting each pixel."""
        os.environ["SDL_RENDER_SCALE_QUALITY"] = smoothing  # `from_surface` has no other way in
        return Texture.from_surface(self._renderer, picture)


def create_upscaler(window: pygame.Window, vsync: bool) -> Upscaler:
    if has_graphics_card():
        return Upscaler(Renderer(window, vsync=vsync))
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or OpenGL is used after all
    return SoftwareUpscaler(Renderer(window, accelerated=0))
