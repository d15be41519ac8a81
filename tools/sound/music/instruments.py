"""Synthesised instruments. Each turns a note's pitch, sample by sample, into its sound."""

import numpy as np

from tools.sound.filters import filtered, highpass, lowpass, overdriven, peaking
from tools.sound.oscillators import (
    BELL,
    HARMONICS,
    IRON,
    additive,
    burst,
    modal_hit,
    noise,
    pulse,
    saw,
    sine,
    triangle,
    whoosh,
)
from tools.sound.signals import (
    Signal,
    duration,
    exp_decay,
    faded,
    lfo,
    mix,
    percussive,
    sweep,
    time_axis,
)


def _with_vibrato(pitch: Signal, scoop: float, rate: float, depth: float) -> Signal:
    """A pitch that starts flat, settles, and then gains vibrato."""
    seconds = duration(pitch)
    growing = np.clip((time_axis(seconds) - 0.16) / 0.4, 0, 1)
    return pitch * exp_decay(seconds, 1 - scoop, 1, 0.018) * lfo(seconds, rate, depth * growing)


def _breath_envelope(seconds: float) -> Signal:
    """An accent at the start, and a slow swell on a long note."""
    return exp_decay(seconds, 0.3, 0, 0.06) + exp_decay(seconds, 0.7, 0.9, 0.3)


def _string(pitch: Signal, picked_at: float, half_life: float, sharp: float = 1.012) -> Signal:
    """A plucked string: sharp at first, with harmonics that die from the top down."""
    time = time_axis(duration(pitch))
    strengths = (
        np.sin(number * np.pi * picked_at) / number * np.exp2(-time * number**0.7 / half_life)
        for number in HARMONICS[:36]
    )
    return additive(pitch * exp_decay(duration(pitch), sharp, 1, 0.025), strengths)


def whistle(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.05, rate=5.8, depth=0.016)
    lips = additive(line, [1, 0.07, 0.03]) + 0.05 * whoosh(line, 350)
    return faded(lips * _breath_envelope(seconds) * sweep(seconds, 1, 1, 0.7), 0.02, 0.07)


def trumpet(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.035, rate=6.2, depth=0.012)
    lip = exp_decay(seconds, 0.4, 0.93, 0.014)
    brass = pulse(line, 0.2, lip) + 0.3 * pulse(line * 1.004, 0.3, lip)
    return faded(filtered(brass, peaking(1300, 1.2, 1.7)) * _breath_envelope(seconds), 0.012, 0.06)


def harmonica(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.06, rate=4.8, depth=0.006)
    cupped_hands = exp_decay(seconds, 0.6, 0.87, 0.12) * lfo(seconds, 4.8, 0.06)
    reed = pulse(line, 0.4, cupped_hands) + 0.04 * whoosh(line * 3, 900)
    return faded(filtered(reed, peaking(1600, 1.5, 2.2)) * _breath_envelope(seconds), 0.05, 0.12)


def fiddle(pitch: Signal) -> Signal:
    """A sawtooth through the body's resonances, with bow noise at the start."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.015, rate=6.4, depth=0.011) * (
        1 + 0.002 * noise(seconds, 20, 90)
    )
    rosin = noise(seconds, 1500, 6000) * exp_decay(seconds, 0.16, 0.02, 0.015)
    box = (
        peaking(470, 3, 2),
        peaking(1050, 4, 1.6),
        peaking(1450, 3, 0.5),
        peaking(2100, 3, 2),
        lowpass(4800),
    )
    return faded(filtered(saw(line) + rosin, *box) * _breath_envelope(seconds), 0.018, 0.05)


def banjo(pitch: Signal) -> Signal:
    """A string picked near the bridge, with a fast decay and a drumhead's resonances."""
    string = _string(pitch, picked_at=0.08, half_life=0.2)
    head = filtered(string, highpass(260), peaking(800, 2, 1.8), peaking(1700, 2, 2.5))
    return faded(mix(head, 0.25 * burst(0.015, 1200, 7000)), 0.001, 0.06)


def twang(pitch: Signal) -> Signal:
    """A baritone guitar, picked at the bridge, through a hot amplifier with its tremolo on."""
    seconds = duration(pitch)
    string = _string(
        _with_vibrato(pitch, scoop=0, rate=5, depth=0.006), picked_at=0.09, half_life=0.8
    )
    # Thinning the bottom leaves it to the bass, and is most of what makes a twang.
    amplified = overdriven(filtered(string, highpass(190), peaking(1500, 1.2, 3)), 2.2)
    return faded(amplified * lfo(seconds, 7.5, 0.18), 0.002, 0.05)


def guitar(pitch: Signal) -> Signal:
    string = _string(pitch, picked_at=0.17, half_life=0.45)
    return faded(mix(string, 0.12 * burst(0.02, 900, 5000)), 0.002, 0.05)


