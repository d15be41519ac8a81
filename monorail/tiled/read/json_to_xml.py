"""Converts Tiled's JSON into its XML, the only form that pytmx and the later steps know."""

import base64
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from monorail.tiled import limits
from monorail.tiled.problems import ReadError, quoted
from monorail.tiled.read.attributes import GID_DTYPE, MAX_GID, normalize_name

JsonObject = dict[str, Any]

CLASS_OR_LIST = "(a class or list)"

_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_SINGLES = ("tileset", "object", "tileoffset")
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "transparentcolor": "trans"}


def to_element(content: object, expected: str) -> Element:
    if not isinstance(content, dict):
        raise ReadError(f"This JSON is not a Tiled {expected}.")
    return _convert(normalize_name(to_text(content.pop("type", expected))), content, 0)


def to_text(value: object) -> str:
    """A value as XML would hold it. A class or a list has no such text, and gets a placeholder."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return CLASS_OR_LIST
    return "" if value is None else str(value)


def get_objects(owner: JsonObject, key: str) -> list[JsonObject]:
    found = owner.get(key) or []
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise ReadError(f"{quoted(key)} is not a list of records.")
    return found


def _attributes(record: JsonObject) -> dict[str, str]:
    return {key: to_text(value) for key, value in record.items() if value is not None}


def _convert(tag: str, record: JsonObject, depth: int) -> Element:
    # Below the deepest group there are still a layer and its objects.
    limits.NESTING.check(depth - 2)
    element = Element(tag, _attributes(record))
    for key, value in record.items():
        if key in _LISTS:
            children = get_objects(record, key)
            element.extend([_convert(_LISTS[key], child, depth + 1) for child in children])
        elif key in _SINGLES and isinstance(value, dict):
            element.append(_convert(key, value, depth + 1))
        elif key == "layers":
            element.extend([_convert_layer(layer, depth + 1) for layer in get_objects(record, key)])
        elif value:
            _add_child(element, record, key)
    return element


def _convert_layer(record: JsonObject, depth: int) -> Element:
    kind = normalize_name(
        to_text(record.pop("type", None))
    )  # left in, it would be taken for a class
    if kind not in _LAYER_TAGS:
        raise ReadError(f"A layer's type, {quoted(kind)}, is unknown.")
    layer = _convert(_LAYER_TAGS[kind], record, depth)
    if layer.tag == "layer":
        data = SubElement(
            layer, "data", encoding="base64", compression=layer.get("compression", "")
        )
        data.text = _to_base64(record.get("data"))
        for chunk in get_objects(record, "chunks"):
            SubElement(data, "chunk", _attributes(chunk)).text = _to_base64(chunk.get("data"))
    return layer


def _to_base64(data: object) -> str:
    """Cells are Base64 already, or a list of numbers, which scripts write in several ways."""
    if not isinstance(data, list):
        return to_text(data)
    limits.CELLS.check(len(data))
    try:
        numbers = np.fromiter(data, float, len(data))
    except (TypeError, ValueError, OverflowError):
        numbers = np.array([np.nan])
    gids = np.nan_to_num(numbers).clip(0, MAX_GID).astype(GID_DTYPE)
    if (gids != numbers).any():
        raise ReadError("A layer's data holds something that is not a tile's number.")
    return base64.b64encode(gids.data).decode()


def _add_child(element: Element, record: JsonObject, key: str) -> None:
    value = record[key]
    if key == "properties":
        # Tiled before 1.2, and many scripts, write them as one object of names and values.
        if isinstance(value, dict):
            limits.PROPERTIES.check(len(value))
            listed = [{"name": name, "value": content} for name, content in value.items()]
        else:
            listed = get_objects(record, key)
        SubElement(element, key).extend([Element("property", _attributes(one)) for one in listed])
    elif key == "animation":
        frames = [Element("frame", _attributes(frame)) for frame in get_objects(record, key)]
        SubElement(element, key).extend(frames)
    elif key == "image":
        content = {new: to_text(record[old]) for old, new in _IMAGE_KEYS.items() if old in record}
        SubElement(element, key, content)
    elif key == "point":
        SubElement(element, key)
    elif key == "text" and isinstance(value, dict):
        SubElement(element, key).text = to_text(value.get("text"))
    elif key in ("polygon", "polyline"):
        corners = (
            f"{to_text(at.get('x'))},{to_text(at.get('y'))}" for at in get_objects(record, key)
        )
        SubElement(element, key, points=" ".join(corners))
