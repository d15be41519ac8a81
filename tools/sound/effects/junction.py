"""A signal, its points, and what lies down the line."""

from tools.sound.effects.explosions import blast, debris
from tools.sound.effects.train import steam_whistle
from tools.sound.filters import overdriven
from tools.sound.oscillators import BELL, IRON, burst, modal_hit, thump, whoosh
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, delayed, enveloped, faded, mix, sequence, sweep


def signal_thrown() -> Signal:
    """A bell at a shooting gallery, and the arm bouncing on its stop."""
    bounces = (0.55**n * mix(modal_hit(0.09, 430, IRON), thump(0.06, 240, 120)) for n in range(3))
    return mix(modal_hit(0.35, hertz("A5"), BELL), delayed(0.07, sequence(0.07, *bounces)))


def points() -> Signal:
    """The blades slide over, and the lock drops."""
    slide = enveloped(whoosh(sweep(0.14, 500, 1100), 300), 0.1, 0.5, 0.3)
    lock = overdriven(
        mix(modal_hit(0.22, 170, IRON), thump(0.14, 170, 60), burst(0.03, 400, 2500)), 2
    )
    return mix(slide, delayed(0.13, lock))


def shed_warning() -> Signal:
    """Two pips, for whoever is indoors."""
    return sequence(0.17, *(steam_whistle(seconds, ("A4", "E5")) for seconds in (0.12, 0.26)))


def buffers() -> Signal:
    """A great clang, a crunch, and one wheel ringing as it rolls away."""
    clang = overdriven(mix(modal_hit(0.7, 147, IRON), thump(0.25, 160, 45)), 2.5)
    wheel = sequence(0.11, *(0.7**n * modal_hit(0.1, 760 + 50 * n, IRON) for n in range(4)))
    crunch = mix(0.7 * blast(0.6), delayed(0.08, 0.5 * debris(0.8, 16)))
    return faded(mix(clang, crunch, delayed(0.4, 0.25 * wheel)), 0.001, 0.15)