def bass(pitch: Signal) -> Signal:
    """A triangle for weight, and a plucked pulse so that small speakers hear the line too."""
    seconds = duration(pitch)
    tone = triangle(pitch) + 0.7 * pulse(pitch, 0.25, exp_decay(seconds, 0.9, 0.6, 0.05))
    return faded(tone * exp_decay(seconds, 1, 0.5, 0.09), 0.003, 0.03)


def choir(pitch: Signal) -> Signal:
    """Three singers, not quite together, on 'ah'."""
    seconds = duration(pitch)
    singers = mix(
        *(
            strength * saw(pitch * tuning * lfo(seconds, rate, 0.005))
            for strength, tuning, rate in ((1, 1, 5.1), (0.5, 0.995, 4.4), (0.5, 1.006, 5.7))
        )
    )
    vowel = filtered(singers, peaking(700, 3, 3), peaking(1100, 4, 2.5), lowpass(1600))
    return faded(vowel, 0.18, 0.3)


def chip(pitch: Signal) -> Signal:
    return percussive(pulse(pitch, 0.25, 0.9), attack=0.003)


def bell(pitch: Signal) -> Signal:
    return modal_hit(4, float(pitch[0]), BELL)


def piano(pitch: Signal) -> Signal:
    """A picture house's upright: three strings to a note, and none of them quite in tune."""
    half_life = 9 / float(pitch[0]) ** 0.5  # high notes die sooner
    strings = (
        strength * _string(pitch * tuning, picked_at=0.16, half_life=half_life, sharp=1)
        for strength, tuning in ((1, 1), (0.6, 0.9955), (0.6, 1.005))
    )
    soundboard = filtered(mix(*strings, 0.3 * burst(0.02, 250, 1800)), lowpass(2700))
    return faded(soundboard, 0.001, 0.05)


def xylophone(pitch: Signal) -> Signal:
    bar = modal_hit(0.4, float(pitch[0]), ((1, 1), (3, 0.4), (6.2, 0.15)))
    return mix(bar, 0.3 * burst(0.012, 700, 2500))


def clarinet(pitch: Signal) -> Signal:
    """A closed pipe, which has hardly any even harmonics."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.04, rate=5.6, depth=0.01)
    reed = filtered(additive(line, [1, 0.06, 0.7, 0.1, 0.45, 0.08, 0.2, 0.03, 0.1]), lowpass(2300))
    return faded((reed + 0.03 * whoosh(line * 2, 700)) * _breath_envelope(seconds), 0.015, 0.04)


def tuba(pitch: Signal) -> Signal:
    """Each note starts with a blurt, which small speakers can play."""
    seconds = duration(pitch)
    lip = exp_decay(seconds, 0.93, 0.72, 0.06)
    brass = pulse(pitch * exp_decay(seconds, 0.95, 1, 0.014), 0.22, lip)
    return faded(brass * exp_decay(seconds, 1, 0.6, 0.1), 0.012, 0.04)


def organ(pitch: Signal) -> Signal:
    """A theatre organ: ranks an octave and a twelfth apart, with the tremulant full on."""
    seconds = duration(pitch)
    line = pitch * lfo(seconds, 6.6, 0.008)
    ranks = additive(line / 2, [0.45, 1, 0.2, 0.55, 0, 0.3, 0, 0.2]) + 0.25 * saw(line * 1.003)
    return faded(ranks * lfo(seconds, 6.6, 0.16), 0.012, 0.05)


def bassoon(pitch: Signal) -> Signal:
    """A narrow pulse through two fixed resonances, which make it nasal."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.025, rate=5, depth=0.007)
    bore = peaking(480, 2.5, 3), peaking(1150, 3, 2.5), lowpass(1900)
    return faded(filtered(pulse(line, 0.13), *bore) * _breath_envelope(seconds), 0.014, 0.04)


def pizzicato(pitch: Signal) -> Signal:
    string = _string(pitch, picked_at=0.27, half_life=0.11)
    return faded(filtered(string, peaking(470, 3, 2), peaking(1050, 3, 2)), 0.003, 0.06)


