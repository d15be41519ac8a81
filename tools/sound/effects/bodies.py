"""Boots, hooves, fists and voices."""

from tools.sound.filters import bandpass, filtered, lowpass, overdriven
from tools.sound.signals import Signal, after, curve, in_turn, layer, struck, sweep, swelled, wobble
from tools.sound.sources import IRON, WOOD, burst, hiss, pulse, ring, saw, sine, thump, whoosh
from tools.sound.spaces import outdoors

AH = (720, 1150)  # a vowel's two resonances, in hertz
UH = (520, 950)
EH = (900, 1850)


def voice(pitch: Signal, vowel: tuple[int, int]) -> Signal:
    throat = saw(pitch)
    return overdriven(layer(0.2 * throat, *(filtered(throat, bandpass(f, 5)) for f in vowel)), 2)


def _spur() -> Signal:
    return ring(0.07, 5600, IRON[:2])


def step() -> Signal:
    boot = layer(ring(0.06, 210, WOOD), 0.7 * burst(0.03, 400, 2000))
    return layer(boot, after(0.018, 0.08 * _spur()))


def climb() -> Signal:
    """A boot on an iron rung."""
    return layer(ring(0.11, 430, IRON), 0.6 * thump(0.05, 240, 150), 0.4 * burst(0.02, 600, 3000))


def jump() -> Signal:
    spring = swelled(pulse(sweep(0.14, 190, 400, 590), 0.3, 0.62), 1, 0.8, 0.4, 0)
    coat = swelled(whoosh(sweep(0.14, 700, 1900), 600), 0.3, 0.3, 0)
    return layer(spring, coat, 0.8 * burst(0.025, 250, 1500))


def land() -> Signal:
    boards = layer(0.7 * thump(0.12, 170, 65), 0.6 * ring(0.1, 245, WOOD), burst(0.1, 300, 1800))
    return layer(overdriven(boards, 1.8), after(0.03, 0.1 * _spur()))


def roar() -> Signal:
    pitch = sweep(0.48, 85, 150, 158, 135, 88) * wobble(0.48, 37, 0.06)
    growl = voice(pitch, AH) * wobble(0.48, 29, 0.45) + 0.3 * hiss(0.48, 450, 1400)
    return filtered(swelled(growl, 0.3, 1, 0.9, 0.7, 0.4, 0), lowpass(2200))


def punch() -> Signal:
    """Only the swing: whether it lands is another sound's business."""
    air = layer(whoosh(sweep(0.17, 500, 1500, 700, 260), 420), 0.4 * sine(sweep(0.17, 260, 90)))
    return swelled(air, 0.15, 1, 0.6, 0.15, 0)


def thud() -> Signal:
    slap = layer(burst(0.07, 600, 2000), struck(pulse(sweep(0.12, 620, 310), 0.5, 0.6)))
    return overdriven(layer(0.6 * thump(0.13, 230, 95), slap), 3)


def kill() -> Signal:
    """The blow, a grunt, and a pop as the hat comes off."""
    blow = overdriven(layer(0.7 * thump(0.26, 240, 52), burst(0.16, 300, 2200)), 3)
    grunt = swelled(voice(sweep(0.22, 210, 170, 85), UH), 0.7, 0.6, 0.3, 0)
    hat = struck(pulse(sweep(0.14, 660, 1320, 1480), 0.5, 0.5))
    return layer(blow, after(0.03, grunt), after(0.07, 0.6 * hat))


def hurt() -> Signal:
    """Two pulses a tritone apart: nothing else in the game is this sour."""
    pitch = sweep(0.32, 880, 520, 260) * wobble(0.32, 32, 0.07)
    sting = swelled(pulse(pitch, 0.3, 0.85) + pulse(pitch / 1.414, 0.5, 0.85), 1, 0.6, 0.3, 0)
    return overdriven(layer(0.6 * sting, thump(0.22, 220, 55), 0.8 * burst(0.1, 400, 5000)), 2.2)


def death() -> Signal:
    stagger = in_turn(
        0.13, *(struck(pulse(sweep(0.3, top, top * 0.7), 0.3, 0.8)) for top in (660, 494, 370, 247))
    )
    body = overdriven(layer(thump(0.45, 130, 42), 0.6 * burst(0.3, 120, 1000)), 2.5)
    return outdoors(layer(hurt(), after(0.16, 0.8 * stagger), after(0.7, 0.9 * body)), 0.7, wet=0.3)


def fall() -> Signal:
    """A holler that dwindles, and a puff of dust."""
    pitch = sweep(0.8, 480, 450, 370, 280, 190) * wobble(0.8, 9, 0.03)
    holler = swelled(voice(pitch, AH) + 0.5 * sine(pitch * 3), 1, 0.8, 0.45, 0.2, 0.03)
    dust = layer(thump(0.25, 130, 50), 0.7 * burst(0.3, 150, 1300))
    return outdoors(layer(holler, after(0.8, dust)), 0.5, wet=0.3)


def neigh() -> Signal:
    """A squeal that breaks into a shudder on its way down, and a snort."""
    shudder = curve(0.8, 0, 0.1, 0.8, 1, 1)
    pitch = sweep(0.8, 750, 1180, 1050, 860, 640, 430, 300) * wobble(0.8, 12, 0.11 * shudder)
    throat = voice(pitch, EH) + 0.35 * voice(pitch * 0.41, AH) + 0.15 * hiss(0.8, 900, 2200)
    whinny = swelled(throat * wobble(0.8, 12, 0.6 * shudder), 0.5, 1, 0.9, 0.7, 0.5, 0.3, 0)
    snort = burst(0.25, 250, 1400) * wobble(0.25, 38, 0.8)
    return layer(whinny, after(0.76, 0.7 * snort))


def _hoof(pitch: float) -> Signal:
    return layer(ring(0.06, pitch, WOOD), 0.7 * thump(0.07, 190, 90), 0.6 * burst(0.05, 400, 1900))


def gallop() -> Signal:
    """One stride: three hooves on ballast, and then all four are in the air."""
    return in_turn(0.072, 0.6 * _hoof(520), 0.75 * _hoof(610), _hoof(440))


def board() -> Signal:
    """'Hyah!', and a long coat leaving the saddle."""
    shout = swelled(voice(sweep(0.24, 190, 290, 270, 200), AH), 0.2, 1, 0.8, 0)
    coat = swelled(whoosh(sweep(0.36, 450, 1500), 500) * wobble(0.36, 24, 0.5), 0.3, 0.6, 0)
    return layer(0.7 * burst(0.07, 600, 2000), after(0.04, shout), coat, 0.3 * _spur())
