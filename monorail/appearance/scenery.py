"""A scenery's night, weather and sound, from assets/scenery/NAME/scenery.toml.

The file is optional, and so is every key at its top level. docs/art.md explains them.
"""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from monorail.appearance.schema import Positive
from monorail.appearance.sprite_names import SpriteName
from monorail.folders import ASSETS
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.units import VIEW_HEIGHT
from monorail.typed_toml import DataFileError, parse, read_toml

SCENERIES = ASSETS / "scenery"
FILE_NAME = "scenery.toml"
MAX_PARTICLES = 1000  # in one layer


def _validate_count(count: int) -> None:
    if not 1 <= count <= MAX_PARTICLES:
        raise ValueError(f"it must be from 1 to {MAX_PARTICLES}")


def _validate_rows(rows: tuple[int, int]) -> None:
    if rows[0] >= rows[1]:
        raise ValueError("the top row must be less than the bottom one")


@dataclass(frozen=True, slots=True)
class WeatherLayer:
    """Many particles of one sprite, blowing left. Lengths are pixels, and speeds pixels a tick."""

    sprite: SpriteName
    count: Annotated[int, _validate_count]
    parallax: float = 0  # the fraction of the track's speed at which they move
    wind: float = 0  # their own speed, which goes on when the train has stopped
    fall: float = 0
    rows: Annotated[tuple[int, int], _validate_rows] = (0, VIEW_HEIGHT + 16)  # of the screen
    sway: float = 0  # up and down
    bounce: float = 0  # up only
    period: Positive = 700  # how far each goes before it comes round again: longer is rarer
    frame_ticks: int = 0  # 0 if each keeps one frame


@dataclass(frozen=True, slots=True)
class Scenery:
    night: bool = False
    lightning: bool = False
    weather: tuple[WeatherLayer, ...] = ()
    rail_joint_sound: str = "rail_joint"
    trestle: Literal["trestle", "trestle_iron"] = "trestle"  # the sheet for raised track
    endless_order: int | None = None  # without it, the endless train does not use the scenery
    cutscenes: tuple[str, ...] = ()  # those that take place in it


@cache
def load_scenery(name: str) -> Scenery:
    """Raises DataFileError, which names the file and the key."""
    path = SCENERIES / name / FILE_NAME
    try:
        return parse(Scenery, read_toml(path), path) if path.exists() else Scenery()
    except DataFileError as error:
        error.args = (f"{name}/{error}",)  # every scenery's file has the same name
        raise


def endless_scenery(seed: int) -> str:
    """Sceneries that have an `endless_order` take turns by seed. Others change no seed's."""
    ordered = sorted(
        (scenery.endless_order, name)
        for name, scenery in _load_all().items()
        if scenery.endless_order is not None
    )
    return ordered[seed % len(ordered)][1] if ordered else DEFAULT_SCENERY


def cutscene_scenery(cutscene: str) -> str:
    found = (name for name, scenery in _load_all().items() if cutscene in scenery.cutscenes)
    return next(found, DEFAULT_SCENERY)


@cache
def _load_all() -> dict[str, Scenery]:
    names = sorted(path.parent.name for path in SCENERIES.glob(f"*/{FILE_NAME}"))
    return {name: load_scenery(name) for name in names}
