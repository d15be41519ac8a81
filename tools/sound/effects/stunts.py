"""What the hero bounces on, rides and sets moving."""

from tools.sound.effects.bad_guys import gallop
from tools.sound.effects.hero import spur
from tools.sound.filters import filtered, lowpass, overdriven
from tools.sound.oscillators import (
    BELL,
    IRON,
    WOOD,
    burst,
    modal_hit,
    noise,
    pulse,
    saw,
    sine,
    thump,
    whoosh,
)
from tools.sound.pitches import hertz
from tools.sound.signals import (
    Signal,
    delayed,
    enveloped,
    exp_decay,
    lfo,
    mix,
    percussive,
    sequence,
    sweep,
)
from tools.sound.voice import AH, EH, UH, voice


def _clank(seconds: float, pitch: float) -> Signal:
    return mix(modal_hit(seconds, pitch, IRON), 0.7 * burst(0.025, pitch, 2000))


def _rattle(gap: float, *pitches: float) -> Signal:
    """Links or the teeth of a ratchet, each fainter than the last."""
    return sequence(gap, *(0.85**n * _clank(0.06, pitch) for n, pitch in enumerate(pitches)))


def bell_hit() -> Signal:
    """Only the bell's octaves and fifth, which suit a major tune as well as a minor one."""
    bronze = [partial for partial in BELL if partial[0] != 1.189]
    return mix(modal_hit(0.8, hertz("E5"), bronze), 0.8 * _clank(0.06, 900))


def lamp_hit() -> Signal:
    """Tin, and a tinkle of glass."""
    shards = (0.8**n * modal_hit(0.12, 5200 + n * 1370 % 2900, IRON[:1]) for n in range(6))
    tin = overdriven(mix(_clank(0.14, 560), burst(0.07, 5000, 10_000)), 2)
    return mix(tin, delayed(0.03, 0.5 * sequence(0.042, *shards)))


def balloon_hit() -> Signal:
    """A pop, and a flutter of escaping air."""
    pop = overdriven(mix(burst(0.035, 500, 7000), thump(0.07, 620, 170)), 3)
    flutter = pulse(sweep(0.24, 210, 330, 520) * lfo(0.24, 43, 0.12), 0.2, 0.7)
    return mix(pop, delayed(0.05, enveloped(flutter, 0.4, 0.3, 0)))


def springboard() -> Signal:
    """Boi-oi-oing, and the plank shaking after it."""
    pitch = exp_decay(0.55, 130, 440, 0.11) * lfo(0.55, 17, exp_decay(0.55, 0.25, 0.03, 0.12))
    coil = enveloped(pulse(pitch, 0.3, 0.7), 1, 0.9, 0.6, 0.3, 0.1, 0)
    plank = sequence(0.06, *(0.6**n * modal_hit(0.09, 190, WOOD) for n in range(5)))
    return mix(thump(0.1, 180, 70), 0.7 * plank, coil)


def hook_taken() -> Signal:
    """Iron in the hand, and the chain pulling tight."""
    grab = overdriven(mix(_clank(0.22, 470), thump(0.08, 240, 120)), 2)
    return mix(grab, delayed(0.06, 0.55 * _rattle(0.04, 880, 1010, 930, 1120, 1240)))


def hook_left() -> Signal:
    air = enveloped(whoosh(sweep(0.34, 500, 1700), 450), 0.4, 1, 0.6, 0)
    return mix(air, 0.5 * _rattle(0.055, 1150, 980, 1040, 860))


def gun_taken() -> Signal:
    """The crank is run up, and a magazine slapped home."""
    home = overdriven(mix(_clank(0.2, 300), thump(0.14, 190, 75)), 2.5)
    return mix(0.7 * _rattle(0.04, 560, 620, 690, 770), delayed(0.19, home))


def gun_left() -> Signal:
    """The crank runs down."""
    clicks = zip((0, 0.04, 0.09, 0.16, 0.25), (770, 690, 620, 560, 500), strict=True)
    return mix(*(delayed(time, (1 - 2 * time) * _clank(0.07, pitch)) for time, pitch in clicks))


def horse_taken() -> Signal:
    """Leather, spurs and 'Hup!', in a lighter voice than a bad guy's."""
    saddle = mix(thump(0.12, 190, 80), 0.8 * burst(0.07, 400, 1700), delayed(0.03, 0.3 * spur()))
    hup = enveloped(voice(sweep(0.13, 290, 400, 430), UH), 0.5, 1, 0.8, 0)
    return mix(saddle, delayed(0.08, hup))


