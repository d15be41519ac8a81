"""Finds the music that a pack's TOML files name."""

from pathlib import Path

from monorail.tiled.assets import sounds
from monorail.tiled.problems import Location
from monorail.tiled.read.context import ReadContext


def find_tune(music: str, location: Location, context: ReadContext) -> str | Path | None:
    """A stock tune's name, or a file's path from `location`. None for silence or an error."""
    with context.report.catching(location):
        return sounds.find_tune(context, music, location.file) if music.strip() else None
    return None