def saxophone(pitch: Signal) -> Signal:
    """Scoops up to each note, with breath in the tone and a wide, late vibrato."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.055, rate=5.2, depth=0.014)
    reed = pulse(line, 0.29, exp_decay(seconds, 0.6, 0.9, 0.03)) + 0.06 * noise(seconds, 900, 2400)
    body = filtered(overdriven(reed, 1.3), peaking(850, 1.5, 2), peaking(1750, 3, 2), lowpass(2600))
    return faded(body * _breath_envelope(seconds), 0.022, 0.06)


def vibraphone(pitch: Signal) -> Signal:
    seconds = duration(pitch)
    bar = additive(
        pitch, [exp_decay(seconds, 1, 0, 0.55), 0.05, 0, exp_decay(seconds, 0.4, 0, 0.09)]
    )
    return faded(bar * lfo(seconds, 5.5, 0.3), 0.002, 0.12)


def celesta(pitch: Signal) -> Signal:
    return modal_hit(1.4, float(pitch[0]), ((1, 1), (2, 0.25), (4, 0.12), (5.4, 0.08)))


def balalaika(pitch: Signal) -> Signal:
    """Holds a note by picking it again and again."""
    seconds = duration(pitch)
    since_pick = time_axis(seconds) % (1 / 11.7)
    picks = 0.3 + np.minimum(since_pick / 0.003, 1) * np.exp2(-since_pick / 0.035)
    picks *= 1 - 0.35 * np.exp2((since_pick - 1 / 11.7) / 0.002)  # the finger damps the string
    strings = pulse(pitch, 0.14, 0.5 + 0.32 * picks) + 0.4 * pulse(pitch * 1.004, 0.22, 0.7)
    box = filtered(strings * picks, peaking(900, 2, 1.6), lowpass(3200))
    return faded(box * exp_decay(seconds, 1, 0.7, 0.1), 0.002, 0.05)


def calliope(pitch: Signal) -> Signal:
    """Steam whistles in octaves, out of tune with each other, that spit as they open."""
    seconds = duration(pitch)
    line = pitch * exp_decay(seconds, 0.96, 1, 0.012) * lfo(seconds, 7.3, 0.006)
    whistles = additive(line, [1, 0.3, 0.22, 0.05]) + 0.55 * triangle(line * 0.503)
    spit = whoosh(line * 2, 600) * exp_decay(seconds, 0.5, 0.1, 0.02)
    return faded(whistles + spit, 0.008, 0.03)


def accordion(pitch: Signal) -> Signal:
    """Two reeds that beat against each other, and one an octave below."""
    reeds = pulse(pitch, 0.3, 0.9) + 0.6 * pulse(pitch * 1.007, 0.3, 0.9) + 0.7 * saw(pitch / 2)
    box = filtered(reeds, peaking(1400, 1.5, 1.6), lowpass(3000))
    return faded(box * _breath_envelope(duration(pitch)), 0.01, 0.03)


def horn(pitch: Signal) -> Signal:
    """Two players in unison, whose tone opens slowly."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.03, rate=5, depth=0.004)
    lip = exp_decay(seconds, 0.35, 0.8, 0.03)
    brass = pulse(line, 0.17, lip) + 0.35 * pulse(line * 1.003, 0.23, lip)
    return faded(filtered(brass, peaking(600, 1.2, 1.8)) * _breath_envelope(seconds), 0.025, 0.08)


def theremin(pitch: Signal) -> Signal:
    """An overdriven valve, under a hand that is never still."""
    seconds = duration(pitch)
    line = pitch * exp_decay(seconds, 0.93, 1, 0.02) * lfo(seconds, 6.3, 0.014)
    valve = additive(line, [1, 0.55, 0.3, 0.14, 0.07]) + 0.25 * sine(line / 2)
    return faded(valve, 0.025, 0.07)


def violins(pitch: Signal) -> Signal:
    """Four players, each with a vibrato of their own."""
    seconds = duration(pitch)
    desks = ((1, 1, 6.1), (0.6, 0.996, 5.3), (0.6, 1.004, 6.8), (0.45, 0.5, 5.7))
    bows = mix(
        *(
            strength * saw(_with_vibrato(pitch * tuning, scoop=0.012, rate=rate, depth=0.009))
            for strength, tuning, rate in desks
        )
    )
    box = filtered(bows, peaking(470, 2, 1.6), peaking(1200, 2, 1.5), lowpass(3400))
    return faded(box * _breath_envelope(seconds), 0.025, 0.08)


def fife(pitch: Signal) -> Signal:
    """Nearly a pure tone, with a puff of breath as each note is tongued."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.012, rate=6.6, depth=0.007)
    breath = whoosh(line, 700) * exp_decay(seconds, 0.45, 0.07, 0.015)
    pipe = additive(line, [1, 0.22, 0.14, 0.04, 0.03])
    return faded((pipe + breath) * _breath_envelope(seconds), 0.008, 0.04)


def ophicleide(pitch: Signal) -> Signal:
    """Low brass, blown until it rasps, with a second player an octave down."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.05, rate=4.6, depth=0.005)
    lip = exp_decay(seconds, 0.55, 0.92, 0.02)
    brass = (pulse(line, 0.16, lip) + 0.7 * pulse(line * 0.501, 0.2, lip)) * lfo(seconds, 31, 0.12)
    bore = filtered(overdriven(brass, 1.6), peaking(650, 1.5, 2), lowpass(2200))
    return faded(bore * _breath_envelope(seconds), 0.018, 0.05)


