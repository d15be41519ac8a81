"""The drums that steam adds to a tune: for each notch, one bar at the tune's own tempo."""

from typing import NamedTuple

import numpy as np
import pygame

from monorail.audio.samples import SampleBank
from monorail.audio.tunes import TuneInfo


class Part(NamedTuple):
    """A pattern's strokes are spread evenly over four beats."""

    sound: str
    pan: float
    straight: str
    in_triplets: str

    def pattern(self, info: TuneInfo) -> str:
        """One bar of a tune. However many beats it has, the last is the fourth, with the fill."""
        strokes = self.in_triplets if info.steps == 3 else self.straight
        beat = len(strokes) // 4
        return (2 * strokes[:-beat])[: (info.beats - 1) * beat] + strokes[-beat:]


# They lean on the off-beats, which the tunes' own drums leave free.
PARTS = (
    Part("steam_block", 0.5, "..X...Xo..X.X.oo", "..X..o..XX.o"),
    Part("steam_tambourine", -0.5, ".xXx.xXx.xXx.xXX", ".xX.xX.xX.XX"),
    Part("steam_drum", 0.1, "o..X.xo..X.XxXoo", "o.XxXoo.XXXo"),
    Part("steam_chuff", -0.2, 8 * "xxXx", 4 * "xxXxXx"),
)
STROKES = {"X": (1, 0), "x": (0.55, 0), "o": (0.9, -5)}  # strength, and semitones
BEATLESS_SOUND = "steam_roar"


def drum_loops(samples: SampleBank, info: TuneInfo | None) -> list[pygame.Sound]:
    """In the order that they come in. With no known tempo there is one, which has no beat."""
    if info:
        return [_render_bar(part, samples, info) for part in PARTS]
    roar = samples.at_pitch(BEATLESS_SOUND, 0)
    return [roar.sound] if roar else []


def _render_bar(part: Part, samples: SampleBank, info: TuneInfo) -> pygame.Sound:
    pattern = part.pattern(info)
    length = info.bar_samples
    bars = np.zeros(2 * length, np.float32)  # the second catches what rings past the bar line
    for place, stroke in enumerate(pattern):
        strength, pitch = STROKES.get(stroke, (0, 0))
        if strength and (sample := samples.at_pitch(part.sound, pitch)):
            hit = pygame.sndarray.samples(sample.sound)[:length, 0]
            start = place * length // len(pattern)
            bars[start : start + len(hit)] += strength * hit
    bar = bars[:length] + bars[length:]
    stereo = np.empty((length, 2), np.int16)
    stereo[:, 0], stereo[:, 1] = bar * min(1, 1 - part.pan), bar * min(1, 1 + part.pan)
    return pygame.Sound(buffer=stereo.data)
