"""The train: iron, steam, and what becomes of them."""

from tools.sound.effects.powder import blast, debris
from tools.sound.filters import bump, filtered, highpass, lowpass, overdriven
from tools.sound.pitches import hertz
from tools.sound.signals import (
    Signal,
    after,
    curve,
    drop,
    faded,
    fitted,
    in_turn,
    layer,
    samples,
    struck,
    sweep,
    swelled,
    wobble,
)
from tools.sound.sources import IRON, WOOD, burst, hiss, ring, saw, thump, wave, whoosh
from tools.sound.spaces import outdoors

RUMBLE_SECONDS = 4


def pin() -> Signal:
    """The lever goes over, and the pin rings free."""
    lever = layer(ring(0.1, 320, IRON), burst(0.04, 500, 4000), thump(0.08, 220, 110))
    slide = swelled(whoosh(sweep(0.09, 900, 2000), 400), 0.2, 0.5, 0.2)
    return layer(
        overdriven(lever, 2), after(0.03, slide), after(0.11, 0.5 * ring(0.55, hertz("B5"), IRON))
    )


def cut() -> Signal:
    snap = ring(0.7, 290, IRON)
    return layer(blast(1), after(0.015, 0.35 * snap), after(0.16, 0.2 * debris(0.5, 7)))


def _chime(seconds: float) -> Signal:
    """Five pipes on one valve. They start flat and breathy, and sag as the steam is shut off."""
    pressure = drop(seconds, 0.92, 1, 0.035) * drop(seconds, 0.94, 1, 0.045)[::-1]
    pipes = []
    for place, note in enumerate(("E4", "G4", "B4", "C#5", "E5")):
        pitch = hertz(note) * pressure * (1 + 0.004 * hiss(seconds, 2, 14 + place))
        pipes += [wave(pitch, [1, 0.3, 0.4, 0.1, 0.12, 0.04]), 0.3 * whoosh(pitch * 2, 90 + place)]
    steam = hiss(seconds, 1200, 7000) * drop(seconds, 1.1, 0.35, 0.05)
    return faded(layer(*pipes, steam), 0.05, 0.13)


def whistle() -> Signal:
    return outdoors(in_turn(0.4, 0.85 * _chime(0.33), _chime(1.15)), 0.9, wet=0.35)


def brake() -> Signal:
    """The shoes bite, two wheels scream against each other, and the engine sighs."""
    slowing = sweep(2.2, 1, 1.03, 0.97, 0.9, 0.78, 0.55)
    wheels = [
        wave(pitch * slowing * (1 + 0.012 * hiss(2.2, 6, pitch / 20)), [1, 0.45, 0.2, 0.08])
        for pitch in (1320, 1770)
    ]
    grind = layer(*wheels, 0.9 * hiss(2.2, 120, 900), 0.4 * hiss(2.2, 4000, 9000))
    screech = swelled(grind * wobble(2.2, sweep(2.2, 24, 14, 5), 0.3), 0.5, 1, 1, 0.9, 0.7, 0.5, 0)
    bite = overdriven(layer(ring(0.4, 150, IRON), burst(0.1, 200, 3000)), 2)
    sigh = swelled(hiss(1.15, 2200, 8000), 0, 1, 0.8, 0.5, 0.25, 0.1, 0)
    return layer(2 * bite, 0.6 * screech, after(1.85, sigh))


def crash() -> Signal:
    """The engine hits, and then each car hits the one before it."""
    pile_up = in_turn(0.36, blast(2.6), 0.7 * blast(1.3), 0.55 * blast(1.6), 0.3 * blast(1.1))
    tearing = struck(saw(sweep(1.6, 190, 120, 60) * (1 + 0.08 * hiss(1.6, 8, 60))), attack=0.1)
    boiler = swelled(hiss(2, 2500, 8000), 0, 0.08, 0.05, 0.02, 0)
    wreckage = layer(pile_up, after(0.15, 0.7 * tearing), 0.5 * debris(2.6, 38), after(1, boiler))
    return faded(fitted(overdriven(wreckage, 1.8), samples(3)), 0.001, 0.3)


def wreck() -> Signal:
    """Distance takes the treble and adds the canyon."""
    tumble = layer(in_turn(0.27, blast(1.1), 0.6 * blast(0.9)), 0.6 * debris(0.9, 13))
    return outdoors(faded(filtered(tumble, lowpass(850)), 0.02, 0.1), 0.9, wet=0.7)


def _wheel(pitch: float) -> Signal:
    knock = layer(thump(0.08, pitch * 1.4, pitch * 0.7), 0.6 * ring(0.08, pitch * 3.1, IRON))
    return layer(knock, 0.9 * burst(0.04, pitch * 3, 1900))


def rail_joint() -> Signal:
    """Da-dum, da-dum: two trucks of two axles, done in time for the next joint."""
    leading = in_turn(0.068, 0.7 * _wheel(150), _wheel(122))
    trailing = in_turn(0.068, 0.55 * _wheel(140), 0.8 * _wheel(112))
    return in_turn(0.19, leading, trailing)


def trestle_joint() -> Signal:
    """The same wheels with nothing under them: timbers boom, and tie rods rattle."""
    timbers = (ring(0.22, pitch, WOOD) for pitch in (196, 165))
    rods = in_turn(0.19, ring(0.2, 930, IRON), ring(0.2, 840, IRON))
    hollow = layer(in_turn(0.19, *timbers), 0.3 * rods)
    return layer(0.8 * filtered(rail_joint(), highpass(260)), after(0.068, hollow))


def tunnel_joint() -> Signal:
    """The same wheels, thrown back by the walls."""
    slaps = in_turn(0.043, *(0.6**bounce * rail_joint() for bounce in range(4)))
    return outdoors(filtered(slaps, bump(330, 3, 2.5), lowpass(1500)), 0.45, wet=0.9)


def rumble() -> Signal:
    """Looping noise under swings that fit the loop a whole number of times."""
    seconds = RUMBLE_SECONDS
    rolling = hiss(seconds, 45, 170) * wobble(seconds, 7, 0.2)
    boards = hiss(seconds, 170, 600) * wobble(seconds, 1.75, 0.18)
    wind = hiss(seconds, 600, 1700) * curve(seconds, 0.8, 1, 0.7, 1.1, 0.9, 0.8)
    grit = hiss(seconds, 5000, 9000) * wobble(seconds, 0.5, 0.3)
    return layer(rolling, 0.5 * boards, 0.2 * wind, 0.03 * grit)
