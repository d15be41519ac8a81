"""What a Tiled project adds to a map. Tiled never writes a class's defaults into the map itself."""

from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.tiled.limits import LONGEST_TEXT
from monorail.tiled.problems import ReadError
from monorail.tiled.read.attributes import normalize_name
from monorail.tiled.read.documents import Documents
from monorail.tiled.read.files import Files
from monorail.tiled.read.json_to_xml import Record, records, spelt

Properties = dict[str, str]

_MOST_FOLDERS_UP = 4


def find_project(level: Path, files: Files) -> Path | None:
    """The nearest one in or above the map's folder; of several there, the first by name."""
    for folder in level.absolute().parents[: 1 + _MOST_FOLDERS_UP]:
        for key, name in files.listing(folder).items():
            # macOS leaves "._" twins of files in archives and on memory sticks.
            if key.endswith(".tiled-project") and not key.startswith("._"):
                return folder / name
    return None


class Project:
    """Empty until one is read, which suits a map that has none."""

    def __init__(self) -> None:
        self._defaults: dict[str, Properties] = {}
        self._numbered_enums: dict[str, dict[str, str]] = {}

    def read(self, path: Path, files: Files, documents: Documents) -> None:
        project = documents.content(path, "project")
        if not isinstance(project, dict):
            raise ReadError("This is not a Tiled project.")
        types = records(project, "propertyTypes")
        for enum in types:
            values = enum.get("values")
            if enum.get("storageType") == "int" and isinstance(values, list):
                self._numbered_enums[spelt(enum.get("name"))] = {
                    str(2**index if enum.get("valuesAsFlags") else index): spelt(value)
                    for index, value in enumerate(values[:256])
                }
        for kind in types:
            if kind.get("type") == "class":
                self._declare(kind.get("name"), records(kind, "members"))
        if reference := spelt(project.get("objectTypesFile")):
            self._read_object_types(files.locate(reference, path), documents)

    def defaults(self, kind: str) -> Properties:
        return self._defaults.get(kind, {})

    def properties_of(self, owner: Element) -> Properties:
        """Its own, as text by folded name. Text of several lines is the element's content."""
        return self._as_text(
            [
                {"value": list(one) or one.text, **one.attrib}
                for holder in owner.findall("properties")
                for one in holder
            ]
        )

    def _read_object_types(self, path: Path, documents: Documents) -> None:
        """Where Tiled 1.8 keeps the defaults of objects."""
        content = documents.content(path, "object types file")
        if isinstance(content, Element):
            for kind in content:
                members = [{"value": one.get("default"), **one.attrib} for one in kind]
                self._declare(kind.get("name"), members)
        else:
            for record in records({"object types": content}, "object types"):
                self._declare(record.get("name"), records(record, "properties"))

    def _declare(self, name: object, members: list[Record]) -> None:
        if kind := normalize_name(spelt(name)):
            self._defaults[kind] = self._as_text(members) | self.defaults(kind)

    def _as_text(self, members: list[Record]) -> Properties:
        properties: Properties = {}
        for member in members:
            # One character too many is kept, so that overlong text can be told from the rest.
            value = spelt(member.get("value")).strip()[: LONGEST_TEXT + 1]
            enum = spelt(member.get("propertytype") or member.get("propertyType"))
            written = spelt(member.get("name"))
            name = normalize_name(written)
            # Detaching a template leaves its "fuse" beside the "Fuse" that was typed to outrank it.
            if name not in properties or name != written:
                properties[name] = self._numbered_enums.get(enum, {}).get(value, value)
        return properties
