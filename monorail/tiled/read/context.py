"""The state that the steps of reading one level share."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from monorail.tiled import limits
from monorail.tiled.limits import LimitCounter
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.parsed_map import RawProperties
from monorail.tiled.problems import ProblemReport
from monorail.tiled.read.documents import DocumentReader
from monorail.tiled.read.files import LevelFiles
from monorail.tiled.read.images import ImageChecker
from monorail.tiled.read.project import TiledProject, collect_properties
from monorail.tiled.read.repairs import repair_properties


class ReadContext:
    def __init__(self, path: Path, scope: PackScope | None = None) -> None:
        self.path = path
        self.report = ProblemReport()
        self.counter = LimitCounter()
        self.files = LevelFiles(self.counter, scope)
        self.documents = DocumentReader(self.files, self.counter)
        self.images = ImageChecker(self.files, self.counter, self.report)
        self.project = TiledProject()
        self.own_files: dict[str, bytes] = {}  # for OwnAssets
        self.tunes_checked: set[Path] = set()

    def read_properties(self, owner: Element) -> RawProperties:
        """The properties that an element states for itself."""
        repair_properties(owner, self.project)
        return self.copy_properties(pytmx.parse_properties(owner))

    def copy_properties(self, parsed: dict[str, Any]) -> RawProperties:
        """From what pytmx made of repaired properties. It lists a tile's attributes with them."""
        pairs = [(key.split(":", 1)[1], text or "") for key, text in parsed.items() if ":" in key]
        if not pairs:
            return {}
        self.counter.add(limits.PROPERTIES, len(pairs))
        return collect_properties(pairs)

    def merge_properties(self, *sources: RawProperties) -> RawProperties:
        """Later sources override earlier ones. The last is the owner's own, counted already."""
        if not any(sources):
            return {}
        self.counter.add(limits.PROPERTIES, sum(map(len, sources[:-1])))
        return {name: value for source in sources for name, value in source.items()}
