"""Warnings of an attack or a moving floor. They share one band, so each has its own rhythm."""

import numpy as np

from tools.sound.filters import filtered, lowpass, overdriven, peaking
from tools.sound.oscillators import (
    BELL,
    IRON,
    WOOD,
    additive,
    burst,
    modal_hit,
    noise,
    pulse,
    saw,
    sine,
    thump,
    whoosh,
)
from tools.sound.pitches import hertz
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
from tools.sound.voice import UH, voice

SPRING_STEEL = ((1, 1), (1.13, 0.7), (1.31, 0.6), (1.9, 0.2))


def _click(seconds: float, pitch: float) -> Signal:
    metal = mix(0.5 * modal_hit(seconds, pitch, SPRING_STEEL), burst(seconds / 2, 2300, 4600))
    return overdriven(mix(metal, 0.4 * modal_hit(0.04, pitch / 3.1, WOOD)), 2)


def _sputter(seconds: float, low: float, high: float) -> Signal:
    return noise(seconds, low, high) * (0.6 + noise(seconds, 25, 140))


def cock() -> Signal:
    """Ch-k, CLICK: the cylinder turns and the hammer locks."""
    turning = sequence(0.032, 0.8 * _click(0.06, 2400), 0.5 * _click(0.05, 2600))
    return mix(turning, delayed(0.125, _click(0.15, 3050)))


def windup() -> Signal:
    """A spring wound tighter and faster."""
    pitch = sweep(0.34, 1100, 1850)
    spring = mix(
        additive(pitch, [0.45, 1, 0.2]), 0.5 * saw(pitch / 8), 0.3 * noise(0.34, 2400, 4200)
    )
    return enveloped(spring * lfo(0.34, sweep(0.34, 16, 42), 0.8), 0.7, 0.8, 0.9, 1, 1, 0.2)


def fuse() -> Signal:
    """A clank and a fizz, a quarter of a second long so that its repeats join up."""
    clank = mix(
        0.5 * modal_hit(0.16, 590, IRON),
        modal_hit(0.17, 2500, IRON[:2]),
        0.6 * thump(0.06, 260, 130),
    )
    return mix(
        overdriven(clank, 1.8), enveloped(_sputter(0.25, 3000, 6500), 0.2, 0.3, 0.25, 0.2, 0.08)
    )


def alarm() -> Signal:
    """The engine's bell, on the music's keynote."""
    bronze = (*BELL, (2.52, 0.45), (4.07, 0.2))
    return mix(modal_hit(1.1, hertz("E6"), bronze), 0.8 * burst(0.015, 2000, 6000))


def hatch() -> Signal:
    """Boards and a bolt, shaken from below."""
    rattles = ((0, 0.8, 1), (0.07, 0.55, 1.1), (0.12, 0.7, 0.95), (0.24, 0.9, 1.05))
    harder = ((0.3, 0.6, 1.12), (0.35, 0.7, 1), (0.41, 1, 0.92))
    return mix(*(delayed(time, force * _rattle(size)) for time, force, size in rattles + harder))


def _rattle(size: float) -> Signal:
    boards = mix(modal_hit(0.11, 190 * size, WOOD), 0.5 * burst(0.05, 300, 1500))
    bolt = mix(burst(0.08, 2300 * size, 3800), 0.7 * modal_hit(0.08, 2350 * size, WOOD[:2]))
    return overdriven(mix(0.6 * boards, bolt), 2)


def hiss() -> Signal:
    """A match scrapes, and a stick of dynamite catches: the only warning with no pitch."""
    scrape = enveloped(noise(0.08, 2000, 4500) * lfo(0.08, 95, 0.7), 0.5, 1, 0.3)
    return mix(scrape, delayed(0.1, enveloped(_sputter(0.36, 2800, 4400), 1.2, 1, 0.8, 0.6, 0.1)))


