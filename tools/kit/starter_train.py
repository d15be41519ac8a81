"""The train that `monorail new` hands out."""

from pathlib import Path

from monorail.rules.level.classes import LEVEL_FORMAT, MAP_PROPERTIES
from monorail.rules.level.declarations import Value
from monorail.workshop.new_project import STARTER
from tools.kit.classes import LISTED_ON_A_CAR
from tools.kit.map_builder import CAR_ROWS, GAP, MapBuilder
from tools.kit.tiled_xml import defaults

SPARE_COLUMNS = 58  # room to stamp cars by hand, without resizing the map


def save_starter(kit: Path) -> None:
    """It states even the properties that it leaves at their defaults, so that Tiled lists them."""
    own: dict[str, Value] = {
        "title": "My first train",
        "time": 60.0,
        "monorail_format": LEVEL_FORMAT,
    }
    listed = defaults(one for one in MAP_PROPERTIES if one.name != "endless")
    builder = MapBuilder(kit, **(listed | own))

    def add_car(name: str, columns: int | None = None, **properties: Value) -> None:
        builder.add_car(name, columns, GAP, 0, CAR_ROWS, **(defaults(LISTED_ON_A_CAR) | properties))

    add_car("caboose", fuse=8.0)
    builder.add_thing("hero", 5, 6)
    builder.add_thing("sign", 7, 9, text="{jump} jumps, {shoot} shoots")

    add_car("boxcar")
    for column in (5, 7, 9):
        builder.add_thing("loot", column, 7)

    add_car("flatcar", 16)
    builder.add_load("hay_bale", 2, 2)
    builder.add_load("barrel", 11, 2)
    builder.add_load("crate", 12, 2)
    builder.add_thing("gunman", 13, 4, aim="high")

    add_car("coach")
    builder.add_thing("gunman", 13, 2)
    for column in (7, 9, 11):
        builder.add_thing("loot", column, 7)

    add_car("tender", fuse=4.0)
    builder.add_thing("heart", 5, 7)

    add_car("locomotive")
    builder.add_thing("brake", 3.5, 3)
    builder.save(kit / STARTER, SPARE_COLUMNS)
