"""Synthesised percussion: a drum kit, and noises such as steam, hooves and wind."""

from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, noise, sine, thump, whoosh
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, percussive, sequence, sweep


def kick() -> Signal:
    return overdriven(mix(thump(0.2, 170, 50), 0.15 * burst(0.015, 700, 4000)), 1.6)


def tom() -> Signal:
    return overdriven(mix(thump(0.45, 160, 82), 0.3 * burst(0.09, 150, 1200)), 1.4)


def rack_tom() -> Signal:
    return overdriven(mix(thump(0.24, 260, 139), 0.4 * burst(0.06, 300, 1800)), 1.6)


def snare() -> Signal:
    skin = mix(0.8 * thump(0.1, 290, 185), burst(0.13, 400, 2000), 0.6 * burst(0.17, 4500, 10000))
    return overdriven(skin, 1.8)


def steam() -> Signal:
    """A brush on a snare, or an engine's chuff."""
    return percussive(mix(noise(0.11, 6000, 12000), 0.6 * noise(0.11, 600, 1700)), attack=0.006)


def hoof() -> Signal:
    return mix(modal_hit(0.07, 660, WOOD), 0.3 * burst(0.015, 600, 2000))


def whip() -> Signal:
    return overdriven(mix(burst(0.05, 900, 9000), delayed(0.012, 0.6 * burst(0.22, 4000, 9000))), 3)


def cymbal() -> Signal:
    return mix(burst(1.7, 5500, 13000), 0.15 * modal_hit(0.9, 5200, IRON[:3]))


def wind() -> Signal:
    gust = mix(whoosh(sweep(7, 330, 620, 480, 760, 350), 70), 0.5 * noise(7, 200, 1100))
    return enveloped(gust, 0, 0.5, 1, 0.6, 0.9, 0.3, 0)


def sleigh_bells() -> Signal:
    bells = (modal_hit(0.2, hertz, IRON[:2]) for hertz in (6100, 7300, 5600, 6800))
    return mix(sequence(0.007, *bells), 0.7 * burst(0.12, 6500, 11000))


def sizzle() -> Signal:
    """A fuse, kept above the warnings' octave so that it is not taken for a real one."""
    return enveloped(noise(1.3, 7500, 12000) * (1 + noise(1.3, 10, 45)), 0.3, 0.5, 0.7, 1)


def axe() -> Signal:
    return overdriven(mix(modal_hit(0.16, 390, WOOD), burst(0.04, 700, 2000)), 2.5)


def handsaw() -> Signal:
    return enveloped(noise(0.4, 600, 1900) * lfo(0.4, sweep(0.4, 45, 80, 55), 0.9), 0.2, 1, 0.8, 0)


def thunder() -> Signal:
    roll = burst(2.8, 50, 420) * (1 + 0.7 * noise(2.8, 3, 14))
    return overdriven(mix(roll, thump(0.6, 130, 45), 0.5 * burst(0.3, 300, 1600)), 1.8)


def drip() -> Signal:
    return percussive(sine(sweep(0.09, 700, 900, 1600)))


def paddle() -> Signal:
    """A paddle wheel's slap, and its spray."""
    spray = enveloped(noise(0.3, 5500, 11000), 0.2, 0.6, 0.3, 0.1, 0)
    return mix(burst(0.14, 300, 1400), spray)


def cowbell() -> Signal:
    return overdriven(modal_hit(0.22, 554, IRON[:4]), 1.5)


def rumble() -> Signal:
    """Swells and sinks, so that one runs into the next."""
    return enveloped(noise(2.6, 45, 240) * (1 + 0.6 * noise(2.6, 5, 18)), 0, 1, 1, 0.8, 0)


def ratchet() -> Signal:
    tooth = mix(modal_hit(0.03, 1050, WOOD[:2]), burst(0.012, 500, 1800))
    return sequence(0.05, tooth, 0.6 * tooth, 0.7 * tooth, 0.8 * tooth)


def tambourine() -> Signal:
    jingles = mix(modal_hit(0.14, 6400, IRON[:2]), 1.5 * burst(0.11, 6000, 12000))
    return mix(jingles, 0.7 * thump(0.06, 330, 220))
