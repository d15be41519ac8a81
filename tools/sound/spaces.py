"""Echo and reverberation. Both wrap round, so pad a sound that is not a loop."""

import numpy as np

from tools.sound.filters import filtered_loop, highpass, lowpass
from tools.sound.signals import Signal, after, fitted, layer, samples
from tools.sound.sources import burst


def echoes(signal: Signal, seconds: float, feedback: float = 0.45) -> Signal:
    """The repeats alone, in stereo, bouncing from wall to wall of a canyon."""
    dulled = filtered_loop(signal, highpass(250), lowpass(2500))
    walls = np.zeros((2, len(signal)))
    for bounce in range(6):
        walls[bounce % 2] += np.roll(dulled, samples(seconds) * (bounce + 1)) * feedback**bounce
    return walls


def reverberation(signal: Signal, seconds: float) -> Signal:
    """The wash alone, as strong as the signal. Its treble dies first, as in open air."""
    response = after(0.02, layer(burst(seconds, 220, 1500), 0.5 * burst(seconds / 2, 1200, 5000)))
    spectrum = np.fft.rfft(signal) * np.fft.rfft(fitted(response, len(signal)))
    wash = np.fft.irfft(spectrum, len(signal))
    return np.asarray(wash * signal.std() / (wash.std() or 1))


def outdoors(signal: Signal, seconds: float, wet: float) -> Signal:
    """A single sound with so many seconds of air after it."""
    dry = fitted(signal, len(signal) + samples(seconds))
    return dry + wet * reverberation(dry, seconds)
