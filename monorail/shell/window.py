"""Shows the canvas in a window, enlarged by a whole number so that every pixel is square."""

import os

import pygame
from pygame._sdl2.video import SCALEQUALITY_NEAREST, Renderer, Texture

from monorail.folders import ASSETS
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.shell.display import has_graphics_card
from monorail.view.images import opaque

TITLE = "Monorail"
CANVAS_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)
_ICON = ASSETS / "icon.png"
_DESKTOP_SHARE = 0.9  # the rest is for the title bar and the task bar


def picture_area(size: tuple[int, int]) -> pygame.Rect:
    """Where the canvas goes in a window of this size."""
    width, height = size
    scale = max(1, min(width // VIEW_WIDTH, height // VIEW_HEIGHT))
    area = pygame.Rect(0, 0, VIEW_WIDTH * scale, VIEW_HEIGHT * scale)
    area.center = (width // 2, height // 2)
    return area


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = desktop
    return picture_area((int(width * _DESKTOP_SHARE), int(height * _DESKTOP_SHARE))).size


class Window:
    """Draw on `canvas`, then `present` it. The display must be open first."""

    def __init__(self) -> None:
        self.canvas = opaque(CANVAS_SIZE)
        self.fullscreen = False
        self.minimised = False
        self._display_index = 0
        self._window = pygame.Window(
            TITLE,
            opening_size(pygame.display.get_desktop_sizes()[0]),
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,  # until it has its icon and its renderer, either of which may blink it
        )
        self._window.minimum_size = CANVAS_SIZE
        if _ICON.is_file():
            self._window.set_icon(pygame.image.load(_ICON))
        self._renderer = _renderer_for(self._window)
        self._renderer.draw_color = pygame.Color("black")
        self._texture = Texture(
            self._renderer, CANVAS_SIZE, streaming=True, scale_quality=SCALEQUALITY_NEAREST
        )
        self._window.show()

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on, in hertz, or 0 if that is not known."""
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[self._display_index] if self._display_index < len(rates) else 0

    def feed(self, event: pygame.Event) -> bool:
        """Take any event. True means that it was a key for the window, and for nobody else."""
        match event.type:
            case pygame.KEYDOWN if _asks_for_fullscreen(event):
                self.toggle_fullscreen()
                return True
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.minimised = False
            case pygame.WINDOWDISPLAYCHANGED:
                self._display_index = event.display_index
        return False

    def toggle_fullscreen(self) -> None:
        """Fill the desktop or stop doing so. Its resolution is never changed."""
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        pygame.mouse.set_visible(not self.fullscreen)

    def present(self) -> None:
        self._texture.update(self.canvas)
        self._renderer.clear()
        # The viewport is in true pixels, where the window's size may be in points.
        self._texture.draw(dstrect=picture_area(self._renderer.get_viewport().size))
        self._renderer.present()

    def close(self) -> None:
        del self._texture, self._renderer  # each must go before what it was made from
        self._window.destroy()


def _renderer_for(window: pygame.Window) -> Renderer:
    if has_graphics_card():
        return Renderer(window, vsync=True)
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or OpenGL is used after all
    return Renderer(window, accelerated=0)


def _asks_for_fullscreen(key: pygame.Event) -> bool:
    enter = key.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return bool(key.scancode == pygame.KSCAN_F11 or (enter and key.mod & pygame.KMOD_ALT))
