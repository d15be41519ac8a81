"""How a train looks, as plain data for view/ to bake. No part of it reaches the rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Clip(NamedTuple):
    """A rectangle of an image file."""

    image: Path
    x: int
    y: int
    width: int
    height: int
    transparent: tuple[int, int, int] | None = None  # a colour that Tiled was told to leave out


class Frame(NamedTuple):
    clip: Clip
    milliseconds: int


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    """A tile as it is drawn: flipped (diagonally first), scaled to its size, then turned.

    One Look is shared by every stamp of that tile, so it can key a cache.
    """

    frames: tuple[Frame, ...]  # one, unless the tile is animated
    width: int
    height: int
    flip_diagonal: bool = False
    flip_x: bool = False
    flip_y: bool = False
    rotation: float = 0  # degrees clockwise, about its centre
    rolling: bool = False
    smoke: bool = False


class Stamp(NamedTuple):
    """A look by its top left corner before turning, in pixels from its owner's."""

    x: int
    y: int
    look: Look


@dataclass(frozen=True, slots=True)
class Coat:
    """What one layer of the map paints on one car."""

    stamps: tuple[Stamp, ...]
    facade: bool = False


class Sign(NamedTuple):
    """By its foot, in pixels from the car's top left corner."""

    x: int
    y: int
    text: str


@dataclass(frozen=True, slots=True)
class CarArt:
    coats: tuple[Coat, ...] = ()  # back to front
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True, slots=True)
class Drape:
    """Art that belongs to no car, in map pixels: an image layer, or tiles outside every car."""

    stamps: tuple[Stamp, ...]
    parallax: tuple[float, float] = (1, 1)
    repeat: tuple[bool, bool] = (False, False)  # only an image layer repeats: it has one stamp
    in_front: bool = False  # its layer lies above every layer that paints a car


@dataclass(frozen=True, slots=True)
class TrainArt:
    cars: tuple[CarArt, ...]  # one for each car of the level
    scenery: str
    drapes: tuple[Drape, ...] = ()  # back to front
    parallax_origin: tuple[float, float] = (0, 0)
