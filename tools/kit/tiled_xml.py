"""Helpers for writing Tiled's XML, shared by every file of the kit."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from monorail.rules.level.declarations import Property, Value

# The oldest Tiled that the kit is for. Every later one reads its files.
VERSION = "1.8"

_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}


def type_name(declared: Property) -> str:
    return "object" if declared.names_objects else _TYPE_NAMES[type(declared.default)]


def default_of(declared: Property) -> Value:
    """As Tiled holds it. A reference to no object is 0."""
    return 0 if declared.names_objects else declared.default


def enum_name(owner: str, declared: Property) -> str:
    """With its owner's name, since two classes may each have an `aim` with different choices."""
    return f"{owner}_{declared.name}"


def format_value(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def add_element(parent: Element | None, tag: str, /, **attributes: Value) -> Element:
    written = {name: format_value(value) for name, value in attributes.items()}
    return Element(tag, written) if parent is None else SubElement(parent, tag, written)


def add_property(parent: Element, owner: str, declared: Property, **value: Value) -> None:
    """A reference is an object's id. Text in its place is a list of names."""
    is_text = all(isinstance(each, str) for each in value.values())
    kind = "string" if declared.names_objects and is_text else type_name(declared)
    element = add_element(parent, "property", name=declared.name, type=kind, **value)
    if declared.choices:  # an asset's name is plain text, since a pack may have its own
        element.set("propertytype", enum_name(owner, declared))


def add_properties(
    parent: Element, owner: str, declarations: Iterable[Property], values: Mapping[str, Value]
) -> None:
    if values:
        by_name = {declared.name: declared for declared in declarations}
        holder = add_element(parent, "properties")
        for name, value in values.items():
            add_property(holder, owner, by_name[name], value=value)


def defaults(declarations: Iterable[Property]) -> dict[str, Value]:
    return {declared.name: default_of(declared) for declared in declarations}


def save_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    save_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n', path)


def save_text(text: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
