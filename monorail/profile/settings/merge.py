"""Lays one copy of the game's changes to the settings over someone else's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from monorail.controls.bindings import Bindings
from monorail.controls.rebinding import board_of, clashes, layouts_of
from monorail.profile.settings.schema import OPTIONS, Settings

Key = TypeVar("Key")
Entry = TypeVar("Entry")


def merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Theirs, but for whatever is not in ours as it was before."""
    result = replace(theirs, bindings=_bindings(before.bindings, ours.bindings, theirs.bindings))
    for option in OPTIONS.values():
        if option.of(ours) != option.of(before):
            option.set(result, option.of(ours))
    return result


def _bindings(before: Bindings, ours: Bindings, theirs: Bindings) -> Bindings:
    keys = _entries(board_of(before.keys), board_of(ours.keys), board_of(theirs.keys))
    pads = _entries(before.pads, ours.pads, theirs.pads)
    return Bindings(ours.keys if clashes(keys) else layouts_of(keys), pads)


def _entries(
    before: Mapping[Key, Entry], ours: Mapping[Key, Entry], theirs: Mapping[Key, Entry]
) -> dict[Key, Entry]:
    kept = {key: entry for key, entry in theirs.items() if key in ours or key not in before}
    return kept | {key: entry for key, entry in ours.items() if entry != before.get(key)}
