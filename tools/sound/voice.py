"""A shouting voice, by formant synthesis."""

from tools.sound.filters import bandpass, filtered, overdriven
from tools.sound.oscillators import saw
from tools.sound.signals import Signal, mix

AH = (720, 1150)  # a vowel's two resonances, in hertz
UH = (520, 950)
EH = (900, 1850)
EE = (420, 2100)


def voice(pitch: Signal, vowel: tuple[int, int]) -> Signal:
    throat = saw(pitch)
    return overdriven(mix(0.2 * throat, *(filtered(throat, bandpass(f, 5)) for f in vowel)), 2)
