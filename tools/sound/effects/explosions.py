"""Dynamite, explosions, falling debris and breaking crates."""

import numpy as np

from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, sine, thump, whoosh
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep


def blast(seconds: float) -> Signal:
    """An explosion darkens as it dies, so its lower bands last longer."""
    bands = (
        (1, 40, 220, 0.8),
        (0.85, 250, 1000, 1),
        (0.5, 700, 2500, 0.9),
        (0.12, 2000, 9000, 0.5),
    )
    fire = [strength * burst(seconds * share, low, high) for share, low, high, strength in bands]
    return overdriven(mix(thump(seconds / 2, 150, 40), *fire), 3.5)


def debris(seconds: float, pieces: int) -> Signal:
    """Iron and timber coming down, ever fewer and fainter."""
    rng = np.random.default_rng(pieces)
    clatter = []
    for piece, lateness in enumerate(np.linspace(0, 1, pieces) ** 1.5):
        length, material = (0.12, WOOD) if piece % 3 else (0.35, IRON)
        knock = mix(modal_hit(length, rng.uniform(170, 950), material), burst(0.04, 400, 3000))
        time = lateness * seconds + rng.uniform(0, 0.06)
        clatter.append(delayed(time, knock * 0.12**lateness * rng.uniform(0.5, 1)))
    return mix(*clatter)


def throw() -> Signal:
    """A stick going end over end."""
    return enveloped(whoosh(sweep(0.32, 600, 1400, 900), 350) * lfo(0.32, 13, 0.8), 0.6, 1, 0.5, 0)


def explosion() -> Signal:
    """Deeper than a coupling's, with no iron in it, and earth pattering down after."""
    shock = overdriven(mix(burst(0.05, 600, 8000), thump(0.5, 120, 36)), 3)
    return mix(0.7 * shock, delayed(0.025, blast(1.15)), delayed(0.25, 0.1 * debris(0.55, 9)))


def car_blast() -> Signal:
    """A car of powder: two reports, a long roll, and its ironwork coming down."""
    shock = overdriven(mix(burst(0.06, 500, 7000), thump(0.7, 100, 30)), 3.5)
    roll = mix(blast(0.7), delayed(0.13, blast(1.35)))
    return mix(0.8 * shock, delayed(0.02, roll), delayed(0.4, 0.22 * debris(0.7, 12)))


def charge_fired() -> Signal:
    """A cork out of a very large bottle, and the lid ringing."""
    cork = overdriven(mix(thump(0.28, 340, 55), burst(0.05, 400, 5000)), 3)
    return mix(cork, 0.5 * blast(0.4), delayed(0.02, 0.35 * modal_hit(0.45, 610, IRON)))


def thrown() -> Signal:
    """A slide whistle, going up."""
    pitch = sweep(0.5, 520, 1150, 1500)
    return enveloped(mix(sine(pitch), 0.4 * whoosh(pitch, 300)), 0, 1, 0.8, 0)


def firework() -> Signal:
    """A pop, and the crackle of its stars."""
    cracks = (0.88**n * burst(0.025, 1500 + n * 830 % 2400, 8000) for n in range(12))
    return mix(blast(0.35), delayed(0.14, 0.6 * sequence(0.037, *cracks)))


def crate_hit() -> Signal:
    knock = mix(
        modal_hit(0.13, 310, WOOD), 0.6 * modal_hit(0.08, 520, WOOD), burst(0.035, 700, 4000)
    )
    return overdriven(knock, 2)


def crate_break() -> Signal:
    """Three boards crack, one after another, and clatter down."""
    boards = (
        mix(burst(0.09, low, 6000), modal_hit(0.14, low / 3, WOOD)) for low in (700, 1150, 880)
    )
    splitting = overdriven(mix(sequence(0.035, *boards), thump(0.16, 190, 70)), 2.5)
    return mix(splitting, delayed(0.12, 0.35 * debris(0.25, 6)))
