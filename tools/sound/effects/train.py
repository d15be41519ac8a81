"""The train: couplings, whistle, brake, crash, rail joints and rumble."""

from collections.abc import Iterable

from tools.sound.effects.explosions import blast, debris
from tools.sound.filters import filtered, highpass, lowpass, overdriven, peaking
from tools.sound.oscillators import (
    IRON,
    WOOD,
    additive,
    burst,
    modal_hit,
    noise,
    saw,
    thump,
    whoosh,
)
from tools.sound.pitches import hertz
from tools.sound.reverb import with_reverb
from tools.sound.signals import (
    Signal,
    delayed,
    envelope,
    enveloped,
    exp_decay,
    faded,
    lfo,
    mix,
    percussive,
    resized,
    samples,
    sequence,
    sweep,
)

RUMBLE_SECONDS = 4


def pin() -> Signal:
    """The lever goes over, and the pin rings free."""
    lever = mix(modal_hit(0.1, 320, IRON), burst(0.04, 500, 4000), thump(0.08, 220, 110))
    slide = enveloped(whoosh(sweep(0.09, 900, 2000), 400), 0.2, 0.5, 0.2)
    return mix(
        overdriven(lever, 2),
        delayed(0.03, slide),
        delayed(0.11, 0.5 * modal_hit(0.55, hertz("B5"), IRON)),
    )


def cut() -> Signal:
    snap = modal_hit(0.7, 290, IRON)
    return mix(blast(1), delayed(0.015, 0.35 * snap), delayed(0.16, 0.2 * debris(0.5, 7)))


def jolt() -> Signal:
    """Slack runs out: one coupling after another slams, each further up the train."""
    slams = []
    for place, pitch in enumerate((350, 305, 380, 325, 410, 345, 430)):
        slam = mix(modal_hit(0.14, pitch, IRON), thump(0.1, 190, 70), burst(0.04, 400, 1800))
        slams.append(0.84**place * filtered(overdriven(slam, 2), lowpass(2400 - 250 * place)))
    return sequence(0.09, *slams)


def steam_whistle(seconds: float, notes: Iterable[str] = ("E4", "G4", "B4", "C#5", "E5")) -> Signal:
    """Several pipes on one valve. They start flat and breathy, and sag as the steam is shut off."""
    pressure = exp_decay(seconds, 0.92, 1, 0.035) * exp_decay(seconds, 0.94, 1, 0.045)[::-1]
    pipes = []
    for place, note in enumerate(notes):
        pitch = hertz(note) * pressure * (1 + 0.004 * noise(seconds, 2, 14 + place))
        pipes += [
            additive(pitch, [1, 0.3, 0.4, 0.1, 0.12, 0.04]),
            0.3 * whoosh(pitch * 2, 90 + place),
        ]
    steam = noise(seconds, 1200, 7000) * exp_decay(seconds, 1.1, 0.35, 0.05)
    return faded(mix(*pipes, steam), 0.05, 0.13)


def whistle() -> Signal:
    blasts = sequence(0.4, 0.85 * steam_whistle(0.33), steam_whistle(1.15))
    return with_reverb(blasts, 0.9, wet=0.35)


def brake() -> Signal:
    """A clank, two wheels screeching at different pitches, and a release of steam."""
    slowing = sweep(2.2, 1, 1.03, 0.97, 0.9, 0.78, 0.55)
    wheels = [
        additive(pitch * slowing * (1 + 0.012 * noise(2.2, 6, pitch / 20)), [1, 0.45, 0.2, 0.08])
        for pitch in (1320, 1770)
    ]
    grind = mix(*wheels, 0.9 * noise(2.2, 120, 900), 0.4 * noise(2.2, 4000, 9000))
    screech = enveloped(grind * lfo(2.2, sweep(2.2, 24, 14, 5), 0.3), 0.5, 1, 1, 0.9, 0.7, 0.5, 0)
    bite = overdriven(mix(modal_hit(0.4, 150, IRON), burst(0.1, 200, 3000)), 2)
    sigh = enveloped(noise(1.15, 2200, 8000), 0, 1, 0.8, 0.5, 0.25, 0.1, 0)
    return mix(2 * bite, 0.6 * screech, delayed(1.85, sigh))


