"""Gunfire. The hero's is tight and dry; theirs is hollow and rings, so the two never confuse."""

from tools.sound.filters import overdriven
from tools.sound.signals import Signal, after, drop, layer, struck, sweep, wobble
from tools.sound.sources import burst, pulse, sine, thump, whoosh
from tools.sound.spaces import outdoors


def shoot() -> Signal:
    """Over before the next begins, with no steady pitch to nag."""
    crack = burst(0.035, 1200, 8000)
    powder = burst(0.14, 350, 2000)
    zap = struck(pulse(drop(0.1, 1200, 220, 0.011), 0.35, 0.7))
    return overdriven(layer(crack, powder, 0.7 * zap, 0.55 * thump(0.12, 280, 85)), 2.4)


def enemy_shot() -> Signal:
    blast = layer(burst(0.2, 350, 1400), 0.6 * burst(0.03, 1500, 7000), 0.7 * thump(0.16, 170, 55))
    bullet = struck(pulse(drop(0.32, 1500, 330, 0.05), 0.5, 0.6), attack=0.008)
    return outdoors(overdriven(layer(blast, 0.6 * bullet), 2), 0.35, wet=0.25)


def ricochet() -> Signal:
    """A tick, and the whine of a bullet tumbling away."""
    pitch = drop(0.3, 2300, 1000, 0.07) * wobble(0.3, 58, 0.025)
    whine = struck(layer(sine(pitch), 0.4 * whoosh(sweep(0.3, 6500, 4500), 700)), attack=0.012)
    return layer(burst(0.02, 1500, 9000), after(0.008, 0.55 * whine))
