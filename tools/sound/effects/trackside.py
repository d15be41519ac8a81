"""What stands beside the line or blows across it: first its warning, and then the thing itself.

The warnings say what to do. The beam's steps down, and the spout's hops up.
"""

from tools.sound.effects.powder import blast
from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.pitches import hertz
from tools.sound.signals import (
    Signal,
    after,
    drop,
    faded,
    in_turn,
    layer,
    struck,
    sweep,
    swelled,
    wobble,
)
from tools.sound.sources import WOOD, burst, hiss, ring, sine, thump, wave, whoosh
from tools.sound.spaces import outdoors


def _hooter(note: str, seconds: float) -> Signal:
    return swelled(wave(sweep(seconds, hertz(note) / 4), [0.45, 0.3, 0.2, 1, 0.3]), 1, 0.9, 0.7)


def beam_warning() -> Signal:
    """High-low, high-low: duck."""
    down = in_turn(0.11, _hooter("A7", 0.1), _hooter("D7", 0.17))
    return in_turn(0.34, down, down)


def _drip(note: str) -> Signal:
    pitch = hertz(note) * drop(0.17, 0.6, 1, 0.012)
    return struck(sine(pitch) + 0.5 * sine(pitch / 4), attack=0.003)


def spout_warning() -> Signal:
    """Three drips, each higher, and three more: jump."""
    up = in_turn(0.075, _drip("D7"), _drip("G7"), _drip("B7"))
    return in_turn(0.34, up, up)


def tunnel_warning() -> Signal:
    """One long scream of the engine's small whistle, over a horn: the longest warning of all."""
    pressure = drop(1.05, 0.88, 1, 0.04) * drop(1.05, 0.85, 1, 0.06)[::-1]
    pipes = [wave(hertz(note) * pressure, [0.4, 1, 0.3]) for note in ("E6", "G6")]
    horn = wave(hertz("E3") * pressure, [0.6, 0.6, 0.5, 0.3, 0.2])
    return faded(layer(*pipes, horn, 0.5 * hiss(1.05, 2400, 4500)), 0.025, 0.15)


def gust_warning() -> Signal:
    """Wind in the telegraph wires: two swoops, with more breath than note."""
    pitch = sweep(0.9, 2200, 3300, 2500, 3800, 3100, 2200) * wobble(0.9, 11, 0.02)
    howl = layer(whoosh(pitch, 220), 0.25 * sine(pitch), 0.6 * whoosh(pitch / 4, 70))
    return swelled(howl, 0.4, 1, 0.45, 1, 0.7, 0)


def whoosh_past() -> Signal:
    """Timber going by at arm's length. Its pitch falls as it passes, a seventh of a second in."""
    air = layer(whoosh(sweep(0.42, 1500, 1300, 480, 300), 600), hiss(0.42, 70, 320))
    return swelled(air, 0.1, 0.35, 1, 0.5, 0.2, 0.07, 0)


def gust() -> Signal:
    """One breath of a headwind. Each overlaps the last by half, so together they are steady."""
    moan = whoosh(sweep(1, 430, 640, 560, 470), 90)
    buffeting = hiss(1, 70, 300) * (1 + hiss(1, 4, 14))
    return swelled(layer(moan, 0.7 * buffeting, 0.6 * hiss(1, 700, 1700)), 0.15, 0.8, 1, 0.7, 0)


def tunnel_in() -> Signal:
    """The air slams shut, and the treble goes with the daylight."""
    closing = struck(whoosh(drop(0.6, 2000, 220, 0.06), 400))
    slam = overdriven(layer(thump(0.6, 140, 42), burst(0.6, 70, 420), closing), 2.5)
    return outdoors(slam, 0.6, wet=0.7)


def tunnel_out() -> Signal:
    """The ears pop, the sky opens, and a bright chord hangs in it."""
    opening = swelled(whoosh(drop(0.9, 400, 7000, 0.2), 1500), 1, 0.8, 0.4, 0.15, 0.05, 0)
    rays = (struck(wave(sweep(0.9, hertz(n)), [1, 0.3]), 0.03) for n in ("E5", "B5", "E6", "B6"))
    pop = layer(thump(0.2, 240, 70), 0.5 * ring(0.08, 420, WOOD))
    return layer(1.3 * pop, opening, after(0.04, 0.45 * in_turn(0.04, *rays)))


def thunder() -> Signal:
    """The sky tears, and the pieces roll away."""
    tear = burst(0.45, 500, 6000) * (0.5 + abs(hiss(0.45, 20, 90)))
    peals = in_turn(0.38, blast(1.3), 0.7 * blast(1.5), 0.45 * blast(1.4))
    roll = swelled(hiss(2.3, 45, 300) * (1 + hiss(2.3, 3, 11)), 0.3, 0.6, 0.45, 0.25, 0.1, 0)
    return layer(0.8 * tear, after(0.06, filtered(peals, lowpass(650))), roll)
