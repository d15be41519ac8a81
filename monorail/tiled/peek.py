"""Tells whether a file is a map and reads its title, without opening the files that it names."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.tiled.read import json_to_xml
from monorail.tiled.read.context import ReadContext


class FileKind(Enum):
    MAP = auto()
    OTHER = auto()  # such as a tileset, a template or a project
    UNREADABLE = auto()


def peek_map(path: Path) -> tuple[FileKind, str]:
    """Never raises. The title is empty if there is none."""
    context = ReadContext(path)
    with suppress(Exception):  # whatever is wrong is reported if the level is loaded
        root = context.documents.read(path, "map")
        if isinstance(root, dict) and "layers" in root:
            header = {key: root[key] for key in ("type", "properties") if key in root}
            root = json_to_xml.to_element(header, "map")
        if not isinstance(root, Element) or root.tag != "map":
            return FileKind.OTHER, ""
        return FileKind.MAP, " ".join(context.read_properties(root).get("title", "").split())
    return FileKind.UNREADABLE, ""
