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
CAMPAIGN = LEVELS / "campaign"


def home() -> Path:
    """The per-user folder. It may not exist yet."""
    override = os.environ.get("MONORAIL_HOME")
    if override:
        return Path(override).expanduser()
    return platformdirs.user_data_path("Monorail", appauthor=False)
