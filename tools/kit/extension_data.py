"""game_data.mjs: what the Tiled extension needs to know of the rules and the rolling stock."""

import json
from pathlib import Path

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import CUES
from monorail.rules.level.classes import THINGS
from monorail.rules.level.declarations import Property
from monorail.rules.level.terrain import Tile
from monorail.rules.props.triggers import TARGET
from monorail.rules.units import TILE, VIEW_WIDTH
from monorail.tiled.build.things import MIN_ARENA_WIDTH
from monorail.tiled.parsed_map import CAR
from monorail.workshop.new_project import EXTENSIONS
from monorail.workshop.tiled_commands import PLAY_FROM_CAR, WINDOWS_LAUNCHER
from tools.art.cars import PIECES, layout
from tools.art.cars.piece import MIDDLE, CarPiece
from tools.kit.classes import LISTED_ON_A_CAR
from tools.kit.map_builder import CAR_ROWS, GAP, WALL
from tools.kit.tiled_xml import default_of, enum_name, format_value, save_text, type_name
from tools.kit.yard import rolling_stock

GAME_DATA = EXTENSIONS / "game_data.mjs"

_STOCK_COMMENT = """
// A `body` or an outer `wall` is rows of tile ids, top row first.
// Each of the `middles` is the first column of a part that can be repeated or left out.
"""


def save_extension_data(kit: Path) -> None:
    constants = (
        ("TILE", TILE, "pixels"),
        ("GAP", GAP, "columns between cars"),
        ("CAR_ROWS", CAR_ROWS, "the least height of a car's rectangle"),
        ("MIDDLE", MIDDLE, "columns in a part that repeats"),
        ("ARENA_WIDTHS", [MIN_ARENA_WIDTH, VIEW_WIDTH], "the least and the most, in pixels"),
        ("TERRAIN", [tile.value for tile in Tile], "classes"),
        ("TAKES_SIGNAL", [name for name, thing in THINGS.items() if thing.takes_signal], "classes"),
        ("TARGET_PROPERTIES", [each.name for each in (TARGET, *CUES)], "they name what to start"),
        ("BOSSES", [name for name, breed in BREEDS.items() if breed.is_boss], "classes"),
        ("PLAY_FROM_CAR", PLAY_FROM_CAR, "the name of a command in the project"),
        ("WINDOWS_LAUNCHER", WINDOWS_LAUNCHER, "ends the names of a checkout's second set"),
    )
    text = "// Written by `python -m tools.kit`. Do not edit it.\n\n"
    for name, value, meaning in constants:
        text += f"export const {name} = {json.dumps(value)}; // {meaning}\n"
    listed = "".join(f"    {json.dumps(_listed(one))},\n" for one in LISTED_ON_A_CAR)
    text += "\n// What a new car is given, for Tiled to list, in a map of that `format` or later.\n"
    text += f"export const CAR_PROPERTIES = [\n{listed}];\n"
    kinds = "".join(map(_kind, rolling_stock()))
    save_text(f"{text}{_STOCK_COMMENT}export const ROLLING_STOCK = [\n{kinds}];\n", kit / GAME_DATA)


def _listed(declared: Property) -> dict[str, object]:
    return {
        "name": declared.name,
        "type": enum_name(CAR, declared) if declared.choices else type_name(declared),
        "text": format_value(default_of(declared)),
        "format": declared.since_format,
    }


def _kind(car: CarPiece) -> str:
    fields = {"name": car.name, "tileset": car.tileset, "middles": car.middles}
    lines = [f"{name}: {json.dumps(value)}," for name, value in fields.items()]
    for part, piece in (("body", car.name), ("wall", car.name + WALL)):
        if piece in PIECES:
            lines += [f"{part}: [", *(f"    {json.dumps(row)}," for row in layout(piece)), "],"]
    return "    {\n" + "".join(f"        {line}\n" for line in lines) + "    },\n"
