"""Where a ride takes place and what is played there, so that no two trains feel the same."""

import zlib
from dataclasses import replace

from monorail.appearance.scenery import endless_scenery
from monorail.profile import level_catalog
from monorail.tiled import Train

DEFAULT_TUNES = ("ride", "chase")
LAND = 200_000  # pixels of track, in which every landmark comes round


def with_seeded_scenery(train: Train, seed: int) -> Train:
    """The game's endless train runs through a different land for each seed."""
    if not level_catalog.is_endless_library(train.path):
        return train
    return replace(train, art=replace(train.art, scenery=endless_scenery(seed)))


def tune_of(train: Train, seed: int) -> str:
    """The map's own. Otherwise the default tunes take turns, through the campaign or by seed."""
    if train.music:
        return train.music
    campaign, name = (
        [path.stem for path in level_catalog.campaign()],
        level_catalog.save_name(train.path),
    )
    return DEFAULT_TUNES[(campaign.index(name) if name in campaign else seed) % len(DEFAULT_TUNES)]


def initial_scroll(train: Train, seed: int) -> int:
    """How far along the land the ride begins."""
    return zlib.crc32(f"{train.path.stem} {seed}".encode(errors="replace")) % LAND
