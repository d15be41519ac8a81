"""The level generator: one seed always gives the same odd but valid map."""

from pathlib import Path
from random import Random

from monorail.rules.level.classes import (
    LAYER_PROPERTIES,
    LEVEL_FORMAT,
    MAP_PROPERTIES,
    TILE_PROPERTIES,
)
from monorail.rules.level.terrain import Tile
from monorail.tiled import LevelError, read_train
from monorail.tiled.loading import INTERNAL_ERROR_CURE
from tools.fuzz.cars import add_cars
from tools.fuzz.draft import Draft
from tools.fuzz.movers import add_movers, add_references
from tools.fuzz.things import add_things
from tools.fuzz.tramways import add_tramway
from tools.fuzz.values import odd_values

ENDLESS_SHARE = 0.3
OFFSETS = ((0, 0), (0, 0), (5, -3), (-3000, -3000), (900_000, 900_000))
MAX_DRAFTS, MAX_REPAIRS = 50, 4


def save_level(seed: int, path: Path) -> None:
    """The loader says what is valid. If it crashes, that level is left to be found out."""
    rng = Random(seed)
    endless = rng.random() < ENDLESS_SHARE
    for _ in range(MAX_DRAFTS):
        draft = _make_draft(rng, endless)
        for _ in range(MAX_REPAIRS):
            draft.save(path)
            reading = read_train(path)
            errors = [each for each in reading.problems if each.severity == "error"]
            if reading.train or any(each.cure == INTERNAL_ERROR_CURE for each in errors):
                return
            refused = {each.object_id for each in errors}
            if None in refused:
                break
            draft.objects = [each for each in draft.objects if each.id not in refused]
    raise LevelError(reading.problems)


def _make_draft(rng: Random, endless: bool) -> Draft:
    draft = Draft()
    draft.offset = rng.choice(OFFSETS)
    cars = add_cars(rng, draft, least=2 if endless else 1)
    add_things(rng, draft, cars, add_movers(rng, draft, cars), endless)
    add_tramway(rng, draft)

    share = rng.choice((0.1, 0.5, 1))
    for drafted in draft.objects:
        drafted.values = odd_values(rng, drafted.declarations, share)
    add_references(rng, draft)
    for layer in draft.layers.values():
        layer.values = odd_values(rng, LAYER_PROPERTIES, 0.5)
    draft.block_values = {tile: odd_values(rng, TILE_PROPERTIES, 0.2) for tile in Tile}
    draft.values = odd_values(rng, MAP_PROPERTIES, 0.4) | {"endless": endless}
    draft.values.setdefault("monorail_format", LEVEL_FORMAT)
    return draft
