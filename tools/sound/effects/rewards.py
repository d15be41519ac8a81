"""Prizes, menus and endings, all tuned to sit in the music's E minor."""

from tools.sound.filters import overdriven
from tools.sound.music import record_jingle
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, after, drop, in_turn, layer, struck, sweep, swelled, wobble
from tools.sound.sources import BELL, IRON, WOOD, burst, hiss, pulse, ring, thump, triangle, whoosh
from tools.sound.spaces import outdoors


def _blip(note: str, seconds: float, duty: float = 0.25) -> Signal:
    """A pulse that mellows as it dies, like something plucked."""
    return struck(pulse(sweep(seconds, hertz(note)), duty, drop(seconds, 0.8, 0.4, seconds / 4)))


def _run(notes: str, gap: float, seconds: float) -> Signal:
    return in_turn(gap, *(_blip(note, seconds) for note in notes.split()))


def _shimmer(note: str, seconds: float) -> Signal:
    pitch = hertz(note) * wobble(seconds, 7, 0.006)
    return struck(pulse(pitch, 0.25, 0.65) + 0.4 * pulse(pitch * 1.005, 0.5, 0.5), attack=0.004)


def _coin(pitch: float) -> Signal:
    return ring(0.16, pitch, IRON[:2])


def loot() -> Signal:
    """Silver dollars into a pocket."""
    coins = in_turn(0.04, _coin(5300), _coin(6100), 0.5 * _coin(5650))
    return layer(0.2 * coins, _run("E6 G6", 0.035, 0.07), after(0.07, _blip("B6", 0.28, 0.5)))


def heart() -> Signal:
    """A heartbeat under a warm, rising chord."""
    notes = ("G4", "D5", "G5", "B5")
    glow = in_turn(0.075, *(struck(triangle(sweep(0.6, hertz(note))), 0.01) for note in notes))
    beat = in_turn(0.15, thump(0.14, 130, 70), thump(0.18, 150, 75))
    return outdoors(layer(glow, beat), 0.4, wet=0.25)


def leap() -> Signal:
    """The theme's two hoofbeats and its leap."""
    air = swelled(whoosh(sweep(0.3, 1200, 7000), 900), 0, 0.2, 0)
    landing = layer(_shimmer("B5", 0.7), 0.6 * _shimmer("E6", 0.7), 0.3 * _shimmer("B6", 0.5))
    return outdoors(
        layer(air, 1.3 * _run("E5 E5", 0.08, 0.12), after(0.14, landing)), 0.4, wet=0.25
    )


def bonus() -> Signal:
    """A run up two octaves, a chord, and a shower of coins."""
    chord = layer(*(0.6 * _shimmer(note, 1.1) for note in ("G4", "D5", "B5", "D6", "G6")))
    shower = in_turn(0.065, *(0.3 * 0.8**n * _coin(5000 + n * 770 % 1900) for n in range(9)))
    jackpot = layer(chord, shower, thump(0.25, 190, 98))
    climb = 1.4 * _run("G4 B4 D5 G5 B5 D6", 0.048, 0.14)
    return outdoors(layer(climb, after(0.3, jackpot)), 0.5, wet=0.25)


def tally() -> Signal:
    return layer(_blip("B5", 0.045, 0.5), 0.3 * burst(0.008, 3000, 8000))


def menu_move() -> Signal:
    """A revolver's cylinder, turned by one chamber."""
    return layer(
        ring(0.06, hertz("E5"), WOOD), 0.5 * _blip("E5", 0.07), 0.4 * burst(0.01, 2000, 7000)
    )


def menu_choose() -> Signal:
    stamp = layer(thump(0.1, 220, 110), 0.5 * burst(0.025, 800, 6000))
    return layer(0.7 * stamp, _blip("E5", 0.1), after(0.06, _shimmer("B5", 0.32)))


def menu_back() -> Signal:
    return in_turn(0.06, _blip("B4", 0.1, 0.5), _blip("E4", 0.2, 0.5))


def armed() -> Signal:
    """A gun is caught and its lever worked, to a rising fifth and octave."""
    clacks = (layer(ring(0.08, pitch, IRON), burst(0.04, 600, 5000)) for pitch in (480, 720))
    lever = overdriven(layer(in_turn(0.09, *clacks), thump(0.1, 200, 100)), 2)
    flourish = layer(_run("E4 B4", 0.055, 0.14), after(0.11, _shimmer("E5", 0.45)))
    return layer(0.8 * lever, after(0.14, flourish))


def medal() -> Signal:
    """A die comes down on a blank, and the metal rings."""
    die = overdriven(layer(thump(0.14, 230, 80), 0.7 * burst(0.03, 700, 6000)), 2)
    gleam = in_turn(0.05, _shimmer("B5", 0.5), _shimmer("E6", 0.7))
    return layer(die, 0.35 * ring(0.7, hertz("E6"), BELL), after(0.03, 0.6 * gleam))


def card() -> Signal:
    """A projector: the claw pulls down eighteen frames a second, over the whirr of its motor."""
    claws = (
        layer(ring(0.03, 760 + frame * 37 % 90, WOOD), burst(0.014, 1200 + frame, 6500))
        * (0.65 if frame % 2 else 1)
        for frame in range(13)
    )
    motor = 0.08 * pulse(sweep(0.7, 90, 108, 108, 100), 0.2, 0.85) + 0.05 * hiss(0.7, 500, 2500)
    return swelled(layer(in_turn(1 / 18, *claws), motor), 0.8, 1, 1, 0.7, 0.1)


def win() -> Signal:
    return record_jingle("win", seconds=3.8)


def lose() -> Signal:
    return record_jingle("lose", seconds=2.2)
