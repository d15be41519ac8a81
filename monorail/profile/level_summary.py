"""Reads a train's title and par from the start of its map, which is quick enough for a menu."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, iterparse

from monorail.rules.level.classes import LEVEL_FORMAT, MAP_PROPERTIES
from monorail.tiled.problems import LevelError, Location, ProblemReport
from monorail.tiled.properties import PropertyParser, to_ticks
from monorail.tiled.read.attributes import normalize_name


class LevelSummary(NamedTuple):
    title: str
    par: int = 0  # ticks


def read_summary(path: Path) -> LevelSummary:
    """Only for the game's own maps. An error in one is reported when it is loaded."""
    with suppress(OSError, ParseError, LevelError, ValueError, LookupError):
        parser = PropertyParser(LEVEL_FORMAT, ProblemReport())
        values = parser.parse(_map_properties(path), MAP_PROPERTIES, Location(path))
        return LevelSummary(
            str(values["title"]) or title_from_file_name(path), to_ticks(values["par"])
        )
    return LevelSummary(title_from_file_name(path))


def title_from_file_name(path: Path) -> str:
    return path.stem.replace("-", " ").replace("_", " ").title()


def _map_properties(path: Path) -> dict[str, str]:
    """Tiled writes them before any tileset or layer."""
    properties = {}
    with path.open("rb") as file:
        for _, element in iterparse(file):
            if element.tag == "property":
                value = element.get("value", element.text or "")
                properties[normalize_name(element.get("name", ""))] = value.strip()
            elif element.tag in ("properties", "tileset"):
                break
    return properties
