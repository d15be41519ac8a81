"""The notes of a down-shot chain, the steam that it raises, and the drums that steam adds.

Whatever has a pitch here is on E, and the game transposes it to the key of the tune.
"""

from tools.sound.effects.notes import shimmer
from tools.sound.effects.train import steam_whistle
from tools.sound.filters import filtered, highpass, lowpass, overdriven
from tools.sound.oscillators import (
    IRON,
    WOOD,
    additive,
    burst,
    modal_hit,
    noise,
    pulse,
    sine,
    thump,
    whoosh,
)
from tools.sound.pitches import hertz
from tools.sound.reverb import with_reverb
from tools.sound.signals import (
    Signal,
    delayed,
    enveloped,
    exp_decay,
    lfo,
    mix,
    percussive,
    sequence,
    sweep,
)


def _chime(note: str) -> Signal:
    """A struck bar that springs up to its pitch, and holds it until the shot has died away."""
    seconds = 0.75
    pitch = hertz(note) * exp_decay(seconds, 0.84, 1, 0.006)
    strike = exp_decay(seconds, 0.35, 0, 0.03)
    bar = additive(pitch, [1, exp_decay(seconds, 0.4, 0.2, 0.1), 0, strike])
    shine = 0.2 * pulse(pitch * 1.004, 0.25, exp_decay(seconds, 0.7, 0.3, 0.1))
    ringing = enveloped(bar + shine, 1, 0.95, 0.75, 0.4, 0.17, 0.07, 0.025, 0)
    return with_reverb(ringing, 0.3, wet=0.12)


def chain_note() -> Signal:
    return _chime("E5")


def chain_note_high() -> Signal:
    """For the second octave, where resampling the first would leave too short a note."""
    return filtered(_chime("E6"), lowpass(1800))


def chain_sparkle() -> Signal:
    """Over the highest notes of a long chain, and above the warnings' octave."""
    glints = (percussive(sine(sweep(0.25, hertz(note)))) for note in ("E8", "B8", "E8", "B8"))
    return mix(sequence(0.045, *glints), 0.25 * burst(0.45, 7000, 11_000))


def steam_up() -> Signal:
    """A valve opens: a chuff, and a hiss that climbs."""
    hiss = enveloped(whoosh(sweep(0.3, 4800, 8200), 1100), 0.4, 0.8, 1, 0.7, 0)
    return mix(0.6 * burst(0.07, 500, 1500), hiss)


def steam_down() -> Signal:
    """A sigh that sinks."""
    sigh = mix(whoosh(sweep(0.36, 7500, 4800), 900), 0.7 * whoosh(sweep(0.36, 1400, 500), 250))
    return enveloped(sigh, 1, 0.7, 0.4, 0.15, 0)


def steam_full() -> Signal:
    """Toot-TOOT, on open fifths. It begins with a hiss, which leaves the chain's note clear."""
    pipes = ("E4", "B4", "E5", "B5")
    toots = sequence(0.17, 0.8 * steam_whistle(0.15, pipes), steam_whistle(0.45, pipes))
    gleam = delayed(0.29, 0.5 * shimmer("E6", 0.5))
    return with_reverb(mix(0.9 * steam_up(), delayed(0.12, toots), gleam), 0.3, wet=0.25)


# The drums keep below 1.5 kHz or above 6 kHz, because they play on under every warning.


def steam_chuff() -> Signal:
    low = filtered(noise(0.1, 450, 1100), lowpass(1200))
    return percussive(mix(low, 0.7 * _above_warnings(noise(0.1, 7500, 11_000))), attack=0.004)


def steam_block() -> Signal:
    """A temple block."""
    return filtered(mix(modal_hit(0.12, 820, WOOD[:2]), 0.5 * thump(0.05, 700, 400)), lowpass(1500))


def steam_drum() -> Signal:
    """A boiler, beaten like a kettledrum."""
    skin = mix(thump(0.24, 250, 112), 0.5 * modal_hit(0.14, 290, IRON[:3]), burst(0.04, 250, 900))
    return filtered(overdriven(skin, 2), lowpass(1200))


def steam_tambourine() -> Signal:
    jingles = mix(*(modal_hit(0.2, pitch, IRON[:1]) for pitch in (7100, 7900, 8650, 9300)))
    shaken = mix(0.3 * jingles * lfo(0.2, 55, 0.5), burst(0.2, 7000, 12_000))
    return overdriven(_above_warnings(shaken), 1.5)


def _above_warnings(signal: Signal) -> Signal:
    return filtered(signal, *3 * [highpass(6000)])


def steam_roar() -> Signal:
    """A loop with no beat, for a tune whose tempo is unknown: a safety valve blowing off."""
    return mix(noise(1.5, 220, 700) * lfo(1.5, 14, 0.3), 0.45 * noise(1.5, 7000, 11_000))
