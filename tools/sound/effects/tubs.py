"""An iron tub on light rails, and the boulder behind it."""

from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, noise, sine, thump
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep


def _clank(seconds: float, hertz: float) -> Signal:
    return mix(modal_hit(seconds, hertz, IRON), thump(seconds / 2, 200, 75), burst(0.03, 400, 2000))


def tub_taken() -> Signal:
    """Boots in the bottom of it, and the chock knocked away."""
    return sequence(0.09, _clank(0.16, 210), 0.6 * modal_hit(0.08, 520, WOOD))


def tub_joint() -> Signal:
    """Two axles."""
    return filtered(sequence(0.045, _clank(0.06, 340), 0.7 * _clank(0.07, 290)), lowpass(2000))


def tub_brake() -> Signal:
    squeal = sine(sweep(0.24, 1500, 1380) * lfo(0.24, 47, 0.02)) + 0.6 * noise(0.24, 700, 1900)
    return enveloped(squeal, 0.2, 1, 1, 0.8, 0)


def tub_landed() -> Signal:
    return sequence(0.06, overdriven(_clank(0.22, 170), 2), 0.5 * _clank(0.14, 240))


def tub_wrecked() -> Signal:
    blow = overdriven(mix(_clank(0.3, 130), burst(0.2, 200, 1800)), 3)
    tumbles = sequence(0.1, 0.5 * _clank(0.14, 260), 0.3 * _clank(0.12, 200))
    return filtered(mix(blow, delayed(0.17, tumbles)), lowpass(3000))


def boulder_rolling() -> Signal:
    """One lurch, which overlaps the next."""
    grinding = enveloped(noise(0.36, 70, 520) * lfo(0.36, 19, 0.5), 0.3, 1, 0.8, 0)
    return overdriven(mix(grinding, thump(0.18, 150, 48)), 2)
