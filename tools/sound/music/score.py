"""Parses a score: plain text, in bars.

    tempo 150                       beats a minute
    beats 5                         to the bar; four if this line is left out
    steps 3                         to the beat; four if this line is left out
    viola -3                        three decibels below its channel's level, in this tune
    [verse]                         a section, as long as its chords
    chords   Em | Am B7             chords share their bar equally
    whistle  E5:4 ~B5:8 r:4 | ...   note:steps; ~ slides from the last note; r rests
    bass     1:8 5:6 8 5            degrees of the current chord; no length means one step
    guitar   X.xxX.xxX---X---       a grid: X strikes the chord, x softly, - holds, . rests
    bell-6   ...                    six decibels below the part's loudest section

Lines of one part join up, and a part that is shorter than its section repeats.
The first chord is the tune's key. A line that starts with # is a comment.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import cycle

from tools.sound.pitches import Chord, pitch_of
from tools.sound.signals import gain

SOFT_STRENGTH = 0.55


@dataclass(frozen=True)
class Note:
    start: int
    path: tuple[tuple[int, int], ...]  # each pitch that it slides through, and for how many steps
    strength: float
    string: int = 0  # its place in a chord, from the bottom


@dataclass(frozen=True)
class MusicScore:
    tempo: int  # beats a minute
    beats: int  # to the bar
    beat: int  # steps
    chords: list[Chord]  # one for every step
    parts: dict[str, list[Note]]
    trims: dict[str, int]  # decibels, by part

    @property
    def step(self) -> float:
        """In seconds."""
        return 60 / self.beat / self.tempo

    @property
    def key(self) -> Chord:
        return self.chords[0]


def parse_score(text: str, registers: Mapping[str, str | None]) -> MusicScore:
    """`registers` has the note from which each instrument builds chords; None for a drum."""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    heading, *sections = re.split(r"^\[.*\]$", "\n".join(lines), flags=re.MULTILINE)
    settings = dict(line.split() for line in heading.splitlines())
    beats, beat = int(settings.get("beats", 4)), int(settings.get("steps", 4))
    trims = {name: int(value) for name, value in settings.items() if name in registers}
    score = MusicScore(int(settings["tempo"]), beats, beat, [], defaultdict(list), trims)
    steps = beats * beat
    for section in sections:
        parts = _bars_by_part(section)
        first = len(score.chords)
        for names in map(str.split, parts.pop("chords")):
            score.chords.extend(Chord.named(names[i * len(names) // steps]) for i in range(steps))
        starts = range(first, len(score.chords), steps)
        for label, bars in parts.items():
            if len(starts) % len(bars):
                raise ValueError(f"{len(bars)} bars of {label} do not fit {len(starts)} of chords")
            name, _, quieter = label.partition("-")
            part = _PartParser(
                score.parts[name], score.chords, registers[name], gain(-int(quieter or 0))
            )
            for start, bar in zip(starts, cycle(bars)):
                part.add_bar(start, bar, steps)
    return score


def _bars_by_part(section: str) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = defaultdict(list)
    for line in section.strip().splitlines():
        label, bars = line.split(maxsplit=1)
        parts[label] += [bar.strip() for bar in bars.split("|")]
    return parts


def _symbols(bar: str) -> Iterator[tuple[str, int]]:
    """What a bar holds, in either notation, each with its length in steps."""
    if ":" in bar or " " in bar:
        for word in bar.split():
            symbol, _, steps = word.partition(":")
            yield symbol, int(steps or 1)
    else:
        for stroke in re.findall(r".-*", bar):
            yield stroke[0], len(stroke)


@dataclass(frozen=True)
class _PartParser:
    notes: list[Note]
    chords: list[Chord]
    register: str | None
    strength: float

    def add_bar(self, start: int, bar: str, length: int) -> None:
        step = start
        for symbol, steps in _symbols(bar):
            if symbol.startswith("~"):
                slide = (pitch_of(symbol[1:]), steps)
                self.notes[-1] = replace(self.notes[-1], path=(*self.notes[-1].path, slide))
            else:
                strength = self.strength * (SOFT_STRENGTH if symbol == "x" else 1)
                for string, pitch in enumerate(self._pitches(symbol, self.chords[step])):
                    self.notes.append(Note(step, ((pitch, steps),), strength, string))
            step += steps
        if step - start != length:
            raise ValueError(f"{bar!r} has {step - start} steps, not {length}")

    def _pitches(self, symbol: str, chord: Chord) -> list[int]:
        if symbol in ("r", "."):
            return []
        if self.register is None:
            return [0]
        if symbol in ("X", "x"):
            return chord.voicing(pitch_of(self.register))
        if symbol.isdigit():
            return [chord.degree(int(symbol), pitch_of(self.register))]
        return [pitch_of(symbol)]
