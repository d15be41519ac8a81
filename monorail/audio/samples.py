"""The effects' recordings, and each one made ready to play at some pitch."""

import wave
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100
LONGEST_EFFECT = 30 * RATE  # samples; a damaged header can claim gigabytes
TAKES_KEPT = 40  # every pitch of every effect would be 17 MB, and most take 0.1 ms to make


@dataclass(frozen=True)
class Sample:
    sound: pygame.Sound
    peak: float


class SampleBank:
    """The mixer must be open. A file that is missing or damaged gives None."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._samples = cache(self._read)  # failures too, so that a bad file is not tried again
        self.at_pitch = lru_cache(TAKES_KEPT)(self._make)

    def read_all(self) -> None:
        for path in self._folder.glob("*.wav"):
            self._samples(path.stem)

    def _read(self, name: str) -> NDArray[np.int16] | None:
        try:
            # SDL's own reader aborts the process on a file that ends after its header.
            with wave.open(str(self._folder / f"{name}.wav")) as file:
                if file.getparams()[:3] != (1, 2, RATE):
                    return None
                return np.frombuffer(file.readframes(LONGEST_EFFECT), np.int16)
        except (wave.Error, OSError, EOFError, RuntimeError, ValueError):
            return None

    def _make(self, name: str, semitones: float) -> Sample | None:
        samples = self._samples(name)
        if samples is None or not samples.size:
            return None
        mono = _retuned(samples, semitones) if semitones else samples
        stereo = np.empty((len(mono), 2), np.int16)
        stereo[:, 0] = stereo[:, 1] = mono
        peak = max(float(mono.max()), -float(mono.min())) / 2**15
        return Sample(pygame.Sound(buffer=stereo.data), peak)


def _retuned(samples: NDArray[np.int16], semitones: float) -> NDArray[np.float64]:
    """Changes the pitch by changing the speed, like a tape."""
    positions = np.arange(0, len(samples), 2 ** (semitones / 12))
    before = positions.astype(np.intp)
    level = samples.take(before)
    rise = np.subtract(samples.take(before + 1, mode="clip"), level, dtype=np.float64)
    return np.asarray(level + rise * (positions - before))  # as np.interp, in a third of the time
