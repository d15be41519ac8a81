"""Changes the paths in a file, whether it is XML, JSON or TOML."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from monorail.tiled.read.documents import decode_document
from monorail.typed_toml import parse_toml


def relink(path: Path, new_paths: Mapping[str, str]) -> bytes:
    """Replaces each value that is one of those paths. The file must have loaded without error."""
    content = path.read_bytes()
    if not new_paths:
        return content
    if path.suffix.lower() == ".toml":
        import tomlkit  # slow to import

        table = _replaced(parse_toml(content, path), new_paths)
        for heading in table.keys() & {"before", "after"}:  # a pack.toml's, whose keys are paths
            table[heading] = {_replaced(key, new_paths): it for key, it in table[heading].items()}
        return tomlkit.dumps(table).encode()
    text = decode_document(content)
    if text.startswith("<"):
        root = ElementTree.fromstring(text)
        for element in root.iter():
            element.attrib = _replaced(element.attrib, new_paths)
            element.text = _replaced(element.text, new_paths)
        return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)  # type: ignore[no-any-return]
    if text.startswith("{"):
        return json.dumps(_replaced(json.loads(text), new_paths), indent=1).encode()
    return content


def _replaced(value: Any, new_paths: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(item, new_paths) for key, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, new_paths) for item in value]
    return new_paths.get(value.strip(), value) if isinstance(value, str) else value
