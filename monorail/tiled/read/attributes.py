"""Reads an element's attributes, trusting none of them."""

import math
import unicodedata
from xml.etree.ElementTree import Element

from monorail.rules.level.terrain import Tile
from monorail.tiled.limits import FARTHEST, LONGEST_NAME
from monorail.tiled.problems import ReadError, quoted

LARGEST_GID = 2**32 - 1
CAR = "car"
TERRAIN_CLASSES = {tile.value: tile for tile in Tile}


def normalize_name(name: str) -> str:
    """Classes and property names ignore letter case and outer spaces."""
    return unicodedata.normalize("NFKC", name.strip()[:LONGEST_NAME]).casefold()


def class_of(element: Element) -> str:
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""
    return normalize_name(element.get("class", "")) or normalize_name(element.get("type", ""))


def word(element: Element, name: str, default: str = "") -> str:
    return normalize_name(element.get(name, "")) or default


def flag(element: Element, name: str, default: bool = False) -> bool:
    written = word(element, name)
    return written not in ("0", "false") if written else default


def bounded(name: str, written: str, low: float = -FARTHEST, high: float = FARTHEST) -> float:
    try:
        value = float(written.replace(",", "."))
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise ReadError(f"Its {name} is {quoted(written)}, not a number from {low:,} to {high:,}.")
    return value


def number(element: Element, name: str, default: float = 0) -> float:
    written = element.get(name)
    return bounded(name, written) if written else default


def whole(
    element: Element, name: str, default: int | None = None, low: int = 0, high: int = LARGEST_GID
) -> int:
    written = element.get(name, "")
    if not written and default is not None:
        return default
    value = bounded(name, written, low, high)
    if not value.is_integer():
        raise ReadError(f"Its {name} is {quoted(written)}, not a whole number.")
    return int(value)
