"""The lion, the elephant, and what the band plays for each trick."""

from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, noise, saw, sine, thump, whoosh
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep
from tools.sound.voice import AH, EH, UH, voice


def lion_roar() -> Signal:
    """As long as his crouch. Its rasp reaches the band that is kept clear for warnings."""
    pitch = sweep(0.62, 70, 165, 190, 150, 105, 62) * lfo(0.62, 31, 0.1)
    throat = voice(pitch, AH) + 0.8 * voice(pitch * 0.51, UH) + 1.2 * noise(0.62, 900, 4200)
    return overdriven(enveloped(throat * lfo(0.62, 27, 0.6), 0.5, 1, 1, 0.8, 0.45, 0), 2.5)


def lion_snarl() -> Signal:
    pitch = sweep(0.3, 210, 260, 130) * lfo(0.3, 43, 0.12)
    rush = mix(voice(pitch, EH) * lfo(0.3, 38, 0.7), whoosh(sweep(0.3, 500, 1600, 400), 500))
    return filtered(enveloped(rush, 0.7, 1, 0.6, 0), lowpass(2400))


def lion_paws() -> Signal:
    """One stride: the hind pair, and then the fore."""
    pad = mix(thump(0.07, 210, 85), 0.5 * burst(0.04, 250, 900))
    return sequence(0.15, sequence(0.05, 0.6 * pad, 0.8 * pad), sequence(0.05, 0.7 * pad, pad))


def _cymbal(seconds: float) -> Signal:
    return mix(burst(seconds, 4500, 10_000), 0.2 * modal_hit(seconds, 1700, IRON))


def cage_door() -> Signal:
    clang = mix(modal_hit(0.4, 330, IRON), thump(0.15, 190, 60), burst(0.05, 500, 3000))
    return sequence(0.11, overdriven(clang, 2), 0.4 * clang)


def skittles() -> Signal:
    pitches = (420, 610, 350, 760, 520, 460)
    pins = sequence(0.04, *(modal_hit(0.13, pitch, WOOD) for pitch in pitches))
    return mix(overdriven(mix(pins, thump(0.22, 210, 55)), 2), delayed(0.04, 0.4 * _cymbal(0.5)))


def drum_roll() -> Signal:
    """As long as the cannon's fuse."""
    stroke = mix(burst(0.06, 700, 6000), 0.6 * thump(0.04, 260, 190))
    return sequence(0.034, *((0.3 + 0.05 * n) * stroke for n in range(14)))


def drum_bounce() -> Signal:
    """A kettledrum, with the pedal pressed."""
    note = sine(sweep(0.34, 130, 170, 330)) + 0.5 * sine(sweep(0.34, 260, 340, 660))
    return mix(enveloped(note, 1, 0.7, 0.4, 0), thump(0.1, 200, 80), 0.6 * burst(0.04, 400, 2000))


def cannon() -> Signal:
    boom = overdriven(mix(thump(0.45, 180, 38), burst(0.4, 120, 1600)), 4)
    return mix(boom, delayed(0.1, enveloped(sine(sweep(0.5, 700, 1500, 1700)), 0, 0.25, 0.2, 0)))


def trumpeting() -> Signal:
    pitch = sweep(0.5, 330, 560, 620, 640, 560) * lfo(0.5, 34, 0.04)
    blare = saw(pitch) + voice(pitch * 1.01, EH) + 0.2 * noise(0.5, 900, 2400)
    return filtered(overdriven(enveloped(blare, 0.4, 1, 1, 0.8, 0), 2), lowpass(2200))
