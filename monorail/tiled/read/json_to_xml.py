"""Respells Tiled's JSON as its XML, so that all later steps know only one form."""

import base64
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from monorail.tiled import limits
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.read.attributes import LARGEST_GID, normalize_name
from monorail.tiled.read.layer_data import GID_BYTES

Record = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_SINGLES = ("tileset", "object", "tileoffset")
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "transparentcolor": "trans"}


def as_tree(content: object, expected: str) -> Element:
    if not isinstance(content, dict):
        raise ReadError(f"This JSON is not a Tiled {expected}.")
    return _element(normalize_name(spelt(content.pop("type", expected))), content, 0)


def spelt(value: object) -> str:
    """A value as XML would hold it. A class or a list has no such spelling, and gets a token."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "(a class or list)"
    return "" if value is None else str(value)


def records(owner: Record, key: str) -> list[Record]:
    found = owner.get(key) or []
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise ReadError(f"{quoted(key)} is not a list of records.")
    return found


def _attributes(record: Record) -> dict[str, str]:
    return {key: spelt(value) for key, value in record.items() if value is not None}


def _element(tag: str, record: Record, depth: int) -> Element:
    # Below the deepest group there are still a layer and its objects.
    limits.NESTING.check(depth - 2)
    element = Element(tag, _attributes(record))
    for key, value in record.items():
        if key in _LISTS:
            children = records(record, key)
            element.extend([_element(_LISTS[key], child, depth + 1) for child in children])
        elif key in _SINGLES and isinstance(value, dict):
            element.append(_element(key, value, depth + 1))
        elif key == "layers":
            element.extend([_layer(layer, depth + 1) for layer in records(record, key)])
        elif value:
            _add_detail(element, record, key)
    return element


def _layer(record: Record, depth: int) -> Element:
    kind = normalize_name(spelt(record.pop("type", None)))  # left in, it would be taken for a class
    if kind not in _LAYER_TAGS:
        raise ReadError(f"A layer's type, {quoted(kind)}, is unknown.")
    layer = _element(_LAYER_TAGS[kind], record, depth)
    if layer.tag == "layer":
        data = SubElement(
            layer, "data", encoding="base64", compression=layer.get("compression", "")
        )
        data.text = _as_base64(record.get("data"))
        for chunk in records(record, "chunks"):
            SubElement(data, "chunk", _attributes(chunk)).text = _as_base64(chunk.get("data"))
    return layer


def _as_base64(data: object) -> str:
    """Cells are either that already, or a list of numbers, which scripts write in several ways."""
    if not isinstance(data, list):
        return spelt(data)
    limits.CELLS.check(len(data))
    try:
        numbers = np.fromiter(data, float, len(data))
    except (TypeError, ValueError, OverflowError):
        numbers = np.array([np.nan])
    gids = np.nan_to_num(numbers).clip(0, LARGEST_GID).astype(GID_BYTES)
    if (gids != numbers).any():
        raise ReadError("A layer's data holds something that is not a tile's number.")
    return base64.b64encode(gids.data).decode()


def _add_detail(element: Element, record: Record, key: str) -> None:
    value = record[key]
    if key == "properties":
        # Before Tiled 1.2, and in many a script's output, they are one record of names and values.
        if isinstance(value, dict):
            limits.PROPERTIES.check(len(value))
            listed = [{"name": name, "value": held} for name, held in value.items()]
        else:
            listed = records(record, key)
        SubElement(element, key).extend([Element("property", _attributes(one)) for one in listed])
    elif key == "animation":
        frames = [Element("frame", _attributes(frame)) for frame in records(record, key)]
        SubElement(element, key).extend(frames)
    elif key == "image":
        held = {new: spelt(record[old]) for old, new in _IMAGE_KEYS.items() if old in record}
        SubElement(element, key, held)
    elif key == "point":
        SubElement(element, key)
    elif key == "text" and isinstance(value, dict):
        SubElement(element, key).text = spelt(value.get("text"))
    elif key in ("polygon", "polyline"):
        corners = (f"{spelt(at.get('x'))},{spelt(at.get('y'))}" for at in records(record, key))
        SubElement(element, key, points=" ".join(corners))
