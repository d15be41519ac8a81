"""Makes sure, while loading, that the view will be able to draw every image of a level."""

import io
import re
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from monorail.tiled import limits
from monorail.tiled.art import ImageRegion
from monorail.tiled.limits import Tally
from monorail.tiled.problems import Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.files import Files
from monorail.tiled.read.image_headers import size_of

_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_AS_PNG = "Save it again as a PNG file."


class Images:
    def __init__(self, files: Files, tally: Tally, report: ProblemReport) -> None:
        self._files = files
        self._tally = tally
        self._report = report
        self._sizes: dict[Path, tuple[int, int] | None] = {}
        self._undecoded: list[tuple[Path, bytes, Location]] = []

    def measure(self, image: Element, place: Location) -> ImageRegion | None:
        """All of an <image>, at the size that its file has now; None after an error."""
        with self._report.catching(place):
            if not image.get("source"):
                raise ReadError("An image is embedded, or has no file.", "Keep it in a PNG file.")
            path = self._files.locate(image.attrib["source"], place.file)
            if path not in self._sizes:
                self._sizes[path] = None  # so that its error is given once
                self._sizes[path] = self._size(path, place)
            if size := self._sizes[path]:
                return ImageRegion(path.absolute(), 0, 0, *size, colour(image.get("trans")))
        return None

    def try_decoding(self) -> None:
        """Slow, so it waits until the level is known to be within the limits."""
        for path, data, place in self._undecoded:
            if not _decodes(data):
                self._report.error(place, f"The image {quoted(path.name)} is damaged.", _AS_PNG)

    def _size(self, path: Path, place: Location) -> tuple[int, int]:
        data = self._files.read(path, "image", limits.IMAGE_BYTES)
        width, height = size_of(data) or (0, 0)
        if not (width and height):
            cause = f"The image {quoted(path.name)} is not a PNG, JPEG, GIF, BMP or WebP picture."
            raise ReadError(cause, _AS_PNG)
        with self._report.catching(Location(path)):
            limits.check_picture(width, height)
        self._tally.add(limits.ALL_PIXELS, width * height)
        self._undecoded.append((path, data, place))
        return width, height


def colour(written: str | None) -> tuple[int, int, int] | None:
    if match := _COLOUR.fullmatch(written or ""):
        red, green, blue = bytes.fromhex(match[1])
        return red, green, blue
    return None


def _decodes(data: bytes) -> bool:
    try:
        pygame.image.load(io.BytesIO(data))
    except pygame.error:
        return False
    return True
