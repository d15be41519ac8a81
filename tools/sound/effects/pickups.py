"""Pickups, passengers, checkpoints and score bonuses, tuned to the music's E minor."""

from tools.sound.effects.notes import blip, shimmer
from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, burst, modal_hit, thump, triangle, whoosh
from tools.sound.pitches import hertz
from tools.sound.reverb import with_reverb
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, percussive, sequence, sweep
from tools.sound.voice import EE, UH, voice


def _arpeggio(notes: str, gap: float, seconds: float) -> Signal:
    return sequence(gap, *(blip(note, seconds) for note in notes.split()))


def _coin(pitch: float) -> Signal:
    return modal_hit(0.16, pitch, IRON[:2])


def loot() -> Signal:
    """Silver dollars into a pocket."""
    coins = sequence(0.04, _coin(5300), _coin(6100), 0.5 * _coin(5650))
    return mix(0.2 * coins, _arpeggio("E6 G6", 0.035, 0.07), delayed(0.07, blip("B6", 0.28, 0.5)))


def heart() -> Signal:
    """A heartbeat under a warm, rising chord."""
    notes = ("G4", "D5", "G5", "B5")
    glow = sequence(0.075, *(percussive(triangle(sweep(0.6, hertz(note))), 0.01) for note in notes))
    beat = sequence(0.15, thump(0.14, 130, 70), thump(0.18, 150, 75))
    return with_reverb(mix(glow, beat), 0.4, wet=0.25)


def leap() -> Signal:
    """The ride tune's motif: two short notes and a jump up."""
    air = enveloped(whoosh(sweep(0.3, 1200, 7000), 900), 0, 0.2, 0)
    landing = mix(shimmer("B5", 0.7), 0.6 * shimmer("E6", 0.7), 0.3 * shimmer("B6", 0.5))
    return with_reverb(
        mix(air, 1.3 * _arpeggio("E5 E5", 0.08, 0.12), delayed(0.14, landing)), 0.4, wet=0.25
    )


def bonus() -> Signal:
    """A run up two octaves, a chord, and a shower of coins."""
    chord = mix(*(0.6 * shimmer(note, 1.1) for note in ("G4", "D5", "B5", "D6", "G6")))
    shower = sequence(0.065, *(0.3 * 0.8**n * _coin(5000 + n * 770 % 1900) for n in range(9)))
    jackpot = mix(chord, shower, thump(0.25, 190, 98))
    climb = 1.4 * _arpeggio("G4 B4 D5 G5 B5 D6", 0.048, 0.14)
    return with_reverb(mix(climb, delayed(0.3, jackpot)), 0.5, wet=0.25)


def armed() -> Signal:
    """A gun is caught and its lever worked, to a rising fifth and octave."""
    clacks = (mix(modal_hit(0.08, pitch, IRON), burst(0.04, 600, 5000)) for pitch in (480, 720))
    lever = overdriven(mix(sequence(0.09, *clacks), thump(0.1, 200, 100)), 2)
    flourish = mix(_arpeggio("E4 B4", 0.055, 0.14), delayed(0.11, shimmer("E5", 0.45)))
    return mix(0.8 * lever, delayed(0.14, flourish))


def checkpoint() -> Signal:
    """A ticket is punched, and the conductor rings twice."""
    punch = mix(modal_hit(0.05, 700, IRON), burst(0.03, 600, 5000), thump(0.06, 260, 140))
    dings = (
        mix(modal_hit(0.7, hertz(note), ((1, 1), (2, 0.3), (4.02, 0.1))), 0.4 * shimmer(note, 0.4))
        for note in ("B5", "E6")
    )
    return with_reverb(mix(punch, delayed(0.08, sequence(0.14, *dings))), 0.3, wet=0.2)


def _umbrella() -> Signal:
    """Its runner slides up, and the silk snaps taut."""
    runner = enveloped(whoosh(sweep(0.08, 700, 1800), 400), 0.3, 0.6, 0.3)
    return mix(runner, delayed(0.08, mix(thump(0.14, 260, 110), 0.8 * burst(0.08, 300, 1400))))


def rescued() -> Signal:
    """An umbrella opens, 'Whee!', and a ta-da."""
    whee = enveloped(
        voice(sweep(0.36, 480, 720, 800, 740) * lfo(0.36, 8, 0.02), EE), 0.4, 1, 0.8, 0
    )
    ta_da = sequence(0.11, blip("B4", 0.16), mix(shimmer("E5", 0.7), 0.6 * shimmer("B5", 0.7)))
    cheer = mix(_umbrella(), delayed(0.1, 0.4 * whee), delayed(0.2, ta_da))
    return with_reverb(cheer, 0.3, wet=0.2)


def bailed_out() -> Signal:
    """An umbrella opens, and 'Oh...' drifts away."""
    oh = enveloped(voice(sweep(0.5, 520, 470, 340) * lfo(0.5, 6, 0.03), UH), 0.6, 0.5, 0.25, 0)
    return mix(_umbrella(), delayed(0.16, 0.7 * oh))
