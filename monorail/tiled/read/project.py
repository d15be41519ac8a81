"""The class defaults and enums of a Tiled project, which Tiled never writes into a map."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from monorail.rules.level.classes import REFERENCE_NAMES
from monorail.tiled.limits import trim_text
from monorail.tiled.parsed_map import REFERENCE, RawProperties
from monorail.tiled.problems import ReadError
from monorail.tiled.read.attributes import normalize_name
from monorail.tiled.read.documents import DocumentReader
from monorail.tiled.read.files import LevelFiles
from monorail.tiled.read.json_to_xml import JsonObject, get_objects, to_text

_MAX_FOLDERS_UP = 4
_MAX_ENUM_VALUES = 256


def find_project(level: Path, files: LevelFiles) -> Path | None:
    """The nearest one in or above the map's folder; of several there, the first by name."""
    for folder in level.absolute().parents[: 1 + _MAX_FOLDERS_UP]:
        if files.scope and files.scope.confined and not files.scope.contains(folder):
            break
        for key, name in files.list_folder(folder).items():
            # macOS leaves a "._" file beside each file in archives and on memory sticks.
            if key.endswith(".tiled-project") and not key.startswith("._"):
                return folder / name
    return None


def collect_properties(pairs: Iterable[tuple[str, str]]) -> RawProperties:
    """From names and values as they were written."""
    properties: RawProperties = {}
    for written, value in pairs:
        name = normalize_name(written)
        # Detaching a template leaves its "fuse" beside the "Fuse" that was typed to override it.
        if name not in properties or name != written:
            properties[name] = trim_text(value)
    return properties


class TiledProject:
    """Empty until `read` is called, which suits a map that has no project."""

    def __init__(self) -> None:
        self._defaults: dict[str, RawProperties] = {}
        self._numbered_enums: dict[str, dict[str, str]] = {}

    def read(self, path: Path, files: LevelFiles, documents: DocumentReader) -> None:
        project = documents.read(path, "project")
        if not isinstance(project, dict):
            raise ReadError("This is not a Tiled project.")
        types = get_objects(project, "propertyTypes")
        for enum in types:
            values = enum.get("values")
            if enum.get("storageType") == "int" and isinstance(values, list):
                self._numbered_enums[to_text(enum.get("name"))] = {
                    str(2**index if enum.get("valuesAsFlags") else index): to_text(value)
                    for index, value in enumerate(values[:_MAX_ENUM_VALUES])
                }
        for kind in types:
            if kind.get("type") == "class":
                self._add_class(kind.get("name"), get_objects(kind, "members"))
        if reference := to_text(project.get("objectTypesFile")):
            self._read_object_types(files.resolve(reference, path), documents)

    def defaults(self, kind: str) -> RawProperties:
        return self._defaults.get(kind, {})

    def text_of(self, member: JsonObject) -> str:
        """A property's value as text. For an enum that is stored as a number, its name."""
        value = to_text(member.get("value"))
        is_reference = normalize_name(to_text(member.get("type"))) == "object"
        if is_reference and normalize_name(to_text(member.get("name"))) in REFERENCE_NAMES:
            return "" if value.strip() in ("", "0") else REFERENCE + value.strip()  # 0 is unset
        enum = to_text(member.get("propertytype") or member.get("propertyType"))
        return self._numbered_enums.get(enum, {}).get(value.strip(), value)

    def _read_object_types(self, path: Path, documents: DocumentReader) -> None:
        """Tiled 1.8 keeps the defaults of objects in a file of their own."""
        content = documents.read(path, "object types file")
        if isinstance(content, Element):
            for kind in content:
                members = [{"value": one.get("default"), **one.attrib} for one in kind]
                self._add_class(kind.get("name"), members)
        else:
            for record in get_objects({"object types": content}, "object types"):
                self._add_class(record.get("name"), get_objects(record, "properties"))

    def _add_class(self, name: object, members: list[JsonObject]) -> None:
        if kind := normalize_name(to_text(name)):
            pairs = ((to_text(one.get("name")), self.text_of(one)) for one in members)
            self._defaults[kind] = collect_properties(pairs) | self.defaults(kind)
