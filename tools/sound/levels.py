"""Loudness as the ear judges it, and the band that is kept clear for warnings."""

import numpy as np

from tools.sound.filters import bump, filtered_loop, highpass
from tools.sound.signals import Signal, gain, samples

# The warnings live in the octave round 3.1 kHz, where hearing is keenest. Music and gunfire
# are hollowed out there, so a warning is heard without having to be the loudest thing.
ROOM_FOR_WARNINGS = bump(3100, q=1, height=gain(-7))

_EAR = (highpass(70), bump(6000, q=0.3, height=gain(4)))  # close to broadcasting's K-weighting


def loudness(signal: Signal, window: float) -> float:
    """The weighted RMS of the loudest `window` seconds, averaged over the channels."""
    power = np.atleast_2d(filtered_loop(signal, *_EAR) ** 2).mean(axis=0)
    width = samples(window)
    energy = np.cumsum(np.pad(power, width))
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width))


def levelled(signal: Signal, decibels: float, window: float) -> Signal:
    """Scaled to a loudness, in decibels below full scale."""
    return signal * gain(decibels) / loudness(signal, window)
