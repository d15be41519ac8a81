"""Three-way merge of settings, for when the file has changed since this game read it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from monorail.controls.bindings import Bindings
from monorail.controls.rebinding import find_conflicts, to_action_maps, to_table
from monorail.profile.settings.schema import SETTING_FIELDS, Settings

Key = TypeVar("Key")
Entry = TypeVar("Entry")


def merge_settings(base: Settings, ours: Settings, theirs: Settings) -> Settings:
    """`theirs`, plus every change that `ours` has made to `base`."""
    result = replace(
        theirs, bindings=_merge_bindings(base.bindings, ours.bindings, theirs.bindings)
    )
    for setting in SETTING_FIELDS.values():
        if setting.get(ours) != setting.get(base):
            setting.set(result, setting.get(ours))
    return result


def _merge_bindings(base: Bindings, ours: Bindings, theirs: Bindings) -> Bindings:
    keys = _merge_entries(to_table(base.keys), to_table(ours.keys), to_table(theirs.keys))
    pads = _merge_entries(base.pads, ours.pads, theirs.pads)
    return Bindings(ours.keys if find_conflicts(keys) else to_action_maps(keys), pads)


def _merge_entries(
    base: Mapping[Key, Entry], ours: Mapping[Key, Entry], theirs: Mapping[Key, Entry]
) -> dict[Key, Entry]:
    kept = {key: entry for key, entry in theirs.items() if key in ours or key not in base}
    return kept | {key: entry for key, entry in ours.items() if entry != base.get(key)}
