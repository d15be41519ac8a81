"""Menu clicks, the score's tally, awards, the title card's projector and a line of dialogue."""

from tools.sound.effects.notes import blip, shimmer
from tools.sound.filters import overdriven
from tools.sound.oscillators import BELL, WOOD, burst, modal_hit, noise, pulse, thump
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, delayed, envelope, enveloped, mix, sequence, sweep


def tally() -> Signal:
    return mix(blip("B5", 0.045, 0.5), 0.3 * burst(0.008, 3000, 8000))


def menu_move() -> Signal:
    """A revolver's cylinder, turned by one chamber."""
    return mix(
        modal_hit(0.06, hertz("E5"), WOOD), 0.5 * blip("E5", 0.07), 0.4 * burst(0.01, 2000, 7000)
    )


def menu_choose() -> Signal:
    stamp = mix(thump(0.1, 220, 110), 0.5 * burst(0.025, 800, 6000))
    return mix(0.7 * stamp, blip("E5", 0.1), delayed(0.06, shimmer("B5", 0.32)))


def menu_back() -> Signal:
    return sequence(0.06, blip("B4", 0.1, 0.5), blip("E4", 0.2, 0.5))


def medal() -> Signal:
    """A stamp, and then ringing metal."""
    die = overdriven(mix(thump(0.14, 230, 80), 0.7 * burst(0.03, 700, 6000)), 2)
    gleam = sequence(0.05, shimmer("B5", 0.5), shimmer("E6", 0.7))
    return mix(die, 0.35 * modal_hit(0.7, hertz("E6"), BELL), delayed(0.03, 0.6 * gleam))


def prize() -> Signal:
    """A shop's bell, and a flourish."""
    flourish = sequence(0.07, *(shimmer(note, 0.4) for note in ("E5", "G#5", "B5", "E6")))
    return mix(0.5 * modal_hit(0.5, hertz("B5"), BELL), delayed(0.08, 0.7 * flourish))


def card() -> Signal:
    """A projector: the claw pulls down eighteen frames a second, over the whirr of its motor."""
    claws = (
        mix(modal_hit(0.03, 760 + frame * 37 % 90, WOOD), burst(0.014, 1200 + frame, 6500))
        * (0.65 if frame % 2 else 1)
        for frame in range(13)
    )
    motor = 0.08 * pulse(sweep(0.7, 90, 108, 108, 100), 0.2, 0.85) + 0.05 * noise(0.7, 500, 2500)
    return enveloped(mix(sequence(1 / 18, *claws), motor), 0.8, 1, 1, 0.7, 0.1)


def speech() -> Signal:
    """Wah-wa-wah: in a silent picture, a muted trumpet does the talking."""
    syllables = (
        enveloped(pulse(sweep(seconds, *pitches), 0.25, envelope(seconds, 0.3, 0.8, 0.4)), 1, 1, 0)
        for seconds, *pitches in ((0.1, 300, 340), (0.08, 390, 370), (0.15, 330, 350, 270))
    )
    return sequence(0.095, *syllables)
