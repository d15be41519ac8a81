"""The rolling stock of the Greyrock & Western, as a Tiled tileset.

`PIECES` holds every car, load and decal by name; `layout` gives one as rows of tile ids.
"""

from monorail.folders import LEVELS
from tools.art.cars.coupling import ORIGIN, coupling_frames
from tools.art.cars.roster import PIECES, layout
from tools.art.cars.tileset import save_tileset
from tools.art.sheet import save_sheet

__all__ = ["PIECES", "draw", "layout"]


def draw() -> None:
    save_tileset(LEVELS / "tilesets")
    save_sheet("coupling", coupling_frames(), ORIGIN)
