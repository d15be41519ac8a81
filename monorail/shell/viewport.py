"""Letterboxing: the window's size, where the canvas goes in it, and where the mouse is on that."""

import pygame

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.shell.screen_settings import AUTOMATIC, ScreenSettings

CANVAS_SIZE = (VIEW_WIDTH, VIEW_HEIGHT)
# For dirty rectangles. They are shared, so never change them.
WHOLE_CANVAS, EMPTY_RECT = pygame.Rect((0, 0), CANVAS_SIZE), pygame.Rect(0, 0, 0, 0)
_DESKTOP_FRACTION = 0.9  # the rest is for the title bar and the task bar


def integer_scale(size: tuple[int, int]) -> int:
    """The largest whole multiple of the canvas that fits, and at least 1."""
    return max(1, min(size[0] // VIEW_WIDTH, size[1] // VIEW_HEIGHT))


def viewport_rect(size: tuple[int, int], scaling: str = "whole") -> pygame.Rect:
    """Where the canvas goes in a window of this size. It keeps its aspect ratio."""
    width, height = size
    fill_scale = max(1, min(width / VIEW_WIDTH, height / VIEW_HEIGHT))
    scale = fill_scale if scaling == "fill" else integer_scale(size)
    viewport = pygame.Rect(0, 0, round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale))
    viewport.center = (width // 2, height // 2)
    return viewport


def fit_window_size(desktop: tuple[int, int], window_size: int = AUTOMATIC) -> tuple[int, int]:
    """A size that was chosen on a larger desktop shrinks to fit this one."""
    width, height = (int(side * _DESKTOP_FRACTION) for side in desktop)
    # On a 1280x800 screen, touching both sides is better than a window of a quarter the size.
    automatic_scale = integer_scale((max(width, 2 * VIEW_WIDTH), height))
    scale = min(window_size or automatic_scale, integer_scale(desktop))
    if window_size == AUTOMATIC and scale == 1:  # too small to play in, so the largest 16:9 is used
        step = min(desktop[0] // 16, height // 9)
        return max(CANVAS_SIZE, (16 * step, 9 * step))
    return VIEW_WIDTH * scale, VIEW_HEIGHT * scale


def effective_scaling(screen: ScreenSettings, desktop: tuple[int, int]) -> str:
    """An automatic window that is no whole multiple of the canvas is filled."""
    is_fractional = fit_window_size(desktop, screen.window_size)[0] % VIEW_WIDTH
    doubles_in_fullscreen = screen.fullscreen and integer_scale(desktop) > 1
    return "fill" if is_fractional and not doubles_in_fullscreen else screen.scaling


def window_to_canvas(
    position: tuple[int, int], points: tuple[int, int], pixels: tuple[int, int], scaling: str
) -> tuple[int, int]:
    """A mouse position on the canvas. SDL gives it in points, which on Retina are not pixels."""
    viewport = viewport_rect(pixels, scaling)
    x, y = (position[axis] * pixels[axis] / max(points[axis], 1) for axis in (0, 1))
    return (
        int((x - viewport.left) * VIEW_WIDTH // viewport.width),
        int((y - viewport.top) * VIEW_HEIGHT // viewport.height),
    )
