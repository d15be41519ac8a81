"""The table of tempos, metres and keys that the game reads, made from the scores."""

from tools.sound.music.tunes import TUNES, load_score
from tools.sound.pitches import pitch_of

HEADING = (
    "# Written by `python -m tools.sound`, from the scores. `keynote` is in semitones from E.\n"
)


def tune_table() -> str:
    return HEADING + "".join(map(_entry, TUNES))


def _entry(name: str) -> str:
    score = load_score(name)
    keynote = (score.key.root - pitch_of("E4") + 6) % 12 - 6
    minor = "true" if score.key.intervals[1] == 3 else "false"
    return (
        f"\n[{name}]\ntempo = {score.tempo}\nbeats = {score.beats}\nsteps = {score.beat}\n"
        f"key = {{ keynote = {keynote}, minor = {minor} }}\n"
    )
