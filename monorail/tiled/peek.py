"""Tells whether a file is a map and reads its properties, without opening any other file."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.tiled.pack_scope import PackScope
from monorail.tiled.parsed_map import RawProperties
from monorail.tiled.read import json_to_xml
from monorail.tiled.read.context import ReadContext
from monorail.tiled.route.recognition import looks_like_route_map


class FileKind(Enum):
    MAP = auto()
    OTHER = auto()  # such as a tileset, a template, a project or a page of a route map
    UNREADABLE = auto()


def peek_map(path: Path, scope: PackScope | None = None) -> tuple[FileKind, str]:
    """Never raises. The title is empty if there is none."""
    kind, properties = peek_properties(path, scope)
    return kind, " ".join(properties.get("title", "").split())


def peek_properties(
    path: Path, scope: PackScope | None = None, header_only: bool = False
) -> tuple[FileKind, RawProperties]:
    """Never raises. The properties are those that the map states for itself."""
    context = ReadContext(path, scope)
    with suppress(Exception):  # whatever is wrong is reported if the level is loaded
        root = context.documents.read(path, "map", header_only)
        if isinstance(root, dict) and "layers" in root:
            header = {key: root[key] for key in ("type", "properties") if key in root}
            root = json_to_xml.to_element(header if root.get("tilesets") else root, "map")
        if not isinstance(root, Element) or root.tag != "map" or looks_like_route_map(root):
            return FileKind.OTHER, {}
        return FileKind.MAP, context.read_properties(root)
    return FileKind.UNREADABLE, {}
