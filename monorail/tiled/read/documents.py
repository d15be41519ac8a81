"""Reads a map, tileset or template as an XML tree, whichever way it was saved."""

import codecs
import json
import re
from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from monorail.files import decode_text
from monorail.tiled import limits
from monorail.tiled.limits import LimitCounter
from monorail.tiled.problems import FatalReadError, ReadError, quoted
from monorail.tiled.read import json_to_xml
from monorail.tiled.read.files import LevelFiles

_MAP_BODY = re.compile(r"<(tileset|layer|objectgroup|imagelayer|group)\b")


class DocumentReader:
    def __init__(self, files: LevelFiles, counter: LimitCounter) -> None:
        self._files = files
        self._counter = counter

    def read_tree(self, path: Path, tag: str) -> Element:
        """`tag` is what the root must be: map, tileset or template."""
        content = self.read(path, tag)
        if tag == "map" and _is_project(content):
            raise ReadError(
                f"{quoted(path.name)} is a Tiled project, not a map.",
                "Name one of its maps, such as train.tmx, or its folder for the whole pack.",
            )
        root = content if isinstance(content, Element) else json_to_xml.to_element(content, tag)
        if root.tag != tag:
            raise ReadError(
                f"{quoted(path.name)} is not a Tiled {tag}: it holds {quoted(root.tag)}.",
                f"Choose a {tag} that Tiled saved.",
            )
        return root

    def read(self, path: Path, what: str, header_only: bool = False) -> Any:
        """An XML element or a JSON value. People rename files, so only the content counts.

        With `header_only`, an XML map ends after its properties, which is much quicker to parse.
        """
        text = decode_document(self._files.read(path, what, limits.DOCUMENT_BYTES))
        name = f"The {what} {quoted(path.name)}"
        try:
            if text.startswith("<"):
                if header_only and (body := _MAP_BODY.search(text)):
                    text = text[: body.start()] + "</map>"
                self._counter.add(limits.TAGS_AND_ATTRIBUTES, text.count("<") + text.count("="))
                return _parse_xml(text)
            if text.startswith(("{", "[")):
                self._counter.add(limits.JSON_RECORDS, text.count("{") + text.count("["))
                self._counter.add(limits.TAGS_AND_ATTRIBUTES, text.count('"') // 2)
                return json.loads(text)
        except (expat.ExpatError, ValueError) as error:
            raise ReadError(f"{name} is damaged or half written: {error}.") from None
        except RecursionError:
            raise ReadError(f"{name} is nested too deeply.") from None
        raise ReadError(f"{name} is {'neither XML nor JSON' if text else 'empty'}.")


def decode_document(data: bytes) -> str:
    try:
        return decode_text(data).lstrip()
    except ValueError:  # a stray byte in a title must not cost the whole level
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace").lstrip()


def _is_project(content: object) -> bool:
    return isinstance(content, dict) and "folders" in content and "layers" not in content


def _parse_xml(text: str) -> Element:
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    # Either kind of declaration can expand a few bytes into gigabytes.
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    parser.Parse(text, True)
    return builder.close()


def _refuse_declaration(*_: object) -> NoReturn:
    raise FatalReadError(
        "XML entity and attribute declarations are refused; Tiled never writes them.",
        "Remove them from the DOCTYPE.",
    )
