"""The tempo and key of each stock tune, so that drums and effects can play along with it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from monorail.audio.samples import RATE
from monorail.folders import ASSETS
from monorail.typed_toml import parse, read_toml

Tune = str | Path  # a stock tune's name, or a level's own file

BEATS = 4  # to the bar
TUNE_TABLE = ASSETS / "music" / "tunes.toml"

# Pentatonic, so that no note is a semitone from the keynote's chord.
_MAJOR, _MINOR = (0, 2, 4, 7, 9), (0, 3, 5, 7, 10)


@dataclass(frozen=True, slots=True)
class Key:
    """By default E minor, the key in which the effects are recorded."""

    keynote: int = 0  # semitones from E, the shorter way
    minor: bool = True

    def has(self, pitch: int) -> bool:
        """Whether the note so many semitones above E is in its pentatonic scale."""
        return (pitch - self.keynote) % 12 in (_MINOR if self.minor else _MAJOR)


@dataclass(frozen=True, slots=True)
class TuneInfo:
    tempo: int  # beats a minute
    steps: int  # to the beat: 4, or 3 for a tune in triplets
    key: Key

    @property
    def bar_samples(self) -> int:
        return BEATS * 60 * RATE // self.tempo


def info_of(tune: Tune | None) -> TuneInfo | None:
    """Nothing is known of a level's own file."""
    return _stock_tunes().get(tune) if isinstance(tune, str) else None


@cache
def _stock_tunes() -> dict[str, TuneInfo]:
    tables = read_toml(TUNE_TABLE)
    return {name: parse(TuneInfo, table, TUNE_TABLE, name) for name, table in tables.items()}
