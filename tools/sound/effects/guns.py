"""Gunfire. The hero's is tight and dry; theirs is hollow and rings, so the two never confuse."""

from tools.sound.filters import overdriven
from tools.sound.signals import Signal, after, drop, in_turn, layer, struck, sweep, wobble
from tools.sound.sources import IRON, burst, pulse, ring, sine, thump, whoosh
from tools.sound.spaces import outdoors


def shoot() -> Signal:
    """Over before the next begins, with no steady pitch to nag."""
    crack = burst(0.035, 1200, 8000)
    powder = burst(0.14, 350, 2000)
    zap = struck(pulse(drop(0.1, 1200, 220, 0.011), 0.35, 0.7))
    return overdriven(layer(crack, powder, 0.7 * zap, 0.55 * thump(0.12, 280, 85)), 2.4)


def _action(pitch: float) -> Signal:
    """Steel sliding home, pitched well under the click of a bad guy's hammer."""
    return layer(ring(0.05, pitch, IRON), burst(0.03, pitch, 2000))


def shotgun() -> Signal:
    """Wide and low, and pumped in time for the next."""
    powder = layer(burst(0.26, 160, 1500), 0.8 * burst(0.09, 900, 7000), thump(0.2, 210, 55))
    pump = in_turn(0.045, _action(520), _action(700))
    return layer(overdriven(powder, 4), after(0.13, 0.22 * pump))


def rifle() -> Signal:
    """A whip's crack, and the bullet tearing off down the train."""
    crack = layer(1.4 * burst(0.03, 6000, 11_000), burst(0.12, 600, 1400), thump(0.1, 380, 110))
    bullet = struck(whoosh(drop(0.22, 1900, 900, 0.03), 400) + sine(drop(0.22, 1700, 520, 0.02)))
    return layer(overdriven(layer(crack, 0.6 * bullet), 2.4), after(0.16, 0.15 * _action(880)))


def enemy_shot() -> Signal:
    blast = layer(burst(0.2, 350, 1400), 0.6 * burst(0.03, 1500, 7000), 0.7 * thump(0.16, 170, 55))
    bullet = struck(pulse(drop(0.32, 1500, 330, 0.05), 0.5, 0.6), attack=0.008)
    return outdoors(overdriven(layer(blast, 0.6 * bullet), 2), 0.35, wet=0.25)


def ricochet() -> Signal:
    """A tick, and the whine of a bullet tumbling away."""
    pitch = drop(0.3, 2300, 1000, 0.07) * wobble(0.3, 58, 0.025)
    whine = struck(layer(sine(pitch), 0.4 * whoosh(sweep(0.3, 6500, 4500), 700)), attack=0.012)
    return layer(burst(0.02, 1500, 9000), after(0.008, 0.55 * whine))
