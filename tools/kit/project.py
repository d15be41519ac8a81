"""The Tiled project, the same classes in the form that Tiled 1.8 reads, and the templates."""

import json
from collections.abc import Iterator
from pathlib import Path

from monorail.rules.level.declarations import Property
from monorail.rules.props.triggers import TRIGGER
from monorail.rules.props.updraught import UPDRAUGHT
from monorail.rules.units import TILE, VIEW_WIDTH
from monorail.tiled.parsed_map import CAR, MOVER
from monorail.workshop.new_project import OBJECT_TYPES, PROJECT, TEMPLATES
from monorail.workshop.tiled_commands import WINDOWS_LAUNCHER, tiled_commands
from tools.art.cars import PIECES
from tools.kit.classes import TiledClass, every_class, rectangles, things
from tools.kit.map_builder import CAR_ROWS
from tools.kit.tiled_xml import (
    add_element,
    add_properties,
    add_property,
    default_of,
    defaults,
    enum_name,
    save_text,
    save_xml,
    type_name,
)

_CHECKOUT = "%projectpath/.."
_TEMPLATE_TILES = {
    CAR: (PIECES["boxcar"].columns, CAR_ROWS),
    MOVER: (4, 2),
    TRIGGER.name: (2, CAR_ROWS),
    UPDRAUGHT.name: (4, 8),
}


def save_project(kit: Path) -> None:
    types = [entry for kind in every_class() for entry in _property_types(kind)]
    project = {
        "automappingRulesFile": "",
        # No one name starts Python everywhere, and a project cannot ask which system it is on.
        "commands": tiled_commands("python3", "main.py", _CHECKOUT)
        + tiled_commands("py", "main.py", _CHECKOUT, WINDOWS_LAUNCHER, "Shift+"),
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES.as_posix(),
        "propertyTypes": [{"id": number, **entry} for number, entry in enumerate(types, 1)],
    }
    save_text(json.dumps(project, indent=4) + "\n", kit / PROJECT)


def save_object_types(kit: Path) -> None:
    """For Tiled 1.8. Later versions replace the project's classes with these, and so lose
    `drawFill`. Rectangles are therefore left out, and get their defaults from their templates.
    """
    root = add_element(None, "objecttypes")
    for kind in things():
        element = add_element(root, "objecttype", name=kind.name, color=kind.colour)
        for declared in kind.properties:
            add_property(element, kind.name, declared, default=default_of(declared))
    save_xml(root, kit / OBJECT_TYPES)


def save_templates(kit: Path) -> None:
    """Maps of every format share them, so a car's newer properties get a template of their own."""
    for kind in rectangles():
        _save_template(kind, kind.first_properties, kit / TEMPLATES / f"{kind.name}.tx")
        if kind.name == CAR:
            _save_template(kind, kind.properties, kit / TEMPLATES / "moving_car.tx")


def _save_template(kind: TiledClass, properties: tuple[Property, ...], path: Path) -> None:
    root = add_element(None, "template")
    columns, rows = _TEMPLATE_TILES.get(kind.name, (VIEW_WIDTH // TILE, CAR_ROWS))
    element = add_element(root, "object", type=kind.name, width=columns * TILE, height=rows * TILE)
    add_properties(element, kind.name, properties, defaults(properties))
    save_xml(root, path)


def _property_types(kind: TiledClass) -> Iterator[dict[str, object]]:
    for declared in kind.properties:
        if declared.choices:
            yield {
                "name": enum_name(kind.name, declared),
                "type": "enum",
                "storageType": "string",
                "values": declared.choices,
                "valuesAsFlags": False,
            }
    yield {
        "name": kind.name,
        "type": "class",
        "useAs": kind.use_as,
        "color": kind.colour,
        "drawFill": False,
        "members": [_member(kind, declared) for declared in kind.properties],
    }


def _member(kind: TiledClass, declared: Property) -> dict[str, object]:
    value = default_of(declared)
    enum = {"propertyType": enum_name(kind.name, declared)} if declared.choices else {}
    return {"name": declared.name, "type": type_name(declared), "value": value, **enum}
