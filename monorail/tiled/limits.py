"""How much a level may hold. Each limit is checked before the work that it bounds is done."""

import math
from collections import Counter
from typing import NamedTuple

from monorail.rules.units import TILE
from monorail.tiled.problems import FatalReadError


class Limit(NamedTuple):
    maximum: int
    what: str
    cure: str

    def check(self, amount: float) -> None:
        if amount > self.maximum:
            raise self.error()

    def error(self) -> FatalReadError:
        return FatalReadError(f"This is past the limit of {self.maximum:,} {self.what}.", self.cure)


_SPLIT = "Split it into smaller levels."
_COMPRESS = "Choose a compressed Tile Layer Format in Map Properties, or split the level."
_SHRINK = "Use fewer or smaller images."

# Totals over a map and every file that it names.
FILES = Limit(2000, "files in a level", "Gather single images into sheets.")
DOCUMENT_BYTES = Limit(16_000_000, "bytes of maps, tilesets and templates", _COMPRESS)
TAGS_AND_ATTRIBUTES = Limit(800_000, "tags and attributes", _COMPRESS)
JSON_RECORDS = Limit(100_000, "JSON records", _SPLIT)
TILESETS = Limit(1000, "tilesets", "Remove the tilesets that the map does not use.")
LAYERS = Limit(1000, "layers", "Merge some layers.")
CELLS = Limit(3_000_000, "cells in tile layers", "Crop the map, or merge some layers.")
PAINTED_CELLS = Limit(1_000_000, "painted cells", _SPLIT)
TERRAIN = Limit(1_000_000, "cells of terrain", _SPLIT)
TILES = Limit(20_000, "different tiles in use", _SPLIT)
PAINTED_TILES = Limit(50_000, "different tiles painted, each flip apart", _SPLIT)
FRAMES = Limit(100_000, "frames of animation in use", "Shorten some animations.")
OBJECTS = Limit(30_000, "objects", _SPLIT)
CORNERS = Limit(200_000, "corners of polygons", "Simplify or remove some polygons.")
PROPERTIES = Limit(200_000, "properties, inherited ones included", "Remove unused properties.")
IMAGE_BYTES = Limit(64_000_000, "bytes of images", _SHRINK)
TUNE_BYTES = Limit(32_000_000, "bytes of tunes", "Shorten them, or save them as Ogg Vorbis.")
ALL_PIXELS = Limit(4 * 4096**2, "pixels in all images", _SHRINK)
PLACED_PIXELS = Limit(4_000_000_000, "pixels of art as it is placed, each copy apart", _SHRINK)
MOVERS = Limit(2000, "movers", _SPLIT)
PATH_POINTS = Limit(100_000, "points on paths, each use of a path apart", "Simplify some paths.")
TUB_RAILS = Limit(300, "tub rails", _SPLIT)
TUB_RAIL_POINTS = Limit(5000, "points on tub rails", "Use fewer: the corners are rounded for you.")
TUB_RAIL_LENGTH = Limit(200_000, "pixels of tub rail", _SPLIT)
TARGETS = Limit(20_000, "targets, counted for each trigger and switch", "Name fewer objects.")
# Each car is compared with every other.
LIBRARY_CARS = Limit(1000, "cars in an endless library", "Split it into smaller libraries.")

# Not totals: each applies to one item.
IMAGE_PIXELS = Limit(4096**2, "pixels in one image, tile object or car", "Make it smaller.")
IMAGE_SIDE = Limit(32_768, "pixels along an image, tile object or car", "Make it smaller.")
PATH_EXTENT = Limit(100_000, "pixels between a path's start and any of it", "Shorten the path.")
_SPREAD = "Remove some, or spread them along the train."
# A blast acts on each of these, and may set off as many more.
CROWD = Limit(300, "bad guys, crates and kegs within 640 px of train", _SPREAD)
CLUTTER = Limit(1000, "things of any kind, signs apart, within 640 px of train", _SPREAD)
SIGNS = Limit(100, "signs within 640 px of train", _SPREAD)
# Every body is swept against each of these. A thing that hangs outside the cars is a mover too.
TRAFFIC = Limit(
    100,
    "movers, moving cars and things outside cars that can be in the same 640 px of train",
    "Remove some, spread them along the train, or shorten their paths.",
)
OVERDRAW = Limit(64, "pictures on top of each other", "Remove the art that other art covers.")
NESTING = Limit(32, "groups inside each other", "Ungroup some layers.")
MAX_COORDINATE = 2_000_000  # pixels from the map's origin
MAX_TEXT_LENGTH = 1000
MAX_NAME_LENGTH = 100


def trim_text(text: str) -> str:
    """One character too many is kept, so that text that is too long can be reported later."""
    return text.strip()[: MAX_TEXT_LENGTH + 1]


def check_image_size(width: float, height: float) -> None:
    """For anything that the view must hold as one surface."""
    IMAGE_SIDE.check(max(width, height))
    IMAGE_PIXELS.check(width * height)


class LimitCounter:
    """The running totals of one level."""

    def __init__(self) -> None:
        self._totals: Counter[Limit] = Counter()

    def add(self, limit: Limit, amount: int = 1) -> None:
        total = self._totals[limit] = self._totals[limit] + amount
        limit.check(total)

    def add_terrain(self, width: float, height: float, copies: int = 1) -> None:
        """Counts the cells that it could cover: one stretched tile can be thousands."""
        self.add(TERRAIN, math.ceil(width / TILE) * math.ceil(height / TILE) * copies)
