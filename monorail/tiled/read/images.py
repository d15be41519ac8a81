"""Measures and test-decodes a level's images, so that the view can count on drawing them."""

import hashlib
import io
import re
import warnings
from pathlib import Path
from threading import Lock

import pygame
from cachetools import LRUCache, cached

from monorail.tiled import limits
from monorail.tiled.art import ImageRegion
from monorail.tiled.limits import LimitCounter
from monorail.tiled.problems import Location, ProblemReport, ReadError, quoted
from monorail.tiled.read.files import LevelFiles

# WebP is last because Pillow imports every one of its plugins to find it.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8|GIF8|BM|RIFF....WEBP", re.DOTALL)
_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_AS_PNG = "Save it again as a PNG file."


class ImageChecker:
    def __init__(self, files: LevelFiles, counter: LimitCounter, report: ProblemReport) -> None:
        self._files = files
        self._counter = counter
        self._report = report
        self._sizes: dict[Path, tuple[int, int] | None] = {}
        self._first_colours: dict[Path, tuple[int, int, int] | None] = {}
        self._recoloured: set[ImageRegion] = set()
        self._undecoded: list[tuple[Path, bytes, Location]] = []

    def measure(
        self, source: str, transparent: str | None, location: Location
    ) -> ImageRegion | None:
        """The whole image, at the size that its file has now; None after an error."""
        with self._report.catching(location):
            if not source:
                raise ReadError("An image is embedded, or has no file.", "Keep it in a PNG file.")
            path = self._files.resolve(source, location.file)
            if path not in self._sizes:
                self._sizes[path] = None  # so that its error is reported once
                self._sizes[path] = self.read(path, location)[1]
            if size := self._sizes[path]:
                image = ImageRegion(path.absolute(), 0, 0, *size, _parse_colour(transparent))
                self._count_if_recoloured(image)
                return image
        return None

    def try_decoding(self) -> None:
        """Slow, so it is left until the level is known to be within the limits."""
        for path, data, location in self._undecoded:
            if not _decodes(data):
                self._report.error(location, _damaged(path), _AS_PNG)
        self._undecoded.clear()

    def _count_if_recoloured(self, image: ImageRegion) -> None:
        """The view keeps a copy of an image for each transparent colour that it is used with."""
        first = self._first_colours.setdefault(image.image, image.transparent)
        if image.transparent != first and image not in self._recoloured:
            self._recoloured.add(image)
            self._counter.add(limits.ALL_PIXELS, image.width * image.height)

    def read(self, path: Path, location: Location) -> tuple[bytes, tuple[int, int]]:
        """Its file's content, and its size in pixels. Raises ReadError."""
        data = self._files.read(path, "image", limits.IMAGE_BYTES)
        if not _SIGNATURE.match(data):
            cause = f"The image {quoted(path.name)} is not a PNG, JPEG, GIF, BMP or WebP picture."
            raise ReadError(cause, _AS_PNG)
        with self._report.catching(Location(path)):
            width, height = _size_from_header(data)
            limits.check_image_size(width, height)
        if not (width and height):
            raise ReadError(_damaged(path), _AS_PNG)
        self._counter.add(limits.ALL_PIXELS, width * height)
        self._undecoded.append((path, data, location))
        return data, (width, height)


@cached(LRUCache(4096), key=lambda data: hashlib.sha256(data).digest(), lock=Lock())
def _decodes(data: bytes) -> bool:
    """Cached, because the trains of a pack share their images."""
    try:
        pygame.image.load(io.BytesIO(data))
    except pygame.error:
        return False
    return True


def _size_from_header(data: bytes) -> tuple[int, int]:
    """Without decoding the image. 0 by 0 if the header is damaged."""
    from PIL import Image, ImageFile  # slow to import

    # Unless it is lenient, Pillow rejects a PNG for a flaw in its metadata, which pygame ignores.
    was_lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, True
    try:
        # Pillow warns of a huge image, which our own, lower limit refuses anyway.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise limits.IMAGE_PIXELS.error() from None
    except (OSError, ValueError):
        return 0, 0
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient
    if image.format == "GIF" and (frame := image.tile[0][1]):
        left, top, right, bottom = frame  # pygame decodes the first frame, not the whole canvas
        return right - left, bottom - top
    return image.size


def _damaged(path: Path) -> str:
    return f"The image {quoted(path.name)} is damaged."


def _parse_colour(written: str | None) -> tuple[int, int, int] | None:
    if match := _COLOUR.fullmatch(written or ""):
        red, green, blue = bytes.fromhex(match[1])
        return red, green, blue
    return None
