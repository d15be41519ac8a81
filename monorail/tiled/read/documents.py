"""Reads a map, tileset or template as an XML tree, whichever way it was saved."""

import codecs
import json
from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from monorail.tiled import limits
from monorail.tiled.limits import Tally
from monorail.tiled.problems import FatalReadError, ReadError, quoted
from monorail.tiled.read import json_to_xml
from monorail.tiled.read.files import Files


class Documents:
    def __init__(self, files: Files, tally: Tally) -> None:
        self._files = files
        self._tally = tally

    def tree(self, path: Path, tag: str) -> Element:
        """`tag` is what the root must be: map, tileset or template."""
        content = self.content(path, tag)
        root = content if isinstance(content, Element) else json_to_xml.as_tree(content, tag)
        if root.tag != tag:
            raise ReadError(
                f"{quoted(path.name)} is not a Tiled {tag}: it holds {quoted(root.tag)}.",
                f"Choose a {tag} that Tiled saved.",
            )
        return root

    def content(self, path: Path, what: str) -> Any:
        """An XML element or a JSON value. People rename files, so the name decides nothing."""
        text = _decoded(self._files.read(path, what, limits.DOCUMENT_BYTES)).lstrip()
        name = f"The {what} {quoted(path.name)}"
        try:
            if text.startswith("<"):
                self._tally.add(limits.MARKS, text.count("<") + text.count("="))
                return _parse_xml(text)
            if text.startswith(("{", "[")):
                self._tally.add(limits.RECORDS, text.count("{") + text.count("["))
                self._tally.add(limits.MARKS, text.count('"') // 2)
                return json.loads(text)
        except (expat.ExpatError, ValueError) as error:
            raise ReadError(f"{name} is damaged or half written: {error}.") from None
        except RecursionError:
            raise ReadError(f"{name} is nested too deeply.") from None
        raise ReadError(f"{name} is {'neither XML nor JSON' if text else 'empty'}.")


def _decoded(data: bytes) -> str:
    """Tiled writes UTF-8; the other encodings are what Notepad and PowerShell make of it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _parse_xml(text: str) -> Element:
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    # Either kind of declaration lets a few bytes stand for gigabytes.
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    parser.Parse(text, True)
    return builder.close()


def _refuse_declaration(*_: object) -> NoReturn:
    raise FatalReadError(
        "XML entity and attribute declarations are refused; Tiled never writes them.",
        "Remove them from the DOCTYPE.",
    )
