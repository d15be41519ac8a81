"""Warns of files in a pack's assets/ that nothing uses, which are mostly misspelt names."""

from collections.abc import Set
from pathlib import Path

from monorail.packs.pack import Pack
from monorail.tiled import Problem
from monorail.tiled.assets import sheets, sounds
from monorail.tiled.assets.search import pack_assets
from monorail.tiled.pack_scope import ASSETS_FOLDER
from monorail.tiled.problems import Location
from monorail.tiled.properties import closest_match
from monorail.tiled.stock_assets import sheet_names, sound_names, tune_names


def is_asset(pack: Pack, path: Path) -> bool:
    return path.is_relative_to(pack.folder / ASSETS_FOLDER)


def unused_assets(pack: Pack, used: Set[Path]) -> tuple[Problem, ...]:
    context = pack.context()
    for kind, suffixes, stock in (
        ("sprites", sheets.SUFFIXES, sheet_names()),
        ("sounds", sounds.SUFFIXES, sound_names()),
        ("music", sounds.SUFFIXES, tune_names()),
    ):
        for name, path in pack_assets(context, kind, suffixes).items():
            if path not in used:
                cause = "It replaces nothing of the game's, and nothing names it"
                cause += f": did you mean {it}?" if (it := closest_match(name, stock)) else "."
                context.report.warn(Location(path), cause, "Rename it, use it or remove it.")
    return context.report.problems
