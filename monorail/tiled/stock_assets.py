"""The game's stock, which any level can name: sceneries, tunes, tilesets and templates."""

import os
from functools import cache
from pathlib import Path

from monorail import folders
from monorail.rules.level.declarations import Property

# Tiled's list and error messages give these first, in this order. Any others follow by name.
_FIRST_SCENERIES = ("desert", "canyon", "pines", "storm", "snow", "city", "skyway")


def scenery_names() -> tuple[str, ...]:
    found = {path.name for path in (folders.ASSETS / "scenery").iterdir() if path.is_dir()}
    first = [name for name in _FIRST_SCENERIES if name in found]
    return *first, *sorted(found.difference(first))


def tune_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (folders.ASSETS / "music").glob("*.ogg")))


def sheet_names() -> tuple[str, ...]:
    return _names_in(folders.ASSETS / "sprites", "*.png")


def sound_names() -> tuple[str, ...]:
    return _names_in(folders.ASSETS / "sounds", "*.flac")


@cache
def _names_in(folder: Path, pattern: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in folder.glob(pattern)))


_LISTERS = {"scenery": scenery_names, "music": tune_names, "sprites": sheet_names}


def choices_of(declared: Property) -> tuple[str, ...]:
    """The values that a text property allows, a level's own assets apart. Empty for any text."""
    return _LISTERS[declared.asset_folder]() if declared.asset_folder else declared.choices


def is_stock(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in _stock_folders())


def stock_name(path: Path) -> str:
    """A stock file's path from `tilesets`, `templates` or `assets` on."""
    folder = next(folder for folder in _stock_folders() if path.is_relative_to(folder))
    return path.relative_to(folder.parent).as_posix()


def find_stock_file(path: Path) -> Path | None:
    """The one whose path ends as this does, from `tilesets`, `templates` or `assets` on.

    A map names them by a path from where its designer kept it, which leads nowhere once it is sent.
    """
    stock = {folder.name: folder for folder in _stock_folders()}
    for index, part in enumerate(path.parts):
        if part in stock:
            found = stock[part].joinpath(*path.parts[index + 1 :])
            if os.path.isfile(found):  # noqa: PTH113, as Path.is_file can raise
                return found
    return None


def _stock_folders() -> tuple[Path, ...]:
    return folders.LEVELS / "tilesets", folders.LEVELS / "templates", folders.ASSETS
