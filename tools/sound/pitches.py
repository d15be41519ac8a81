"""Notes and chords by name. A pitch is a MIDI number: 60 is middle C, and 1 is a semitone."""

import re
from dataclasses import dataclass

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
    "sus": (0, 5, 7),
}


def _split(name: str) -> tuple[int, str]:
    """Semitones above C, and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def pitch_of(name: str) -> int:
    step, octave = _split(name)
    return step + 12 * (int(octave) + 1)


def hertz(pitch: int | str) -> float:
    number = pitch_of(pitch) if isinstance(pitch, str) else pitch
    return float(440 * 2 ** ((number - 69) / 12))


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    @classmethod
    def named(cls, name: str) -> "Chord":
        root, quality = _split(name)
        return cls(root, _QUALITIES[quality])

    def degree(self, number: int, lowest: int) -> int:
        """The root (1), third (3), fifth (5) or octave (8), on the first root from `lowest` up."""
        above = 12 if number == 8 else self.intervals[number // 2]
        return lowest + (self.root - lowest) % 12 + above

    def voicing(self, lowest: int) -> list[int]:
        """Folded into one octave, so from chord to chord each voice holds or moves by a step."""
        return sorted(lowest + (self.root + step - lowest) % 12 for step in self.intervals)
