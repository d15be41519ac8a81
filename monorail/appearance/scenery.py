"""A scenery's night, weather and sound, from assets/scenery/NAME/scenery.toml.

The file is optional, and so is every key at its top level. docs/art.md explains them.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from monorail.appearance.sprite_names import SpriteName
from monorail.folders import ASSETS
from monorail.own_assets import cache_per_assets, own_file
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.units import VIEW_HEIGHT
from monorail.typed_toml import DataFileError, between, parse, read_toml

SCENERIES = ASSETS / "scenery"
FILE_NAME, LAYERS_NAME = "scenery.toml", "scenery.json"
MAX_PARTICLES = 1000  # in one layer


_Pixels = Annotated[int, between(-1_000_000, 1_000_000)]
_Length = Annotated[float, between(-1000, 1000)]
_Parallax = Annotated[float, between(-8, 8)]


def _validate_rows(rows: tuple[int, int]) -> None:
    if rows[0] >= rows[1]:
        raise ValueError("the top row must be less than the bottom one")


@dataclass(frozen=True, slots=True)
class Layer:
    """One picture, which repeats for ever."""

    picture: str
    y: Annotated[int, between(-4096, 4096)] = (
        0  # the screen row of its top, until the camera climbs
    )
    parallax_x: _Parallax = 0  # the fraction of the track's speed at which it moves
    parallax_y: _Parallax = 0  # the fraction of the camera's climb by which it moves
    x: _Pixels = 0  # the screen column of its left edge before any travel
    period: Annotated[int, between(0, 1_000_000)] = 0  # between its repeats; with 0 they touch


@dataclass(frozen=True, slots=True)
class Layers:
    """A scenery.json. Each list has the farthest first."""

    behind: tuple[Layer, ...] = ()
    in_front: tuple[Layer, ...] = ()


@dataclass(frozen=True, slots=True)
class WeatherLayer:
    """Many particles of one sprite, blowing left. Lengths are pixels, and speeds pixels a tick."""

    sprite: SpriteName
    count: Annotated[int, between(1, MAX_PARTICLES)]
    parallax: _Parallax = 0  # the fraction of the track's speed at which they move
    wind: _Length = 0  # their own speed, which goes on when the train has stopped
    fall: _Length = 0
    rows: Annotated[tuple[_Pixels, _Pixels], _validate_rows] = (
        0,
        VIEW_HEIGHT + 16,
    )  # of the screen
    sway: _Length = 0  # up and down
    bounce: _Length = 0  # up only
    period: Annotated[int, between(1, 1_000_000)] = 700  # how far each goes before it comes again
    frame_ticks: Annotated[int, between(0, 600)] = 0  # 0 if each keeps one frame


@dataclass(frozen=True, slots=True)
class Scenery:
    night: bool = False
    lightning: bool = False
    calm: bool = False  # no wind is seen, and the train is not heard
    underground: bool = False  # its layers follow any climb, and lights fall on them
    weather: tuple[WeatherLayer, ...] = ()
    rail_joint_sound: str = "rail_joint"
    trestle: Literal["trestle", "trestle_iron", "trestle_rock"] = "trestle"  # for raised track
    endless_order: int | None = None  # without it, the endless train does not use the scenery


def is_own_scenery(name: str) -> bool:
    return own_file(f"scenery/{name}/{LAYERS_NAME}") is not None


def load_layers(name: str) -> Layers:
    path = SCENERIES / name / LAYERS_NAME
    data = own_file(f"scenery/{name}/{LAYERS_NAME}") or path.read_bytes()
    return parse(Layers, json.loads(data), path)


@cache_per_assets()
def load_scenery(name: str) -> Scenery:
    """Raises DataFileError, which names the file and the key."""
    path = SCENERIES / name / FILE_NAME
    if is_own_scenery(name):  # its reader has turned it into JSON
        return parse(Scenery, json.loads(own_file(f"scenery/{name}/{FILE_NAME}") or "{}"), path)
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


@cache
def _load_all() -> dict[str, Scenery]:
    names = sorted(path.parent.name for path in SCENERIES.glob(f"*/{FILE_NAME}"))
    return {name: load_scenery(name) for name in names}
