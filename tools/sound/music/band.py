"""The band: who sits where, how loudly they play, and the mix of a score."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.sound.levels import levelled
from tools.sound.music import drums, instruments
from tools.sound.music.score import Note, Score
from tools.sound.pitches import hertz
from tools.sound.signals import Signal, drop, samples
from tools.sound.spaces import echoes, reverberation

SLIDE = 0.016  # seconds for a slide to cover half its distance
STRUM = 0.006  # seconds from one string to the next
HALLS = (2.0, 2.1)  # seconds of reverberation, left and right: unlike, so it sounds wide


@dataclass(frozen=True)
class Seat:
    voice: Callable[[Signal], Signal]
    level: float  # decibels at its loudest, against the lead
    pan: float = 0
    hall: float = 0.15
    echo: float = 0
    rings: float = 0.03  # seconds past the written end of a note
    register: str | None = "E3"
    spread: float = 0  # how far a chord's voices fan out from the pan


def _drum(sound: Callable[[], Signal], level: float, pan: float = 0, hall: float = 0.1) -> Seat:
    return Seat(lambda _pitch: sound(), level, pan, hall, register=None)


BAND = {
    "whistle": Seat(instruments.whistle, 0, pan=0.1, hall=0.3, echo=0.28),
    "trumpet": Seat(instruments.trumpet, -0.5, pan=-0.15, hall=0.3, echo=0.16),
    "cornet": Seat(instruments.trumpet, -5, pan=0.4, hall=0.3),
    "harmonica": Seat(instruments.harmonica, -1.5, pan=-0.2, hall=0.35, echo=0.22, rings=0.08),
    "fiddle": Seat(instruments.fiddle, -0.5, pan=0.25, hall=0.25, echo=0.06),
    "viola": Seat(instruments.fiddle, -5.5, pan=-0.5, hall=0.3),
    "banjo": Seat(instruments.banjo, -1, pan=-0.3, rings=0.12, register="F3"),
    "twang": Seat(instruments.twang, -1.5, pan=-0.35, hall=0.25, echo=0.3, register="E2"),
    "guitar": Seat(instruments.guitar, -6.5, pan=0.6, rings=0.01, register="G3", spread=0.15),
    "picking": Seat(instruments.guitar, -6, pan=0.4, hall=0.3, echo=0.2, rings=0.7, register="C3"),
    "choir": Seat(instruments.choir, -8, hall=0.5, rings=0.25, register="A3", spread=0.5),
    "chip": Seat(instruments.chip, -11.5, pan=-0.65, echo=0.5, rings=0.12, register="C4"),
    "bell": Seat(instruments.bell, -6, pan=0.3, hall=0.5),
    "bass": Seat(instruments.bass, -4, hall=0, rings=0, register="A1"),
    "kick": _drum(drums.kick, -7, hall=0),
    "tom": _drum(drums.tom, -5, pan=-0.2, hall=0.25),
    "rack": _drum(drums.rack_tom, -7, pan=0.35, hall=0.25),
    "snare": _drum(drums.snare, -6, pan=0.05, hall=0.2),
    "steam": _drum(drums.steam, -13.5, pan=-0.45),
    "hoof": _drum(drums.hoof, -13.5, pan=0.6, hall=0.2),
    "whip": _drum(drums.whip, -11, pan=0.3, hall=0.6),
    "cymbal": _drum(drums.cymbal, -13, pan=-0.3),
    "wind": _drum(drums.wind, -15, hall=1.5),
}


@cache
def _play(seat: Seat, path: tuple[tuple[int, int], ...], step: float) -> Signal:
    stretches = []
    previous = hertz(path[0][0])
    for pitch, steps in path:
        stretches.append(drop(steps * step, previous, hertz(pitch), SLIDE))
        previous = hertz(pitch)
    return seat.voice(np.concatenate([*stretches, np.full(samples(seat.rings), previous)]))


def stem(seat: Seat, notes: list[Note], score: Score, length: int) -> Signal:
    """One player, dry and in stereo. A note that rings past the end comes round to the start."""
    chance, step = np.random.default_rng(len(notes)), score.step
    track = np.zeros((2, length))
    for note in notes:
        is_weak = note.start % score.beat % 2
        touch = note.strength * chance.uniform(0.88, 1) * (0.85 if is_weak else 1)
        sound = _play(seat, note.path, step) * touch
        places = (samples(note.start * step + note.string * STRUM) + np.arange(len(sound))) % length
        angle = (seat.pan + seat.spread * (note.string - 1) + 1) * np.pi / 4
        track[:, places] += np.outer([np.cos(angle), np.sin(angle)], sound)
    return levelled(track, seat.level, window=0.4)


def perform(score: Score, tail: float = 0) -> Signal:
    """The whole band in stereo: a seamless loop, unless it is given a tail to die away in."""
    length = samples(len(score.chords) * score.step + tail)
    mix, to_echo, to_hall = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for name, notes in score.parts.items():
        seat = BAND[name]
        track = stem(seat, notes, score, length)
        mix += track
        to_echo += seat.echo * track.mean(axis=0)
        to_hall += seat.hall * track.mean(axis=0)
    mix += echoes(to_echo, (score.beat - 1) * score.step)  # so that they fall between the beats
    return mix + np.stack([reverberation(to_hall, seconds) for seconds in HALLS])
