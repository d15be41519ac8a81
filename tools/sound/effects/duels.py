"""A boss's entrance, temper and end, tuned to the B minor of his music."""

from tools.sound.effects.bodies import AH, voice
from tools.sound.effects.powder import blast, debris
from tools.sound.filters import overdriven
from tools.sound.music import drums, instruments
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, after, in_turn, layer, sweep, swelled, wobble
from tools.sound.sources import BELL, IRON, burst, hiss, ring


def _brass(notes: str, seconds: float) -> Signal:
    return layer(*(instruments.trumpet(sweep(seconds, hertz(note))) for note in notes.split()))


def arena() -> Signal:
    """A gate slams, a bell tolls, and a rattlesnake stirs."""
    gate = overdriven(layer(ring(0.45, 110, IRON), burst(0.12, 200, 2500), drums.tom()), 2.5)
    rattle = swelled(hiss(0.9, 5000, 9000) * wobble(0.9, 42, 0.9), 0, 0.14, 0.1, 0)
    return layer(gate, after(0.02, 0.7 * ring(1.7, hertz("B3"), BELL)), after(0.45, rattle))


def boss_rage() -> Signal:
    """A bellow an octave under a brawler's, with the brass grinding up a semitone behind it."""
    pitch = sweep(0.95, 55, 95, 104, 92, 50) * wobble(0.95, 27, 0.08)
    bellow = swelled(voice(pitch, AH) * wobble(0.95, 21, 0.5), 0.5, 1, 1, 0.8, 0.5, 0)
    grinding = in_turn(0.2, _brass("B2 F3 B3", 0.2), _brass("C3 F#3 C4", 0.65))
    return layer(drums.tom(), bellow, 0.3 * grinding)


def boss_down() -> Signal:
    """Three blasts, each bigger, and his key turns to the major over the wreckage."""
    blasts = in_turn(0.19, 0.6 * blast(0.5), 0.75 * blast(0.6), blast(1.7))
    cheer = in_turn(0.14, _brass("F#4 B4", 0.11), _brass("B3 F#4 B4 D#5", 1))
    toll = ring(1.3, hertz("B4"), BELL)
    return layer(
        blasts, after(0.5, 0.25 * debris(1, 16)), after(0.75, 0.22 * cheer), after(0.89, 0.2 * toll)
    )
