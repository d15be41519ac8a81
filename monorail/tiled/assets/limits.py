"""How much a level's own assets may hold. Their images and tunes count towards the level's."""

from monorail.audio.samples import RATE
from monorail.tiled.limits import Limit

SOUND_BYTES = Limit(32_000_000, "bytes of sounds", "Shorten them, or save them as Ogg Vorbis.")
SOUND_SAMPLES = Limit(300 * RATE, "samples of sounds, which is five minutes", "Shorten them.")
DATA_BYTES = Limit(1_000_000, "bytes of the assets' .json and .toml files", "Shorten them.")
SCENERY_LAYERS = Limit(48, "layers in a scenery", "Merge some layers.")
LAYER_HEIGHT = Limit(2048, "pixels down a scenery's picture", "Crop it.")
WEATHER_LAYERS = Limit(8, "layers of weather in a scenery", "Remove some.")
WEATHER_PIXELS = Limit(2_000_000, "pixels of weather on the screen", "Lower its `count`.")
