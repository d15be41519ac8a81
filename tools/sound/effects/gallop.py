"""The steed, the washing that she goes under, and the cattle."""

from random import Random

from tools.sound.effects.bad_guys import gallop, neigh
from tools.sound.filters import filtered, highpass, lowpass, overdriven
from tools.sound.oscillators import burst, saw, sine, thump, whoosh
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep
from tools.sound.voice import AH, UH, voice


def _bugle(note: str, seconds: float) -> Signal:
    """Its brass is in the band that is kept clear for warnings."""
    tone = saw(sweep(seconds, 0.97 * hertz(note), hertz(note), hertz(note), hertz(note)))
    brass = filtered(tone, highpass(2400), highpass(2400), lowpass(4200))
    return enveloped(0.16 * tone + brass, 0.4, 1, 0.9, 0.8, 0)


def post_horn() -> Signal:
    """Two notes of a hunting call, for whatever is coming."""
    return sequence(0.1, _bugle("B4", 0.09), _bugle("E5", 0.2))


def steed_hop() -> Signal:
    breath = enveloped(whoosh(sweep(0.26, 500, 1500), 400), 0.3, 0.6, 0)
    return mix(thump(0.1, 210, 90), 0.7 * burst(0.06, 400, 1900), breath)


def steed_leap() -> Signal:
    """A whinny, and a slide whistle that is still going up when it is out of hearing."""
    slide = enveloped(sine(sweep(1.2, 420, 800, 1200, 1500) * lfo(1.2, 7, 0.015)), 0, 0.5, 0.4, 0)
    return mix(steed_hop(), 0.8 * neigh(), delayed(0.1, slide))


def steed_skid() -> Signal:
    gravel = enveloped(whoosh(sweep(0.45, 1700, 900, 400), 700) * lfo(0.45, 34, 0.7), 1, 0.8, 0)
    return mix(gravel, delayed(0.08, 0.6 * neigh()))


def line_twang() -> Signal:
    string = saw(sweep(0.5, 110, 190, 150, 170, 160) * lfo(0.5, 17, 0.09))
    return mix(enveloped(filtered(string, lowpass(1700)), 1, 0.6, 0.3, 0), thump(0.08, 240, 90))


def laundry_flap() -> Signal:
    return burst(0.2, 350, 1500) * lfo(0.2, 26, 0.9)


def bellow() -> Signal:
    pitch = sweep(0.7, 105, 150, 165, 158, 98)
    throat = enveloped(voice(pitch, UH), 1, 0.7, 0.5, 0.6) + enveloped(voice(pitch, AH), 0, 0.7, 0)
    return overdriven(enveloped(throat, 0.3, 1, 1, 0.8, 0), 2)


def herd_hooves() -> Signal:
    """Half a second of it, with enough over for the next to lap."""
    rng, stride = Random(11), filtered(gallop(), lowpass(900))
    strides = (
        delayed(n * 0.06 + rng.uniform(0, 0.04), rng.uniform(0.5, 1) * stride) for n in range(8)
    )
    return mix(*strides)
