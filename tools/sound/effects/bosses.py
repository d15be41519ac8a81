"""A boss's entrance, rage and defeat, tuned to the B minor of the boss music."""

from tools.sound.effects.explosions import blast, debris
from tools.sound.filters import overdriven
from tools.sound.music import drums, instruments
from tools.sound.oscillators import BELL, IRON, burst, modal_hit, noise
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep
from tools.sound.voice import AH, voice


def _brass(notes: str, seconds: float) -> Signal:
    return mix(*(instruments.trumpet(sweep(seconds, hertz(note))) for note in notes.split()))


def arena() -> Signal:
    """A gate slams, a bell tolls, and a rattlesnake stirs."""
    gate = overdriven(mix(modal_hit(0.45, 110, IRON), burst(0.12, 200, 2500), drums.tom()), 2.5)
    rattle = enveloped(noise(0.9, 5000, 9000) * lfo(0.9, 42, 0.9), 0, 0.14, 0.1, 0)
    return mix(gate, delayed(0.02, 0.7 * modal_hit(1.7, hertz("B3"), BELL)), delayed(0.45, rattle))


def boss_rage() -> Signal:
    """A bellow an octave under a brawler's, with the brass grinding up a semitone behind it."""
    pitch = sweep(0.95, 55, 95, 104, 92, 50) * lfo(0.95, 27, 0.08)
    bellow = enveloped(voice(pitch, AH) * lfo(0.95, 21, 0.5), 0.5, 1, 1, 0.8, 0.5, 0)
    grinding = sequence(0.2, _brass("B2 F3 B3", 0.2), _brass("C3 F#3 C4", 0.65))
    return mix(drums.tom(), bellow, 0.3 * grinding)


def deflating() -> Signal:
    """The neck of a balloon that has been let go, rising as it empties."""
    pitch = sweep(1.9, 70, 120, 95, 170, 130, 260, 420) * lfo(1.9, 31, 0.14)
    flutter = overdriven(voice(pitch, AH) * lfo(1.9, 23, 0.7), 2)
    return enveloped(mix(flutter, 0.15 * noise(1.9, 500, 1800)), 0.6, 1, 0.9, 1, 0.8, 0.7, 0)


def boss_down() -> Signal:
    """Three blasts, each bigger, and then a B major chord."""
    blasts = sequence(0.19, 0.6 * blast(0.5), 0.75 * blast(0.6), blast(1.7))
    cheer = sequence(0.14, _brass("F#4 B4", 0.11), _brass("B3 F#4 B4 D#5", 1))
    toll = modal_hit(1.3, hertz("B4"), BELL)
    return mix(
        blasts,
        delayed(0.5, 0.25 * debris(1, 16)),
        delayed(0.75, 0.22 * cheer),
        delayed(0.89, 0.2 * toll),
    )
