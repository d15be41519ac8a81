"""Reads and validates the attributes of an XML element."""

import math
import unicodedata
from xml.etree.ElementTree import Element

import numpy as np

from monorail.tiled.limits import MAX_COORDINATE, MAX_NAME_LENGTH
from monorail.tiled.problems import ReadError, quoted

MAX_GID = 2**32 - 1
GID_DTYPE = np.dtype("<u4")


def normalize_name(name: str) -> str:
    """Classes and property names ignore letter case and outer spaces."""
    return unicodedata.normalize("NFKC", name.strip()[:MAX_NAME_LENGTH]).casefold()


def get_class(element: Element) -> str:
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""
    return get_keyword(element, "class") or get_keyword(element, "type")


def get_name(element: Element) -> str:
    return element.get("name", "")[:MAX_NAME_LENGTH]


def get_keyword(element: Element, name: str, default: str = "") -> str:
    written = element.get(name)
    return (written and normalize_name(written)) or default


def get_bool(element: Element, name: str, default: bool = False) -> bool:
    written = get_keyword(element, name)
    return written not in ("0", "false") if written else default


def get_float(element: Element, name: str, default: float = 0) -> float:
    written = element.get(name)
    return parse_float(name, written) if written else default


def get_int(
    element: Element, name: str, default: int | None = None, low: int = 0, high: int = MAX_GID
) -> int:
    """With no `default`, the attribute is required."""
    written = element.get(name, "")
    if not written and default is not None:
        return default
    value = parse_float(name, written, low, high)
    if not value.is_integer():
        raise ReadError(f"Its {name} is {quoted(written)}, not a whole number.")
    return int(value)


def parse_float(
    name: str, written: str, low: float = -MAX_COORDINATE, high: float = MAX_COORDINATE
) -> float:
    try:
        value = float(written.replace(",", "."))
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise ReadError(f"Its {name} is {quoted(written)}, not a number from {low:,} to {high:,}.")
    return value
