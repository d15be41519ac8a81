"""Throws the canvas on to a window: tinted, enlarged and sharp."""

import os

import pygame
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.shell.display import has_graphics_card
from monorail.shell.screen import TINTS, Screen, largest_scale, picture_area
from monorail.view.images import opaque

CANVAS_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)


class Projector:
    def __init__(self, window: pygame.Window, vsync: bool) -> None:
        self._renderer = _renderer_for(window, vsync)
        self._renderer.draw_color = pygame.Color("black")
        self._film = Texture(
            self._renderer, CANVAS_SIZE, streaming=True, scale_quality=SCALEQUALITY_NEAREST
        )
        self._enlargement: Texture | None = None
        self._dyed = opaque(CANVAS_SIZE)

    @property
    def pixels(self) -> tuple[int, int]:
        """The window's size in true pixels, where its own `size` may be in points."""
        return self._renderer.get_viewport().size

    def show(self, canvas: pygame.Surface, screen: Screen) -> None:
        if screen.tint != "none":
            self._dyed.fill(TINTS[screen.tint])
            self._dyed.blit(canvas, special_flags=pygame.BLEND_RGB_MULT)
            canvas = self._dyed
        self._film.update(canvas)
        area = picture_area(self.pixels, screen.scaling)
        picture = (
            self._enlarged(largest_scale(area.size)) if area.width % VIEW_WIDTH else self._film
        )
        self._renderer.clear()
        picture.draw(dstrect=area)
        self._renderer.present()

    def close(self) -> None:
        del self._enlargement, self._film, self._renderer  # each before what it was made from

    def _enlarged(self, scale: int) -> Texture:
        """By a whole number first, so that smoothing the rest of the way softens only the seams."""
        size = (VIEW_WIDTH * max(scale, 2), VIEW_HEIGHT * max(scale, 2))
        if self._enlargement is None or self._enlargement.width != size[0]:
            self._enlargement = Texture(
                self._renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR
            )
        self._renderer.target = self._enlargement
        self._film.draw()
        self._renderer.target = None
        return self._enlargement


def _renderer_for(window: pygame.Window, vsync: bool) -> Renderer:
    if has_graphics_card():
        return Renderer(window, vsync=vsync)
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or OpenGL is used after all
    return Renderer(window, accelerated=0)
