"""How the player likes the picture shown, and where that puts it in a window."""

from dataclasses import dataclass, field

import pygame

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH

# Parts of the canvas. They are shared, so never change them.
WHOLE_CANVAS, EMPTY_RECT = pygame.Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT), pygame.Rect(0, 0, 0, 0)
AUTOMATIC = 0
MAX_SCALE = 12
# Every grey is multiplied by one colour, as early films were dyed a reel at a time.
TINTS = {
    "none": (255, 255, 255),
    "sepia": (255, 228, 186),
    "amber": (255, 196, 104),
    "moonlight": (186, 212, 255),
    "sage": (204, 240, 196),
    "rose": (255, 204, 208),
}
_DESKTOP_SHARE = 0.9  # the rest is for the title bar and the task bar


@dataclass(frozen=True, slots=True)
class ScreenSettings:
    fullscreen: bool = False
    window_size: int = AUTOMATIC  # times the canvas's
    scaling: str = "whole"  # or "fill"
    vsync: bool = True
    tint: str = "none"


@dataclass
class SharedScreenSettings:
    """Shared: the window follows it from frame to frame, and changes it when F11 is pressed."""

    screen: ScreenSettings = field(default_factory=ScreenSettings)


def largest_scale(size: tuple[int, int]) -> int:
    return max(1, min(size[0] // VIEW_WIDTH, size[1] // VIEW_HEIGHT))


def picture_area(size: tuple[int, int], scaling: str = "whole") -> pygame.Rect:
    """Where the canvas goes in a window of this size. It is never stretched out of shape."""
    width, height = size
    filling = max(1, min(width / VIEW_WIDTH, height / VIEW_HEIGHT))
    scale = filling if scaling == "fill" else largest_scale(size)
    area = pygame.Rect(0, 0, round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale))
    area.center = (width // 2, height // 2)
    return area


def opening_size(desktop: tuple[int, int], window_size: int = AUTOMATIC) -> tuple[int, int]:
    """A size that was chosen on a larger desktop shrinks to fit this one."""
    width, height = (int(side * _DESKTOP_SHARE) for side in desktop)
    # On a 1280x800 screen, touching both sides is better than a window of a quarter the size.
    roomy = largest_scale((max(width, 2 * VIEW_WIDTH), height))
    scale = min(window_size or roomy, largest_scale(desktop))
    return VIEW_WIDTH * scale, VIEW_HEIGHT * scale


def on_canvas(
    place: tuple[int, int], points: tuple[int, int], pixels: tuple[int, int], scaling: str
) -> tuple[int, int]:
    """The mouse goes by a window's size in points, which on a Retina screen is not its pixels."""
    area = picture_area(pixels, scaling)
    x, y = (place[axis] * pixels[axis] / max(points[axis], 1) for axis in (0, 1))
    return (
        int((x - area.left) * VIEW_WIDTH // area.width),
        int((y - area.top) * VIEW_HEIGHT // area.height),
    )
