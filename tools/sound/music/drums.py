"""The percussion, half drum kit and half railway."""

from tools.sound.filters import overdriven
from tools.sound.signals import Signal, after, layer, struck, sweep, swelled
from tools.sound.sources import IRON, WOOD, burst, hiss, ring, thump, whoosh


def kick() -> Signal:
    return overdriven(layer(thump(0.2, 170, 50), 0.15 * burst(0.015, 700, 4000)), 1.6)


def tom() -> Signal:
    return overdriven(layer(thump(0.45, 160, 82), 0.3 * burst(0.09, 150, 1200)), 1.4)


def rack_tom() -> Signal:
    return overdriven(layer(thump(0.24, 260, 139), 0.4 * burst(0.06, 300, 1800)), 1.6)


def snare() -> Signal:
    skin = layer(0.8 * thump(0.1, 290, 185), burst(0.13, 400, 2000), 0.6 * burst(0.17, 4500, 10000))
    return overdriven(skin, 1.8)


def steam() -> Signal:
    """A brush on a snare, or an engine's chuff."""
    return struck(layer(hiss(0.11, 6000, 12000), 0.6 * hiss(0.11, 600, 1700)), attack=0.006)


def hoof() -> Signal:
    return layer(ring(0.07, 660, WOOD), 0.3 * burst(0.015, 600, 2000))


def whip() -> Signal:
    return overdriven(layer(burst(0.05, 900, 9000), after(0.012, 0.6 * burst(0.22, 4000, 9000))), 3)


def cymbal() -> Signal:
    return layer(burst(1.7, 5500, 13000), 0.15 * ring(0.9, 5200, IRON[:3]))


def wind() -> Signal:
    gust = layer(whoosh(sweep(7, 330, 620, 480, 760, 350), 70), 0.5 * hiss(7, 200, 1100))
    return swelled(gust, 0, 0.5, 1, 0.6, 0.9, 0.3, 0)
