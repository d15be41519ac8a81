"""The pack that a map is read as part of, which decides the files that it may name."""

import os
from pathlib import Path
from typing import NamedTuple

from monorail.tiled.stock_assets import is_stock

MANIFEST = "pack.toml"
ASSETS_FOLDER = "assets"  # its own, laid out as the game's are
MAX_FOLDERS_UP = 8  # from a map to its pack.toml


class PackScope(NamedTuple):
    folder: Path  # absolute
    # To the folder and the game's stock. A map that is opened by itself is not, so that a designer
    # can keep art anywhere.
    confined: bool = True

    def contains(self, path: Path) -> bool:
        """By name alone, without touching the disk."""
        return Path(os.path.abspath(path)).is_relative_to(self.folder)  # noqa: PTH100, for ".."

    def forbids(self, path: Path) -> bool:
        """Whether it is out of bounds, by its name or by a link."""
        if not self.confined or is_stock(path):
            return False
        real_folder = os.path.realpath(self.folder)
        return not (
            self.contains(path) and Path(os.path.realpath(path)).is_relative_to(real_folder)
        )


def open_scope_around(map_path: Path) -> PackScope | None:
    """That of the nearest pack.toml in or above the map's folder."""
    for folder in Path(os.path.abspath(map_path)).parents[: 1 + MAX_FOLDERS_UP]:  # noqa: PTH100
        if os.path.isfile(folder / MANIFEST):  # noqa: PTH113, as Path.is_file can raise
            return PackScope(folder, confined=False)
    return None
