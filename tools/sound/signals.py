"""Signals as arrays of samples, with time on the last axis: envelopes, and ways to join them."""

import numpy as np
from numpy.typing import NDArray

from monorail.audio import samples as audio_samples

RATE = audio_samples.RATE

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def duration(signal: Signal) -> float:
    return int(signal.shape[-1]) / RATE


def time_axis(seconds: float) -> Signal:
    """The time at each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def envelope(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(time_axis(seconds), np.linspace(0, seconds, len(values)), values)


def sweep(seconds: float, *hertz: float) -> Signal:
    """An exponential glide through evenly spaced frequencies."""
    return np.exp(envelope(seconds, *np.log(hertz)))


def exp_decay(seconds: float, start: float, end: float, half_life: float) -> Signal:
    """A value that leaves `start` at once and settles on `end`, like the pitch of a drum."""
    return end + (start - end) * np.exp2(-time_axis(seconds) / half_life)


def lfo(seconds: float, rate: float | Signal, depth: float | Signal) -> Signal:
    """A low-frequency oscillator about 1, to multiply by for vibrato or tremolo."""
    turns = np.cumsum(np.broadcast_to(rate, samples(seconds))) / RATE
    return np.asarray(1 + depth * np.sin(2 * np.pi * turns))


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Eased in and out, so that neither end clicks."""
    time = time_axis(duration(signal))
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramps * np.pi / 2) ** 2)


def percussive(signal: Signal, attack: float = 0.001) -> Signal:
    """Loudest at the start, and 40 dB down by the end."""
    seconds = duration(signal)
    return faded(signal * sweep(seconds, 1, gain(-40)), attack, seconds / 5)


def enveloped(signal: Signal, *levels: float) -> Signal:
    """Multiplied by an envelope through evenly spaced levels."""
    return faded(signal * envelope(duration(signal), *levels), 0.003, 0.01)


def resized(signal: Signal, length: int) -> Signal:
    """Cut, or padded with silence, to so many samples."""
    result = np.zeros((*signal.shape[:-1], length))
    result[..., : signal.shape[-1]] = signal[..., :length]
    return result


def delayed(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), signal])


def mix(*signals: Signal) -> Signal:
    """The sum of the signals, as long as the longest."""
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def sequence(gap: float, *signals: Signal) -> Signal:
    """Each starts `gap` seconds after the one before, and they may overlap."""
    return mix(*(delayed(gap * place, signal) for place, signal in enumerate(signals)))
