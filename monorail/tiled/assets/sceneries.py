"""A level's own sceneries: each a folder of pictures, with scenery.json and scenery.toml."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from monorail.appearance.scenery import FILE_NAME, LAYERS_NAME, Layer, Layers, Scenery, WeatherLayer
from monorail.appearance.sprite_names import read_index
from monorail.own_assets import OwnAssets
from monorail.tiled.assets import limits
from monorail.tiled.assets.search import beside, mistakes_reported, places, read_table, unknown_name
from monorail.tiled.assets.sheets import find_sheet
from monorail.tiled.assets.sounds import find_sound
from monorail.tiled.problems import Location, ReadError, quoted
from monorail.tiled.read.attributes import normalize_name
from monorail.tiled.read.context import ReadContext
from monorail.tiled.stock_assets import scenery_names
from monorail.typed_toml import parse

NO_SCENERY = "none"

_STOCK_PATH = re.compile(r"assets[/\\]scenery[/\\](\w+)[/\\]?$")


def find_scenery(context: ReadContext, text: str, origin: Path) -> str:
    if (stock := normalize_name(text)) == NO_SCENERY:
        _add(context, NO_SCENERY, LAYERS_NAME, {})
        return NO_SCENERY
    if f"scenery/{text}/{LAYERS_NAME}" in context.own_files:
        return text
    if (by_path := _STOCK_PATH.search(text)) and by_path[1] in scenery_names():
        text = stock = by_path[1]
    if layers := _find_layers(context, text, origin):
        _add_layers(context, text, layers)
        if path := beside(context, layers.parent, FILE_NAME):
            _add_weather_and_sound(context, text, path)
        return text
    if stock in scenery_names():
        return stock
    raise unknown_name(context, "scenery", text, (*scenery_names(), NO_SCENERY), "a folder")


def _find_layers(context: ReadContext, text: str, origin: Path) -> Path | None:
    """Tiled's file chooser cannot name a folder, so its scenery.json will do."""
    for path in places(context, "scenery", text, origin):
        folder = path.parent if path.name.lower() in (LAYERS_NAME, FILE_NAME) else path
        if layers := beside(context, folder, LAYERS_NAME):
            return layers
    return None


def _add_layers(context: ReadContext, name: str, path: Path) -> None:
    with mistakes_reported(path):
        layers = parse(Layers, read_table(context, path), path)
    limits.SCENERY_LAYERS.check(len(layers.behind + layers.in_front))

    def add_picture(layer: Layer) -> dict[str, Any]:
        picture = context.files.resolve(layer.picture, path)
        content, (width, height) = context.images.read(picture, Location(path))
        limits.LAYER_HEIGHT.check(height)
        if 0 < layer.period < width:
            cause = f"The `period` of {quoted(picture.name)} is less than its width, {width}."
            raise ReadError(cause, "Raise it, or leave it out so that the repeats touch.")
        key = str(len(context.own_files))  # a name of ours, whatever path it was named by
        context.own_files[f"scenery/{name}/{key}"] = content
        return asdict(replace(layer, picture=key))

    sides = {"behind": layers.behind, "in_front": layers.in_front}
    _add(context, name, LAYERS_NAME, {key: [*map(add_picture, it)] for key, it in sides.items()})


def _add_weather_and_sound(context: ReadContext, name: str, path: Path) -> None:
    """The sheets that it names are found first, since parsing it looks up their rows."""
    table = read_table(context, path)
    with mistakes_reported(path):
        weather = parse(list, table.get("weather", []), path, "weather")
        limits.WEATHER_LAYERS.check(len(weather))
        for number, layer in enumerate(weather, 1):
            if sprite := parse(dict, layer, path, f"weather[{number}]").get("sprite"):
                sheet, slash, row = parse(str, sprite, path, "sprite").rpartition("/")
                layer["sprite"] = (sheet and find_sheet(context, sheet, path)) + slash + row
        with OwnAssets(context.own_files).mounted():
            scenery = parse(Scenery, table, path)
            limits.WEATHER_PIXELS.check(sum(map(_pixels_drawn, scenery.weather)))
    table["rail_joint_sound"] = find_sound(context, scenery.rail_joint_sound, path)
    _add(context, name, FILE_NAME, table)


def _pixels_drawn(layer: WeatherLayer) -> int:
    width, height = read_index(layer.sprite.sheet)["frame"]
    return int(layer.count * width * height)


def _add(context: ReadContext, name: str, file: str, table: dict[str, Any]) -> None:
    context.own_files[f"scenery/{name}/{file}"] = json.dumps(table).encode()
