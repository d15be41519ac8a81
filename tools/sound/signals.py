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


def clock(seconds: float) -> Signal:
    """The time at each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def sweep(seconds: float, *hertz: float) -> Signal:
    """Evenly spaced frequencies, joined at a rate that is steady to the ear."""
    return np.exp(curve(seconds, *np.log(hertz)))


def drop(seconds: float, start: float, end: float, half_life: float) -> Signal:
    """A value that leaves `start` at once and settles on `end`, like the pitch of a drum."""
    return end + (start - end) * np.exp2(-clock(seconds) / half_life)


def wobble(seconds: float, rate: float | Signal, depth: float | Signal) -> Signal:
    """A swing about 1: multiply a pitch by it for vibrato, or a sound for tremolo."""
    turns = np.cumsum(np.broadcast_to(rate, samples(seconds))) / RATE
    return np.asarray(1 + depth * np.sin(2 * np.pi * turns))


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Eased in and out, so that neither end clicks."""
    time = clock(duration(signal))
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramps * np.pi / 2) ** 2)


def struck(signal: Signal, attack: float = 0.001) -> Signal:
    """Loudest at the start, and 40 dB down by the end."""
    seconds = duration(signal)
    return faded(signal * sweep(seconds, 1, gain(-40)), attack, seconds / 5)


def swelled(signal: Signal, *levels: float) -> Signal:
    """Following evenly spaced levels."""
    return faded(signal * curve(duration(signal), *levels), 0.003, 0.01)


def fitted(signal: Signal, length: int) -> Signal:
    """Cut, or padded with silence, to so many samples."""
    result = np.zeros((*signal.shape[:-1], length))
    result[..., : signal.shape[-1]] = signal[..., :length]
    return result


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), signal])


def layer(*signals: Signal) -> Signal:
    """All at once, for as long as the longest."""
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def in_turn(gap: float, *signals: Signal) -> Signal:
    """Each starting a gap after the last, which rings on."""
    return layer(*(after(gap * place, signal) for place, signal in enumerate(signals)))
