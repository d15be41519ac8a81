"""The game's window, which follows the player's screen settings."""

from dataclasses import replace

import pygame

from monorail.folders import ASSETS
from monorail.gfx.images import decode, opaque_surface
from monorail.shell.screen_settings import SharedScreenSettings
from monorail.shell.upscaling import SoftwareUpscaler, create_upscaler
from monorail.shell.video_driver import is_headless
from monorail.shell.viewport import (
    CANVAS_SIZE,
    WHOLE_CANVAS,
    effective_scaling,
    fit_window_size,
    window_to_canvas,
)

TITLE = "Monorail"
_ICON = ASSETS / "icon.png"
_CURSOR_FRAMES = 150  # in fullscreen, the cursor is hidden this long after the mouse stops


class Window:
    """Draw on `canvas`, then `present` it. The display must be open first."""

    def __init__(self, settings: SharedScreenSettings) -> None:
        self.canvas = opaque_surface(CANVAS_SIZE)
        self.minimised = False
        self._settings = settings
        self._applied = replace(settings.screen, fullscreen=False)
        self._last_presented: object = None  # the settings and the size used last time
        self._display_index = self._cursor_frames = 0
        self._window = pygame.Window(
            TITLE,
            fit_window_size(self._desktop_size(), self._applied.window_size),
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,  # until it has its icon and its renderer, either of which may flicker
        )
        self._window.minimum_size = CANVAS_SIZE
        if _ICON.is_file():
            self._window.set_icon(decode(_ICON))
        self._upscaler = create_upscaler(self._window, self._applied.vsync)
        self._window.show()

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on, in hertz, or 0 if that is not known."""
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[self._display_index] if self._display_index < len(rates) else 0

    @property
    def has_vsync(self) -> bool:
        return self._applied.vsync and not isinstance(self._upscaler, SoftwareUpscaler)

    def handle_event(self, event: pygame.Event) -> bool:
        """Takes any event. Returns True for a fullscreen key, which nothing else should see."""
        match event.type:
            case pygame.KEYDOWN if _is_fullscreen_key(event):
                screen = self._settings.screen
                self._settings.screen = replace(screen, fullscreen=not screen.fullscreen)
                return True
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                sizes = self._window.size, self._upscaler.pixel_size
                event.pos = window_to_canvas(event.pos, *sizes, self._applied.scaling)
                # A window that changes size under a resting mouse also reports a motion.
                if any(getattr(event, "rel", (True,))):
                    self._cursor_frames = _CURSOR_FRAMES
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.minimised = False
            case pygame.WINDOWDISPLAYCHANGED:
                self._display_index = event.display_index
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                self._upscaler.discard_textures()
                self._last_presented = None
        return False

    def present(self, dirty: pygame.Rect = WHOLE_CANVAS) -> None:
        """Call it on every frame, with the part of the canvas that has changed, if any has."""
        self._apply_settings()
        self._cursor_frames = max(self._cursor_frames - 1, 0)
        show_cursor = self._cursor_frames > 0 or not self._applied.fullscreen
        if show_cursor != pygame.mouse.get_visible():
            pygame.mouse.set_visible(show_cursor)
        presentation = self._applied, self._upscaler.pixel_size
        if presentation != self._last_presented:
            self._last_presented, dirty = presentation, WHOLE_CANVAS
        if dirty and not self._upscaler.present(self.canvas, self._applied, dirty):
            self._last_presented = None  # so that the next frame tries again, with everything

    def bring_to_front(self) -> None:
        """The desktop may only flash its icon, if it lets no program take the focus."""
        if self.minimised:
            self._window.restore()  # otherwise not, as it would undo maximising
        self._window.show()  # X11 hides one that is minimised, even if the news comes out of order
        self._window.focus()

    def close(self) -> None:
        self._upscaler.close()
        self._window.destroy()

    def _apply_settings(self) -> None:
        old, new = self._applied, self._settings.screen
        if new.fullscreen:  # a new size waits until there is a window again
            new = replace(new, window_size=old.window_size)
        self._applied = replace(new, scaling=effective_scaling(new, self._desktop_size()))
        if new.fullscreen and not old.fullscreen:
            self._window.set_fullscreen(desktop=True)  # so its resolution is never changed
        elif old.fullscreen and not new.fullscreen:
            self._window.set_windowed()
        if new.window_size != old.window_size:
            self._window.restore()  # a maximised window would keep its size
            self._window.size = fit_window_size(self._desktop_size(), new.window_size)
            self._window.position = (pygame.WINDOWPOS_CENTERED | self._display_index,) * 2
        if new.vsync != old.vsync:
            self._upscaler.close()
            self._upscaler = create_upscaler(self._window, new.vsync)

    def _desktop_size(self) -> tuple[int, int]:
        desktops = pygame.display.get_desktop_sizes()
        # Nobody sees a headless window, so no time is spent on enlarging it.
        if is_headless() or not desktops:
            return CANVAS_SIZE
        return desktops[min(self._display_index, len(desktops) - 1)]


def _is_fullscreen_key(key: pygame.Event) -> bool:
    enter = key.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return bool(key.scancode == pygame.KSCAN_F11 or (enter and key.mod & pygame.KMOD_ALT))
