"""Gathers the assets of one train: those that its properties name, and those its pack replaces."""

from pathlib import Path

from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.tiled.assets.sceneries import find_scenery
from monorail.tiled.assets.sheets import add_replaced_sheets, find_sheet
from monorail.tiled.assets.sounds import add_replaced_sounds, find_tune, replaced_tunes
from monorail.tiled.problems import ReadError
from monorail.tiled.read.context import ReadContext


class LevelAssets:
    def __init__(self, context: ReadContext) -> None:
        self._context = context
        self._found: dict[tuple[str, str], str | ReadError] = {}
        self.tune_files: dict[str, Path] = dict(replaced_tunes(context))

    def find(self, kind: str, text: str, owner: str) -> str:
        """The name that the game knows it by. Raises ReadError."""
        if (kind, text) not in self._found:
            try:
                self._found[kind, text] = self._find(kind, text, owner)
            except ReadError as error:  # so that a mob with one bad sheet does not read it again
                self._found[kind, text] = error
        found = self._found[kind, text]
        if isinstance(found, ReadError):
            raise found
        return found

    def _find(self, kind: str, text: str, owner: str) -> str:
        context = self._context
        if kind == "sprites":
            return find_sheet(context, text, context.path, like=owner)
        if kind == "scenery":
            return find_scenery(context, text, context.path)
        tune = find_tune(context, text, context.path)
        if isinstance(tune, str):
            return tune
        self.tune_files[text] = tune
        return text


def finish_assets(context: ReadContext) -> OwnAssets:
    """All that has been found, and what the pack replaces. Errors go to the context's report."""
    add_replaced_sheets(context)
    add_replaced_sounds(context)
    context.images.try_decoding()
    return OwnAssets(context.own_files) if context.own_files else STOCK_ONLY
