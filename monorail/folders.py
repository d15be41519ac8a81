"""The paths of the game's assets and levels, and of the per-user folder."""

import os
import sys
from pathlib import Path

import platformdirs

BUNDLED = hasattr(sys, "frozen")  # by PyInstaller: sys.executable is then the game itself

_PACKAGE = Path(__file__).resolve().parent


def _data_folder(name: str) -> Path:
    """A wheel or a bundle carries the data inside the package; a checkout has it alongside."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


ASSETS = _data_folder("assets")
LEVELS = _data_folder("levels")
DOCS = _data_folder("docs")
CAMPAIGN = LEVELS / "campaign"


def home() -> Path:
    """The per-user folder. It may not exist yet.

    This is its real path, since players are shown it: the Microsoft Store's Python redirects the
    folder, and other programs find nothing at the usual place.
    """
    override = os.environ.get("MONORAIL_HOME")
    usual = platformdirs.user_data_path("Monorail", appauthor=False)
    return Path(os.path.realpath(Path(override).expanduser() if override else usual))


def own_levels() -> Path:
    """Where the player keeps trains and packs. It may not exist yet."""
    return home() / "levels"
