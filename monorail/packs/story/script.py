"""A scene that has been read: its shots, and what each name in them stands for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from monorail.audio.tunes import Tune
from monorail.own_assets import STOCK_ONLY, OwnAssets
from monorail.packs.story.schema import STOCK_EFFECTS, Actor, Shot
from monorail.tiled import Problem, Train
from monorail.tiled.pack_scope import MANIFEST


@dataclass(slots=True)
class Script:
    shots: list[Shot] = field(default_factory=list)
    assets: OwnAssets = STOCK_ONLY  # to be mounted while it is drawn or heard
    # Each by the text that names it.
    sceneries: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, str] = field(default_factory=dict)
    sounds: dict[str, str] = field(default_factory=dict)
    tunes: dict[str, Tune | None] = field(default_factory=dict)
    pictures: dict[str, Path] = field(default_factory=dict)
    trains: dict[str, Train] = field(default_factory=dict)


class ScriptReading(NamedTuple):
    problems: tuple[Problem, ...]  # errors first
    script: Script | None  # None if there is any error
    files: tuple[Path, ...]  # all that were read or looked for
    references: Mapping[tuple[Path, str], Path]  # as a level's


def names_a_script(text: str) -> bool:
    """In pack.toml, any other text is the words of a title card."""
    return text.strip().lower().endswith(".toml")


def is_script(path: Path) -> bool:
    return names_a_script(path.name) and path.name.lower() != MANIFEST


def sheet_and_row(sprite: str, own_sheet: str = "") -> tuple[str, str]:
    """Of a pose or an effect, which is "sheet/row" or else a row of the actor's own sheet."""
    sheet, _slash, row = sprite.rpartition("/")
    return sheet or own_sheet, row


def effect_sprite(effect: str) -> tuple[str, str]:
    return sheet_and_row(STOCK_EFFECTS[effect][0] if effect in STOCK_EFFECTS else effect)


def car_indexes(actor: Actor, train: Train) -> range:
    """Empty if the train does not have them."""
    count = len(train.art.cars)
    first, last = (number - 1 if number >= 0 else count + number for number in actor.cars)
    return range(first, last + 1) if first >= 0 and last < count else range(0)
