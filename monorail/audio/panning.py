"""Positional audio: stereo panning and fading, by where a sound is on the screen."""

from monorail.audio.mixer import Mixer
from monorail.rules.entities import Camera
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH

STEREO_WIDTH = 0.7
FADE_DISTANCE = 500  # pixels beyond the screen's edge
MIN_VOLUME = 0.15


def play_at(mixer: Mixer, camera: Camera, x: int, name: str, pitch: int = 0) -> None:
    """`x` is in map pixels."""
    from_centre = _from_centre(camera, x)
    off_screen = max(abs(from_centre) - VIEW_WIDTH / 2, 0)
    mixer.play(
        name,
        pan=STEREO_WIDTH * max(min(from_centre / (VIEW_WIDTH / 2), 1), -1),
        volume=max(1 - off_screen / FADE_DISTANCE, MIN_VOLUME),
        pitch=pitch,
    )


def is_out_of_earshot(camera: Camera, x: int) -> bool:
    """Whether it has faded as far as it can. `play_at` would still play it faintly."""
    return abs(_from_centre(camera, x)) > VIEW_WIDTH / 2 + FADE_DISTANCE * (1 - MIN_VOLUME)


def _from_centre(camera: Camera, x: int) -> float:
    return x - camera.left // SUBPIXELS - VIEW_WIDTH / 2
