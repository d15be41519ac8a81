"""Records the scores in scores/: the looping tunes, and the jingles that end a run."""

from pathlib import Path

from tools.sound.filters import filtered_loop, highpass, saturated
from tools.sound.levels import ROOM_FOR_WARNINGS, levelled
from tools.sound.music.band import BAND, perform
from tools.sound.music.score import Score, read_score
from tools.sound.signals import Signal, duration, faded, fitted, samples

TUNES = {"ride": -23.0, "title": -23.5}  # average loudness, in decibels below full scale
CEILING = 0.42  # the rest of the headroom belongs to the effects


def load(name: str) -> Score:
    text = (Path(__file__).parent / "scores" / f"{name}.txt").read_text(encoding="utf-8")
    return read_score(text, {name: seat.register for name, seat in BAND.items()})


def record_loop(name: str) -> Signal:
    mix = filtered_loop(perform(load(name)), highpass(35), ROOM_FOR_WARNINGS)
    return saturated(levelled(mix, TUNES[name], window=duration(mix)), CEILING)


def record_jingle(name: str, seconds: float) -> Signal:
    mono = perform(load(name), tail=4).mean(axis=0)
    return faded(fitted(mono, samples(seconds)), 0.001, 0.6)
