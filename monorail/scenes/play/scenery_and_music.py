"""Chooses a ride's scenery, tune and starting point, so that each train feels different."""

import zlib
from dataclasses import replace

from monorail.appearance.scenery import endless_scenery
from monorail.packs import pack_around
from monorail.profile import level_catalog
from monorail.tiled import Train

DEFAULT_TUNES = ("ride", "chase")
MAX_INITIAL_SCROLL = 200_000  # pixels: far enough for every landmark to come round


def with_seeded_scenery(train: Train, seed: int) -> Train:
    """The game's endless train has a different scenery for each seed."""
    if not level_catalog.is_endless_library(train.path):
        return train
    return replace(train, art=replace(train.art, scenery=endless_scenery(seed)))


def tune_of(train: Train, seed: int) -> str:
    """The map's own. Otherwise the default tunes take turns, by seed and through a pack."""
    if train.music:
        return train.music
    pack = pack_around(train.path)
    turn = seed + (pack.number_of(train.path) or 0) if pack else seed
    return DEFAULT_TUNES[turn % len(DEFAULT_TUNES)]


def initial_scroll(train: Train, seed: int) -> int:
    """How far the scenery has already scrolled when the ride begins."""
    return zlib.crc32(f"{train.path.stem} {seed}".encode(errors="replace")) % MAX_INITIAL_SCROLL
