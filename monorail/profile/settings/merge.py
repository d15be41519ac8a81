"""Lays one copy of the game's changes to the settings over someone else's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from monorail.controls.bindings import Bindings
from monorail.controls.rebinding import find_conflicts, to_action_maps, to_table
from monorail.profile.settings.schema import SETTING_FIELDS, Settings

Key = TypeVar("Key")
Entry = TypeVar("Entry")


def merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Theirs, but for whatever is not in ours as it was before."""
    result = replace(theirs, bindings=_bindings(before.bindings, ours.bindings, theirs.bindings))
    for option in SETTING_FIELDS.values():
        if option.get(ours) != option.get(before):
            option.set(result, option.get(ours))
    return result


def _bindings(before: Bindings, ours: Bindings, theirs: Bindings) -> Bindings:
    keys = _entries(to_table(before.keys), to_table(ours.keys), to_table(theirs.keys))
    pads = _entries(before.pads, ours.pads, theirs.pads)
    return Bindings(ours.keys if find_conflicts(keys) else to_action_maps(keys), pads)


def _entries(
    before: Mapping[Key, Entry], ours: Mapping[Key, Entry], theirs: Mapping[Key, Entry]
) -> dict[Key, Entry]:
    kept = {key: entry for key, entry in theirs.items() if key in ours or key not in before}
    return kept | {key: entry for key, entry in ours.items() if entry != before.get(key)}
