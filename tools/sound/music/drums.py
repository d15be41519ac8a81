"""Synthesised percussion: a drum kit, and steam, hooves, a whip and wind."""

from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, noise, thump, whoosh
from tools.sound.signals import Signal, delayed, enveloped, mix, percussive, sweep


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
