"""Finds the sheets, sceneries and sounds that a scene names: the pack's own, or the game's."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from monorail.appearance.sprite_names import rows_of
from monorail.own_assets import OwnAssets
from monorail.packs.story.script import Script
from monorail.tiled.assets.sceneries import find_scenery
from monorail.tiled.assets.sheets import add_replaced_sheets, find_sheet
from monorail.tiled.assets.sounds import add_replaced_sounds, find_sound, find_tune
from monorail.tiled.read.context import ReadContext

_T = TypeVar("_T")


class AssetFinder:
    """It notes each in the script. A bad name raises ReadError, but only the first time."""

    def __init__(self, context: ReadContext, script: Script) -> None:
        self._context, self._script = context, script
        self._tried: set[tuple[object, str]] = set()
        script.assets = OwnAssets(context.own_files)

    def add_replacements(self) -> None:
        """Before any rows are asked for, since a replaced sheet may have more."""
        add_replaced_sheets(self._context)
        add_replaced_sounds(self._context)

    def sheet(self, name: str) -> tuple[str, ...]:
        """Returns its rows, or none if it is bad."""
        self._find(find_sheet, name, self._script.sheets)
        with self._script.assets.mounted():
            return rows_of(self._script.sheets[name]) if name in self._script.sheets else ()

    def scenery(self, name: str) -> None:
        self._find(find_scenery, name, self._script.sceneries)

    def sound(self, name: str) -> None:
        self._find(find_sound, name, self._script.sounds)

    def tune(self, name: str) -> None:
        if name.strip():
            self._find(find_tune, name, self._script.tunes)
        else:
            self._script.tunes[name] = None

    def _find(
        self, find: Callable[[ReadContext, str, Path], _T], name: str, found: dict[str, _T]
    ) -> None:
        if (find, name) not in self._tried:
            self._tried.add((find, name))
            found[name] = find(self._context, name, self._context.path)
