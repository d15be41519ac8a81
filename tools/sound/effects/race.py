"""A race between trains: the rival's whistle and brakes, the ladder, the ledger and a pie."""

from tools.sound.effects.train import steam_whistle
from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, WOOD, additive, burst, modal_hit, noise, pulse, thump
from tools.sound.signals import (
    Signal,
    delayed,
    enveloped,
    exp_decay,
    lfo,
    mix,
    percussive,
    sequence,
    sweep,
)


def rival_whistle() -> Signal:
    """Two pips, shriller than our own."""
    pipes = "B4", "E5", "G#5"
    return sequence(0.17, steam_whistle(0.2, pipes), steam_whistle(0.4, pipes))


def rival_brakes() -> Signal:
    squeal = additive(sweep(0.7, 1500, 1420, 1150) * lfo(0.7, 21, 0.015), [1, 0.3, 0.1])
    grind = enveloped(mix(squeal, 0.8 * noise(0.7, 150, 900)), 0.6, 1, 0.8, 0.5, 0)
    return mix(modal_hit(0.2, 170, IRON), 0.6 * grind)


def ladder_strain() -> Signal:
    """A ratchet that climbs."""
    return sequence(0.055, *(modal_hit(0.06, 330 * 1.09**n, WOOD) for n in range(9)))


def ladder_twang() -> Signal:
    """A ruler on the edge of a desk."""
    pitch = exp_decay(0.6, 70, 150, 0.15) * lfo(0.6, 24, 0.2)
    buzz = enveloped(pulse(pitch, 0.2, 0.85) * lfo(0.6, 24, 0.6), 1, 0.7, 0.4, 0.15, 0)
    return mix(overdriven(mix(thump(0.1, 260, 80), burst(0.04, 600, 5000)), 2), buzz)


def jumped_the_rails() -> Signal:
    """Iron parts, and the lake has it a second later."""
    clang = overdriven(mix(modal_hit(0.4, 120, IRON), thump(0.25, 150, 45)), 2.5)
    splash = mix(percussive(noise(0.6, 500, 5000), 0.03), thump(0.2, 110, 260))
    return mix(clang, delayed(1.1, 0.5 * splash))


def pages() -> Signal:
    return sequence(0.045, *(0.88**n * burst(0.05, 1500 + 200 * n, 6000) for n in range(8)))


def splat() -> Signal:
    return mix(thump(0.09, 420, 110), enveloped(noise(0.16, 400, 2600), 1, 0.4, 0.6, 0.2, 0))
