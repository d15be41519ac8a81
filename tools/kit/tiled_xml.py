"""The parts of Tiled's XML that every file of the kit needs."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from monorail.rules.level.declarations import Property, Value
from monorail.tiled.stock_assets import choices_of

# The oldest Tiled that the kit is for. Every later one reads its files.
VERSION = "1.8"

_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}


def type_name(wanted: Property) -> str:
    return _TYPE_NAMES[type(wanted.default)]


def enum_name(owner: str, wanted: Property) -> str:
    """With its owner's name, since two classes may each have an `aim` with different choices."""
    return f"{owner}_{wanted.name}"


def spelt(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def node(parent: Element | None, tag: str, /, **attributes: Value) -> Element:
    written = {name: spelt(value) for name, value in attributes.items()}
    return Element(tag, written) if parent is None else SubElement(parent, tag, written)


def add_property(parent: Element, owner: str, wanted: Property, **value: Value) -> None:
    element = node(parent, "property", name=wanted.name, type=type_name(wanted), **value)
    if choices_of(wanted):
        element.set("propertytype", enum_name(owner, wanted))


def add_properties(
    parent: Element, owner: str, declared: Iterable[Property], values: Mapping[str, Value]
) -> None:
    if values:
        by_name = {wanted.name: wanted for wanted in declared}
        holder = node(parent, "properties")
        for name, value in values.items():
            add_property(holder, owner, by_name[name], value=value)


def defaults(declared: Iterable[Property]) -> dict[str, Value]:
    return {wanted.name: wanted.default for wanted in declared}


def save_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    save_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n', path)


def save_text(text: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
