"""Records the scores in scores/: the looping tunes, and the jingles that end a run."""

from pathlib import Path

from tools.sound.filters import bump, filtered_loop, highpass, saturated
from tools.sound.levels import ROOM_FOR_WARNINGS, levelled
from tools.sound.music.band import BAND, perform
from tools.sound.music.score import Score, read_score
from tools.sound.signals import Signal, duration, faded, fitted, samples

# Average loudness, in decibels below full scale.
TUNES = {"ride": -23.3, "chase": -23.3, "boss": -23.3, "title": -23.7, "ending": -23.5}
UNDER_FIRE = ("ride", "chase", "boss")
SPARKLE = bump(6500, q=0.6, height=1.4)
CEILING = 0.36  # the rest of the headroom belongs to the effects
KNEE = 0.22  # only drum hits get this far, so held notes stay clean


def load(name: str) -> Score:
    text = (Path(__file__).parent / "scores" / f"{name}.txt").read_text(encoding="utf-8")
    return read_score(text, {name: seat.register for name, seat in BAND.items()})


def record_loop(name: str) -> Signal:
    mix = filtered_loop(perform(load(name)), highpass(40), SPARKLE)
    if name in UNDER_FIRE:
        mix = filtered_loop(mix, ROOM_FOR_WARNINGS)
    return saturated(levelled(mix, TUNES[name], window=duration(mix)), CEILING, KNEE)


def record_jingle(name: str, seconds: float) -> Signal:
    mono = perform(load(name), tail=4).mean(axis=0)
    return faded(fitted(mono, samples(seconds)), 0.001, 0.6)
