"""Every class that Tiled should offer, gathered from the game's declarations."""

from typing import NamedTuple

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.level.classes import (
    CAR_PROPERTIES,
    LAYER_PROPERTIES,
    MAP_PROPERTIES,
    MOVER_FORMAT,
    MOVER_PROPERTIES,
    THINGS,
    TILE_PROPERTIES,
)
from monorail.rules.level.declarations import Property
from monorail.rules.level.terrain import Tile
from monorail.rules.tubs.rolling import BOOST, END, RAIL
from monorail.tiled.parsed_map import CAR, MOVER


class TiledClass(NamedTuple):
    name: str
    about: str
    properties: tuple[Property, ...]
    use_as: tuple[str, ...]
    colour: str = "#a0a0a4"
    since_format: int = 1

    @property
    def first_properties(self) -> tuple[Property, ...]:
        """Those as old as the class, which mean something in every map that can have it."""
        return tuple(one for one in self.properties if one.since_format <= self.since_format)


_TERRAIN = {
    Tile.SOLID: "A wall, floor and ceiling in one.",
    Tile.PLATFORM: "A floor only: jump up through it, or drop through with Down and Jump.",
    Tile.LADDER: "Climbed with Up and Down. Its top is a platform.",
}

MAP = TiledClass("train", "The map itself.", MAP_PROPERTIES, ("map",))
LAYER = TiledClass("layer", "Any layer.", LAYER_PROPERTIES, ("layer",))
TUB_RAIL = TiledClass(
    RAIL, "A polyline that tubs run on.", (END, BOOST), ("object",), "#a06000", MOVER_FORMAT
)
TILES = [TiledClass(tile.value, _TERRAIN[tile], TILE_PROPERTIES, ("tile",)) for tile in Tile]

# Tiled 1.8 lists only what a rectangle has been given, so the kit's cars are given these.
LISTED_ON_A_CAR = tuple(
    one for one in CAR_PROPERTIES if one.name in ("fuse", "path", "speed", "repeat")
)


def rectangles() -> list[TiledClass]:
    """Each gets a template."""
    about = "One car. The tiles and things inside belong to it."
    about_mover = "A rectangle whose tiles and things follow its path, and carry what stands on it."
    areas = [thing for thing in THINGS.values() if thing.is_area]
    return [
        TiledClass(CAR, about, CAR_PROPERTIES, ("object",), "#0070e0"),
        TiledClass(MOVER, about_mover, MOVER_PROPERTIES, ("object",), "#00a0a0", MOVER_FORMAT),
        *(
            TiledClass(
                area.name, area.about, area.properties, ("object",), "#a030c0", area.since_format
            )
            for area in areas
        ),
    ]


def things() -> list[TiledClass]:
    """Each gets a tile in the palette."""
    return [
        TiledClass(
            thing.name,
            thing.about,
            thing.properties,
            ("object", "tile"),
            "#d03020" if thing.name in BREEDS else "#208040",
            thing.since_format,
        )
        for thing in THINGS.values()
        if not thing.is_area
    ]


def every_class() -> list[TiledClass]:
    return [MAP, LAYER, *TILES, *rectangles(), TUB_RAIL, *things()]
