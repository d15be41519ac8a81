"""Where a ride takes place and what is played there, so that no two trains feel the same."""

import zlib
from dataclasses import replace

from monorail.profile import level_catalog
from monorail.rules.level.classes import SCENERIES
from monorail.tiled import Train

TUNES = ("ride", "chase")
# The skyway is kept for the campaign's last train.
ENDLESS_SCENERIES = tuple(scenery for scenery in SCENERIES if scenery != "skyway")
LAND = 200_000  # pixels of track, in which every landmark comes round


def with_seeded_scenery(train: Train, seed: int) -> Train:
    """The game's endless train runs through a different land for each seed."""
    if not level_catalog.is_endless_library(train.path):
        return train
    scenery = ENDLESS_SCENERIES[seed % len(ENDLESS_SCENERIES)]
    return replace(train, art=replace(train.art, scenery=scenery))


def tune_of(train: Train, seed: int) -> str:
    campaign, name = (
        [path.stem for path in level_catalog.campaign()],
        level_catalog.save_name(train.path),
    )
    return TUNES[(campaign.index(name) if name in campaign else seed) % len(TUNES)]


def initial_scroll(train: Train, seed: int) -> int:
    """How far along the land the ride begins."""
    return zlib.crc32(f"{train.path.stem} {seed}".encode(errors="replace")) % LAND
