"""Reads a train's title and medal times without loading it, which is quick enough for a menu."""

from contextlib import suppress
from pathlib import Path
from string import capwords
from typing import NamedTuple

from monorail.rules.level.classes import LEVEL_FORMAT, MAP_PROPERTIES
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.peek import FileKind, peek_properties
from monorail.tiled.problems import LevelError, Location, ProblemReport
from monorail.tiled.properties import PropertyParser, to_ticks


class LevelSummary(NamedTuple):
    title: str
    par: int = 0  # ticks
    ace: int = 0
    is_endless: bool = False
    is_broken: bool = False  # missing or unreadable. Other errors show only when it is loaded

    @property
    def can_be_won(self) -> bool:
        return not (self.is_endless or self.is_broken)


def read_summary(path: Path, scope: PackScope | None = None) -> LevelSummary:
    """An error in the map is reported when it is loaded."""
    with suppress(LevelError, ValueError, LookupError):
        parser = PropertyParser(LEVEL_FORMAT, ProblemReport())
        kind, properties = peek_properties(path, scope, header_only=True)
        values = parser.parse(properties, MAP_PROPERTIES, Location(path))
        title = " ".join(str(values["title"]).splitlines())
        return LevelSummary(
            title or title_from_file_name(path),
            to_ticks(values["par"]),
            to_ticks(values["ace"]),
            is_endless=bool(values["endless"]),
            is_broken=kind is not FileKind.MAP,
        )
    return LevelSummary(title_from_file_name(path))


def title_from_file_name(path: Path) -> str:
    return capwords(path.stem.replace("-", " ").replace("_", " "))