def anvil(pitch: Signal) -> Signal:
    """Its ring is below the warnings' octave, and its clink above."""
    ring = modal_hit(0.55, float(pitch[0]), ((1, 1), (1.51, 0.3), (2.03, 0.6)))
    return mix(ring, 0.6 * modal_hit(0.22, 5600, IRON[:3]), 0.7 * burst(0.02, 400, 1800))


def distant_xylophone(pitch: Signal) -> Signal:
    return filtered(xylophone(pitch), lowpass(1300))


def pianola(pitch: Signal) -> Signal:
    """A piano with tacks in its hammers, and a coupler that adds the octave below."""
    tack = 0.5 * burst(0.012, 5000, 9000)
    return mix(piano(pitch), 0.55 * piano(pitch / 2), tack)


def muted_cornet(pitch: Signal) -> Signal:
    """A plunger opens on every note: wah."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.045, rate=6, depth=0.013)
    opening = exp_decay(seconds, 450, 1500, 0.07)
    strengths = (
        0.12 / number + 1 / (1 + ((number * line - opening) / 330) ** 2)
        for number in HARMONICS[:12]
    )
    return faded(additive(line, strengths) * _breath_envelope(seconds), 0.012, 0.05)


def trombone(pitch: Signal) -> Signal:
    """Comes at every note from well below, and shakes the slide on a long one."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.08, rate=5.4, depth=0.016)
    brass = pulse(line, 0.14, exp_decay(seconds, 0.5, 0.9, 0.022))
    flare = filtered(overdriven(brass, 1.4), peaking(560, 1.5, 2), peaking(1150, 2, 1.7))
    return faded(filtered(flare, lowpass(2800)) * _breath_envelope(seconds), 0.015, 0.05)


def alpenhorn(pitch: Signal) -> Signal:
    """Twelve feet of spruce: slow to speak, and with no vibrato."""
    seconds = duration(pitch)
    line = pitch * exp_decay(seconds, 0.94, 1, 0.025) * (1 + 0.002 * noise(seconds, 3, 12))
    tone = pulse(line, 0.2, exp_decay(seconds, 0.4, 0.84, 0.04)) + 0.04 * whoosh(line * 2, 400)
    wood = filtered(tone, peaking(420, 1.5, 1.8), peaking(950, 2, 2))
    return faded(wood * _breath_envelope(seconds), 0.035, 0.1)


def yodel(pitch: Signal) -> Signal:
    """A voice that sings 'oh' from the chest, and breaks into a falsetto 'oo' above D5."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.07, rate=5.7, depth=0.02)
    line *= 1 + 0.003 * noise(seconds, 8, 40)
    falsetto = np.clip((pitch - 560) / 60, 0, 1)
    chest = filtered(saw(line), peaking(600, 3, 2.5), peaking(1000, 4, 4), lowpass(1900))
    head = additive(line, [1, 0.2, 0.05]) + 0.04 * whoosh(line * 2, 600)
    voice = 0.75 * chest * (1 - falsetto) + head * falsetto
    return faded(voice * _breath_envelope(seconds), 0.02, 0.05)


def oboe(pitch: Signal) -> Signal:
    """A double reed, whose second and third harmonics are stronger than its first."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.015, rate=5.9, depth=0.008)
    reed = additive(line, [0.7, 1, 0.8, 0.35, 0.25, 0.15, 0.08])
    bore = filtered(reed, peaking(1100, 2, 1.7), lowpass(1900))
    return faded(bore * _breath_envelope(seconds), 0.008, 0.025)


def kazoo(pitch: Signal) -> Signal:
    """A hum that is never quite on the note, through paper that buzzes."""
    seconds = duration(pitch)
    line = _with_vibrato(pitch, scoop=0.07, rate=5, depth=0.016)
    line *= 1 + 0.005 * noise(seconds, 6, 60)
    paper = pulse(line, 0.09) * (1 + 0.25 * noise(seconds, 100, 700))
    tube = filtered(paper, peaking(800, 2, 2), peaking(1650, 3, 2.5), lowpass(2600))
    return faded(tube * _breath_envelope(seconds), 0.015, 0.04)


def brass_band(pitch: Signal) -> Signal:
    return mix(trumpet(pitch), 0.7 * horn(pitch * 0.998), 0.7 * trombone(pitch / 2))


def timpani(pitch: Signal) -> Signal:
    skin = modal_hit(1.1, float(pitch[0]), ((1, 1), (1.5, 0.6), (1.98, 0.4), (2.44, 0.2)))
    return overdriven(mix(skin, 0.6 * burst(0.05, 100, 900)), 1.3)


def marimba(pitch: Signal) -> Signal:
    bar = modal_hit(0.75, float(pitch[0]), ((1, 1), (4, 0.22), (9.9, 0.04)))
    return mix(bar, 0.15 * burst(0.015, 300, 1400))
