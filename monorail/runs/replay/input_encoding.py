"""Run-length encoding of buttons and tracks as text: a word for each tick, and `*N` for N repeats.

A track is also delta-encoded, so that a steady run repeats. Malformed text raises ValueError.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from monorail.i18n import _
from monorail.rules.buttons import Buttons
from monorail.runs.replay.model import Stance, TrackPoint

_T = TypeVar("_T")

_LETTERS = dict(zip(Buttons, "LRUDJS", strict=True))
_WORDS = {
    Buttons(bits): "".join(letter for button, letter in _LETTERS.items() if button & bits) or "-"
    for bits in range(2 ** len(_LETTERS))
}
_BUTTONS = {word: buttons for buttons, word in _WORDS.items()}

_STANCES = "".join(stance.value for stance in Stance)
_DELTA = re.compile(rf"(-?[0-9]{{1,12}}),(-?[0-9]{{1,12}})([{_STANCES}])([<>])")
_RUN = re.compile(r"([^*]+)(?:\*([1-9][0-9]{0,8}))?")
_ORIGIN = TrackPoint(0, 0, 1, Stance.ON_GROUND)


def encode_buttons(held: Iterable[Buttons]) -> str:
    """`R*30 RJ*12 -` is Right for 30 ticks, Right and Jump for 12, then nothing for one."""
    return _encode_runs(_WORDS[buttons] for buttons in held)


def decode_buttons(text: str, ticks: int) -> list[Buttons]:
    return _decode_runs(text, ticks, _BUTTONS.get)


def encode_track(track: Sequence[TrackPoint]) -> str:
    """`3,0g>*20` is 20 ticks of moving 3 px right and none down, on the ground, facing right."""
    return _encode_runs(
        f"{now.x - last.x},{now.y - last.y}{now.stance.value}{'<>'[now.facing > 0]}"
        for last, now in pairwise((_ORIGIN, *track))
    )


def decode_track(text: str, length: int) -> tuple[TrackPoint, ...]:
    track = [_ORIGIN]
    for dx, dy, facing, stance in _decode_runs(text, length, _parse_delta):
        track.append(TrackPoint(track[-1].x + dx, track[-1].y + dy, facing, stance))
    return tuple(track[1:])


def _parse_delta(word: str) -> TrackPoint | None:
    match = _DELTA.fullmatch(word)
    if match is None:
        return None
    return TrackPoint(int(match[1]), int(match[2]), 1 if match[4] == ">" else -1, Stance(match[3]))


def _encode_runs(words: Iterable[str]) -> str:
    runs = ((word, len(list(run))) for word, run in groupby(words))
    return " ".join(word if times == 1 else f"{word}*{times}" for word, times in runs)


def _decode_runs(text: str, length: int, parse_word: Callable[[str], _T | None]) -> list[_T]:
    items: list[_T] = []
    for run in text.split(maxsplit=length):
        match = _RUN.fullmatch(run)
        item = parse_word(match[1]) if match else None
        if match is None or item is None:
            raise ValueError(_("{word} means nothing").format(word=repr(run[:20])))
        times = int(match[2] or 1)
        if len(items) + times > length:  # checked before they are allocated
            raise ValueError(_("its buttons or track last longer than the ride"))
        items += [item] * times
    if len(items) < length:
        raise ValueError(_("its buttons or track end before the ride does"))
    return items
