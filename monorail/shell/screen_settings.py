"""The player's screen settings: fullscreen, window size, scaling, vsync and tint."""

from dataclasses import dataclass, field

AUTOMATIC = 0  # as a window size: the largest that fits the desktop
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
