"""The trains that the game knows of."""

from pathlib import Path

from monorail import folders

MAP_SUFFIXES = (".tmx", ".tmj")


def campaign() -> list[Path]:
    return sorted(folders.CAMPAIGN.glob("*.tmx"))


def own_levels_folder() -> Path:
    return folders.home() / "levels"


def own_levels() -> list[Path]:
    """Maps in the player's levels folder or one folder down, where `monorail new` puts them."""
    try:
        files = [*own_levels_folder().glob("*"), *own_levels_folder().glob("*/*")]
    except OSError:
        return []
    return sorted(file for file in files if file.suffix.lower() in MAP_SUFFIXES)
