"""The bad guys' roars, punches and deaths, and their horses, wings and barrels."""

from tools.sound.effects.hero import spur
from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import (
    IRON,
    WOOD,
    burst,
    modal_hit,
    noise,
    pulse,
    saw,
    sine,
    thump,
    whoosh,
)
from tools.sound.signals import (
    Signal,
    delayed,
    envelope,
    enveloped,
    lfo,
    mix,
    percussive,
    sequence,
    sweep,
)
from tools.sound.voice import AH, EH, UH, voice


def roar() -> Signal:
    pitch = sweep(0.48, 85, 150, 158, 135, 88) * lfo(0.48, 37, 0.06)
    growl = voice(pitch, AH) * lfo(0.48, 29, 0.45) + 0.3 * noise(0.48, 450, 1400)
    return filtered(enveloped(growl, 0.3, 1, 0.9, 0.7, 0.4, 0), lowpass(2200))


def baying() -> Signal:
    """A bark that breaks upward into a howl."""
    bark = percussive(voice(sweep(0.09, 210, 300, 190), AH))
    howl = voice(sweep(0.42, 240, 430, 450, 420, 310) * lfo(0.42, 9, 0.02), UH)
    return sequence(0.1, bark, enveloped(howl, 0.4, 1, 0.8, 0.5, 0))


def punch() -> Signal:
    """Only the swing. A hit has a sound of its own."""
    air = mix(whoosh(sweep(0.17, 500, 1500, 700, 260), 420), 0.4 * sine(sweep(0.17, 260, 90)))
    return enveloped(air, 0.15, 1, 0.6, 0.15, 0)


def thud() -> Signal:
    slap = mix(burst(0.07, 600, 2000), percussive(pulse(sweep(0.12, 620, 310), 0.5, 0.6)))
    return overdriven(mix(0.6 * thump(0.13, 230, 95), slap), 3)


def kill() -> Signal:
    """The blow, a grunt, and a pop as the hat comes off."""
    blow = overdriven(mix(0.7 * thump(0.26, 240, 52), burst(0.16, 300, 2200)), 3)
    grunt = enveloped(voice(sweep(0.22, 210, 170, 85), UH), 0.7, 0.6, 0.3, 0)
    hat = percussive(pulse(sweep(0.14, 660, 1320, 1480), 0.5, 0.5))
    return mix(blow, delayed(0.03, grunt), delayed(0.07, 0.6 * hat))


def neigh() -> Signal:
    """A squeal that breaks into a shudder on its way down, and a snort."""
    shudder = envelope(0.8, 0, 0.1, 0.8, 1, 1)
    pitch = sweep(0.8, 750, 1180, 1050, 860, 640, 430, 300) * lfo(0.8, 12, 0.11 * shudder)
    throat = voice(pitch, EH) + 0.35 * voice(pitch * 0.41, AH) + 0.15 * noise(0.8, 900, 2200)
    whinny = enveloped(throat * lfo(0.8, 12, 0.6 * shudder), 0.5, 1, 0.9, 0.7, 0.5, 0.3, 0)
    snort = burst(0.25, 250, 1400) * lfo(0.25, 38, 0.8)
    return mix(whinny, delayed(0.76, 0.7 * snort))


def _hoof(pitch: float) -> Signal:
    return mix(
        modal_hit(0.06, pitch, WOOD), 0.7 * thump(0.07, 190, 90), 0.6 * burst(0.05, 400, 1900)
    )


def gallop() -> Signal:
    """One stride: three hooves on ballast, and then all four are in the air."""
    return sequence(0.072, 0.6 * _hoof(520), 0.75 * _hoof(610), _hoof(440))


def board() -> Signal:
    """'Hyah!', and a long coat leaving the saddle."""
    shout = enveloped(voice(sweep(0.24, 190, 290, 270, 200), AH), 0.2, 1, 0.8, 0)
    coat = enveloped(whoosh(sweep(0.36, 450, 1500), 500) * lfo(0.36, 24, 0.5), 0.3, 0.6, 0)
    return mix(0.7 * burst(0.07, 600, 2000), delayed(0.04, shout), coat, 0.3 * spur())


def wingbeat() -> Signal:
    """Canvas on a cane frame."""
    air = enveloped(whoosh(sweep(0.2, 700, 380, 220), 260), 0.3, 1, 0.4, 0)
    return mix(air, delayed(0.05, 0.6 * burst(0.04, 300, 1200)))


def swoop() -> Signal:
    """Fluttering canvas, falling in pitch as it dives."""
    air = mix(whoosh(sweep(0.6, 1800, 1400, 700, 380), 350), 0.3 * saw(sweep(0.6, 420, 330, 170)))
    return enveloped(air * lfo(0.6, 26, 0.45), 0.3, 0.7, 1, 0.6, 0)


def _staves(pitch: float) -> Signal:
    return mix(modal_hit(0.16, pitch, WOOD), 0.5 * modal_hit(0.1, pitch * 2.3, WOOD))


def barrel_thrown() -> Signal:
    """'Ho!', and a hollow barrel bouncing twice."""
    shout = enveloped(voice(sweep(0.18, 150, 135, 95), UH), 0.8, 0.7, 0)
    bounce = overdriven(mix(_staves(165), thump(0.14, 170, 70)), 2)
    return mix(shout, delayed(0.06, sequence(0.15, bounce, 0.55 * bounce, 0.3 * bounce)))


def barrel_rolling() -> Signal:
    """One turn, which overlaps the next."""
    knocks = sequence(0.083, *(_staves(pitch) for pitch in (185, 160, 200, 150)))
    return mix(0.6 * knocks, enveloped(noise(0.42, 90, 420), 0.4, 0.8, 0.8, 0.8, 0))


def log_rolling() -> Signal:
    """Solid wood on a hollow deck: an octave under a barrel."""
    knocks = sequence(0.11, thump(0.16, 120, 62), 0.7 * thump(0.16, 104, 55))
    bark = sequence(0.055, *(burst(0.03, pitch, 1800) for pitch in (320, 460, 280, 400)))
    return mix(overdriven(knocks, 2), 0.25 * bark, enveloped(noise(0.3, 70, 300), 0.5, 0.8, 0))


def barrel_burst() -> Signal:
    """Deeper than a crate, and a hoop wobbles to rest afterwards."""
    staves = (mix(burst(0.1, 3 * pitch, 5000), _staves(pitch)) for pitch in (150, 240, 195))
    splitting = overdriven(mix(sequence(0.03, *staves), thump(0.2, 170, 55)), 3)
    hoop = modal_hit(0.5, 640, IRON[:3]) * lfo(0.5, sweep(0.5, 9, 34), 0.9)
    return mix(splitting, delayed(0.12, 0.35 * hoop))


def charge() -> Signal:
    """'Hurrah!' over pounding boots."""
    hur = enveloped(voice(sweep(0.1, 150, 165), UH), 0.6, 0.8, 0.3)
    rah = enveloped(voice(sweep(0.36, 190, 235, 225, 170) * lfo(0.36, 31, 0.03), AH), 1, 1, 0.7, 0)
    boots = (mix(thump(0.08, 170, 70), 0.6 * burst(0.04, 300, 1500)) for _ in range(6))
    return filtered(mix(sequence(0.11, hur, rah), 0.7 * sequence(0.1, *boots)), lowpass(2200))
