"""The tempo, metre and key of each tune, so that drums and effects can play along with it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from monorail.audio.samples import RATE
from monorail.folders import ASSETS
from monorail.own_assets import cache_per_assets, own_file
from monorail.typed_toml import between, parse, read_toml

Tune = str | Path  # a stock tune's name, or a level's own file

TUNE_TABLE = ASSETS / "music" / "tunes.toml"
OWN_TUNE_TABLE = "music/{}"  # in a level's own assets, for the folder of its tunes

# Pentatonic, so that no note is a semitone from the keynote's chord.
_MAJOR, _MINOR = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10)


@dataclass(frozen=True, slots=True)
class Key:
    """By default E minor, the key in which the effects are recorded."""

    keynote: Annotated[int, between(-6, 6)] = 0  # semitones from E, the shorter way
    minor: bool = True

    def has(self, pitch: int) -> bool:
        """Whether the note so many semitones above E is in its pentatonic scale."""
        return (pitch - self.keynote) % 12 in (_MINOR if self.minor else _MAJOR)


@dataclass(frozen=True, slots=True)
class TuneInfo:
    tempo: Annotated[int, between(40, 400)]  # beats a minute
    steps: Annotated[int, between(3, 4)] = 4  # to the beat: 4, or 3 for a tune in triplets
    key: Key = Key()
    beats: Annotated[int, between(2, 7)] = 4  # to the bar

    @property
    def bar_samples(self) -> int:
        return self.beats * 60 * RATE // self.tempo


def info_of(tune: Tune | None) -> TuneInfo | None:
    """Of a level's own file, only what a tunes.toml beside it says."""
    if isinstance(tune, Path):
        return _own_tunes(tune.parent).get(tune.stem.casefold())
    return _stock_tunes().get(tune) if tune else None


def parse_tune_table(tables: Mapping[str, object], path: Path) -> dict[str, TuneInfo]:
    """Raises DataFileError."""
    return {name.casefold(): parse(TuneInfo, table, path, name) for name, table in tables.items()}


@cache_per_assets()
def _own_tunes(folder: Path) -> dict[str, TuneInfo]:
    data = own_file(OWN_TUNE_TABLE.format(folder)) or b"{}"
    return parse_tune_table(json.loads(data), folder)


@cache
def _stock_tunes() -> dict[str, TuneInfo]:
    return parse_tune_table(read_toml(TUNE_TABLE), TUNE_TABLE)
