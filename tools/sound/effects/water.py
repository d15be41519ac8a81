"""The flood: splashes, bubbles, the wave and the alligator."""

from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import WOOD, burst, modal_hit, noise, sine, thump, whoosh
from tools.sound.signals import Signal, delayed, enveloped, lfo, mix, percussive, sequence, sweep
from tools.sound.voice import UH, voice


def _bubble(hertz: float, seconds: float = 0.07) -> Signal:
    """A bubble rings, and rises in pitch as it nears the surface."""
    return percussive(sine(sweep(seconds, hertz, hertz * 1.9)), 0.004)


def _bubbles(gap: float, *pitches: float) -> Signal:
    return sequence(gap, *(_bubble(hertz) * 0.9**n for n, hertz in enumerate(pitches)))


def splash() -> Signal:
    """A slap, the gulp of the hole closing, and the spray coming down."""
    spray = enveloped(noise(0.36, 700, 6000) * lfo(0.36, 31, 0.5), 0.5, 0.4, 0.15, 0.05, 0)
    return mix(burst(0.07, 300, 2500), spray, delayed(0.04, 1.4 * _bubble(190, 0.14)))


def cork_pop() -> Signal:
    return mix(_bubble(430, 0.08), 0.5 * burst(0.02, 500, 2000), 0.2 * burst(0.2, 1200, 6000))


def water_skip() -> Signal:
    return mix(0.7 * burst(0.12, 900, 7000), _bubble(760, 0.09))


def gurgle() -> Signal:
    return _bubbles(0.04, 260, 390, 310, 480, 420)


def washed_off() -> Signal:
    """A protest, which ends in bubbles."""
    cry = enveloped(voice(sweep(0.3, 240, 270, 150), UH) * lfo(0.3, 19, 0.8), 0.6, 1, 0.5, 0)
    return mix(0.6 * splash(), cry, delayed(0.24, 0.8 * gurgle()))


def flood_rising() -> Signal:
    """As a jug fills, its note climbs."""
    rush = mix(whoosh(sweep(1.3, 180, 620), 160) * lfo(1.3, 9, 0.4), 0.5 * noise(1.3, 60, 240))
    glugs = _bubbles(0.15, 150, 170, 200, 230, 270, 320, 380)
    return mix(enveloped(rush, 0.1, 0.8, 1, 0.7, 0), delayed(0.1, 1.5 * glugs))


def flood_draining() -> Signal:
    """Down the plughole."""
    swirl = whoosh(sweep(1.1, 700, 190), 120) * lfo(1.1, 7, 0.7)
    return mix(enveloped(swirl, 0.3, 1, 0.6, 0), 1.5 * _bubbles(0.16, 380, 310, 250, 200, 160, 130))


def wave_roar() -> Signal:
    """It swells for as long as the wave takes to arrive."""
    roar = mix(noise(1.7, 50, 260), 0.7 * whoosh(sweep(1.7, 200, 500, 1100, 800), 500))
    return enveloped(roar * (1 + 0.4 * noise(1.7, 3, 12)), 0.3, 0.4, 0.7, 1, 0.6, 0)


def wave_crash() -> Signal:
    hiss = enveloped(noise(1, 700, 3000), 0.3, 0.5, 0.25, 0.1, 0.03, 0)
    boom = overdriven(mix(thump(0.5, 130, 40), burst(0.7, 80, 1200)), 2.5)
    return filtered(mix(boom, hiss), lowpass(3500), lowpass(3500))


def alligator_growl() -> Signal:
    """Its hiss reaches the band that is kept clear for warnings."""
    throat = voice(sweep(0.45, 58, 74, 96), UH) + 1.3 * noise(0.45, 1500, 4200)
    return overdriven(enveloped(throat * lfo(0.45, 21, 0.8), 0.5, 0.8, 1, 0), 2)


def alligator_snap() -> Signal:
    clack = mix(modal_hit(0.1, 520, WOOD), thump(0.14, 240, 70), burst(0.03, 800, 5000))
    return mix(overdriven(clack, 3), delayed(0.06, 0.5 * filtered(splash(), lowpass(3000))))
