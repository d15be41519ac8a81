"""A tileset, embedded or external, and where the picture of each of its tiles lies."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from monorail.tiled import limits
from monorail.tiled.art import ImageRegion
from monorail.tiled.problems import Location, quoted
from monorail.tiled.read.attributes import number, whole, word
from monorail.tiled.read.context import Sources

# Stands in for a picture that has been reported, so that its tile's class can still be checked.
_NO_PICTURE = ImageRegion(Path(), 0, 0, 1, 1)


class Style(NamedTuple):
    """How a tileset has all its tiles drawn."""

    offset: tuple[int, int]
    alignment: str
    fits_grid: bool
    keeps_aspect: bool


class Tileset:
    def __init__(self, element: Element, file: Path, sources: Sources) -> None:
        self.file = file
        self.name = element.get("name", "")[: limits.LONGEST_NAME]
        self.tiles = {whole(tile, "id"): tile for tile in element.findall("tile")}
        self.style = _style(element)
        self._sources = sources
        self._sheet: ImageRegion | None = None
        self._singles: dict[int, ImageRegion] = {}
        image = element.find("image")
        if image is None:
            self._collect_singles()
        else:
            self._cut_sheet(element, image)

    def clip(self, tile_id: int) -> ImageRegion | None:
        """None if there is no such tile."""
        if self._sheet is None:
            return self._singles.get(tile_id)
        if self._sheet is _NO_PICTURE:
            return _NO_PICTURE._replace(width=self._width, height=self._height)
        if tile_id >= self._columns * self._rows:
            return None
        row, column = divmod(tile_id, self._columns)
        x = self._margin + column * (self._width + self._spacing)
        y = self._margin + row * (self._height + self._spacing)
        return ImageRegion(
            self._sheet.image, x, y, self._width, self._height, self._sheet.transparent
        )

    def _cut_sheet(self, element: Element, image: Element) -> None:
        """Like Tiled, go by the size that the image has now, and not by the size that was saved."""
        self._width = whole(element, "tilewidth", low=1, high=limits.SIDE.most)
        self._height = whole(element, "tileheight", low=1, high=limits.SIDE.most)
        self._margin, self._spacing = whole(element, "margin", 0), whole(element, "spacing", 0)
        self._sheet = self._sources.images.measure(image, Location(self.file)) or _NO_PICTURE
        self._columns = self._fitting(self._sheet.width, self._width)
        self._rows = self._fitting(self._sheet.height, self._height)
        saved = self._fitting(whole(image, "width", 0), self._width)
        if self._sheet is not _NO_PICTURE and saved not in (0, self._columns):
            self._sources.report.warn(
                Location(self.file),
                f"The image of the tileset {quoted(self.name)} had {saved} columns when it was "
                f"saved and has {self._columns} now, so its tiles may be mixed up.",
                "Open the map in Tiled, let it adjust the tiles, and save.",
            )

    def _fitting(self, length: int, tile_length: int) -> int:
        return max(0, (length - self._margin + self._spacing) // (tile_length + self._spacing))

    def _collect_singles(self) -> None:
        for tile_id, tile in self.tiles.items():
            image = tile.find("image")
            if image is not None:
                picture = self._sources.images.measure(image, Location(self.file)) or _NO_PICTURE
                self._singles[tile_id] = _part_of(picture, tile)


def _part_of(picture: ImageRegion, tile: Element) -> ImageRegion:
    """Since Tiled 1.9, a tile of a collection may show only a rectangle of its image."""
    x = min(whole(tile, "x", 0), picture.width - 1)
    y = min(whole(tile, "y", 0), picture.height - 1)
    width = min(whole(tile, "width", 0) or picture.width, picture.width - x)
    height = min(whole(tile, "height", 0) or picture.height, picture.height - y)
    return picture._replace(x=x, y=y, width=width, height=height)


def _style(element: Element) -> Style:
    offset = element.find("tileoffset")
    x, y = (0 if offset is None else round(number(offset, axis)) for axis in "xy")
    return Style(
        offset=(x, y),
        alignment=word(element, "objectalignment"),
        fits_grid=word(element, "tilerendersize") == "grid",
        keeps_aspect=word(element, "fillmode") == "preserve-aspect-fit",
    )
