"""How a train looks, as plain data for view/. None of it reaches the rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.tiled.geometry import bounds_of_rotated, round_half_up


class ImageRegion(NamedTuple):
    """A rectangle of an image file."""

    image: Path
    x: int
    y: int
    width: int
    height: int
    transparent: tuple[int, int, int] | None = None  # a colour that Tiled was told to leave out


class TileFrame(NamedTuple):
    region: ImageRegion
    milliseconds: int


@dataclass(frozen=True, slots=True, eq=False)
class TileSprite:
    """A tile as it is drawn: flipped (diagonally first), scaled to its size, then rotated.

    Every placement of that tile shares one, so it can be a cache key.
    """

    frames: tuple[TileFrame, ...]  # one, unless the tile is animated
    width: int
    height: int
    flip_diagonal: bool = False
    flip_x: bool = False
    flip_y: bool = False
    rotation: float = 0  # degrees clockwise, about its centre
    rolling: bool = False
    smoke: bool = False
    repeats: bool = False  # it fills its size with copies, and is not scaled

    @property
    def is_animated(self) -> bool:
        return len(self.frames) > 1 or self.rolling

    @property
    def rotated_size(self) -> tuple[int, int]:
        if not self.rotation:
            return self.width, self.height
        bounds = bounds_of_rotated((0, 0), self.width, self.height, self.rotation)
        return round_half_up(bounds.width), round_half_up(bounds.height)

    @property
    def rotated_offset(self) -> tuple[int, int]:
        """From its top left corner before rotation to that of its bounds after."""
        width, height = self.rotated_size
        return (self.width - width) // 2, (self.height - height) // 2


class PlacedTile(NamedTuple):
    """A sprite by its top left corner before rotation, in pixels from its car's or the map's."""

    x: int
    y: int
    sprite: TileSprite


@dataclass(frozen=True, slots=True)
class CarLayer:
    """What one layer of the map draws on one car."""

    tiles: tuple[PlacedTile, ...]
    facade: bool = False


class PlacedSign(NamedTuple):
    """By the middle of its bottom edge, in pixels from the car's top left corner."""

    x: int
    y: int
    text: str


@dataclass(frozen=True, slots=True)
class CarArt:
    """Of a car or a mover."""

    layers: tuple[CarLayer, ...] = ()  # back to front
    signs: tuple[PlacedSign, ...] = ()
    movers: tuple["CarArt", ...] = ()  # one for each of its plan's, from that mover's own corner


@dataclass(frozen=True, slots=True)
class BackgroundLayer:
    """Art that belongs to no car, in map pixels: an image layer, or tiles outside every car."""

    tiles: tuple[PlacedTile, ...]
    parallax: tuple[float, float] = (1, 1)
    repeat: tuple[bool, bool] = (False, False)  # only an image layer repeats: it has one tile
    in_front: bool = False  # its layer lies above every layer that draws on a car


@dataclass(frozen=True, slots=True)
class TrainArt:
    cars: tuple[CarArt, ...]  # one for each car of the level
    scenery: str
    backgrounds: tuple[BackgroundLayer, ...] = ()  # back to front
    parallax_origin: tuple[float, float] = (0, 0)
    movers: tuple[CarArt, ...] = ()  # one for each mover of the line, from its own corner
    assets: OwnAssets = STOCK_ONLY
