"""Beams, spouts, tunnels, gusts and thunder, and the warnings that come before them.

A warning's pitch says what to do: the beam's falls (duck), and the spout's rises (jump).
"""

from tools.sound.effects.explosions import blast
from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import WOOD, additive, burst, modal_hit, noise, sine, thump, whoosh
from tools.sound.pitches import hertz
from tools.sound.reverb import with_reverb
from tools.sound.signals import (
    Signal,
    delayed,
    enveloped,
    exp_decay,
    faded,
    lfo,
    mix,
    percussive,
    sequence,
    sweep,
)


def _hooter(note: str, seconds: float) -> Signal:
    return enveloped(
        additive(sweep(seconds, hertz(note) / 4), [0.45, 0.3, 0.2, 1, 0.3]), 1, 0.9, 0.7
    )


def beam_warning() -> Signal:
    """High-low, high-low: duck."""
    down = sequence(0.11, _hooter("A7", 0.1), _hooter("D7", 0.17))
    return sequence(0.34, down, down)


def _drip(note: str) -> Signal:
    pitch = hertz(note) * exp_decay(0.17, 0.6, 1, 0.012)
    return percussive(sine(pitch) + 0.5 * sine(pitch / 4), attack=0.003)


def spout_warning() -> Signal:
    """Three drips, each higher, and three more: jump."""
    up = sequence(0.075, _drip("D7"), _drip("G7"), _drip("B7"))
    return sequence(0.34, up, up)


def tunnel_warning() -> Signal:
    """One long scream of the engine's small whistle, over a horn: the longest warning of all."""
    pressure = exp_decay(1.05, 0.88, 1, 0.04) * exp_decay(1.05, 0.85, 1, 0.06)[::-1]
    pipes = [additive(hertz(note) * pressure, [0.4, 1, 0.3]) for note in ("E6", "G6")]
    horn = additive(hertz("E3") * pressure, [0.6, 0.6, 0.5, 0.3, 0.2])
    return faded(mix(*pipes, horn, 0.5 * noise(1.05, 2400, 4500)), 0.025, 0.15)


def gust_warning() -> Signal:
    """Wind in the telegraph wires: two swoops, with more breath than note."""
    pitch = sweep(0.9, 2200, 3300, 2500, 3800, 3100, 2200) * lfo(0.9, 11, 0.02)
    howl = mix(whoosh(pitch, 220), 0.25 * sine(pitch), 0.6 * whoosh(pitch / 4, 70))
    return enveloped(howl, 0.4, 1, 0.45, 1, 0.7, 0)


def whoosh_past() -> Signal:
    """Timber going by at arm's length. Its pitch falls as it passes, a seventh of a second in."""
    air = mix(whoosh(sweep(0.42, 1500, 1300, 480, 300), 600), noise(0.42, 70, 320))
    return enveloped(air, 0.1, 0.35, 1, 0.5, 0.2, 0.07, 0)


def gust() -> Signal:
    """One breath of a headwind. Each overlaps the last by half, so together they are steady."""
    moan = whoosh(sweep(1, 430, 640, 560, 470), 90)
    buffeting = noise(1, 70, 300) * (1 + noise(1, 4, 14))
    return enveloped(mix(moan, 0.7 * buffeting, 0.6 * noise(1, 700, 1700)), 0.15, 0.8, 1, 0.7, 0)


def tornado_warning() -> Signal:
    """A howl that climbs out of a roar."""
    pitch = sweep(1.5, 180, 330, 620, 900, 760) * lfo(1.5, 7, 0.06)
    roar = noise(1.5, 60, 260) * (1 + noise(1.5, 5, 16))
    return enveloped(mix(whoosh(pitch, 70), 0.25 * sine(pitch), roar), 0.1, 0.7, 1, 0.9, 0.5, 0)


def whirled_away() -> Signal:
    """Something large going round and round, and up."""
    rush = whoosh(sweep(0.8, 260, 520, 1300), 160) * lfo(0.8, 6, 0.7)
    return enveloped(rush, 0.3, 1, 0.7, 0.35, 0)


def updraught() -> Signal:
    """A short, rising breath."""
    return enveloped(whoosh(sweep(0.32, 420, 1250), 220), 0.2, 1, 0.6, 0)


def hen_hit() -> Signal:
    """A squawk, and a cluck."""
    squawk = additive(sweep(0.16, 620, 1050, 930, 700) * lfo(0.16, 55, 0.08), [0.6, 1, 0.7, 0.3])
    cluck = additive(sweep(0.06, 560, 420), [1, 0.7, 0.3])
    return sequence(0.18, faded(squawk, 0.005, 0.04), 0.6 * percussive(cluck))


def tunnel_in() -> Signal:
    """A low slam, and a rush of air that quickly loses its treble."""
    closing = percussive(whoosh(exp_decay(0.6, 2000, 220, 0.06), 400))
    slam = overdriven(mix(thump(0.6, 140, 42), burst(0.6, 70, 420), closing), 2.5)
    return with_reverb(slam, 0.6, wet=0.7)


def tunnel_out() -> Signal:
    """A pop, a rising rush of air, and a bright chord."""
    opening = enveloped(whoosh(exp_decay(0.9, 400, 7000, 0.2), 1500), 1, 0.8, 0.4, 0.15, 0.05, 0)
    rays = (
        percussive(additive(sweep(0.9, hertz(n)), [1, 0.3]), 0.03) for n in ("E5", "B5", "E6", "B6")
    )
    pop = mix(thump(0.2, 240, 70), 0.5 * modal_hit(0.08, 420, WOOD))
    return mix(1.3 * pop, opening, delayed(0.04, 0.45 * sequence(0.04, *rays)))


def thunder() -> Signal:
    """A sharp crack, then three low peals and a roll."""
    tear = burst(0.45, 500, 6000) * (0.5 + abs(noise(0.45, 20, 90)))
    peals = sequence(0.38, blast(1.3), 0.7 * blast(1.5), 0.45 * blast(1.4))
    roll = enveloped(noise(2.3, 45, 300) * (1 + noise(2.3, 3, 11)), 0.3, 0.6, 0.45, 0.25, 0.1, 0)
    return mix(0.8 * tear, delayed(0.06, filtered(peals, lowpass(650))), roll)
