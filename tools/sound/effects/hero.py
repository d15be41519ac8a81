"""The hero's footsteps, jump, landing, injury and death."""

from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, WOOD, burst, modal_hit, pulse, sine, thump, whoosh
from tools.sound.reverb import with_reverb
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, percussive, sequence, sweep
from tools.sound.voice import AH, voice


def spur() -> Signal:
    return modal_hit(0.07, 5600, IRON[:2])


def step() -> Signal:
    boot = mix(modal_hit(0.06, 210, WOOD), 0.7 * burst(0.03, 400, 2000))
    return mix(boot, delayed(0.018, 0.08 * spur()))


def climb() -> Signal:
    """A boot on an iron rung."""
    return mix(
        modal_hit(0.11, 430, IRON), 0.6 * thump(0.05, 240, 150), 0.4 * burst(0.02, 600, 3000)
    )


def jump() -> Signal:
    spring = enveloped(pulse(sweep(0.14, 190, 400, 590), 0.3, 0.62), 1, 0.8, 0.4, 0)
    coat = enveloped(whoosh(sweep(0.14, 700, 1900), 600), 0.3, 0.3, 0)
    return mix(spring, coat, 0.8 * burst(0.025, 250, 1500))


def land() -> Signal:
    boards = mix(0.7 * thump(0.12, 170, 65), 0.6 * modal_hit(0.1, 245, WOOD), burst(0.1, 300, 1800))
    return mix(overdriven(boards, 1.8), delayed(0.03, 0.1 * spur()))


def hurt() -> Signal:
    """Two pulses a tritone apart: the most dissonant sound in the game."""
    pitch = sweep(0.32, 880, 520, 260) * lfo(0.32, 32, 0.07)
    sting = enveloped(pulse(pitch, 0.3, 0.85) + pulse(pitch / 1.414, 0.5, 0.85), 1, 0.6, 0.3, 0)
    return overdriven(mix(0.6 * sting, thump(0.22, 220, 55), 0.8 * burst(0.1, 400, 5000)), 2.2)


def death() -> Signal:
    stagger = sequence(
        0.13,
        *(percussive(pulse(sweep(0.3, top, top * 0.7), 0.3, 0.8)) for top in (660, 494, 370, 247)),
    )
    body = overdriven(mix(thump(0.45, 130, 42), 0.6 * burst(0.3, 120, 1000)), 2.5)
    return with_reverb(
        mix(hurt(), delayed(0.16, 0.8 * stagger), delayed(0.7, 0.9 * body)), 0.7, wet=0.3
    )


def fall() -> Signal:
    """A holler that dwindles, and a puff of dust."""
    pitch = sweep(0.8, 480, 450, 370, 280, 190) * lfo(0.8, 9, 0.03)
    holler = enveloped(voice(pitch, AH) + 0.5 * sine(pitch * 3), 1, 0.8, 0.45, 0.2, 0.03)
    dust = mix(thump(0.25, 130, 50), 0.7 * burst(0.3, 150, 1300))
    return with_reverb(mix(holler, delayed(0.8, dust)), 0.5, wet=0.3)


def set_down() -> Signal:
    """A slide whistle lowers him, and his boots touch one after the other."""
    slide = enveloped(sine(sweep(0.26, 1250, 900, 520) * lfo(0.26, 9, 0.015)), 0.4, 0.6, 0.5, 0.2)
    return mix(slide, delayed(0.26, sequence(0.08, step(), 0.8 * land())))
