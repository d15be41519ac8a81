"""Band-limited oscillators (additive synthesis), filtered noise, and modal hits."""

import math
from collections.abc import Iterable

import numpy as np

from tools.sound.filters import filtered_loop, highpass, lowpass
from tools.sound.signals import RATE, Signal, duration, mix, percussive, samples, sweep

HIGHEST_HARMONIC = 11_000  # Hz; leaves the mixer room to play a sound an octave higher
HARMONICS = np.arange(1, 65)

# Partials, as a ratio to the lowest and a strength.
IRON = ((1, 1), (1.47, 0.7), (2.09, 0.5), (2.56, 0.35), (3.39, 0.2))
WOOD = ((1, 1), (1.62, 0.5), (2.71, 0.35), (4.2, 0.15))
BELL = ((0.5, 0.35), (1, 0.7), (1.189, 0.45), (1.5, 0.25), (2, 1), (2.006, 0.4), (3.01, 0.5))


def additive(pitch: Signal, strengths: Iterable[float | Signal]) -> Signal:
    """Harmonics of a changing pitch, each with a strength that may change too."""
    turn = np.exp(2j * np.pi * np.cumsum(pitch) / RATE)
    harmonic = np.ones_like(turn)
    total = np.zeros_like(pitch)
    for number, strength in zip(
        range(1, int(HIGHEST_HARMONIC / pitch.min()) + 1), strengths, strict=False
    ):
        harmonic *= turn
        in_range = np.clip((HIGHEST_HARMONIC - number * pitch) / 2000, 0, 1)
        total += harmonic.imag * strength * in_range
    return total


def sine(pitch: Signal) -> Signal:
    return additive(pitch, [1])


def triangle(pitch: Signal) -> Signal:
    return additive(pitch, np.sin(HARMONICS * np.pi / 2) / HARMONICS**2)


def saw(pitch: Signal) -> Signal:
    return additive(pitch, 0.6 / HARMONICS)


def pulse(pitch: Signal, duty: float = 0.5, brightness: float | Signal = 1) -> Signal:
    """A pulse wave. Each harmonic is scaled by `brightness` once more than the one below."""
    strengths = np.sin(HARMONICS * np.pi * duty) / HARMONICS
    return additive(
        pitch, (strength * brightness**above for above, strength in enumerate(strengths))
    )


def noise(seconds: float, low: float, high: float) -> Signal:
    """A band of noise, about as loud as a sine. It loops, and is the same for the same request."""
    rng = np.random.default_rng([samples(seconds), round(low), round(high)])
    white = rng.standard_normal(samples(seconds))
    band = filtered_loop(white, highpass(low), lowpass(high), lowpass(high))
    return np.asarray(0.5 * band / band.std())


def whoosh(pitch: Signal, width: float) -> Signal:
    """A band of noise whose centre moves."""
    return noise(duration(pitch), width / 20, width) * sine(pitch) * math.sqrt(2)


def thump(seconds: float, start: float, end: float) -> Signal:
    """A sine that falls quickly in pitch: the low end of an impact."""
    return percussive(sine(end + (start - end) * sweep(seconds, 1, 0.002)))


def burst(seconds: float, low: float, high: float) -> Signal:
    return percussive(noise(seconds, low, high))


def modal_hit(seconds: float, hertz: float, material: Iterable[tuple[float, float]]) -> Signal:
    """Modal synthesis of a struck object. Its higher partials decay sooner."""
    return mix(
        *(
            strength * percussive(sine(sweep(seconds / max(ratio, 1) ** 0.5, hertz * ratio)))
            for ratio, strength in material
        )
    )
