"""The game's window, kept as the player's settings ask."""

from dataclasses import replace

import pygame

from monorail.folders import ASSETS
from monorail.gfx.images import opaque_surface
from monorail.shell.screen_settings import (
    WHOLE_CANVAS,
    SharedScreenSettings,
    on_canvas,
    opening_size,
)
from monorail.shell.upscaling import CANVAS_SIZE, create_upscaler

TITLE = "Monorail"
_ICON = ASSETS / "icon.png"
_CURSOR_FRAMES = 150  # for which it lingers over a full screen after the mouse has stopped


class Window:
    """Draw on `canvas`, then `present` it. The display must be open first."""

    def __init__(self, settings: SharedScreenSettings) -> None:
        self.canvas = opaque_surface(CANVAS_SIZE)
        self.minimised = False
        self._settings = settings
        self._screen = replace(settings.screen, fullscreen=False)  # as things stand
        self._layout: object = None  # the settings and the size with which it was last painted
        self._display_index = self._cursor_frames = 0
        self._window = pygame.Window(
            TITLE,
            self._size_for(self._screen.window_size),
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,  # until it has its icon and its renderer, either of which may blink it
        )
        self._window.minimum_size = CANVAS_SIZE
        if _ICON.is_file():
            self._window.set_icon(pygame.image.load(_ICON))
        self._projector = create_upscaler(self._window, self._screen.vsync)
        self._window.show()

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on, in hertz, or 0 if that is not known."""
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[self._display_index] if self._display_index < len(rates) else 0

    def handle_event(self, event: pygame.Event) -> bool:
        """Take any event. True means that it was a key for the window, and for nobody else."""
        match event.type:
            case pygame.KEYDOWN if _asks_for_fullscreen(event):
                screen = self._settings.screen
                self._settings.screen = replace(screen, fullscreen=not screen.fullscreen)
                return True
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                sizes = self._window.size, self._projector.pixels
                event.pos = on_canvas(event.pos, *sizes, self._screen.scaling)
                # A window that changes size under a resting mouse also reports a motion.
                if any(getattr(event, "rel", (True,))):
                    self._cursor_frames = _CURSOR_FRAMES
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.minimised = False
            case pygame.WINDOWDISPLAYCHANGED:
                self._display_index = event.display_index
        return False

    def present(self, changed: pygame.Rect = WHOLE_CANVAS) -> None:
        """Call it on every frame, with the part of the canvas that has changed, if any has."""
        self._follow_the_settings()
        self._cursor_frames = max(self._cursor_frames - 1, 0)
        wanted = self._cursor_frames > 0 or not self._screen.fullscreen
        if wanted != pygame.mouse.get_visible():
            pygame.mouse.set_visible(wanted)
        layout = self._screen, self._projector.pixels
        if layout != self._layout:
            self._layout, changed = layout, WHOLE_CANVAS
        if changed:
            self._projector.show(self.canvas, self._screen, changed)

    def close(self) -> None:
        self._projector.close()
        self._window.destroy()

    def _follow_the_settings(self) -> None:
        old, new = self._screen, self._settings.screen
        if new.fullscreen:  # a new size waits until there is a window again
            new = replace(new, window_size=old.window_size)
        self._screen = new
        if new.fullscreen and not old.fullscreen:
            self._window.set_fullscreen(desktop=True)  # so its resolution is never changed
        elif old.fullscreen and not new.fullscreen:
            self._window.set_windowed()
        if new.window_size != old.window_size:
            self._window.restore()  # a maximised window would keep its size
            self._window.size = self._size_for(new.window_size)
            self._window.position = (pygame.WINDOWPOS_CENTERED | self._display_index,) * 2
        if new.vsync != old.vsync:
            self._projector.close()
            self._projector = create_upscaler(self._window, new.vsync)

    def _size_for(self, window_size: int) -> tuple[int, int]:
        desktops = pygame.display.get_desktop_sizes()
        return opening_size(desktops[min(self._display_index, len(desktops) - 1)], window_size)


def _asks_for_fullscreen(key: pygame.Event) -> bool:
    enter = key.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return bool(key.scancode == pygame.KSCAN_F11 or (enter and key.mod & pygame.KMOD_ALT))