def _snort() -> Signal:
    return burst(0.28, 250, 1400) * lfo(0.28, 36, 0.8)


def horse_left() -> Signal:
    return mix(0.8 * burst(0.05, 500, 1800), 0.4 * spur(), delayed(0.07, _snort()))


def mailbag_hit() -> Signal:
    """Canvas, and a rustle of letters."""
    rustle = burst(0.2, 2500, 7000) * lfo(0.2, 31, 0.8)
    return mix(overdriven(thump(0.12, 260, 90), 2), delayed(0.03, 0.5 * rustle))


def goat() -> Signal:
    """A butt, and a bleat."""
    pitch = sweep(0.45, 430, 520, 500, 440) * lfo(0.45, 11, 0.05)
    bleat = enveloped(voice(pitch, EH) * lfo(0.45, 11, 0.85), 0.7, 1, 0.9, 0.7, 0)
    return mix(overdriven(thump(0.1, 240, 80), 2), modal_hit(0.06, 520, WOOD), delayed(0.06, bleat))


def sprint() -> Signal:
    """Three very quick steps on gravel."""
    steps = (
        mix(thump(0.04, pitch, 110), 0.6 * burst(0.03, 700, 3200)) for pitch in (260, 220, 240)
    )
    return sequence(1 / 18, *steps)


def ridge_warning() -> Signal:
    """Two knocks that rise. It is short, since there may be one every second."""
    return sequence(0.07, *(modal_hit(0.1, hertz(note), WOOD) for note in ("E5", "B5")))


def horse_freed() -> Signal:
    """A nicker: lower than the neigh that announces a rider, and rising like a question."""
    pitch = sweep(0.5, 330, 300, 340, 470, 620) * lfo(0.5, 13, 0.07)
    throat = (voice(pitch, EH) + 0.5 * voice(pitch * 0.41, AH)) * lfo(0.5, 13, 0.7)
    return enveloped(throat, 0.7, 0.8, 1, 0.9, 0)


def horse_ran_off() -> Signal:
    strides = (0.55**n * filtered(gallop(), lowpass(2400 / (n + 1))) for n in range(4))
    return mix(0.7 * _snort(), sequence(0.26, *strides))


def switch() -> Signal:
    """Ka-CHUNK: a signal lever goes over, and its bell answers."""
    over = overdriven(mix(_clank(0.2, 240), thump(0.14, 200, 80)), 2.5)
    ding = 0.45 * modal_hit(0.45, hertz("B5"), IRON[:1])
    return mix(0.6 * _clank(0.07, 640), delayed(0.08, over), delayed(0.2, ding))


def door_open() -> Signal:
    """A latch, and a hinge that wants oil."""
    hinge = enveloped(saw(sweep(0.16, 620, 910, 1040)) * lfo(0.16, 55, 0.7), 0.2, 0.3, 0)
    return mix(_rattle(0.035, 1300, 950), modal_hit(0.08, 260, WOOD), delayed(0.05, hinge))


def door_shut() -> Signal:
    slam = overdriven(mix(thump(0.13, 210, 70), modal_hit(0.14, 170, WOOD)), 3)
    return mix(slam, 0.6 * burst(0.03, 600, 3000), delayed(0.05, 0.35 * _clank(0.05, 1150)))


def berth_woken() -> Signal:
    """The bed slams up, and its sleeper's howl goes off into the sky."""
    howl = voice(sweep(0.6, 190, 330, 470, 560) * lfo(0.6, 9, 0.04), AH)
    return mix(door_shut(), 0.5 * springboard(), delayed(0.06, enveloped(howl, 0.7, 0.6, 0.3, 0)))


def mover_started() -> Signal:
    """A pawl lets go, and a winch gathers speed."""
    gears = saw(sweep(0.6, 48, 80, 98)) * lfo(0.6, sweep(0.6, 11, 30), 0.6)
    winch = filtered(mix(gears, 0.3 * noise(0.6, 200, 900)), lowpass(1000))
    pawl = overdriven(mix(_clank(0.16, 210), thump(0.14, 150, 60)), 2)
    return mix(pawl, enveloped(winch, 0.5, 1, 0.9, 0.5, 0))


def mover_stopped() -> Signal:
    """It meets its buffer, and rebounds once."""
    blow = overdriven(mix(thump(0.24, 150, 48), modal_hit(0.2, 150, WOOD), _clank(0.2, 260)), 2.5)
    air = enveloped(sine(sweep(0.2, 110, 70)) + noise(0.2, 500, 1500), 0.2, 0.1, 0)
    return mix(blow, delayed(0.12, 0.3 * blow), delayed(0.1, percussive(air)))
