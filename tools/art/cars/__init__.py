"""Every train car, load and decal, as Tiled tilesets.

`PIECES` holds every car, load and decal by name; `layout` gives one as rows of tile ids.
"""

from monorail.folders import LEVELS
from tools.art.cars.catalog import PIECES, TILESETS, layout
from tools.art.cars.coupling import ORIGIN, coupling_frames
from tools.art.cars.tileset import save_tileset
from tools.art.drawing.sprite_sheet import save_sheet

__all__ = ["PIECES", "TILESETS", "draw", "layout"]


def draw() -> None:
    for name in TILESETS:
        save_tileset(LEVELS / "tilesets", name)
    save_sheet("coupling", coupling_frames(), ORIGIN)
