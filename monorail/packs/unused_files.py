"""Warns of maps and assets that a pack holds but never uses. Most are misspelt or misplaced."""

import os
from collections.abc import Iterator, Set
from itertools import islice
from pathlib import Path

from monorail.files import JUNK_NAME
from monorail.packs import limits
from monorail.packs.pack import MAP_SUFFIXES, Pack
from monorail.tiled import Problem
from monorail.tiled.assets import sheets, sounds
from monorail.tiled.pack_scope import ASSETS_FOLDER, MANIFEST
from monorail.tiled.problems import Location, ProblemReport
from monorail.tiled.properties import closest_match
from monorail.tiled.stock_assets import sheet_names, sound_names, tune_names

_OTHER_RECORDINGS = (".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid")
_KINDS = "sprites", "scenery", "sounds", "music"
_NOT_SENT = "Nothing uses it, so it is left out of the zip"


def is_asset(pack: Pack, path: Path) -> bool:
    return path.is_relative_to(pack.folder / ASSETS_FOLDER)


def unused_files(pack: Pack, used: Set[Path]) -> tuple[Problem, ...]:
    report, stock = ProblemReport(), (*sheet_names(), *sound_names(), *tune_names())
    for path in islice(_files_in(pack.folder), limits.ZIP_ENTRIES.maximum):
        suffix, name = path.suffix.lower(), path.stem.lower()
        folders = {part.lower() for part in path.relative_to(pack.folder).parts[:-1]}
        if path in used or folders == {"yard"}:
            continue
        if suffix in MAP_SUFFIXES:
            cure = f"To make it a train, list it in {MANIFEST}, as `monorail add` does."
            report.warn(Location(path), f"{_NOT_SENT}.", cure)
        elif suffix in _OTHER_RECORDINGS:
            report.warn(Location(path), "The game cannot play it.", "Save it as Ogg Vorbis.")
        elif suffix in sounds.SUFFIXES or (
            suffix in sheets.SUFFIXES and folders & {ASSETS_FOLDER, *_KINDS}
        ):
            meant = name not in stock and closest_match(name, stock)
            cause = _NOT_SENT + (f": did you mean {meant}?" if meant else ".")
            cure = "Name it in a map. A replacement goes in assets/sprites, sounds or music."
            report.warn(Location(path), cause, cure)
    return report.problems


def _files_in(top: Path) -> Iterator[Path]:
    """Not those of another pack inside it."""
    for folder, inner, names in os.walk(top):
        is_another = MANIFEST in names and Path(folder) != top
        inner[:] = [] if is_another else sorted(it for it in inner if not JUNK_NAME.fullmatch(it))
        if not is_another:
            yield from (Path(folder, it) for it in sorted(names) if not JUNK_NAME.fullmatch(it))
