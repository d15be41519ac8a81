"""A page of a route map as plain data, in the screen's pixels."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from monorail.tiled.art import ImageRegion

PAGE_WIDTH, PAGE_HEIGHT = 640, 292  # the screen, less the panel below the map
STATION_WIDTH, STATION_HEIGHT = 44, 36  # with its number and five medals

Pixel = tuple[int, int]


class PlacedPicture(NamedTuple):
    region: ImageRegion
    corner: Pixel
    size: Pixel


class PlaceName(NamedTuple):
    text: str
    centre: Pixel


@dataclass(frozen=True, slots=True, eq=False)
class RoutePage:
    path: Path
    pictures: tuple[PlacedPicture, ...]  # back to front
    line: tuple[Pixel, ...] = ()  # a pixel apart. A picture by itself has none
    stations: tuple[int, ...] = ()  # indices into the line, in order. Empty, to have them spaced
    names: tuple[PlaceName, ...] = ()
    cartouche: Pixel | None = None  # the centre of the plate for the pack's title
    title: str = ""
    show_pack_title: bool = True


def is_on_page(pixel: Pixel) -> bool:
    return 0 <= pixel[0] <= PAGE_WIDTH and 0 <= pixel[1] <= PAGE_HEIGHT
