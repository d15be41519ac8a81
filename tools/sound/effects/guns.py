"""Gunfire. The hero's is short and dry and the bad guys' reverberates, to tell them apart."""

from tools.sound.filters import overdriven
from tools.sound.oscillators import IRON, burst, modal_hit, pulse, sine, thump, whoosh
from tools.sound.reverb import with_reverb
from tools.sound.signals import Signal, delayed, exp_decay, lfo, mix, percussive, sequence, sweep


def shoot() -> Signal:
    """Over before the next shot, and with no steady pitch, which would become tiring."""
    crack = burst(0.035, 1200, 8000)
    powder = burst(0.14, 350, 2000)
    zap = percussive(pulse(exp_decay(0.1, 1200, 220, 0.011), 0.35, 0.7))
    return overdriven(mix(crack, powder, 0.7 * zap, 0.55 * thump(0.12, 280, 85)), 2.4)


def _action(pitch: float) -> Signal:
    """Steel sliding home, pitched well under the click of a bad guy's hammer."""
    return mix(modal_hit(0.05, pitch, IRON), burst(0.03, pitch, 2000))


def shotgun() -> Signal:
    """Wide and low, and pumped in time for the next."""
    powder = mix(burst(0.26, 160, 1500), 0.8 * burst(0.09, 900, 7000), thump(0.2, 210, 55))
    pump = sequence(0.045, _action(520), _action(700))
    return mix(overdriven(powder, 4), delayed(0.13, 0.22 * pump))


def rifle() -> Signal:
    """A whip's crack, and the bullet tearing off down the train."""
    crack = mix(1.4 * burst(0.03, 6000, 11_000), burst(0.12, 600, 1400), thump(0.1, 380, 110))
    bullet = percussive(
        whoosh(exp_decay(0.22, 1900, 900, 0.03), 400) + sine(exp_decay(0.22, 1700, 520, 0.02))
    )
    return mix(overdriven(mix(crack, 0.6 * bullet), 2.4), delayed(0.16, 0.15 * _action(880)))


def enemy_shot() -> Signal:
    blast = mix(burst(0.2, 350, 1400), 0.6 * burst(0.03, 1500, 7000), 0.7 * thump(0.16, 170, 55))
    bullet = percussive(pulse(exp_decay(0.32, 1500, 330, 0.05), 0.5, 0.6), attack=0.008)
    return with_reverb(overdriven(mix(blast, 0.6 * bullet), 2), 0.35, wet=0.25)


def ricochet() -> Signal:
    """A tick, and the whine of a bullet tumbling away."""
    pitch = exp_decay(0.3, 2300, 1000, 0.07) * lfo(0.3, 58, 0.025)
    whine = percussive(mix(sine(pitch), 0.4 * whoosh(sweep(0.3, 6500, 4500), 700)), attack=0.012)
    return mix(burst(0.02, 1500, 9000), delayed(0.008, 0.55 * whine))


def down_shot() -> Signal:
    """The second pistol: a heavier bore than the first, with a kick and a slap off the roof."""
    powder = mix(1.2 * burst(0.02, 1500, 9000), burst(0.13, 220, 1300), 1.2 * thump(0.17, 330, 58))
    bark = percussive(pulse(exp_decay(0.11, 760, 130, 0.012), 0.4, 0.75))
    shot = overdriven(mix(powder, 0.8 * bark), 3.5)
    return mix(shot, delayed(0.055, 0.3 * burst(0.08, 300, 1400)))


def down_shot_empty() -> Signal:
    """A hammer on an empty chamber: dull, so that it is not taken for a bad guy cocking his gun."""
    return sequence(0.035, 0.5 * _action(1050), mix(_action(760), 0.5 * thump(0.03, 420, 260)))


def helmet_clang() -> Signal:
    """A saucepan's sour clang, which wobbles and sags: the opposite of a chain's note."""
    wobble = lfo(0.42, 19, 0.03) * sweep(0.42, 1, 0.86)
    pan = mix(*(strength * sine(590 * ratio * wobble) for ratio, strength in IRON))
    return mix(overdriven(percussive(pan), 2), 0.6 * ricochet())


def mounted_gun() -> Signal:
    """Short enough for a dozen a second, each with a clack of the crank."""
    powder = mix(burst(0.02, 1400, 7000), burst(0.08, 260, 1500), thump(0.09, 260, 75))
    return mix(overdriven(powder, 3.5), delayed(0.04, 0.25 * _action(610)))


def marksman_shot() -> Signal:
    """A harder crack than any other, and its echo from the hills."""
    crack = mix(1.6 * burst(0.04, 5500, 11_000), burst(0.14, 500, 1600), thump(0.14, 420, 70))
    shot = overdriven(mix(crack, 0.5 * percussive(sine(exp_decay(0.12, 2000, 600, 0.015)))), 4)
    hills = sequence(0.19, 0.3 * burst(0.2, 400, 1300), 0.13 * burst(0.25, 300, 900))
    return with_reverb(mix(shot, delayed(0.19, hills)), 0.4, wet=0.25)
