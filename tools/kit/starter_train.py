"""The train that `monorail new` hands out."""

from pathlib import Path

from monorail.rules.level.classes import LEVEL_FORMAT
from monorail.workshop.new_project import STARTER
from tools.kit.map_builder import MapBuilder

SPARE_COLUMNS = 58  # room to stamp cars by hand, without resizing the map


def save_starter(kit: Path) -> None:
    builder = MapBuilder(
        kit, title="My first train", time=60.0, scenery="desert", monorail_format=LEVEL_FORMAT
    )
    builder.add_car("caboose", fuse=8.0)
    builder.add_thing("hero", 5, 6)
    builder.add_thing("sign", 7, 9, text="{jump} jumps, {shoot} shoots")

    builder.add_car("boxcar")
    for column in (5, 7, 9):
        builder.add_thing("loot", column, 7)

    builder.add_car("flatcar", 16)
    builder.add_load("hay_bale", 2, 2)
    builder.add_load("barrel", 11, 2)
    builder.add_load("crate", 12, 2)
    builder.add_thing("gunman", 13, 4, aim="high")

    builder.add_car("coach")
    builder.add_thing("gunman", 13, 2)
    for column in (7, 9, 11):
        builder.add_thing("loot", column, 7)

    builder.add_car("tender", fuse=4.0)
    builder.add_thing("heart", 5, 7)

    builder.add_car("locomotive")
    builder.add_thing("brake", 3.5, 3)
    builder.save(kit / STARTER, SPARE_COLUMNS)
