"""The tuned voices. Each turns a note's pitch, sample by sample, into its sound."""

import numpy as np

from tools.sound.filters import bump, filtered, highpass, lowpass, overdriven
from tools.sound.signals import (
    Signal,
    clock,
    drop,
    duration,
    faded,
    layer,
    struck,
    sweep,
    wobble,
)
from tools.sound.sources import (
    BELL,
    HARMONICS,
    burst,
    hiss,
    pulse,
    ring,
    saw,
    triangle,
    wave,
    whoosh,
)


def _sung(pitch: Signal, scoop: float, rate: float, depth: float) -> Signal:
    """A pitch as a player takes it: from below, then straight, then with growing vibrato."""
    seconds = duration(pitch)
    growing = np.clip((clock(seconds) - 0.16) / 0.4, 0, 1)
    return pitch * drop(seconds, 1 - scoop, 1, 0.018) * wobble(seconds, rate, depth * growing)


def _breath(seconds: float) -> Signal:
    """An accent, and then a long note leans in again."""
    return drop(seconds, 0.3, 0, 0.06) + drop(seconds, 0.7, 0.9, 0.3)


def _string(pitch: Signal, picked_at: float, half_life: float) -> Signal:
    """A plucked string: sharp at first, with harmonics that die from the top down."""
    time = clock(duration(pitch))
    strengths = (
        np.sin(number * np.pi * picked_at) / number * np.exp2(-time * number**0.7 / half_life)
        for number in HARMONICS[:36]
    )
    return wave(pitch * drop(duration(pitch), 1.012, 1, 0.025), strengths)


def whistle(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _sung(pitch, scoop=0.05, rate=5.8, depth=0.016)
    lips = wave(line, [1, 0.07, 0.03]) + 0.05 * whoosh(line, 350)
    return faded(lips * _breath(seconds) * sweep(seconds, 1, 1, 0.7), 0.02, 0.07)


def trumpet(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _sung(pitch, scoop=0.035, rate=6.2, depth=0.012)
    lip = drop(seconds, 0.4, 0.93, 0.014)
    brass = pulse(line, 0.2, lip) + 0.3 * pulse(line * 1.004, 0.3, lip)
    return faded(filtered(brass, bump(1300, 1.2, 1.7)) * _breath(seconds), 0.012, 0.06)


def harmonica(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _sung(pitch, scoop=0.06, rate=4.8, depth=0.006)
    cupped_hands = drop(seconds, 0.6, 0.87, 0.12) * wobble(seconds, 4.8, 0.06)
    reed = pulse(line, 0.4, cupped_hands) + 0.04 * whoosh(line * 3, 900)
    return faded(filtered(reed, bump(1600, 1.5, 2.2)) * _breath(seconds), 0.05, 0.12)


def fiddle(pitch: Signal) -> Signal:
    """A bowed string is a saw. The box's resonances make it wood, and rosin starts each stroke."""
    seconds = duration(pitch)
    line = _sung(pitch, scoop=0.015, rate=6.4, depth=0.011) * (1 + 0.002 * hiss(seconds, 20, 90))
    rosin = hiss(seconds, 1500, 6000) * drop(seconds, 0.16, 0.02, 0.015)
    box = (bump(470, 3, 2), bump(1050, 4, 1.6), bump(1450, 3, 0.5), bump(2100, 3, 2), lowpass(4800))
    return faded(filtered(saw(line) + rosin, *box) * _breath(seconds), 0.018, 0.05)


def banjo(pitch: Signal) -> Signal:
    """Steel picks by the bridge, over a drumhead that gives all it has at once."""
    string = _string(pitch, picked_at=0.08, half_life=0.2)
    head = filtered(string, highpass(260), bump(800, 2, 1.8), bump(1700, 2, 2.5))
    return faded(layer(head, 0.25 * burst(0.015, 1200, 7000)), 0.001, 0.06)


def twang(pitch: Signal) -> Signal:
    """A baritone guitar, picked at the bridge, through a hot amplifier with its tremolo on."""
    seconds = duration(pitch)
    string = _string(_sung(pitch, scoop=0, rate=5, depth=0.006), picked_at=0.09, half_life=0.8)
    # Thinning the bottom leaves it to the bass, and is most of what makes a twang.
    amplified = overdriven(filtered(string, highpass(190), bump(1500, 1.2, 3)), 2.2)
    return faded(amplified * wobble(seconds, 7.5, 0.18), 0.002, 0.05)


def guitar(pitch: Signal) -> Signal:
    string = _string(pitch, picked_at=0.17, half_life=0.45)
    return faded(layer(string, 0.12 * burst(0.02, 900, 5000)), 0.002, 0.05)


def bass(pitch: Signal) -> Signal:
    """A triangle for weight, and a plucked pulse so that small speakers hear the line too."""
    seconds = duration(pitch)
    tone = triangle(pitch) + 0.7 * pulse(pitch, 0.25, drop(seconds, 0.9, 0.6, 0.05))
    return faded(tone * drop(seconds, 1, 0.5, 0.09), 0.003, 0.03)


def choir(pitch: Signal) -> Signal:
    """Three singers, not quite together, on 'ah'."""
    seconds = duration(pitch)
    singers = layer(
        *(
            strength * saw(pitch * tuning * wobble(seconds, rate, 0.005))
            for strength, tuning, rate in ((1, 1, 5.1), (0.5, 0.995, 4.4), (0.5, 1.006, 5.7))
        )
    )
    vowel = filtered(singers, bump(700, 3, 3), bump(1100, 4, 2.5), lowpass(1600))
    return faded(vowel, 0.18, 0.3)


def chip(pitch: Signal) -> Signal:
    return struck(pulse(pitch, 0.25, 0.9), attack=0.003)


def bell(pitch: Signal) -> Signal:
    return ring(4, float(pitch[0]), BELL)