def keg() -> Signal:
    """A knock on the staves, and pips that crowd together until it blows."""
    pip = percussive(sine(sweep(0.09, 2800)))
    pips = mix(*(delayed(time, pip) for time in (0, 0.11, 0.195, 0.26, 0.305)))
    return mix(
        0.6 * modal_hit(0.16, 175, WOOD), pips, enveloped(_sputter(0.39, 3000, 6000), 0.05, 0.2)
    )


def sabotage() -> Signal:
    """Three blows of a sledge on the coupling, each lower as the pin is driven out."""
    blows = (
        mix(
            modal_hit(0.34, pitch, SPRING_STEEL),
            0.7 * modal_hit(0.14, pitch / 6, IRON),
            _click(0.04, pitch),
        )
        for pitch in (3100, 2750, 2400)
    )
    return overdriven(sequence(0.15, *blows), 1.5)


def _horns(seconds: float) -> Signal:
    tritone = mix(*(pulse(sweep(seconds, hertz(note)), 0.12) for note in ("B4", "F5")))
    return enveloped(filtered(tritone, peaking(3000, 1.6, 7)), 1, 0.8, 0.9, 0.6)


def boss_warning() -> Signal:
    """Ta-TAA: muted brass, a tritone apart."""
    return mix(sequence(0.12, _horns(0.08), _horns(0.27)), thump(0.2, 180, 70))


def screech() -> Signal:
    """A hawk: one harsh cry that leaps up and then falls, as he is about to."""
    pitch = sweep(0.44, 1250, 1800, 1700, 1560, 1400, 1180) * lfo(0.44, 74, 0.035)
    cry = mix(additive(pitch, [0.4, 1, 0.25]), 0.5 * whoosh(pitch * 2, 400))
    return enveloped(cry, 0.6, 1, 0.9, 0.8, 0.5, 0)


def heave() -> Signal:
    """Two squeaks of a barrel's hoops, short and long, over a man straining."""
    squeaks = (
        enveloped(additive(sweep(seconds, low, high), [0.15, 0.2, 1, 0.6]), 0.7, 1, 0.6)
        for seconds, low, high in ((0.09, 800, 900), (0.22, 850, 1080))
    )
    strain = enveloped(voice(sweep(0.42, 92, 105, 150) * lfo(0.42, 33, 0.04), UH), 0.6, 0.8, 1, 0)
    return mix(0.7 * modal_hit(0.14, 165, WOOD), 0.6 * strain, sequence(0.17, *squeaks))


def take_aim() -> Signal:
    """A rifle's bolt, and then one thin, level note: the only warning that holds still."""
    bolt = sequence(0.07, _click(0.05, 1900), _click(0.06, 2300))
    note = enveloped(additive(sweep(0.36, hertz("A6")), [0.15, 1]), 0.5, 0.7, 0.85, 1, 0.9)
    return mix(0.7 * bolt, delayed(0.14, note))


def pea_whistle() -> Signal:
    """Pip, pip, peeep: a drill sergeant's whistle, with the pea rattling in it."""

    def blow(seconds: float) -> Signal:
        pitch = 2850 * exp_decay(seconds, 0.9, 1, 0.008) * lfo(seconds, 41, 0.04)
        trill = mix(sine(pitch), 0.35 * whoosh(pitch, 500)) * lfo(seconds, 41, 0.45)
        return enveloped(trill, 0.9, 1, 1, 0.7)

    return sequence(0.1, blow(0.06), blow(0.06), blow(0.24))


def creak() -> Signal:
    """Timber under strain: it sticks and slips, faster and then slower, over a groan."""
    slips = pulse(sweep(0.5, 48, 88, 124, 80, 54), 0.03)
    jerks = np.maximum(sine(sweep(0.5, 19, 34, 52, 36, 22)), 0) ** 4
    fibres = mix(whoosh(sweep(0.5, 2500, 3300, 2800), 160), 0.4 * sine(sweep(0.5, 620, 830, 700)))
    groan = filtered(slips, peaking(330, 4, 8), lowpass(900))
    return enveloped(mix(overdriven(fibres * jerks, 2.5), 0.35 * groan), 0.8, 1, 1, 0.9, 0.5)
