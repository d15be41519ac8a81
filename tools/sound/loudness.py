"""Measures and normalises perceived loudness, and cuts the band that is reserved for warnings."""

import numpy as np

from tools.sound.filters import filtered_loop, highpass, peaking
from tools.sound.signals import Signal, gain, samples

# The warnings use the octave round 3.1 kHz, where hearing is keenest. Music and gunfire
# are cut there, so a warning is heard without having to be the loudest thing.
WARNING_BAND_CUT = peaking(3100, q=1, height=gain(-7))

# Close to broadcasting's K-weighting.
WEIGHTING = (highpass(70), peaking(6000, q=0.3, height=gain(4)))


def loudness(signal: Signal, window: float) -> float:
    """The weighted RMS of the loudest `window` seconds, averaged over the channels."""
    power = np.atleast_2d(filtered_loop(signal, *WEIGHTING) ** 2).mean(axis=0)
    width = samples(window)
    energy = np.cumsum(np.pad(power, width))
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width))


def normalised(signal: Signal, decibels: float, window: float) -> Signal:
    """Scaled to a loudness, in decibels below full scale."""
    return signal * gain(decibels) / loudness(signal, window)
