"""Loads the sound effects, and caches each one resampled to the pitches that are played."""

import io
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from monorail.own_assets import own_file

RATE = 44_100
MAX_RATE, MAX_SECONDS = 192_000, 30  # a damaged header can claim gigabytes
CACHED_SAMPLES = 40  # every pitch of every effect would be 17 MB, and most take 0.1 ms to make


@dataclass(frozen=True)
class Sample:
    sound: pygame.Sound
    peak: float


class SampleBank:
    """The mixer must be open. A file that is missing or damaged gives None."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._recording = cache(self._read)  # failures too, so that a bad file is not tried again
        self._cached = lru_cache(CACHED_SAMPLES)(self._prepare)

    def at_pitch(self, name: str, semitones: float) -> Sample | None:
        """From the mounted level's own recording, if it has one."""
        return self._cached(own_file(f"sounds/{name}") or name, semitones)

    def read_all(self) -> None:
        for path in self._folder.glob("*.flac"):
            self._recording(path.stem)

    def _read(self, name: str) -> NDArray[np.int16] | None:
        try:
            return decode_sound((self._folder / f"{name}.flac").read_bytes())
        except (OSError, ValueError):
            return None

    def _prepare(self, source: str | bytes, semitones: float) -> Sample | None:
        samples = (
            self._recording(source) if isinstance(source, str) else np.frombuffer(source, np.int16)
        )
        if samples is None:
            return None
        mono = _resample(samples, semitones)
        stereo = np.empty((len(mono), 2), np.int16)
        stereo[:, 0] = stereo[:, 1] = mono
        peak = max(float(mono.max()), -float(mono.min())) / 2**15
        return Sample(pygame.Sound(buffer=stereo.data), peak)


def decode_sound(data: bytes) -> NDArray[np.int16]:
    """Any recording, as mono at the mixer's rate. The ValueError's text follows the file's name."""
    import soundfile  # slow to import; unlike SDL, it can stop decoding at a given length

    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            rate = file.samplerate
            if rate > MAX_RATE or file.channels > 2:
                raise ValueError(f"has more than two channels, or a rate over {MAX_RATE:,}")
            stereo = file.read(MAX_SECONDS * rate + 1, "float32", always_2d=True)
    except soundfile.SoundFileError:
        raise ValueError("is damaged") from None
    if not 0 < len(stereo) <= MAX_SECONDS * rate:
        raise ValueError(f"is empty, or longer than {MAX_SECONDS} seconds")
    mono = np.nan_to_num(stereo).clip(-1, 1 - 2**-15).mean(axis=1) * 2**15
    return _resample(mono, 12 * math.log2(rate / RATE)).round().astype(np.int16)


def _resample(samples: NDArray[Any], semitones: float) -> NDArray[Any]:
    """Changes the pitch by changing the speed."""
    if not semitones:
        return samples
    positions = np.arange(0, len(samples), 2 ** (semitones / 12))
    return np.asarray(np.interp(positions, np.arange(len(samples)), samples))
