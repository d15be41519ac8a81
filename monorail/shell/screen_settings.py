"""The player's screen settings: fullscreen, window size, scaling, vsync and tint."""

from dataclasses import dataclass, field

import pygame

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH

# Parts of the canvas. They are shared, so never change them.
WHOLE_CANVAS, EMPTY_RECT = pygame.Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT), pygame.Rect(0, 0, 0, 0)
AUTOMATIC = 0
MAX_SCALE = 12
# Every grey is multiplied by the tint's colour.
TINTS = {
    "none": (255, 255, 255),
    "sepia": (255, 228, 186),
    "amber": (255, 196, 104),
    "moonlight": (186, 212, 255),
    "sage": (204, 240, 196),
    "rose": (255, 204, 208),
}


@dataclass(frozen=True, slots=True)
class ScreenSettings:
    fullscreen: bool = False
    window_size: int = AUTOMATIC  # a multiple of the canvas's size
    scaling: str = "whole"  # or "fill"
    vsync: bool = True
    tint: str = "none"


@dataclass
class SharedScreenSettings:
    """Holds the current settings. The window applies them each frame, and F11 changes them."""

    screen: ScreenSettings = field(default_factory=ScreenSettings)
