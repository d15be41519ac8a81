"""Echo and convolution reverb. Both wrap round, so pad a sound that is not a loop."""

import numpy as np

from tools.sound.filters import filtered_loop, highpass, lowpass
from tools.sound.oscillators import burst
from tools.sound.signals import Signal, delayed, mix, resized, samples


def echoes(signal: Signal, seconds: float, feedback: float = 0.45) -> Signal:
    """A ping-pong delay: the repeats alone, alternating between left and right."""
    dulled = filtered_loop(signal, highpass(250), lowpass(2500))
    walls = np.zeros((2, len(signal)))
    for bounce in range(6):
        walls[bounce % 2] += np.roll(dulled, samples(seconds) * (bounce + 1)) * feedback**bounce
    return walls


def reverberation(signal: Signal, seconds: float) -> Signal:
    """The wet signal alone, as strong as the dry one. Its treble dies first, as in open air."""
    response = delayed(0.02, mix(burst(seconds, 220, 1500), 0.5 * burst(seconds / 2, 1200, 5000)))
    spectrum = np.fft.rfft(signal) * np.fft.rfft(resized(response, len(signal)))
    wash = np.fft.irfft(spectrum, len(signal))
    return np.asarray(wash * signal.std() / (wash.std() or 1))


def with_reverb(signal: Signal, seconds: float, wet: float) -> Signal:
    """A one-shot sound, lengthened by `seconds` of reverb."""
    dry = resized(signal, len(signal) + samples(seconds))
    return dry + wet * reverberation(dry, seconds)
