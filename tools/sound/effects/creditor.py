"""An engine that eats trains, and the goods that it is fed."""

from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.music import instruments
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, noise, saw, sine, thump
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, sequence, sweep
from tools.sound.voice import EH, voice


def engine_roar() -> Signal:
    """A steam horn, a tritone wide, with a loose plate in it."""
    pitch = sweep(0.8, 62, 92, 96, 90, 70)
    horn = (saw(pitch) + saw(pitch * 1.414)) * lfo(0.8, 24, 0.5)
    return filtered(enveloped(overdriven(horn, 3), 0.6, 1, 1, 0.8, 0), lowpass(1300), lowpass(1300))


def chomp() -> Signal:
    planks = sequence(0.03, *(modal_hit(0.09, pitch, WOOD) for pitch in (310, 470, 260, 390)))
    return overdriven(mix(thump(0.16, 150, 48), planks, 0.5 * burst(0.14, 300, 1800)), 2)


def jaws_open() -> Signal:
    """A ratchet that rises, and then a bell: now is the time."""
    clicks = sequence(0.03, *(modal_hit(0.04, 500 + 150 * n, IRON) for n in range(6)))
    return mix(0.6 * clicks, delayed(0.19, modal_hit(0.3, 3136, ((1, 1), (0.5, 0.4)))))


def gulp() -> Signal:
    throat = enveloped(sine(sweep(0.24, 330, 110, 90, 260)), 0.8, 1, 1, 0.6, 0)
    return mix(
        overdriven(mix(thump(0.25, 170, 40), modal_hit(0.2, 140, IRON)), 3), delayed(0.16, throat)
    )


def anvil() -> Signal:
    return mix(modal_hit(0.34, 880, IRON), thump(0.1, 190, 60))


def crockery() -> Signal:
    pitches = (2100, 1500, 2600, 1250, 1900)
    return sequence(0.028, *(modal_hit(0.09, pitch, IRON[:3]) for pitch in pitches))


def sneeze() -> Signal:
    catch = enveloped(voice(sweep(0.08, 150, 210), EH), 0.7, 1, 0)
    return sequence(0.09, catch, mix(burst(0.26, 900, 5000), 0.5 * noise(0.05, 200, 900)))


def piano_crash() -> Signal:
    """Every string at once, and then one last high note."""
    notes = ("A1", "D#2", "E2", "A#2", "F3", "F#3", "C4", "C#5")
    strings = mix(*(instruments.piano(sweep(0.9, hertz(note))) for note in notes))
    plink = instruments.piano(sweep(0.25, hertz("C6")))
    return mix(0.5 * strings, overdriven(thump(0.25, 180, 40), 2), delayed(0.95, 0.7 * plink))
