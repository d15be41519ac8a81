"""Loads the sound effects, and caches each one resampled to the pitches that are played."""

import wave
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100
MAX_LENGTH = 30 * RATE  # samples; a damaged header can claim gigabytes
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
        self.at_pitch = lru_cache(CACHED_SAMPLES)(self._prepare)

    def read_all(self) -> None:
        for path in self._folder.glob("*.wav"):
            self._recording(path.stem)

    def _read(self, name: str) -> NDArray[np.int16] | None:
        try:
            # SDL's own reader aborts the process on a file that ends after its header.
            with wave.open(str(self._folder / f"{name}.wav")) as file:
                if file.getparams()[:3] != (1, 2, RATE):
                    return None
                return np.frombuffer(file.readframes(MAX_LENGTH), np.int16)
        except (wave.Error, OSError, EOFError, RuntimeError, ValueError):
            return None

    def _prepare(self, name: str, semitones: float) -> Sample | None:
        samples = self._recording(name)
        if samples is None or not samples.size:
            return None
        mono = _resample(samples, semitones) if semitones else samples
        stereo = np.empty((len(mono), 2), np.int16)
        stereo[:, 0] = stereo[:, 1] = mono
        peak = max(float(mono.max()), -float(mono.min())) / 2**15
        return Sample(pygame.Sound(buffer=stereo.data), peak)


def _resample(samples: NDArray[np.int16], semitones: float) -> NDArray[np.float64]:
    """Changes the pitch by changing the speed."""
    positions = np.arange(0, len(samples), 2 ** (semitones / 12))
    return np.asarray(np.interp(positions, np.arange(len(samples)), samples))
