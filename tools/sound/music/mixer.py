"""Each instrument's level, pan, echo and reverb, and the mixdown of a score."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.sound.loudness import normalised
from tools.sound.music import drums, instruments
from tools.sound.music.score import MusicScore, Note
from tools.sound.pitches import hertz
from tools.sound.reverb import echoes, reverberation
from tools.sound.signals import Signal, exp_decay, gain, samples

SLIDE = 0.016  # seconds for a slide to cover half its distance
STRUM = 0.006  # seconds from one string to the next
REVERB_SECONDS = (2.0, 2.1)  # left and right; the difference widens the stereo


@dataclass(frozen=True)
class MixerChannel:
    voice: Callable[[Signal], Signal]
    level: float  # decibels at its loudest, against the lead
    pan: float = 0
    reverb: float = 0.15
    echo: float = 0
    release: float = 0.03  # seconds past the written end of a note
    register: str | None = "E3"
    spread: float = 0  # how far a chord's voices fan out from the pan


def _drum(
    sound: Callable[[], Signal], level: float, pan: float = 0, reverb: float = 0.1
) -> MixerChannel:
    return MixerChannel(lambda _pitch: sound(), level, pan, reverb, register=None)


CHANNELS = {
    "whistle": MixerChannel(instruments.whistle, 0, pan=0.1, reverb=0.3, echo=0.28),
    "trumpet": MixerChannel(instruments.trumpet, -0.5, pan=-0.15, reverb=0.3, echo=0.16),
    "cornet": MixerChannel(instruments.trumpet, -5, pan=0.4, reverb=0.3),
    "harmonica": MixerChannel(
        instruments.harmonica, -1.5, pan=-0.2, reverb=0.35, echo=0.22, release=0.08
    ),
    "fiddle": MixerChannel(instruments.fiddle, -0.5, pan=0.25, reverb=0.25, echo=0.06),
    "viola": MixerChannel(instruments.fiddle, -5.5, pan=-0.5, reverb=0.3),
    "banjo": MixerChannel(instruments.banjo, -1, pan=-0.3, release=0.12, register="F3"),
    "twang": MixerChannel(instruments.twang, -1.5, pan=-0.35, reverb=0.25, echo=0.3, register="E2"),
    "guitar": MixerChannel(
        instruments.guitar, -6.5, pan=0.6, release=0.01, register="G3", spread=0.15
    ),
    "picking": MixerChannel(
        instruments.guitar, -6, pan=0.4, reverb=0.3, echo=0.2, release=0.7, register="C3"
    ),
    "choir": MixerChannel(
        instruments.choir, -8, reverb=0.5, release=0.25, register="A3", spread=0.5
    ),
    "chip": MixerChannel(instruments.chip, -11.5, pan=-0.65, echo=0.5, release=0.12, register="C4"),
    "bell": MixerChannel(instruments.bell, -6, pan=0.3, reverb=0.5),
    "bass": MixerChannel(instruments.bass, -4, reverb=0, release=0, register="A1"),
    "piano": MixerChannel(instruments.piano, 1, pan=0.15, reverb=0.22, release=0.07, register="A3"),
    "stride": MixerChannel(
        instruments.piano, -5.5, pan=-0.45, release=0.02, register="F3", spread=0.15
    ),
    "strum": MixerChannel(instruments.banjo, -8, pan=0.55, release=0.06, register="G3"),
    "xylophone": MixerChannel(instruments.xylophone, 0, pan=0.4, reverb=0.25, register="C5"),
    "clarinet": MixerChannel(instruments.clarinet, -1, pan=0.35, reverb=0.25, echo=0.05),
    "trombone": MixerChannel(instruments.trumpet, -5, pan=-0.5, reverb=0.2, register="A2"),
    "tuba": MixerChannel(instruments.tuba, -4, reverb=0.03, register="A1"),
    "organ": MixerChannel(instruments.organ, 0, pan=-0.2, reverb=0.45, echo=0.1),
    "pipes": MixerChannel(instruments.organ, -5.5, reverb=0.45, register="A3", spread=0.5),
    "bassoon": MixerChannel(instruments.bassoon, 0, pan=-0.15, reverb=0.25, register="C3"),
    "pizzicato": MixerChannel(
        instruments.pizzicato, -6, pan=0.45, reverb=0.35, release=0.2, register="G3", spread=0.15
    ),
    "saxophone": MixerChannel(instruments.saxophone, 0, pan=0.2, reverb=0.35, echo=0.12),
    "vibraphone": MixerChannel(
        instruments.vibraphone, -1, pan=-0.4, reverb=0.35, release=0.25, register="F4", spread=0.2
    ),
    "celesta": MixerChannel(instruments.celesta, 0, pan=0.4, reverb=0.4, echo=0.15, register="C5"),
    "balalaika": MixerChannel(instruments.balalaika, 0, pan=-0.2, reverb=0.25, register="C4"),
    "calliope": MixerChannel(instruments.calliope, 0, pan=0.2, reverb=0.25, register="F4"),
    "accordion": MixerChannel(instruments.accordion, 0, pan=-0.2, reverb=0.22, release=0.015),
    "horn": MixerChannel(instruments.horn, 0, pan=-0.25, reverb=0.4, release=0.06),
    "theremin": MixerChannel(instruments.theremin, 0, pan=0.15, reverb=0.35, echo=0.18),
    "violins": MixerChannel(instruments.violins, 0.5, pan=0.1, reverb=0.4, release=0.06),
    "fife": MixerChannel(instruments.fife, -0.5, pan=-0.45, reverb=0.25, release=0.01),
    "ophicleide": MixerChannel(instruments.ophicleide, 0.5, pan=-0.15, reverb=0.3),
    "anvil": MixerChannel(instruments.anvil, -6, pan=0.5, reverb=0.35),
    "cavern": MixerChannel(instruments.distant_xylophone, -4, pan=-0.7, reverb=1.1, echo=0.5),
    "pianola": MixerChannel(instruments.pianola, 1, pan=0.2, reverb=0.2, release=0.04),
    "muted": MixerChannel(instruments.muted_cornet, -0.5, pan=-0.25, reverb=0.25),
    "signal": MixerChannel(instruments.celesta, -6, pan=0.6, reverb=0.3),
    "tailgate": MixerChannel(instruments.trombone, 0.5, pan=-0.2, reverb=0.25, echo=0.05),
    "alpenhorn": MixerChannel(instruments.alpenhorn, 0.5, pan=-0.25, reverb=0.5, echo=0.15),
    "yodel": MixerChannel(instruments.yodel, 0, pan=0.3, reverb=0.35, echo=0.15),
    "oboe": MixerChannel(instruments.oboe, 0, pan=0.15, reverb=0.25, release=0.015),
    "kazoo": MixerChannel(instruments.kazoo, 0, pan=0.1, reverb=0.2),
    "brass": MixerChannel(instruments.brass_band, 1, pan=-0.2, reverb=0.35),
    "timpani": MixerChannel(instruments.timpani, -4, pan=0.25, reverb=0.3, register="E2"),
    "marimba": MixerChannel(instruments.marimba, 0.5, pan=-0.25, reverb=0.25, echo=0.22),
    "kick": _drum(drums.kick, -7, reverb=0),
    "tom": _drum(drums.tom, -5, pan=-0.2, reverb=0.25),
    "rack": _drum(drums.rack_tom, -7, pan=0.35, reverb=0.25),
    "snare": _drum(drums.snare, -6, pan=0.05, reverb=0.2),
    "steam": _drum(drums.steam, -13.5, pan=-0.45),
    "hoof": _drum(drums.hoof, -13.5, pan=0.6, reverb=0.2),
    "whip": _drum(drums.whip, -11, pan=0.3, reverb=0.6),
    "cymbal": _drum(drums.cymbal, -13, pan=-0.3),
    "wind": _drum(drums.wind, -15, reverb=1.5),
    "sleigh": _drum(drums.sleigh_bells, -14, pan=0.55, reverb=0.2),
    "sizzle": _drum(drums.sizzle, -15, pan=-0.5),
    "axe": _drum(drums.axe, -7, pan=0.35, reverb=0.6),
    "handsaw": _drum(drums.handsaw, -12, pan=-0.6),
    "thunder": _drum(drums.thunder, -3, reverb=0.5),
    "drip": _drum(drums.drip, -15, pan=0.6, reverb=1.2),
    "paddle": _drum(drums.paddle, -14, pan=-0.5, reverb=0.2),
    "cowbell": _drum(drums.cowbell, -14, pan=0.6, reverb=0.3),
    "rumble": _drum(drums.rumble, -8, reverb=0.3),
    "ratchet": _drum(drums.ratchet, -10, pan=-0.55),
    "tambourine": _drum(drums.tambourine, -13, pan=0.45),
}


@cache
def _render_note(channel: MixerChannel, path: tuple[tuple[int, int], ...], step: float) -> Signal:
    stretches = []
    previous = hertz(path[0][0])
    for pitch, steps in path:
        stretches.append(exp_decay(steps * step, previous, hertz(pitch), SLIDE))
        previous = hertz(pitch)
    return channel.voice(np.concatenate([*stretches, np.full(samples(channel.release), previous)]))


def render_stem(channel: MixerChannel, notes: list[Note], score: MusicScore, length: int) -> Signal:
    """One instrument, dry and in stereo. A note that rings past the end wraps to the start."""
    rng, step = np.random.default_rng(len(notes)), score.step
    track = np.zeros((2, length))
    for note in notes:
        is_weak = note.start % score.beat % 2
        velocity = note.strength * rng.uniform(0.88, 1) * (0.85 if is_weak else 1)
        sound = _render_note(channel, note.path, step) * velocity
        places = (samples(note.start * step + note.string * STRUM) + np.arange(len(sound))) % length
        angle = (channel.pan + channel.spread * (note.string - 1) + 1) * np.pi / 4
        track[:, places] += np.outer([np.cos(angle), np.sin(angle)], sound)
    return normalised(track, channel.level, window=0.4)


def mix_score(score: MusicScore, tail: float = 0) -> Signal:
    """All instruments in stereo: a seamless loop, unless it is given a tail to die away in."""
    length = samples(len(score.chords) * score.step + tail)
    stereo, echo_send, reverb_send = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for name, notes in score.parts.items():
        channel = CHANNELS[name]
        track = render_stem(channel, notes, score, length) * gain(score.trims.get(name, 0))
        stereo += track
        echo_send += channel.echo * track.mean(axis=0)
        reverb_send += channel.reverb * track.mean(axis=0)
    echo_delay = (score.beat - 1) * score.step  # so that the echoes fall between the beats
    stereo += echoes(echo_send, echo_delay)
    return stereo + np.stack([reverberation(reverb_send, seconds) for seconds in REVERB_SECONDS])
