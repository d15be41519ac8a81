"""Finds the tunes and the replaced assets of a pack, for its screens outside a ride."""

from contextlib import suppress
from pathlib import Path

from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.packs.pack import Pack
from monorail.tiled import LevelError
from monorail.tiled.assets import sounds
from monorail.tiled.assets.level_assets import finish_assets
from monorail.tiled.problems import Location
from monorail.tiled.read.context import ReadContext


def find_tune(music: str, location: Location, context: ReadContext) -> str | Path | None:
    """A stock tune's name, or a file's path from `location`. None for silence or an error."""
    with context.report.catching(location):
        return sounds.find_tune(context, music, location.file) if music.strip() else None
    return None


def replaced_assets(pack: Pack) -> OwnAssets:
    """None at all if any is faulty, which `check` reports."""
    context = pack.context()
    with suppress(LevelError):
        assets = finish_assets(context)
        if not context.report.failed:
            return assets
    return STOCK_ONLY