def crash() -> Signal:
    """The engine hits, and then each car hits the one before it."""
    pile_up = sequence(0.36, blast(2.6), 0.7 * blast(1.3), 0.55 * blast(1.6), 0.3 * blast(1.1))
    tearing = percussive(saw(sweep(1.6, 190, 120, 60) * (1 + 0.08 * noise(1.6, 8, 60))), attack=0.1)
    boiler = enveloped(noise(2, 2500, 8000), 0, 0.08, 0.05, 0.02, 0)
    wreckage = mix(pile_up, delayed(0.15, 0.7 * tearing), 0.5 * debris(2.6, 38), delayed(1, boiler))
    return faded(resized(overdriven(wreckage, 1.8), samples(3)), 0.001, 0.3)


def wreck() -> Signal:
    """Cars crashing far behind: low-passed, with much reverb."""
    tumble = mix(sequence(0.27, blast(1.1), 0.6 * blast(0.9)), 0.6 * debris(0.9, 13))
    return with_reverb(faded(filtered(tumble, lowpass(850)), 0.02, 0.1), 0.9, wet=0.7)


def mover_landed() -> Signal:
    """A car comes down from a height: a boom, its ironwork, and timbers falling after it."""
    iron = overdriven(modal_hit(0.5, 96, IRON), 2)
    landing = mix(blast(0.9), 0.5 * iron, delayed(0.08, 0.5 * debris(1.0, 22)))
    return faded(overdriven(landing, 1.5), 0.001, 0.2)


def _wheel(pitch: float) -> Signal:
    knock = mix(thump(0.08, pitch * 1.4, pitch * 0.7), 0.6 * modal_hit(0.08, pitch * 3.1, IRON))
    return mix(knock, 0.9 * burst(0.04, pitch * 3, 1900))


def rail_joint() -> Signal:
    """Da-dum, da-dum: two trucks of two axles, done in time for the next joint."""
    leading = sequence(0.068, 0.7 * _wheel(150), _wheel(122))
    trailing = sequence(0.068, 0.55 * _wheel(140), 0.8 * _wheel(112))
    return sequence(0.19, leading, trailing)


def trestle_joint() -> Signal:
    """The rail joint without its bass, over booming timber and rattling rods."""
    timbers = (modal_hit(0.22, pitch, WOOD) for pitch in (196, 165))
    rods = sequence(0.19, modal_hit(0.2, 930, IRON), modal_hit(0.2, 840, IRON))
    hollow = mix(sequence(0.19, *timbers), 0.3 * rods)
    return mix(0.8 * filtered(rail_joint(), highpass(260)), delayed(0.068, hollow))


def tunnel_joint() -> Signal:
    """The rail joint with echoes from the walls."""
    slaps = sequence(0.043, *(0.6**bounce * rail_joint() for bounce in range(4)))
    return with_reverb(filtered(slaps, peaking(330, 3, 2.5), lowpass(1500)), 0.45, wet=0.9)


def rumble() -> Signal:
    """Looping noise, with modulation that fits the loop a whole number of times."""
    seconds = RUMBLE_SECONDS
    rolling = noise(seconds, 45, 170) * lfo(seconds, 7, 0.2)
    boards = noise(seconds, 170, 600) * lfo(seconds, 1.75, 0.18)
    wind = noise(seconds, 600, 1700) * envelope(seconds, 0.8, 1, 0.7, 1.1, 0.9, 0.8)
    grit = noise(seconds, 5000, 9000) * lfo(seconds, 0.5, 0.3)
    return mix(rolling, 0.5 * boards, 0.2 * wind, 0.03 * grit)
