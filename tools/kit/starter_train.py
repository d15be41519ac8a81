"""The train that `monorail new` hands out."""

from pathlib import Path

from monorail.rules.level.classes import LEVEL_FORMAT
from monorail.workshop.new_project import STARTER
from tools.kit.map_builder import Draft

SPARE_COLUMNS = 58  # room to insert some cars without resizing the map


def save_starter(kit: Path) -> None:
    draft = Draft(
        kit, title="My first train", time=60.0, scenery="desert", monorail_format=LEVEL_FORMAT
    )
    draft.couple("caboose", fuse=8.0)
    draft.place("hero", 5, 6)
    draft.place("sign", 7, 9, text="{jump} jumps, {shoot} shoots")

    draft.couple("boxcar")
    for column in (5, 7, 9):
        draft.place("loot", column, 7)

    draft.couple("flatcar", 16)
    draft.load("hay_bale", 2, 2)
    draft.load("barrel", 11, 2)
    draft.load("crate", 12, 2)
    draft.place("gunman", 13, 4, aim="high")

    draft.couple("coach")
    draft.place("gunman", 13, 2)
    for column in (7, 9, 11):
        draft.place("loot", column, 7)

    draft.couple("tender", fuse=4.0)
    draft.place("heart", 5, 7)

    draft.couple("locomotive")
    draft.place("brake", 3.5, 3)
    draft.save(kit / STARTER, SPARE_COLUMNS)
